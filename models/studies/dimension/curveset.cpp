#include "models/studies/dimension/curveset.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/dimension/curvefeatures.h"
#include "models/numeric/statistics.h"
#include "models/records/join.h"
#include "models/records/roles.h"

#include <QRegularExpression>

#include <algorithm>

namespace plumbline::dimension {
namespace {

constexpr std::size_t mostPhases = 12;

/// Part of the project file's column names, and so never translated.
QStringList featureNames(double cycle)
{
    QStringList names = QStringLiteral("mean,max,min,time of max,first,last,deviation,centre time,time high,"
                                       "time active,halfway time")
                            .split(u',');
    for (int window = 0; window < windowCount; ++window) {
        names.append(
            QStringLiteral("mean %1–%2")
                .arg(formatNumber(windowStart(window, cycle), 2), formatNumber(windowStart(window + 1, cycle), 2)));
    }
    return names;
}

void padTraces(Channel &channel, Index shots)
{
    channel.traces.append(Series<float>(std::vector(shots * tracePoints - channel.traces.size(), float(missing))));
}

} // namespace

const Column *timeColumnOf(const Table &samples, const Column *id)
{
    static const QRegularExpression usualName(
        QStringLiteral(
            R"(^(t|(sample|elapsed)?[ _]?time(stamp)?|zeit|seconds?|(采样)?时间)([ _(\[/]+(m?s|sec)[)\]]?)?$)"),
        QRegularExpression::CaseInsensitiveOption);
    const Column *clock = nullptr;
    for (const Column &column : samples.columns) {
        if (column.kind == ColumnKind::Number &&
            (column.role == ColumnRole::Time || usualName.match(column.name).hasMatch()))
            return &column;
        if (column.kind == ColumnKind::Time && !clock && column.values.front() != column.values.back())
            clock = &column;
    }
    const auto first = samples.columns.begin() + (id == samples.columns.data());
    return clock ? clock : first != samples.columns.end() && alwaysRises(*first) ? &*first : nullptr;
}

Identities CurveSet::identities() const
{
    return {ids, times.isBlank() ? Column() : times};
}

CurveSet CurveSet::selected(const Rows &rows) const
{
    CurveSet part{cycle, ids.selected(rows), times.selected(rows), features.selected(rows), channels};
    for (Channel &channel : part.channels) {
        std::vector<float> traces;
        for (const Index row : rows) {
            const float *trace = channel.traces.data() + row * tracePoints;
            traces.insert(traces.end(), trace, trace + tracePoints);
        }
        channel.traces = std::move(traces);
    }
    return part;
}

void CurveSet::append(const CurveSet &more)
{
    const Index before = count();
    if (before == 0)
        cycle = more.cycle;
    appendIds(ids, more.ids);
    times.append(more.times);
    features.append(more.features);
    for (const Channel &added : more.channels) {
        auto channel =
            std::find_if(channels.begin(), channels.end(), [&](const Channel &c) { return c.name == added.name; });
        if (channel == channels.end())
            channel = channels.insert(channel, {added.name, added.unit});
        padTraces(*channel, before);
        channel->traces.append(added.traces);
    }
    for (Channel &channel : channels)
        padTraces(channel, count());
}

bool CurveSet::hasSameFeatures(Index row, const CurveSet &other, Index otherRow) const
{
    for (Index j = 0; j < other.features.columnCount(); ++j) {
        const Column &theirs = other.features.columns[j];
        const bool aligned = j < features.columnCount() && features.columns[j].name == theirs.name;
        const Column *ours = aligned ? &features.columns[j] : features.find(theirs.name);
        if (!isSame(ours ? ours->values[row] : missing, theirs.values[otherRow]))
            return false;
    }
    return true;
}

ShotCurves::ShotCurves(const Table &samples, const QString &idName)
{
    const Column *id = samples.find(idName), *time = timeColumnOf(samples, id);
    const Column *phase = samples.find(QStringLiteral("Phase"));
    const Rows order = time ? risingOrder(time->values.span()) : rowRange(0, samples.rowCount());
    const bool inOrder = std::ssize(order) == samples.rowCount() && std::is_sorted(order.begin(), order.end());
    if (const Column *clock = timeColumn(samples))
        m_start = clock->selected(Rows{0});
    if (time && !order.empty())
        m_span = {time->values[order.front()], time->values[order.back()]};
    const double perUnit = time && time->kind == ColumnKind::Time ? 1e-3 : 1;
    for (const Index row : order)
        m_times.push_back(time ? (time->values[row] - time->values[order.front()]) * perUnit : double(row));
    for (const Column &column : samples.columns) {
        const bool isSensor = column.role == ColumnRole::Automatic || column.role == ColumnRole::Variable;
        if (isSensor && column.kind == ColumnKind::Number && &column != id && &column != time && &column != phase)
            m_sensors.push_back(inOrder ? column : column.selected(order));
    }
    if (m_sensors.empty())
        throw Error(Text::tr("%1 has no column of sensor values.").arg(samples.title()));
    if (phase)
        findPhases(phase->selected(order));
}

void ShotCurves::findPhases(const Column &column)
{
    const Index count = column.values.size();
    for (Index first = 0, end = 0; first < count && m_phases.size() < mostPhases; first = end) {
        while (end < count && isSame(column.values[end], column.values[first]))
            ++end;
        const QString name = column.text(first);
        if (!name.isEmpty() &&
            std::none_of(m_phases.begin(), m_phases.end(), [&](const Phase &p) { return p.name == name; }))
            m_phases.push_back({name, m_times[first], m_times[end - 1]});
    }
}

CurveSet ShotCurves::reduced(double cycle) const
{
    QStringList names = featureNames(cycle);
    for (const Phase &phase : m_phases)
        names.append(QStringLiteral("phase %1").arg(phase.name));
    CurveSet set{.cycle = cycle, .times = m_start};
    set.features.columns.reserve(m_sensors.size() * names.size());
    for (const Column &sensor : m_sensors) {
        const Curve curve(m_times, sensor.values.span());
        const auto features = curve.features(cycle);
        std::vector<double> all(features.begin(), features.end());
        for (const Phase &phase : m_phases)
            all.push_back(curve.meanBetween(phase.from, phase.to));
        const Series<double> values(std::move(all));
        const QString prefix = sensor.name + featureSeparator.toString();
        for (Index i = 0; i < values.size(); ++i)
            set.features.columns.push_back({prefix + names[i], values.slice(i, i + 1)});
        set.channels.push_back({sensor.name, sensor.unit, Series<float>(std::span<const float>(curve.trace(cycle)))});
    }
    return set;
}

} // namespace plumbline::dimension
