#pragma once

#include "models/studies/burn/overlay.h"

#include <QWidget>

namespace plumbline::burn {

/// What the canvas draws, prepared off the GUI thread.
struct Scene {
    QImage photo;
    /// A smoothly reduced copy, for when the whole photograph is in view.
    QImage preview;
    std::optional<Overlay> overlay;
    /// The painted mask, translucent.
    QImage paint;

    /// One that neither oxide nor the heat map has.
    static constexpr QRgb paintColour = qRgba(0, 230, 140, 120);

    static Scene of(const Viewing &viewing, std::optional<int> threshold, const QByteArray &mask);
    /// Of the preview and the paint.
    QSize layerSize() const;
};

/// One photograph, with zoom and pan, on which a mask can be painted or a region drawn.
/// While such a tool is chosen, the arrow keys move its pointer, and Space stands for the mouse button.
class ImageCanvas : public QWidget {
    Q_OBJECT

public:
    enum class Tool { Pan, Brush, Eraser, Rectangle, Ellipse };

    ImageCanvas();

    /// The zoom stays, so that one place can be compared from part to part.
    void setScene(Scene scene);
    const Scene &scene() const { return m_scene; }
    void setRegion(const Region &region);
    /// At 0 the outlines and the mask are hidden too.
    void setOverlayOpacity(double opacity);
    void setTool(Tool tool);
    /// In pixels of the screen.
    void setBrushWidth(int width);

    void zoomBy(double factor);
    void zoomToFit();
    /// Where the photograph lies in the widget.
    QRectF photoRect() const;

    QSize minimumSizeHint() const override { return {160, 120}; }

signals:
    void maskPainted(const QImage &mask);
    void regionDrawn(const plumbline::burn::Region &region);
    void stepRequested(int images);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool event(QEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void leaveEvent(QEvent *) override { update(); }

private:
    bool isPainting() const { return m_tool == Tool::Brush || m_tool == Tool::Eraser; }
    /// In shares of the photograph's width and height.
    QPointF shareAt(QPointF position) const;
    void zoomAt(QPointF position, double factor);
    void panBy(QPointF pixels);
    void beginDrag(Tool tool);
    void movePointer(QPointF to);
    void endDrag();
    void cancelDrag();
    bool handleToolKey(const QKeyEvent &event, QPoint way);
    void stroke(QPointF from, QPointF to);
    void dragRegion(QPointF to);
    void paintRegion(QPainter &painter) const;
    void paintPointer(QPainter &painter) const;
    void paintScale(QPainter &painter) const;

    Scene m_scene;
    Region m_region;
    double m_opacity = 1;
    Tool m_tool = Tool::Pan;
    int m_brushWidth = 20;
    /// 1 fits the photograph. The centre is the share of it that lies in the middle of the widget.
    double m_zoom = 1;
    QPointF m_centre{0.5, 0.5};
    /// While a button is down, or from one press of Space to the next.
    std::optional<Tool> m_drag;
    QPointF m_dragStart;
    QPointF m_pointer;
    bool m_followsMouse = false;
    QImage m_paintBeforeDrag;
    std::optional<Region> m_draggedRegion;
};

} // namespace plumbline::burn
