#include "app/window/startpage.h"

#include "app/window/workspaces.h"
#include "models/studies/catalogue/catalogue.h"
#include "widgets/common/controls.h"

#include <QBoxLayout>
#include <QDir>
#include <QIcon>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace plumbline {
namespace {

QPushButton *makeCard(const StudyKind &kind)
{
    auto *icon = new QLabel;
    icon->setPixmap(iconOf(kind).pixmap(36));
    QLabel *name = plainLabel(kind.name());
    setTextSize(name, 1.35, true);
    QLabel *purpose = hintLabel(kind.purpose());
    purpose->setAlignment(Qt::AlignTop);

    auto *button = new QPushButton;
    button->setAutoDefault(true);
    button->setMinimumHeight(button->fontMetrics().height() * 4 + 72);
    describe(button, kind.name(), kind.purpose());
    auto *grid = new QGridLayout(button);
    grid->setContentsMargins(14, 14, 14, 8);
    grid->setSpacing(10);
    grid->addWidget(icon, 0, 0);
    grid->addWidget(name, 0, 1);
    grid->addWidget(purpose, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
    return button;
}

} // namespace

StartPage::StartPage(const QList<QAction *> &actions, QWidget *parent)
    : QWidget(parent), m_recentHeading(plainLabel(tr("Recent projects"))), m_recent(new QListWidget)
{
    auto *buttons = new QHBoxLayout;
    for (QAction *action : actions) {
        QPushButton *button = buttonFor(action);
        button->setMinimumHeight(fontMetrics().height() * 2 + 2);
        buttons->addWidget(button);
    }

    setTextSize(m_recentHeading, 1, true);
    describe(m_recent, tr("Recent projects"));
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setSpacing(2);
    connect(m_recent, &QListWidget::itemActivated, this,
            [this](const QListWidgetItem *item) { emit projectChosen(item->data(Qt::UserRole).toString()); });

    auto *content = new QWidget;
    content->setMaximumWidth(fontMetrics().height() * 56);
    auto *column = new QVBoxLayout(content);
    column->setSpacing(14);
    column->addStretch(2);
    column->addLayout(makeTitle());
    column->addLayout(makeKinds());
    column->addLayout(buttons);
    column->addWidget(m_recentHeading);
    column->addWidget(m_recent);
    column->addStretch(3);
    auto *centred = new QHBoxLayout(this);
    centred->addStretch();
    centred->addWidget(content, 100);
    centred->addStretch();
}

QBoxLayout *StartPage::makeTitle()
{
    auto *icon = new QLabel;
    icon->setPixmap(QIcon(QStringLiteral(":/icons/plumbline.svg")).pixmap(64));
    QLabel *name = plainLabel(QStringLiteral("Plumbline"));
    setTextSize(name, 2.4, true);
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(name);
    words->addWidget(hintLabel(tr("Start a study, or drop a table, a folder of images or a project on this window.")));
    auto *row = new QHBoxLayout;
    row->addWidget(icon);
    row->addLayout(words, 1);
    return row;
}

QBoxLayout *StartPage::makeKinds()
{
    auto *row = new QHBoxLayout;
    for (const StudyKind *kind : studyKinds()) {
        QPushButton *button = makeCard(*kind);
        connect(button, &QPushButton::clicked, this, [this, kind] { emit kindChosen(*kind); });
        row->addWidget(button, 1);
    }
    return row;
}

void StartPage::setRecentProjects(const QStringList &paths)
{
    m_recent->clear();
    for (const QString &path : paths) {
        const QFileInfo file(path);
        const QString text = tr("%1  —  %2").arg(file.completeBaseName(), QDir::toNativeSeparators(file.path()));
        (new QListWidgetItem(text, m_recent))->setData(Qt::UserRole, path);
    }
    m_recentHeading->setVisible(!paths.isEmpty());
    m_recent->setVisible(!paths.isEmpty());
}

} // namespace plumbline
