#include "models/records/join.h"

#include "models/records/roles.h"
#include "models/table/clocks.h"

#include <cmath>
#include <map>
#include <ranges>
#include <unordered_map>

#include <QRegularExpression>

namespace plumbline {
namespace {

constexpr double minute = 60'000, day = 24 * 60 * minute;

QString keyText(const Column &ids, Index row)
{
    QString key = ids.text(row).trimmed();
    if (std::all_of(key.begin(), key.end(), [](QChar c) { return c.isDigit(); })) {
        while (key.size() > 1 && key.front() == u'0')
            key.remove(0, 1);
    }
    return key;
}

/// Calls take(wanted row, row of `among`) for rows of one id, from the newest of `among` back. With `onlyNewest` it
/// stops once each id has been found, since live rows ask about the newest.
template <class Key, class KeyOf, class MayMatch, class Take>
void matchBy(const Column &wanted, const Column &among, bool onlyNewest, KeyOf keyOf, MayMatch mayMatch, Take take)
{
    std::unordered_map<Key, Index> firstWanted;
    Rows nextWanted(wanted.values.size(), -1);
    for (Index row = 0; row < wanted.values.size(); ++row) {
        if (!std::isnan(wanted.values[row]))
            nextWanted[row] = std::exchange(firstWanted.try_emplace(keyOf(wanted, row), -1).first->second, row);
    }
    for (Index row = among.values.size() - 1; row >= 0 && !firstWanted.empty(); --row) {
        if (!mayMatch(among.values[row]))
            continue;
        if (const auto entry = firstWanted.find(keyOf(among, row)); entry != firstWanted.end()) {
            for (Index asking = entry->second; asking >= 0; asking = nextWanted[asking])
                take(asking, row);
            if (onlyNewest)
                firstWanted.erase(entry);
        }
    }
}

template <class Take>
void match(const Column &wanted, const Column &among, bool onlyNewest, Take take)
{
    if (wanted.kind == ColumnKind::Text || among.kind == ColumnKind::Text)
        return matchBy<QString>(wanted, among, onlyNewest, keyText, [](double id) { return !std::isnan(id); }, take);
    const Column comparable = onClockOf(among, wanted);
    double lowest = HUGE_VAL, highest = -HUGE_VAL;
    for (const double id : comparable.values) {
        lowest = std::fmin(lowest, id);
        highest = std::fmax(highest, id);
    }
    const auto isInRange = [=](double id) { return id >= lowest && id <= highest; };
    if (std::any_of(std::make_reverse_iterator(among.values.end()), std::make_reverse_iterator(among.values.begin()),
                    isInRange))
        matchBy<double>(
            comparable, among, onlyNewest, [](const Column &ids, Index row) { return ids.values[row]; }, isInRange,
            take);
}

/// Of an id that is text, the last number.
double countIn(const Column &ids, Index row)
{
    if (ids.kind != ColumnKind::Text)
        return ids.values[row];
    static const QRegularExpression lastNumber(QStringLiteral(R"(([0-9]+)[^0-9]*$)"));
    const QString digits = lastNumber.match(ids.text(row)).captured(1);
    return digits.isEmpty() ? missing : digits.toDouble();
}

Index repeatsIn(const Column &ids)
{
    const Rows last = matchIds(ids, ids);
    Index repeats = 0;
    for (Index row = 0; row < std::ssize(last); ++row)
        repeats += last[row] > row;
    return repeats;
}

double timeAt(const Column &times, Index row)
{
    return row < times.values.size() ? times.values[row] : missing;
}

bool holdsDatesAlone(const Column &times)
{
    return std::all_of(times.values.begin(), times.values.end(),
                       [](double time) { return !(std::fmod(time, day) > 0); });
}

/// The usual time after which an id comes again; infinite if it does not.
double periodOf(const Identities &side)
{
    const std::vector<double> rounds = roundsOf(side.ids);
    std::vector<double> periods;
    Index start = 0;
    for (Index row = 1; row < std::ssize(rounds); ++row) {
        if (rounds[row] == rounds[row - 1])
            continue;
        if (const double period = timeAt(side.times, row) - timeAt(side.times, std::exchange(start, row)); period > 0)
            periods.push_back(period);
    }
    std::sort(periods.begin(), periods.end());
    return periods.empty() ? HUGE_VAL : periods[periods.size() / 2];
}

/// Joins by time.
class Clocks {
public:
    Clocks(const Identities &wanted, const Identities &parts)
        : m_wanted(onClockOf(parts.times, wanted.times)), m_parts(parts.times),
          m_byDay(holdsDatesAlone(m_wanted) || holdsDatesAlone(m_parts))
    {
        if (m_wanted.values.empty() || m_parts.values.empty())
            return;
        m_period = std::min(periodOf(wanted), periodOf(parts));
        // The gauge's clock is not the machine's. If no id comes twice, it may even be in another zone.
        m_slack = std::isinf(m_period) ? day / 2 : std::min(m_period / 10, 70 * minute);
    }

    bool canTell(Index row, const Rows &candidates) const
    {
        return std::none_of(candidates.begin(), candidates.end(),
                            [&](Index part) { return std::isnan(delay(row, part)); });
    }

    Index partOf(Index row, const Rows &candidates) const
    {
        Index best = -1;
        int ties = 0;
        for (const Index part : candidates) {
            const double waited = delay(row, part);
            // After a whole round, a newer part has had this id, even if it is not known here.
            if (waited < -m_slack || waited >= m_period - m_slack)
                continue;
            const double margin = best < 0 ? 1 : std::abs(delay(row, best)) - std::abs(waited);
            ties = margin > 0 ? 0 : ties + (margin == 0);
            best = margin >= 0 ? part : best;
        }
        return ties > 0 && m_byDay && std::isfinite(m_period) ? -1 : best;
    }

private:
    double delay(Index row, Index part) const
    {
        const double measured = timeAt(m_wanted, row), made = timeAt(m_parts, part);
        return m_byDay ? day * (std::floor(measured / day) - std::floor(made / day)) : measured - made;
    }

    Column m_wanted;
    Column m_parts;
    bool m_byDay;
    double m_period = HUGE_VAL;
    double m_slack = 0;
};

} // namespace

Rows matchIds(const Column &wanted, const Column &among)
{
    Rows rows(wanted.values.size(), -1);
    match(wanted, among, true, [&](Index asking, Index row) { rows[asking] = row; });
    return rows;
}

std::vector<Rows> namesakes(const Column &wanted, const Column &among)
{
    std::vector<Rows> rows(wanted.values.size());
    match(wanted, among, false, [&](Index asking, Index row) { rows[asking].push_back(row); });
    for (Rows &each : rows)
        std::reverse(each.begin(), each.end());
    return rows;
}

Index rowOfId(const QString &id, const Column &among)
{
    return matchIds(Column::fromTexts({}, {id.trimmed()}), among).front();
}

void appendIds(Column &ids, const Column &more)
{
    if (ids.kind != more.kind && !ids.values.empty() && !more.values.empty())
        ids = ids.asText();
    ids.append(more);
}

Rows firstRowsOfRuns(const Column &ids)
{
    Rows rows = rowRange(0, ids.values.size());
    std::erase_if(rows, [&](Index row) { return row > 0 && ids.values[row] == ids.values[row - 1]; });
    return rows;
}

Identities Identities::selected(const Rows &rows) const
{
    const auto of = [&](const Column &column) { return column.values.empty() ? Column() : column.selected(rows); };
    return {ids.selected(rows), of(times), of(cavities)};
}

bool RoundCounter::restartsAt(double id)
{
    if (std::isnan(id))
        return false;
    const bool restarts = id < last && id - lowest < highest - id;
    lowest = restarts ? id : std::fmin(lowest, id);
    highest = restarts ? id : std::fmax(highest, id);
    last = id;
    return restarts;
}

std::vector<double> roundsOf(const Column &ids)
{
    std::vector<double> rounds(ids.values.size());
    if (alwaysRises(ids) || repeatsIn(ids) == 0)
        return rounds;
    RoundCounter counter;
    for (Index row = 0, round = 0; row < std::ssize(rounds); ++row) {
        round += counter.restartsAt(countIn(ids, row));
        rounds[row] = double(round);
    }
    return rounds;
}

namespace {

/// The parts of each cavity are a series of their own.
Rows joinWithinCavities(const Identities &wanted, const Identities &parts, IfUnclear ifUnclear)
{
    std::map<Index, std::pair<Rows, Rows>> series;
    if (wanted.cavities.values.empty()) {
        series[0] = {rowRange(0, wanted.ids.values.size()), firstRowsOfRuns(parts.ids)};
    } else {
        for (const auto [row, cavity] : std::views::enumerate(matchIds(wanted.cavities, parts.cavities)))
            series[cavity].first.push_back(row);
        for (const auto [row, cavity] : std::views::enumerate(matchIds(parts.cavities, parts.cavities)))
            series[cavity].second.push_back(row);
        series.erase(-1);
    }
    Rows joined(wanted.ids.values.size(), -1);
    for (const auto &[asking, among] : series | std::views::values) {
        if (asking.empty())
            continue;
        Identities ofOne = parts.selected(among);
        ofOne.cavities = {};
        for (const auto [row, part] : std::views::zip(asking, joinParts(wanted.selected(asking), ofOne, ifUnclear)))
            joined[row] = part < 0 ? -1 : among[part];
    }
    return joined;
}

} // namespace

Rows joinParts(const Identities &wanted, const Identities &parts, IfUnclear ifUnclear)
{
    if (!parts.cavities.values.empty())
        return joinWithinCavities(wanted, parts, ifUnclear);
    const bool hasTimes = !wanted.times.values.empty() && !parts.times.values.empty();
    if (!hasTimes && alwaysRises(parts.ids) && alwaysRises(wanted.ids))
        return matchIds(wanted.ids, parts.ids);
    const std::vector<Rows> candidates = namesakes(wanted.ids, parts.ids);
    if (std::all_of(candidates.begin(), candidates.end(), [](const Rows &rows) { return rows.empty(); }))
        return Rows(candidates.size(), -1);
    const Clocks clocks(wanted, parts);
    const std::vector<double> wantedRounds = roundsOf(wanted.ids), partRounds = roundsOf(parts.ids);
    // A few parts may have been measured twice, but a whole series again is as likely another day's.
    const bool hasMoreRounds =
        wantedRounds.back() > partRounds.back() && 3 * repeatsIn(wanted.ids) > std::ssize(wantedRounds);
    Rows joined(candidates.size(), -1);
    for (Index row = 0; row < std::ssize(joined); ++row) {
        const Rows &rows = candidates[row];
        if (rows.empty())
            continue;
        if (clocks.canTell(row, rows)) {
            joined[row] = clocks.partOf(row, rows);
        } else if (partRounds.back() > 0 && wantedRounds.back() == partRounds.back()) {
            const auto found = std::find_if(rows.rbegin(), rows.rend(),
                                            [&](Index part) { return partRounds[part] == wantedRounds[row]; });
            joined[row] = found == rows.rend() ? -1 : *found;
        } else if ((partRounds[rows.front()] == partRounds[rows.back()] && !hasMoreRounds) ||
                   ifUnclear == IfUnclear::TakeNewest) {
            joined[row] = rows.back();
        }
    }
    return joined;
}

} // namespace plumbline
