#include "widgets/burn/imagecanvas.h"

#include "widgets/common/controls.h"

#include <QPainter>
#include <QPainterPath>

namespace plumbline::burn {
namespace {

constexpr int layerSide = 1400;

QImage paintOf(const QByteArray &mask, QSize size)
{
    QImage layer = QImage::fromData(mask).convertToFormat(QImage::Format_Grayscale8).scaled(size);
    QList<QRgb> colours(256, Scene::paintColour);
    colours[0] = 0;
    layer.reinterpretAsFormat(QImage::Format_Indexed8);
    layer.setColorTable(colours);
    return layer.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

Scene Scene::of(const Viewing &viewing, std::optional<int> threshold, const QByteArray &mask)
{
    Scene scene{viewing.photo};
    const QSize size = scene.layerSize();
    scene.preview = viewing.photo.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (viewing.map)
        scene.overlay = Overlay::of(*viewing.map, threshold, std::max(layerSide, viewing.map->across * 2));
    if (!mask.isEmpty())
        scene.paint = paintOf(mask, size);
    return scene;
}

QSize Scene::layerSize() const
{
    return photo.size().scaled(layerSide, layerSide, Qt::KeepAspectRatio).boundedTo(photo.size()).expandedTo({1, 1});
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
    endDrag();
    if (std::exchange(m_tool, tool) == Tool::Pan)
        m_pointer = QRectF(rect()).center();
    m_followsMouse = false;
    setCursor(tool == Tool::Pan ? Qt::OpenHandCursor : Qt::CrossCursor);
    update();
}

void ImageCanvas::setBrushWidth(int width)
{
    m_brushWidth = width;
    update();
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
    if (m_tool != Tool::Pan && (underMouse() || hasFocus()))
        paintPointer(painter);
    if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 3));
        painter.drawRect(rect());
    }
}

void ImageCanvas::paintPointer(QPainter &painter) const
{
    constexpr double arm = 9;
    // White on black shows on any surface.
    for (const QPen &pen : {QPen(Qt::black, 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        if (isPainting()) {
            painter.drawEllipse(m_pointer, m_brushWidth / 2.0, m_brushWidth / 2.0);
        } else {
            for (const QPointF half : {QPointF(arm, 0), QPointF(0, arm)})
                painter.drawLine(m_pointer - half, m_pointer + half);
        }
    }
    if (m_followsMouse || !hasFocus())
        return;
    const QString keys =
        m_drag ? tr("Space ends, and Esc takes it back.") : tr("Move with the arrow keys; Space begins.");
    const int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QRect text = painter.boundingRect(rect().adjusted(8, 8, -8, 0), flags, keys);
    painter.fillRect(text.adjusted(-6, -3, 6, 3), QColor(43, 43, 43, 220));
    painter.drawText(text, flags, keys);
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
    painter.fillRect(bar.adjusted(-line, -line - 4, line, line + 6), QColor(43, 43, 43, 220));
    for (int x = 0; x < length; ++x) {
        QColor colour = heatColor(greyOfThreshold(lowest + x * (100 - lowest) / length));
        colour.setAlpha(std::min(2 * colour.alpha(), 255));
        painter.fillRect(bar.x() + x, bar.y(), 1, bar.height(), colour);
    }
    painter.setPen(Qt::white);
    painter.drawText(bar.adjusted(0, -line - 2, 0, -bar.height() - 2), Qt::AlignCenter, tr("Burn score"));
    for (const int score : {lowest, usualThreshold, 75, 100}) {
        const int x = bar.x() + (score - lowest) * length / (100 - lowest);
        painter.drawText(QRect(x - line, bar.bottom() + 2, 2 * line, line), Qt::AlignCenter, QString::number(score));
    }
}

} // namespace plumbline::burn
