#include "models/table/clocks.h"

#include "models/core/translate.h"

#include <QDateTime>

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

bool holdsDatesOnly(const Column &column)
{
    return column.kind == ColumnKind::Time && std::all_of(column.values.begin(), column.values.end(), [](double time) {
               return std::isnan(time) || std::fmod(time, millisecondsPerDay) == 0;
           });
}

/// Adds the times of day in `clock` to `date`, if that is what the two hold.
bool addClock(Column &date, const Column &clock)
{
    if (clock.kind != ColumnKind::Text || !holdsDatesOnly(date))
        return false;
    std::vector<double> offsets;
    Zone zone;
    for (const QString &label : clock.labels) {
        const SpelledClock spelled =
            parseClock((label.count(u'.') == 2 ? QString(label).replace(u'.', u':') : label).toStdString());
        zone = zone ? zone : spelled.zone;
        offsets.push_back(spelled.milliseconds + shiftBetween(spelled.zone, zone));
    }
    const auto strays = std::count_if(offsets.begin(), offsets.end(), [](double time) { return std::isnan(time); });
    if (offsets.empty() || 2 * strays > Index(offsets.size()))
        return false;
    std::vector<double> times = date.values.toVector();
    for (Index row = 0; row < clock.values.size(); ++row) {
        const double offset = std::isnan(clock.values[row]) ? missing : offsets[std::size_t(clock.values[row])];
        times[row] += std::isnan(offset) ? 0 : offset;
    }
    date.values = std::move(times);
    if (zone)
        date.unit = zoneName(*zone);
    return true;
}

} // namespace

double wallClockNow()
{
    const QDateTime now = QDateTime::currentDateTime();
    return double(now.toMSecsSinceEpoch()) + 1000.0 * now.offsetFromUtc();
}

QString zoneName(int minutes)
{
    if (minutes == 0)
        return QStringLiteral("UTC");
    return QString::asprintf("UTC%c%02d:%02d", minutes < 0 ? '-' : '+', std::abs(minutes) / 60, std::abs(minutes) % 60);
}

Zone zoneOfUnit(const QString &unit)
{
    return parseZone(unit.toStdString());
}

double shiftBetween(Zone from, Zone to)
{
    return from && to ? 60'000.0 * (*to - *from) : 0;
}

Column onClockOf(const Column &reference, Column column)
{
    if (reference.kind != ColumnKind::Time || column.kind != ColumnKind::Time)
        return column;
    if (const double shift = shiftBetween(zoneOfUnit(column.unit), zoneOfUnit(reference.unit)); shift != 0) {
        std::vector<double> times = column.values.toVector();
        for (double &time : times)
            time += shift;
        column.values = std::move(times);
        column.unit = reference.unit;
    }
    return column;
}

QStringList joinDatesWithClocks(std::vector<Column> &columns)
{
    QStringList notes;
    for (std::size_t i = 0; i + 1 < columns.size(); ++i) {
        const bool dateLeads = columns[i].kind == ColumnKind::Time;
        Column &date = columns[dateLeads ? i : i + 1];
        const Column &clock = columns[dateLeads ? i + 1 : i];
        if (addClock(date, clock)) {
            notes.append(Text::tr("Column “%1” was given the time of day from “%2”.").arg(date.name, clock.name));
            ++i;
        }
    }
    return notes;
}

} // namespace plumbline
