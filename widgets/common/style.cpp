#include "widgets/common/style.h"

#include "widgets/common/theme.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFocusFrame>
#include <QPainter>
#include <QStyleOption>

namespace plumbline {
namespace {

constexpr int headerPadding = 4;

void drawRing(const QStyleOption &option, QPainter &painter)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(inkColor(Ink::Primary, option.palette), 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 3, 3);
    painter.restore();
}

} // namespace

Style::Style() : QProxyStyle(QStringLiteral("Fusion"))
{
    // Queued, so that a scroll area has brought the widget into view by then.
    connect(
        qApp, &QApplication::focusChanged, this, [this] { moveRing(QApplication::focusWidget()); },
        Qt::QueuedConnection);
}

Style::~Style()
{
    delete m_ring;
}

void Style::moveRing(QWidget *focused)
{
    // Qt marks a window once the keyboard has moved the focus in it.
    const bool isRinged = focused && focused->window()->testAttribute(Qt::WA_KeyboardFocusChange) &&
                          focused->focusPolicy() != Qt::NoFocus && focused->window()->windowType() != Qt::Popup;
    if (isRinged && !m_ring)
        m_ring = new QFocusFrame(focused->window());
    if (m_ring)
        m_ring->setWidget(isRinged ? focused : nullptr);
}

void Style::polish(QWidget *widget)
{
    // Tab would go straight to the button that a button box names as its proxy, past those before it.
    if (qobject_cast<QDialogButtonBox *>(widget)) {
        widget->setFocusProxy(nullptr);
        widget->setFocusPolicy(Qt::NoFocus);
    }
    QProxyStyle::polish(widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    if (button && isDark(option->palette) && (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton)) {
        // Fusion outlines a box in a darker shade of the window's colour.
        QStyleOptionButton lighter = *button;
        lighter.palette.setColor(QPalette::Window, option->palette.color(QPalette::PlaceholderText));
        QProxyStyle::drawPrimitive(element, &lighter, painter, widget);
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    if (element == CE_FocusFrame) {
        drawRing(*option, *painter);
    } else if (const auto *header = qstyleoption_cast<const QStyleOptionHeader *>(option);
               header && element == CE_HeaderLabel) {
        QStyleOptionHeader padded = *header;
        padded.rect.adjust(headerPadding, 0, -headerPadding, 0);
        QProxyStyle::drawControl(element, &padded, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget, QStyleHintReturn *result) const
{
    if (hint == SH_FocusFrame_AboveWidget || hint == SH_FocusFrame_Mask)
        return hint == SH_FocusFrame_AboveWidget;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                              const QWidget *widget) const
{
    const int padding = type == CT_HeaderSection ? headerPadding : 0;
    return QProxyStyle::sizeFromContents(type, option, size, widget) + QSize(2 * padding, 0);
}

} // namespace plumbline
