#pragma once

#include <QPointer>
#include <QProxyStyle>

class QFocusFrame;

namespace plumbline {

/// Fusion, with a ring round whatever the keyboard has reached, padded headers, and boxes that show on a dark ground.
class Style : public QProxyStyle {
public:
    Style();
    ~Style() override;
    Q_DISABLE_COPY_MOVE(Style)

    using QProxyStyle::polish;
    void polish(QWidget *widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override;

private:
    void moveRing(QWidget *focused);

    /// It belongs to the window that it is shown in.
    QPointer<QFocusFrame> m_ring;
};

} // namespace plumbline
