#include "widgets/burn/imagecanvas.h"

#include "widgets/common/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace plumbline::burn {
namespace {

constexpr int layerSide = 1400;
// A colour that neither oxide nor the heat map has.
constexpr QRgb paintColour = qRgba(0, 230, 140, 120);

QSize layerSize(QSize photo)
{
    return photo.scaled(layerSide, layerSide, Qt::KeepAspectRatio).boundedTo(photo).expandedTo({1, 1});
}

QImage paintOf(const QByteArray &mask, QSize size)
{
    QImage layer = QImage::fromData(mask).convertToFormat(QImage::Format_Grayscale8).scaled(size);
    QList<QRgb> colours(256, paintColour);
    colours[0] = 0;
    layer.reinterpretAsFormat(QImage::Format_Indexed8);
    layer.setColorTable(colours);
    return layer.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

Scene Scene::of(const Viewing &viewing, std::optional<int> threshold, const QByteArray &mask)
{
    const QSize size = layerSize(viewing.photo.size());
    Scene scene{viewing.photo, viewing.photo.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)};
    if (viewing.map)
        scene.overlay = Overlay::of(*viewing.map, threshold, std::max(layerSide, viewing.map->across * 2));
    if (!mask.isEmpty())
        scene.paint = paintOf(mask, size);
    return scene;
}

ImageCanvas::ImageCanvas()
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setTool(Tool::Pan);
    describe(this, tr("Image"));
    setAccessibleDescription(tr("The wheel, + and - zoom. Dragging or Shift with the arrow keys moves the image."));
}

void ImageCanvas::setScene(Scene scene)
{
    // A stroke in progress must not lose its beginning.
    if (m_drag && isPainting() && scene.photo.size() == m_scene.photo.size())
        scene.paint = m_scene.paint;
    m_scene = std::move(scene);
    update();
}

void ImageCanvas::setRegion(const Region &region)
{
    m_region = region;
    update();
}

void ImageCanvas::setOverlayOpacity(double opacity)
{
    m_opacity = opacity;
    update();
}

void ImageCanvas::setTool(Tool tool)
{
    m_tool = tool;
    setCursor(tool == Tool::Pan ? Qt::OpenHandCursor : Qt::CrossCursor);
    update();
}

void ImageCanvas::setBrushWidth(int width)
{
    m_brushWidth = width;
}

QRectF ImageCanvas::photoRect() const
{
    const QSizeF shown = QSizeF(m_scene.photo.size()).scaled(size(), Qt::KeepAspectRatio) * m_zoom;
    return {QPointF(width() / 2.0 - m_centre.x() * shown.width(), height() / 2.0 - m_centre.y() * shown.height()),
            shown};
}

QPointF ImageCanvas::shareAt(QPointF position) const
{
    const QRectF photo = photoRect();
    return {(position.x() - photo.x()) / photo.width(), (position.y() - photo.y()) / photo.height()};
}

void ImageCanvas::zoomBy(double factor)
{
    zoomAt(QRectF(rect()).center(), factor);
}

void ImageCanvas::zoomToFit()
{
    zoomBy(0);
}

void ImageCanvas::zoomAt(QPointF position, double factor)
{
    if (m_scene.photo.isNull())
        return;
    const QPointF before = shareAt(position);
    m_zoom = std::clamp(m_zoom * factor, 1.0, std::max(m_scene.photo.width(), m_scene.photo.height()) / 16.0);
    m_centre += before - shareAt(position);
    panBy({});
}

void ImageCanvas::panBy(QPointF pixels)
{
    const QSizeF shown = photoRect().size();
    const auto moved = [](double centre, double by, double length, int room) {
        const double margin = std::min(room / 2.0 / length, 0.5);
        return std::clamp(centre - by / length, margin, 1 - margin);
    };
    m_centre = {moved(m_centre.x(), pixels.x(), shown.width(), width()),
                moved(m_centre.y(), pixels.y(), shown.height(), height())};
    update();
}

void ImageCanvas::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    // A neutral dark ground in either theme, against which to judge colours.
    painter.fillRect(rect(), QColor(43, 43, 43));
    if (m_scene.photo.isNull())
        return;
    const QRectF target = photoRect();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target,
                      target.width() * devicePixelRatio() > m_scene.preview.width() ? m_scene.photo : m_scene.preview);
    const bool showsOverlay = m_scene.overlay && m_opacity > 0 && !isPainting();
    if (showsOverlay)
        m_scene.overlay->paint(painter, target, m_opacity, 1.3);
    if (isPainting() || (m_opacity > 0 && !m_scene.overlay))
        painter.drawImage(target, m_scene.paint);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRegion(painter);
    if (showsOverlay)
        paintScale(painter);
    painter.setBrush(Qt::NoBrush);
    if (isPainting() && underMouse()) {
        painter.setPen(Qt::white);
        painter.drawEllipse(m_pointer, m_brushWidth / 2.0, m_brushWidth / 2.0);
    }
    if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 3));
        painter.drawRect(rect());
    }
}

void ImageCanvas::paintRegion(QPainter &painter) const
{
    const Region region = m_draggedRegion.value_or(m_region);
    if (region == Region())
        return;
    const QRectF photo = photoRect();
    const QRectF frame(photo.x() + region.left * photo.width(), photo.y() + region.top * photo.height(),
                       region.width * photo.width(), region.height * photo.height());
    QPainterPath path;
    if (region.round)
        path.addEllipse(frame);
    else
        path.addRect(frame);
    painter.strokePath(path, QPen(Qt::white, 1));
    path.addRect(photo);
    painter.fillPath(path, QColor(0, 0, 0, 130));
}

void ImageCanvas::paintScale(QPainter &painter) const
{
    constexpr int lowest = 30;
    constexpr int length = 140;
    const int line = fontMetrics().height();
    const QRect bar(line, height() - line - 12, length, 6);
    painter.fillRect(bar.adjusted(-line, -6, line, line + 6), QColor(43, 43, 43, 220));
    for (int x = 0; x < length; ++x) {
        QColor colour = heatColor(greyOfThreshold(lowest + x * (100 - lowest) / length));
        colour.setAlpha(std::min(2 * colour.alpha(), 255));
        painter.fillRect(bar.x() + x, bar.y(), 1, bar.height(), colour);
    }
    painter.setPen(Qt::white);
    for (const int score : {lowest, usualThreshold, 75, 100}) {
        const int x = bar.x() + (score - lowest) * length / (100 - lowest);
        painter.drawText(QRect(x - line, bar.bottom() + 2, 2 * line, line), Qt::AlignCenter, QString::number(score));
    }
}

void ImageCanvas::stroke(QPointF from, QPointF to)
{
    QImage &layer = m_scene.paint;
    if (layer.isNull()) {
        layer = QImage(layerSize(m_scene.photo.size()), QImage::Format_ARGB32_Premultiplied);
        layer.fill(Qt::transparent);
    }
    const QRectF photo = photoRect();
    QPainter painter(&layer);
    painter.scale(layer.width() / photo.width(), layer.height() / photo.height());
    painter.translate(-photo.topLeft());
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    const QColor colour = m_tool == Tool::Brush ? QColor::fromRgba(paintColour) : QColor(Qt::transparent);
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

void ImageCanvas::mousePressEvent(QMouseEvent *event)
{
    if (m_scene.photo.isNull() || m_drag)
        return;
    m_drag = event->button() == Qt::LeftButton ? m_tool : Tool::Pan;
    m_pointer = m_dragStart = event->position();
    mouseMoveEvent(event);
}

void ImageCanvas::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF from = std::exchange(m_pointer, event->position());
    if (m_drag == Tool::Pan)
        panBy(m_pointer - from);
    else if (m_drag && isPainting())
        stroke(from, m_pointer);
    else if (m_drag)
        dragRegion(m_pointer);
    if (m_drag || isPainting())
        update();
}

void ImageCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
    const Tool finished = std::exchange(m_drag, std::nullopt).value_or(Tool::Pan);
    if (finished != Tool::Pan && isPainting()) {
        QImage mask = m_scene.paint.convertToFormat(QImage::Format_Alpha8);
        mask.reinterpretAsFormat(QImage::Format_Grayscale8);
        emit maskPainted(mask);
    } else if (const auto region = std::exchange(m_draggedRegion, std::nullopt)) {
        emit regionDrawn(*region);
    }
}

void ImageCanvas::wheelEvent(QWheelEvent *event)
{
    zoomAt(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void ImageCanvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPoint way(int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                     int(key == Qt::Key_Down) - int(key == Qt::Key_Up));
    if (way.isNull() || m_scene.photo.isNull())
        QWidget::keyPressEvent(event);
    else if (event->modifiers() & Qt::ShiftModifier)
        panBy(-40 * way);
    else
        emit stepRequested(way.x() + way.y());
}

} // namespace plumbline::burn
