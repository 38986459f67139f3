#pragma once

#include "models/report/plot.h"

#include <QRectF>

class QFontMetricsF;
class QPainter;
class QPalette;

namespace plumbline {

/// The names of a plot's layers, each after a sample of how it is drawn. Layers of one name share an entry.
class Legend {
public:
    Legend() = default;
    /// Breaks into rows no wider than `width`.
    Legend(const Plot &plot, double width, const QFontMetricsF &metrics);

    QSizeF size() const { return m_size; }
    void paint(QPainter &painter, QPointF corner, const Plot &plot, const QPalette &palette) const;

private:
    struct Entry {
        QString name;
        QString label;
        QRectF bounds;
    };

    std::vector<Entry> m_entries;
    QSizeF m_size{0, 0};
};

QString layerName(const Layer &layer);

} // namespace plumbline
