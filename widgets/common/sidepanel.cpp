#include "widgets/common/sidepanel.h"

#include "widgets/common/controls.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace plumbline {
namespace {

/// Once a field's text has been entered, Undo is meant for the edit that this made, and no longer for the typing.
bool yieldsUndo(QLineEdit &field, const QEvent &event)
{
    if (event.type() != QEvent::KeyPress && event.type() != QEvent::ShortcutOverride)
        return false;
    const auto &key = static_cast<const QKeyEvent &>(event);
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)
        field.setModified(false);
    return event.type() == QEvent::ShortcutOverride && !field.isModified() &&
           (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo));
}

} // namespace

SidePanel::SidePanel(QWidget *parent) : QScrollArea(parent), m_layout(new QVBoxLayout)
{
    auto *column = new QWidget;
    column->setLayout(m_layout);
    m_layout->setContentsMargins(4, 0, 4, 4);
    m_layout->setSpacing(4);
    m_layout->addStretch();
    setWidget(column);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    describe(this, tr("Options"));
}

QFormLayout *SidePanel::addGroup(const QString &title, Start start, QFormLayout *form)
{
    auto *header = new QToolButton;
    header->setText(title);
    header->setAutoRaise(true);
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    header->setIconSize({10, 10});
    header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setTextSize(header, 1, true);
    describe(header, title, tr("Shows or folds away these options."));

    auto *body = new QWidget;
    body->setLayout(form = form ? form : new QFormLayout);
    form->setContentsMargins(6, 0, 2, 6);
    form->setVerticalSpacing(5);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    for (QWidget *part : {static_cast<QWidget *>(header), body})
        m_layout->insertWidget(m_layout->count() - 1, part);

    const auto setOpen = [header, body](bool open) {
        header->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        body->setVisible(open);
    };
    setOpen(start == Start::Open);
    connect(header, &QToolButton::clicked, body, [setOpen, body] { setOpen(body->isHidden()); });
    return form;
}

QSize SidePanel::sizeHint() const
{
    return {fontMetrics().height() * 19, 0};
}

void SidePanel::showEvent(QShowEvent *event)
{
    for (QWidget *control : findChildren<QWidget *>()) {
        auto *list = qobject_cast<QComboBox *>(control);
        if (list)
            setWidthInLetters(list, 8);
        if (list || qobject_cast<QAbstractSpinBox *>(control)) {
            control->setFocusPolicy(Qt::StrongFocus);
            control->installEventFilter(this);
        } else if (qobject_cast<QLineEdit *>(control)) {
            control->installEventFilter(this);
        }
    }
    QScrollArea::showEvent(event);
}

/// Scrolling the panel must not change an option that passes under the pointer.
bool SidePanel::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Wheel && watched != widget() && watched->isWidgetType() &&
        widget()->isAncestorOf(static_cast<QWidget *>(watched)) && !static_cast<QWidget *>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    if (auto *field = qobject_cast<QLineEdit *>(watched); field && yieldsUndo(*field, *event))
        return true;
    return QScrollArea::eventFilter(watched, event);
}

} // namespace plumbline
