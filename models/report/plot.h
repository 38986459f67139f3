#pragma once

#include "models/table/column.h"

#include <QStringList>

#include <optional>
#include <variant>

// What a chart shows, apart from how it is drawn. The window and the reports draw the same Plot.
// Layers hold Series, so a million points cost no copy. A missing value leaves a gap, an empty `x` means 1, 2, 3, ...,
// and a layer with a name appears in the legend.

namespace plumbline {

/// Colours by meaning; the palette picks the shade. The four Extras tell further series apart.
enum class Ink { Primary, Good, Alarm, Warning, Foreground, Muted, Extra1, Extra2, Extra3, Extra4 };
enum class Marker { Dot, Ring, Cross, Triangle, Square, Diamond };
enum class Stroke { Solid, Dashed, Dotted };

/// Joins the points in their order. Long lines need rising x; a short one may go anywhere, as an outline does.
struct Line {
    QString name;
    Series<double> x;
    Series<double> y;
    Ink ink = Ink::Primary;
    Stroke stroke = Stroke::Solid;
};

struct Points {
    QString name;
    Series<double> x;
    Series<double> y;
    Ink ink = Ink::Primary;
    Marker marker = Marker::Dot;
    /// Larger, for scrap and alarms.
    bool prominent = false;
    /// Half the length of each point's error bar, if any.
    Series<double> errors;
};

/// Shades between two curves over rising x: an interval, or an envelope.
struct Band {
    QString name;
    Series<double> x;
    Series<double> low;
    Series<double> high;
    Ink ink = Ink::Primary;
};

/// From zero to each length. They lie on their side when the y axis has categories, with `positions` on that axis.
struct Bars {
    QString name;
    Series<double> positions;
    Series<double> lengths;
    double width = 0.8;
    Ink ink = Ink::Primary;
};

enum class Along { X, Y };

/// Lines across the whole plot at values of one axis: limits at values of y, events at values of x.
struct Rules {
    QString name;
    Along axis = Along::Y;
    Series<double> at;
    Ink ink = Ink::Alarm;
    Stroke stroke = Stroke::Dashed;
    /// One for each, if any; shown on hover.
    QStringList labels;
};

/// Shades the whole plot between values of one axis: a tolerance, a baseline, alarm episodes. An end may be infinite.
struct Zones {
    QString name;
    Along axis = Along::X;
    Series<double> from;
    Series<double> to;
    Ink ink = Ink::Muted;
};

using Layer = std::variant<Line, Points, Band, Bars, Rules, Zones>;

struct Range {
    double from = 0;
    double to = 0;

    bool operator==(const Range &) const = default;
};

enum class Scale { Linear, Whole, Logarithmic, Time };

/// When the rows were made that lie along an axis.
struct Timeline {
    /// Where each lies on the axis, rising, and its time, which never falls.
    Series<double> places;
    Series<double> times;
    /// Empty if the rows have none.
    Column ids;

    /// Between two rows, in proportion.
    double timeAt(double place) const;
    double placeAt(double time) const;
    /// "Shot: 1234" for the row of this time; empty if there is none.
    QString idAt(double time) const;
};

struct Axis {
    QString title;
    Scale scale = Scale::Linear;
    /// The range at first; by default, all the data. Points beyond it in y are marked at the edge.
    std::optional<Range> range;
    /// Names for the values 1, 2, 3, ...; on the y axis the first is at the top.
    QStringList categories;
    /// If an x axis of rows has one, the plot is drawn against time; see onTimeAxis().
    Timeline timeline;
};

struct Plot {
    QString title;
    Axis x;
    Axis y;
    /// Drawn in this order.
    std::vector<Layer> layers;
};

/// A matrix of shaded numbers: confusion counts, a search grid, correlations.
struct HeatGrid {
    QString title;
    QString rowTitle;
    QString columnTitle;
    QStringList rowNames;
    QStringList columnNames;
    /// Row by row.
    std::vector<double> values;
    int decimals = 0;
    /// From palest to darkest; a range that starts below zero gets a colour for each sign.
    Range scale{0, 1};
    /// The position in `values` of a cell to frame, such as the search's winner.
    std::optional<Index> marked;
};

} // namespace plumbline
