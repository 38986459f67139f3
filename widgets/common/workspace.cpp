#include "widgets/common/workspace.h"

#include "models/core/format.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/figurestrip.h"
#include "widgets/common/optionform.h"
#include "widgets/common/selectionbar.h"
#include "widgets/common/sidepanel.h"
#include "widgets/common/traildialogs.h"

#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace plumbline {
namespace {

constexpr QStringView splitterKey = u"workspace/splitter";

} // namespace

Workspace::Workspace(Document &document, QUuid study)
    : m_document(document), m_study(document.project().find(study)), m_selectionBar(new SelectionBar(document, study)),
      m_pages(new QStackedWidget), m_splitter(new QSplitter), m_main(new QWidget), m_verdict(new Banner),
      m_staleMark(new Banner), m_standingMark(new Banner), m_figures(new FigureStrip), m_sidePanel(new SidePanel)
{
    describe(m_verdict, tr("Verdict"));
    describe(m_staleMark, tr("Stale results"));
    m_staleMark->addWidget(makeButton(tr("Update"), tr("Fits the model again (F5)."), [this] { fit(); }));
    describe(m_standingMark, tr("Issued verdicts"));
    m_standingMark->addWidget(makeButton(tr("Judge again…"),
                                         tr("Lets the present model and limits judge them, and keeps both answers."),
                                         [this] { askToJudgeAgain(this, m_document, m_study->id); }));

    auto *column = new QVBoxLayout(m_main);
    column->setContentsMargins({});
    column->addWidget(m_selectionBar);
    column->addWidget(m_staleMark);
    column->addWidget(m_standingMark);
    column->addWidget(m_verdict);
    column->addWidget(m_figures);

    m_splitter->addWidget(m_main);
    m_splitter->addWidget(m_sidePanel);
    m_splitter->setStretchFactor(0, 1);
    m_splitter->setCollapsible(0, false);
    connect(m_splitter, &QSplitter::splitterMoved, this,
            [this] { QSettings().setValue(splitterKey, m_splitter->saveState()); });
    m_pages->addWidget(m_splitter);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_pages);

    m_liveRefresh.setSingleShot(true);
    m_liveRefresh.setInterval(50);
    connect(&m_liveRefresh, &QTimer::timeout, this, &Workspace::refreshAll);
    connect(&document, &Document::studyChanged, this, &Workspace::follow);
    connect(&document, &Document::selectionChanged, this, [this](QUuid id) { follow(id, Document::Change::Edited); });
}

OptionForm &Workspace::addOptions(const QString &title, Start start)
{
    auto *form = new OptionForm(*this);
    m_sidePanel->addGroup(title, start == Start::Open ? SidePanel::Start::Open : SidePanel::Start::Folded, form);
    return *form;
}

QPushButton *Workspace::makeFitButton(const QString &text, const QString &help)
{
    QPushButton *button = makeButton(text, help, [this] { fit(); });
    setTextSize(button, 1, true);
    return button;
}

QList<QWidget *> Workspace::panes() const
{
    return isEmpty() ? QList{m_pages->currentWidget()}
                     : QList<QWidget *>{m_selectionBar,
                                        m_contrastPane && m_views->isHidden() ? m_contrastPane : m_views, m_sidePanel};
}

void Workspace::importText(const QString &)
{
    emit m_document.failed(tr("This workspace takes files. Drop them on the window, or use File > Import."));
}

void Workspace::reveal(const QString &) {}

void Workspace::setViews(QWidget *views)
{
    auto *column = static_cast<QVBoxLayout *>(m_main->layout());
    column->addWidget(m_views = views, 1);
    // Keeps the verdict at the top while the views are hidden.
    column->addStretch();
}

void Workspace::setContrastPane(QWidget *pane)
{
    auto *column = static_cast<QVBoxLayout *>(m_main->layout());
    column->insertWidget(column->indexOf(m_views), m_contrastPane = pane, 1);
    pane->hide();
}

void Workspace::setInvitation(const QString &heading, const QString &text, const QString &buttonText,
                              QPushButton *otherWay)
{
    QLabel *title = plainLabel(heading);
    setTextSize(title, 1.7, true);
    QLabel *explanation = hintLabel(text);
    setTextSize(explanation, 1.1);
    QPushButton *button = makeButton(buttonText, heading, [this] { chooseImport(); });
    button->setMinimumHeight(fontMetrics().height() * 2 + 4);

    auto *column = new QVBoxLayout;
    column->setSpacing(14);
    column->addStretch(2);
    for (QLabel *label : {title, explanation}) {
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addWidget(button, 0, Qt::AlignCenter);
    if (otherWay)
        column->addWidget(otherWay, 0, Qt::AlignCenter);
    column->addStretch(3);

    auto *page = new QFrame;
    page->setFrameShape(QFrame::StyledPanel);
    page->setBackgroundRole(QPalette::Base);
    page->setAutoFillBackground(true);
    auto *row = new QHBoxLayout(page);
    row->addStretch(1);
    row->addLayout(column, 2);
    row->addStretch(1);
    m_pages->addWidget(page);
}

void Workspace::showEvent(QShowEvent *event)
{
    m_splitter->restoreState(QSettings().value(splitterKey).toByteArray());
    refreshAll();
    QWidget::showEvent(event);
}

void Workspace::follow(QUuid id, Document::Change change)
{
    if (id != m_study->id)
        return;
    m_study = m_document.project().find(id);
    if (change == Document::Change::Edited) {
        m_shown.reset();
        m_isNarrowing = false;
        refreshAll();
    } else if (!m_liveRefresh.isActive()) {
        m_liveRefresh.start();
    }
}

void Workspace::narrow()
{
    constexpr Index mostAtOnce = 300'000;
    const Selection chosen = selection();
    const bool needsItems = chosen.narrows() || chosen.groupBy || chosen.change;
    if (isEmpty() || !needsItems || (m_study->itemCount() <= mostAtOnce && !m_study->shelves().hold({}))) {
        m_shown.reset();
        m_obstacle = isEmpty() || (!needsItems && !chosen.inRowOrder)
                         ? QString()
                         : messageOf([&] { m_shown = m_study->narrowed(chosen, {}); });
        m_isNarrowing = false;
        return;
    }
    // Rows that arrive meanwhile wait for the next go.
    if ((m_isBehind = std::exchange(m_isNarrowing, true)))
        return;
    const auto take = [this](const StudyPointer &view, const QString &obstacle) {
        if (!std::exchange(m_isNarrowing, false))
            return;
        m_shown = view;
        m_obstacle = obstacle;
        present();
        if (m_isBehind)
            m_liveRefresh.start();
    };
    if (!m_shown && m_obstacle.isEmpty())
        m_obstacle = tr("Selecting…");
    m_document.jobs().run(
        {.owner = this, .key = QStringLiteral("select"), .onError = std::bind_front(take, StudyPointer())},
        [study = m_study, chosen](const Progress &progress) { return study->narrowed(chosen, progress); },
        [take](const StudyPointer &view) { take(view, {}); });
}

void Workspace::refreshAll()
{
    if (!isVisible())
        return;
    narrow();
    present();
}

void Workspace::present()
{
    const Selection chosen = selection();
    const bool compares = m_contrastPane && (chosen.groupBy || chosen.change);
    m_selectionBar->refresh();
    m_views->setVisible(m_obstacle.isEmpty() && !compares);
    if (m_contrastPane)
        m_contrastPane->setVisible(m_obstacle.isEmpty() && compares);
    const Status status = m_obstacle.isEmpty() ? this->status() : Status{.verdict = m_obstacle};
    m_verdict->setMessage(status.tone, status.verdict);
    m_figures->setFigures(status.figures);
    m_staleMark->setMessage(Tone::Warning, m_study->isStale()
                                               ? tr("Stale: the data or the options have changed since these results.")
                                               : QString());
    m_standingMark->setMessage(
        Tone::Neutral,
        m_study->standingCount() > 0 && !m_study->isStale()
            ? tr("Verdicts that were issued under an earlier model or earlier limits, and that stand as they were: %1.")
                  .arg(formatCount(m_study->standingCount()))
            : QString());
    m_pages->setCurrentIndex(isEmpty() ? m_pages->count() - 1 : 0);
    refresh();
    if (!isEmpty())
        emit refreshed();
}

} // namespace plumbline
