#pragma once

#include "models/studies/burn/results.h"

class QPainter;

namespace plumbline::burn {

/// A map made ready to draw over its photograph.
struct Overlay {
    /// Translucent, and to be stretched over the whole photograph.
    QImage heat;
    /// In the pixels of `heat`.
    std::vector<QPolygonF> outlines;

    /// With at most `side` pixels each way.
    static Overlay of(const BurnMap &map, std::optional<int> threshold, int side);

    /// `opacity` fades the heat; the outlines stay.
    void paint(QPainter &painter, const QRectF &target, double opacity, double lineWidth) const;
};

/// The colour of a grey value of a map: clear where sound, then blue, yellow from even odds, and red.
QColor heatColor(int grey);

QImage withOverlay(QImage photo, const BurnMap &map, std::optional<int> threshold);

/// An entry's photograph and its full map, computed again.
struct Viewing {
    QImage photo;
    std::optional<BurnMap> map;
    /// Why only the thumbnail and the stored map can be shown, if so.
    QString problem;
};
Viewing viewingOf(const BurnStudy &study, const Entry &entry);

} // namespace plumbline::burn
