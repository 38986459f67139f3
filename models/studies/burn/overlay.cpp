#include "models/studies/burn/overlay.h"

#include "models/burn/model.h"
#include "models/core/error.h"

#include <QPainter>

namespace plumbline::burn {

QColor heatColor(int grey)
{
    struct Stop {
        int grey;
        QRgb colour;
    };
    constexpr std::array<Stop, 6> stops{{{0, qRgba(40, 90, 220, 0)},
                                         {84, qRgba(40, 90, 220, 0)},
                                         {118, qRgba(40, 150, 235, 70)},
                                         {130, qRgba(255, 225, 40, 110)},
                                         {176, qRgba(240, 40, 20, 140)},
                                         {256, qRgba(190, 0, 40, 150)}}};
    const auto above = std::find_if(stops.begin(), stops.end(), [grey](const Stop &stop) { return stop.grey > grey; });
    const Stop &below = *(above - 1);
    const auto mixed = [&](int (*channel)(QRgb)) {
        return channel(below.colour) +
               (channel(above->colour) - channel(below.colour)) * (grey - below.grey) / (above->grey - below.grey);
    };
    return {mixed(qRed), mixed(qGreen), mixed(qBlue), mixed(qAlpha)};
}

Overlay Overlay::of(const BurnMap &map, std::optional<int> threshold, int side)
{
    static const QList<QRgb> colours = [] {
        QList<QRgb> table;
        for (int grey = 0; grey < 256; ++grey)
            table.append(heatColor(grey).rgba());
        return table;
    }();
    QImage scores = map.rendered(map.photoSize().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}));
    Overlay overlay;
    if (threshold)
        overlay.outlines = outlinesOf(scores, *threshold);
    scores.reinterpretAsFormat(QImage::Format_Indexed8);
    scores.setColorTable(colours);
    overlay.heat = scores.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    return overlay;
}

void Overlay::paint(QPainter &painter, const QRectF &target, double opacity, double lineWidth) const
{
    painter.save();
    painter.setOpacity(opacity);
    painter.drawImage(target, heat);
    painter.setOpacity(1);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    const QTransform toTarget = QTransform::fromScale(target.width() / heat.width(), target.height() / heat.height()) *
                                QTransform::fromTranslate(target.x(), target.y());
    // White on black shows on any surface.
    for (const QPen &pen : {QPen(QColor(0, 0, 0, 150), 2.2 * lineWidth), QPen(Qt::white, lineWidth)}) {
        painter.setPen(pen);
        for (const QPolygonF &outline : outlines)
            painter.drawPolygon(toTarget.map(outline));
    }
    painter.restore();
}

QImage withOverlay(QImage photo, const BurnMap &map, std::optional<int> threshold)
{
    // A picture cannot be faded later, so the tint itself must show through.
    constexpr double opacity = 0.55;
    const int side = std::max(photo.width(), photo.height());
    photo.convertTo(QImage::Format_RGB32);
    QPainter painter(&photo);
    Overlay::of(map, threshold, side).paint(painter, photo.rect(), opacity, std::max(1.0, side / 400.0));
    painter.end();
    return photo;
}

Viewing viewingOf(const BurnStudy &study, const Entry &entry)
{
    try {
        Viewing viewing{study.album().photoOf(entry)};
        if (entry.finding) {
            const Model &model = *study.training()->model;
            Specimen specimen(viewing.photo, model.region);
            viewing.map = model.map(specimen, entry.finding->judgement);
        }
        return viewing;
    } catch (const Error &error) {
        return {QImage::fromData(entry.thumbnail), entry.finding ? entry.finding->map : std::nullopt, error.message()};
    }
}

} // namespace plumbline::burn
