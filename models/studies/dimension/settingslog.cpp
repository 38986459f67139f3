#include "models/studies/dimension/settingslog.h"

#include "models/core/checksum.h"
#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/numeric/statistics.h"
#include "models/records/roles.h"
#include "models/table/clocks.h"
#include "models/table/units.h"

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {
namespace {

/// Fills the blanks from above, and gives the rows at which anything changes.
Rows carryForward(Table &table, const Rows &order)
{
    std::vector<bool> changes(order.size());
    for (Column &column : table.columns) {
        std::vector<double> values = column.values.toVector();
        for (std::size_t i = 1; i < order.size(); ++i) {
            double &value = values[order[i]];
            const double before = values[order[i - 1]];
            value = std::isnan(value) ? before : value;
            changes[i] = changes[i] || !isSame(value, before);
        }
        column.values = std::move(values);
    }
    Rows rows;
    for (std::size_t i = 0; i < order.size(); ++i) {
        if (i == 0 || changes[i])
            rows.push_back(order[i]);
    }
    return rows;
}

QString checksumOf(const Table &table, Index rows)
{
    QByteArray bytes;
    for (const Column &column : table.columns) {
        if (column.kind != ColumnKind::Text)
            bytes.append(reinterpret_cast<const char *>(column.values.data()), rows * qsizetype(sizeof(double)));
        for (Index row = 0; row < rows && column.kind == ColumnKind::Text; ++row)
            bytes.append(column.text(row).toUtf8() + '\n');
    }
    return checksum(bytes);
}

bool tellsTimeOfDay(const Column &times)
{
    const auto isBlank = [](double time) { return std::isnan(time); };
    const auto isWithinDay = [](double time) { return std::fmod(time, 86'400'000) > 0; };
    return std::none_of(times.values.begin(), times.values.end(), isBlank) &&
           std::any_of(times.values.begin(), times.values.end(), isWithinDay);
}

Index firstShotFrom(const ShotPlaces &shots, double time)
{
    return std::lower_bound(shots.times.values.begin(), shots.times.values.end(), time) - shots.times.values.begin();
}

/// Without times: a log that starts again as often as the counter does is in step with it. Otherwise a change belongs
/// to the first round that has its id, from that of the change before.
std::vector<double> roundsByOrder(std::span<const double> ids, const ShotPlaces &shots, Index first, Index last)
{
    std::vector<double> rounds(ids.size(), double(first));
    for (std::size_t i = 1; i < ids.size(); ++i)
        rounds[i] = rounds[i - 1] + (ids[i] <= ids[i - 1]);
    if (ids.empty() || rounds.back() == double(last))
        return rounds;
    Index round = first;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        round = std::min(last, round + (i > 0 && ids[i] <= ids[i - 1]));
        for (Index other = 0; other <= last - first; ++other) {
            const Index candidate = first + (round - first + other) % (last - first + 1);
            const auto [from, to] = shots.shotsOf(candidate);
            if (from < to && ids[i] >= shots.ids.values[from] && ids[i] <= shots.ids.values[to - 1]) {
                round = candidate;
                break;
            }
        }
        rounds[i] = double(round);
    }
    return rounds;
}

} // namespace

std::pair<Index, Index> ShotPlaces::shotsOf(Index round) const
{
    return {round == 0 ? 0 : restarts[round - 1], round < std::ssize(restarts) ? restarts[round] : ids.values.size()};
}

Series<double> SettingsLog::roundsFor(const Identities &more, const Table &table, const ShotPlaces &shots,
                                      const Rows &delivered)
{
    const Index rows = table.rowCount(), last = std::ssize(shots.restarts);
    if (more.ids.kind == ColumnKind::Text || shots.ids.kind == ColumnKind::Text)
        return std::vector<double>(rows);
    // A log that is given again, or has grown, must not be played over the new day's shots.
    Series<double> found;
    for (const Taken &file : taken) {
        if (file.rounds.size() > found.size() && file.rounds.size() <= rows &&
            checksumOf(table, file.rounds.size()) == file.checksum)
            found = file.rounds;
    }
    const Index known = found.size();
    if (known == rows)
        return found;
    if (!shots.times.values.empty() && !more.times.isBlank()) {
        for (const double time : onClockOf(shots.times, more.times).values.slice(known, rows))
            found.append(
                double(shots.roundOf(std::isnan(time) ? shots.ids.values.size() : firstShotFrom(shots, time))));
    } else {
        const bool goesOn = known > 0 && more.ids.values[known] > more.ids.values[known - 1];
        const Index after = known == 0 ? 0 : std::min(last, Index(found.back()) + !goesOn);
        const Index first = delivered.empty()
                                ? after
                                : std::max(after, shots.roundOf(*std::min_element(delivered.begin(), delivered.end())));
        Index falls = 0, restarts = 0;
        for (Index row = known + 1; row < rows; ++row) {
            falls += more.ids.values[row] <= more.ids.values[row - 1];
            restarts += more.ids.values[row] < more.ids.values[row - 1];
        }
        // A whole log beside the last day's shots is in step with all the rounds.
        const Index from = falls == last && known == 0 ? 0 : first;
        if (last > 0 && restarts > last - from) {
            throw Error(
                Text::tr("%1 has no times, and its shot numbers start again more often than those of the shots, "
                         "so it is not clear which day each setting belongs to. Add a column of times to it, or "
                         "cut it to the days of the shots.")
                    .arg(table.title()));
        }
        if (falls != last - from && (last > from || (restarts > 0 && roundsOf(more.ids).back() > 0))) {
            values.notes.append(
                Text::tr("The shot counter starts again %1 times, but %2 does so %3 times and has no times, so some "
                         "settings may be put with the wrong day's shots. Add a column of times to it.")
                    .arg(QString::number(last - from), table.title(), QString::number(falls)));
        }
        found.append(Series(roundsByOrder(more.ids.values.span().subspan(known), shots, from, last)));
    }
    constexpr std::size_t mostRemembered = 8;
    if (taken.size() == mostRemembered)
        taken.erase(taken.begin());
    taken.push_back({checksumOf(table, rows), found});
    return found;
}

bool SettingsLog::add(const Column &moreIds, Table more, const ShotPlaces &shots, const Rows &delivered)
{
    const Column *clock = timeColumn(more);
    const Identities identities{
        moreIds, clock ? *clock : Column{.values = std::vector(more.rowCount(), missing), .kind = ColumnKind::Time}};
    const Series<double> moreRounds = roundsFor(identities, more, shots, delivered);
    return insert(identities, moreRounds, std::move(more));
}

bool SettingsLog::addOfShots(const Table &more, const ShotPlaces &shots, const Rows &delivered)
{
    std::vector<double> moreRounds;
    for (const Index shot : delivered)
        moreRounds.push_back(double(shots.roundOf(shot)));
    Column clock = shots.times.selected(shots.times.values.empty() ? Rows(delivered.size(), -1) : delivered);
    clock.kind = ColumnKind::Time;
    return insert({shots.ids.selected(delivered), clock}, moreRounds, more);
}

Table SettingsLog::valuesFor(const ShotPlaces &places, const Rows &shots) const
{
    return values.selected(inForce(places, shots).changes);
}

bool SettingsLog::hasClock() const
{
    return ids.kind == ColumnKind::Number && tellsTimeOfDay(times);
}

bool SettingsLog::insert(const Identities &more, const Series<double> &moreRounds, Table moreValues)
{
    std::erase_if(moreValues.columns, [&](const Column &column) {
        return column.name == more.ids.name || column.kind == ColumnKind::Time ||
               !std::ranges::contains(std::array{ColumnRole::Automatic, ColumnRole::Variable, ColumnRole::Product},
                                      roleOf(column));
    });
    if (moreValues.columns.empty())
        return false;
    const SettingsLog before = *this;
    appendIds(ids, more.ids);
    times.append(more.times);
    rounds.append(moreRounds);
    values.append(inUnitsOf(values, std::move(moreValues)));

    const bool isText = ids.kind == ColumnKind::Text;
    const Series<double> &stages = hasClock() ? times.values : rounds;
    Rows order = isText ? rowRange(0, count()) : risingOrder(ids.values.span());
    std::stable_sort(order.begin(), order.end(), [&](Index a, Index b) { return stages[a] < stages[b]; });
    // The newest word on a shot stands, once it has taken over the cells that only earlier rows about it gave.
    carryForward(values, order);
    const Rows newest = isText ? matchIds(ids, ids) : Rows();
    Rows standing;
    for (std::size_t i = 0; i < order.size(); ++i) {
        const Index row = order[i], next = i + 1 < order.size() ? order[i + 1] : -1;
        if (isText ? newest[row] == row
                   : next < 0 || stages[next] != stages[row] || ids.values[next] != ids.values[row])
            standing.push_back(row);
    }
    const Rows kept = carryForward(values, standing);
    ids = ids.selected(kept);
    times = times.selected(kept);
    rounds = valuesAt(rounds.span(), kept);
    values = values.selected(kept);

    const auto sameValues = [](const Column &a, const Column &b) {
        return std::equal(a.values.begin(), a.values.end(), b.values.begin(), b.values.end(), isSame);
    };
    return !sameValues(ids, before.ids) ||
           !std::equal(values.columns.begin(), values.columns.end(), before.values.columns.begin(),
                       before.values.columns.end(), sameValues);
}

SettingsLog::InForce SettingsLog::inForceByTime(const ShotPlaces &places, const Rows &shots) const
{
    constexpr double clockSlack = 5 * 60'000;
    InForce result{Rows(shots.size(), -1), std::vector(shots.size(), missing)};
    const Series<double> starts = onClockOf(places.times, times).values;
    for (std::size_t i = 0; i < shots.size(); ++i) {
        const double id = places.ids.values[shots[i]], time = places.times.values[shots[i]];
        // Two clocks differ a little, so near a change it is the id that says which shot was the first.
        const auto isNear = [&](Index change) {
            return change >= 0 && change < count() && std::abs(time - starts[change]) < clockSlack &&
                   rounds[change] == double(places.roundOf(shots[i]));
        };
        Index change = std::upper_bound(starts.begin(), starts.end(), time) - starts.begin() - 1;
        while (isNear(change + 1) && ids.values[change + 1] <= id &&
               (change < 0 || ids.values[change + 1] > ids.values[change]))
            ++change;
        while (isNear(change) && ids.values[change] > id && time > starts[change] && change > 0 &&
               ids.values[change - 1] <= id)
            --change;
        if (change >= 0) {
            result.changes[i] = change;
            result.distances[i] = double(std::max<Index>(0, shots[i] - firstShotFrom(places, starts[change])));
        }
    }
    return result;
}

SettingsLog::InForce SettingsLog::inForce(const ShotPlaces &places, const Rows &shots) const
{
    InForce result{Rows(shots.size(), -1), std::vector(shots.size(), missing)};
    if (count() == 0)
        return result;
    // Ids that are text have no order of their own, so their changes take effect in the order of the shots.
    const bool byRow = ids.kind == ColumnKind::Text || places.ids.kind == ColumnKind::Text;
    if (!byRow && !places.times.values.empty() && hasClock() && (!places.restarts.empty() || !alwaysRises(ids)))
        return inForceByTime(places, shots);

    using Place = std::pair<double, double>;
    const Rows rows = byRow ? matchIds(ids, places.ids) : Rows();
    const Series<double> firstIds = onClockOf(places.ids, ids).values;
    std::vector<std::pair<Place, Index>> starts;
    for (Index change = 0; change < count(); ++change) {
        if (!byRow || rows[change] >= 0)
            starts.emplace_back(byRow ? Place(0, rows[change]) : Place(rounds[change], firstIds[change]), change);
    }
    std::sort(starts.begin(), starts.end());
    for (std::size_t i = 0; i < shots.size(); ++i) {
        const Place place = byRow ? Place(0, shots[i]) : Place(places.roundOf(shots[i]), places.ids.values[shots[i]]);
        const auto after = std::upper_bound(starts.begin(), starts.end(), std::pair(place, count()));
        if (after != starts.begin() && !std::isnan(place.second)) {
            const auto &[start, change] = after[-1];
            result.changes[i] = change;
            result.distances[i] = start.first == place.first ? place.second - start.second : HUGE_VAL;
        }
    }
    return result;
}

} // namespace plumbline::dimension
