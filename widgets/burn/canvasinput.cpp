#include "widgets/burn/imagecanvas.h"

#include <QMouseEvent>
#include <QPainter>

// What the mouse and the keys do on an ImageCanvas.

namespace plumbline::burn {

void ImageCanvas::stroke(QPointF from, QPointF to)
{
    QImage &layer = m_scene.paint;
    if (layer.isNull()) {
        layer = QImage(m_scene.layerSize(), QImage::Format_ARGB32_Premultiplied);
        layer.fill(Qt::transparent);
    }
    const QRectF photo = photoRect();
    QPainter painter(&layer);
    painter.scale(layer.width() / photo.width(), layer.height() / photo.height());
    painter.translate(-photo.topLeft());
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    const QColor colour = m_tool == Tool::Brush ? QColor::fromRgba(Scene::paintColour) : QColor(Qt::transparent);
    painter.setPen(QPen(colour, m_brushWidth, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(from, to + QPointF(0.01, 0));
}

void ImageCanvas::dragRegion(QPointF to)
{
    constexpr double shortestDrag = 8;
    const QRectF frame = QRectF(shareAt(m_dragStart), shareAt(to)).normalized() & QRectF(0, 0, 1, 1);
    m_draggedRegion.reset();
    if (std::min(frame.width() * photoRect().width(), frame.height() * photoRect().height()) >= shortestDrag)
        m_draggedRegion = Region{frame.x(), frame.y(), frame.width(), frame.height(), m_tool == Tool::Ellipse};
}

void ImageCanvas::beginDrag(Tool tool)
{
    m_drag = tool;
    m_dragStart = m_pointer;
    m_paintBeforeDrag = m_scene.paint;
    movePointer(m_pointer);
}

void ImageCanvas::movePointer(QPointF to)
{
    const QPointF from = std::exchange(m_pointer, to);
    if (m_drag == Tool::Pan)
        panBy(to - from);
    else if (m_drag && isPainting())
        stroke(from, to);
    else if (m_drag)
        dragRegion(to);
    if (m_tool != Tool::Pan)
        update();
}

void ImageCanvas::endDrag()
{
    const Tool finished = std::exchange(m_drag, std::nullopt).value_or(Tool::Pan);
    update();
    if (finished != Tool::Pan && isPainting()) {
        QImage mask = m_scene.paint.convertToFormat(QImage::Format_Alpha8);
        mask.reinterpretAsFormat(QImage::Format_Grayscale8);
        emit maskPainted(mask);
    } else if (const auto region = std::exchange(m_draggedRegion, std::nullopt)) {
        emit regionDrawn(*region);
    }
}

void ImageCanvas::cancelDrag()
{
    m_scene.paint = m_paintBeforeDrag;
    m_drag.reset();
    m_draggedRegion.reset();
    update();
}

void ImageCanvas::mousePressEvent(QMouseEvent *event)
{
    if (m_scene.photo.isNull() || m_drag)
        return;
    m_pointer = event->position();
    beginDrag(event->button() == Qt::LeftButton ? m_tool : Tool::Pan);
}

void ImageCanvas::mouseMoveEvent(QMouseEvent *event)
{
    m_followsMouse = true;
    movePointer(event->position());
}

void ImageCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    movePointer(event->position());
    endDrag();
}

void ImageCanvas::wheelEvent(QWheelEvent *event)
{
    zoomAt(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

bool ImageCanvas::event(QEvent *event)
{
    // In mid-stroke, no shortcut may label the image and go on to the next.
    if (event->type() == QEvent::ShortcutOverride && m_drag) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void ImageCanvas::focusOutEvent(QFocusEvent *event)
{
    endDrag();
    QWidget::focusOutEvent(event);
}

void ImageCanvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPoint way(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                     int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    const int pages = int(key == Qt::Key_PageDown) - int(key == Qt::Key_PageUp);
    if (m_scene.photo.isNull())
        return QWidget::keyPressEvent(event);
    if (!way.isNull() && event->modifiers() & Qt::ShiftModifier && !m_drag)
        return panBy(-40 * way);
    if (m_tool != Tool::Pan && handleToolKey(*event, way))
        return;
    if (const int images = way.x() + way.y() + pages; images != 0 && !m_drag)
        emit stepRequested(images);
    else
        QWidget::keyPressEvent(event);
}

bool ImageCanvas::handleToolKey(const QKeyEvent &event, QPoint way)
{
    constexpr int longStep = 10;
    const int key = event.key();
    m_followsMouse &= way.isNull();
    if (!way.isNull()) {
        const QRectF seen = photoRect() & QRectF(rect());
        const QPointF to = m_pointer + way * (event.modifiers() & Qt::ControlModifier ? 1 : longStep);
        movePointer({std::clamp(to.x(), seen.left(), seen.right()), std::clamp(to.y(), seen.top(), seen.bottom())});
    } else if (key == Qt::Key_Escape && m_drag) {
        cancelDrag();
    } else if (key != Qt::Key_Space && !(m_drag && (key == Qt::Key_Return || key == Qt::Key_Enter))) {
        return false;
    } else if (!event.isAutoRepeat()) {
        m_drag ? endDrag() : beginDrag(m_tool);
    }
    return true;
}

} // namespace plumbline::burn
