#include "widgets/burn/browser.h"

#include "models/core/format.h"
#include "widgets/burn/filterbar.h"
#include "widgets/burn/imageviewer.h"
#include "widgets/burn/thumbnailgrid.h"
#include "widgets/common/controls.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>
#include <QToolButton>
#include <QVBoxLayout>

namespace plumbline::burn {
namespace {

constexpr int numberKeys = 9;
/// More classes than this go into a menu.
constexpr int mostButtons = 6;

/// A key held down would answer for image after image, unseen.
void addKey(int key, QWidget *scope, Qt::ShortcutContext context, const std::function<void()> &action)
{
    (new QShortcut(key, scope, scope, action, context))->setAutoRepeat(false);
}

} // namespace

Browser::Browser(Editor &editor)
    : m_editor(editor), m_filters(new FilterBar), m_grid(new ThumbnailGrid(editor.document().jobs())),
      m_viewer(new ImageViewer(editor)), m_classButtons(new QHBoxLayout), m_position(hintLabel())
{
    auto *splitter = new QSplitter;
    splitter->addWidget(m_grid);
    splitter->addWidget(m_viewer);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({4000, 4400});
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(m_filters);
    column->addWidget(splitter, 1);
    column->addWidget(makeLabelBar());

    for (int key = 0; key <= numberKeys; ++key) {
        const auto press = [this, key] {
            if (key <= m_classes.size() && !QApplication::activePopupWidget())
                label(m_classes.value(key - 1));
        };
        addKey(Qt::Key_0 + key, this, Qt::WidgetWithChildrenShortcut, press);
    }
    // Elsewhere, Enter closes a list or a field, and must not sign for an image.
    for (QWidget *scope : std::initializer_list<QWidget *>{m_grid, m_viewer->canvas()}) {
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
            addKey(key, scope, Qt::WidgetShortcut, [this] { confirm(); });
    }
    m_viewer->addShortcuts(splitter);
    m_grid
        ->addAction(tr("&Remove from the study"), QKeySequence::Delete, this,
                    [this] { editSelected(tr("Remove images"), &BurnStudy::remove); })
        ->setShortcutContext(Qt::WidgetShortcut);
    m_grid->addAction(tr("Remove the &mask"), this, [this] {
        editSelected(tr("Remove masks"), [](BurnStudy &study, const Numbers &numbers) { study.setMask(numbers, {}); });
    });

    connect(m_filters, &FilterBar::changed, this, [this] {
        refresh();
        m_grid->selectRow(0);
    });
    connect(m_grid, &ThumbnailGrid::currentMoved, this, &Browser::showCurrent);
    connect(m_viewer, &ImageViewer::stepRequested, m_grid, &ThumbnailGrid::step);
    connect(m_viewer, &ImageViewer::overlayToggled, &m_grid->thumbnails(), &ThumbnailModel::setOverlayShown);
    connect(m_viewer, &ImageViewer::fileUnreadable, this, &Browser::fileUnreadable);
}

QWidget *Browser::makeLabelBar()
{
    auto *bar = new QWidget;
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    m_classButtons->setSpacing(3);
    m_position->setWordWrap(false);
    m_confirm = makeButton(tr("Confirm"), tr("Agrees with the model about the selected images (Enter)."),
                           [this] { confirm(); });
    row->addLayout(m_classButtons);
    row->addWidget(m_confirm);
    row->addStretch();
    row->addWidget(m_position);
    return bar;
}

void Browser::makeClassButtons()
{
    while (const std::unique_ptr<QLayoutItem> item{m_classButtons->takeAt(0)})
        delete item->widget();
    const auto addButton = [this](const QString &text) {
        auto *button = new QToolButton;
        button->setText(text);
        m_classButtons->addWidget(button);
        return button;
    };
    QMenu *more = nullptr;
    for (int i = 0; i < m_classes.size(); ++i) {
        const QString name = m_classes[i];
        const QString shortName =
            plainMenuText(fontMetrics().elidedText(name, Qt::ElideRight, 6 * fontMetrics().height()));
        const QString text =
            i < numberKeys ? QStringLiteral("%1  %2").arg(QString::number(i + 1), shortName) : shortName;
        if (i < mostButtons) {
            QToolButton *button = addButton(text);
            describe(button, tr("Label as %1").arg(name), tr("Labels the selected images; so does its number key."));
            connect(button, &QToolButton::clicked, this, [this, name] { label(name); });
            continue;
        }
        if (!more) {
            QToolButton *button = addButton(tr("More"));
            describe(button, button->text(), tr("Labels the selected images with one of the other classes."));
            button->setMenu(more = new QMenu(button));
            button->setPopupMode(QToolButton::InstantPopup);
        }
        more->addAction(text, this, [this, name] { label(name); });
    }
    QToolButton *clear = addButton(tr("0  Clear"));
    describe(clear, tr("Clear the label"), tr("Takes the label and the review off the selected images."));
    connect(clear, &QToolButton::clicked, this, [this] { label({}); });
    // A new widget would be the window's last stop for Tab.
    QWidget *previous = m_viewer->canvas();
    for (int i = 0; i < m_classButtons->count(); ++i)
        setTabOrder(std::exchange(previous, m_classButtons->itemAt(i)->widget()), m_classButtons->itemAt(i)->widget());
}

void Browser::refresh()
{
    const BurnStudy &study = m_editor.study();
    if (m_classes != study.classes()) {
        m_classes = study.classes();
        m_filters->setClasses(m_classes);
        makeClassButtons();
    }
    m_confirm->setEnabled(study.isFitted());
    m_grid->setEntries(m_editor.snapshot(), m_filters->filter().apply(m_editor.shown()));
    showCurrent();
}

void Browser::showCurrent()
{
    m_viewer->setEntry(m_grid->current());
    m_position->setText(
        tr("%1 of %2").arg(formatCount(m_grid->currentIndex().row() + 1), formatCount(std::ssize(shown()))));
}

void Browser::showPicked(const QString &name, const Numbers &numbers)
{
    m_filters->showPicked(name, numbers);
    m_grid->setFocus();
}

void Browser::reveal(qint64 number)
{
    if (!m_grid->select(number)) {
        m_filters->showAll();
        m_grid->select(number);
    }
    m_grid->scrollTo(m_grid->currentIndex(), QAbstractItemView::PositionAtTop);
    m_grid->setFocus();
}

const std::vector<EntryPointer> &Browser::shown() const
{
    return m_grid->thumbnails().entries();
}

Numbers Browser::selected() const
{
    return m_grid->selectedNumbers();
}

/// After a single image, moves on to the next.
void Browser::editSelected(const QString &text, const std::function<void(BurnStudy &, const Numbers &)> &change)
{
    const Numbers numbers = selected();
    if (numbers.empty())
        return;
    const std::size_t next = m_grid->currentIndex().row() + 1;
    const EntryPointer following = numbers.size() == 1 && next < shown().size() ? shown()[next] : nullptr;
    m_editor.edit(text, [change, numbers](BurnStudy &study) { change(study, numbers); });
    if (following)
        m_grid->select(following->number);
}

void Browser::label(const QString &className)
{
    editSelected(tr("Label images"),
                 [className](BurnStudy &study, const Numbers &numbers) { study.setLabel(numbers, className); });
}

void Browser::confirm()
{
    if (m_confirm->isEnabled())
        editSelected(tr("Confirm images"), &BurnStudy::confirm);
}

} // namespace plumbline::burn
