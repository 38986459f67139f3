#pragma once

#include "models/dimension/shots.h"
#include "models/records/join.h"
#include "models/table/table.h"

namespace plumbline::dimension {

/// Stands between a sensor's name and that of one of its features.
inline constexpr QStringView featureSeparator = u" · ";

struct Channel {
    QString name;
    QString unit;
    /// `tracePoints` for each shot.
    Series<float> traces;

    template <class A>
    void fields(A &a)
    {
        a("name", name);
        a("unit", unit);
        a("traces", traces);
    }
};

/// Sensor curves, each shot reduced to its features and a thin trace.
struct CurveSet {
    /// The length of a usual shot, in the unit of the time column. It fixes the windows, so it never changes.
    double cycle = 0;
    Column ids;
    /// When each shot began; blank where its curves do not tell the time of day.
    Column times{.kind = ColumnKind::Time};
    /// A row for each id. Its notes tell of files that were passed over.
    Table features;
    std::vector<Channel> channels;

    Index count() const { return ids.values.size(); }
    Identities identities() const;
    CurveSet selected(const Rows &rows) const;
    void append(const CurveSet &more);
    bool hasSameFeatures(Index row, const CurveSet &other, Index otherRow) const;

    template <class A>
    void fields(A &a)
    {
        a("cycle", cycle);
        a("ids", ids);
        a("times", times);
        a("features", features);
        a("channels", channels);
    }
};

/// The column that tells when each sample was taken; null if there is none. `id` may be null.
const Column *timeColumnOf(const Table &samples, const Column *id);

/// The curves of one shot, from a table with a row for each sample.
class ShotCurves {
public:
    /// Throws if the table has no sensor column.
    ShotCurves(const Table &samples, const QString &idName);

    double duration() const { return m_times.empty() ? 0 : m_times.back(); }
    /// The first and the last sample's times, as the file has them.
    std::pair<double, double> span() const { return m_span; }
    /// A set of this one shot, still without its id.
    CurveSet reduced(double cycle) const;

private:
    struct Phase {
        QString name;
        double from;
        double to;
    };

    void findPhases(const Column &column);

    Column m_start{.values = {missing}, .kind = ColumnKind::Time};
    std::vector<double> m_times;
    std::pair<double, double> m_span{missing, missing};
    std::vector<Column> m_sensors;
    std::vector<Phase> m_phases;
};

} // namespace plumbline::dimension
