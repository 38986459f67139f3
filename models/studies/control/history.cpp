#include "models/studies/control/history.h"

#include "models/core/translate.h"
#include "models/records/selection.h"

#include <ranges>

namespace plumbline::control {
namespace {

constexpr std::array alarmSeries{&History::alarmRows, &History::alarmStatistics, &History::alarmCauses,
                                 &History::alarmSymptoms};
constexpr QLatin1String overTally("over"), unknownTally("unknown");

Series<double> alarmStatisticsIn(const History &history, RowRange range)
{
    return history.alarmStatistics.slice(positionAmong(history.alarmRows, range.first),
                                         positionAmong(history.alarmRows, range.last + 1));
}

} // namespace

double History::contextAt(ColumnRole role, Index row) const
{
    const LedgerPage &page = whole ? *whole : *this;
    const Column *column = columnWithRole(page.rows, role);
    const Index position = positionAmong(page.numbers, row);
    return column && position < page.count() && page.numbers[position] == double(row) ? column->values[position]
                                                                                      : missing;
}

QString History::nameOf(Index row, double time) const
{
    if (const double known = std::isnan(time) ? contextAt(ColumnRole::Time, row) : time; !std::isnan(known))
        return briefTime(known);
    const double id = contextAt(ColumnRole::Id, row);
    if (std::isnan(id))
        return Text::tr("row %1").arg(row);
    Column cell = *columnWithRole((whole ? *whole : *this).rows, ColumnRole::Id);
    cell.values = {id};
    return cell.name + u' ' + cell.text(0);
}

Episode History::stamped(Episode episode) const
{
    for (auto [row, time] : {std::pair(episode.first, &episode.firstTime),
                             {episode.last, &episode.lastTime},
                             {episode.began, &episode.beganTime}})
        *time = std::isnan(*time) ? contextAt(ColumnRole::Time, row) : *time;
    return episode;
}

Index History::samplesOver(RowRange range) const
{
    return std::ranges::count_if(alarmStatisticsIn(*this, range),
                                 [](double statistic) { return !std::isnan(statistic); }) +
           shelves.tally(overTally, range);
}

Index History::rowsUnknown(RowRange range) const
{
    return std::ranges::count_if(alarmStatisticsIn(*this, range),
                                 [](double statistic) { return std::isnan(statistic); }) +
           shelves.tally(unknownTally, range);
}

Verdicts History::verdictsAt(Index from, Index to) const
{
    const std::vector<double> blank(to - from, missing);
    Verdicts verdicts{statistics.slice(from, to).toVector(), blank, blank};
    for (Index i = positionAmong(alarmRows, Index(numbers[from]));
         i < alarmRows.size() && alarmRows[i] <= numbers[to - 1]; ++i) {
        const Index line = positionOf(Index(alarmRows[i])) - from;
        verdicts.causes[line] = alarmCauses[i];
        verdicts.symptoms[line] = alarmSymptoms[i];
    }
    return verdicts;
}

void History::keepOnly(const Rows &positions)
{
    whole = std::make_shared<const LedgerPage>(*this);
    shelves = {};
    if (std::ssize(positions) == count())
        return;
    if (!statistics.empty())
        rows.columns.push_back({.values = statistics});
    keep(positions);
    if (!statistics.empty()) {
        statistics = rows.columns.back().values;
        rows.columns.pop_back();
    }
    // Both rise, so one pass through each finds them.
    const double *next = numbers.begin();
    Rows alarms;
    for (Index alarm = 0; alarm < alarmRows.size(); ++alarm) {
        next = std::find_if(next, numbers.end(), [&](double number) { return number >= alarmRows[alarm]; });
        if (next != numbers.end() && *next == alarmRows[alarm])
            alarms.push_back(alarm);
    }
    for (const auto series : alarmSeries)
        this->*series = itemsAt(this->*series, alarms, missing);
    std::vector<Episode> touching;
    for (const Episode &episode : episodes) {
        if (const Index position = positionOf(episode.first);
            position < count() && Index(numbers[position]) <= episode.last)
            touching.push_back(episode);
    }
    episodes = std::move(touching);
}

std::vector<Stretch> History::stretchesOf(RowRange range) const
{
    std::vector<Stretch> found;
    for (const Stretch &stretch : issuedStretches) {
        const RowRange part = stretch.rows.within(range);
        if (part.isEmpty())
            continue;
        if (part.first > range.first)
            found.push_back({{range.first, part.first - 1}});
        found.push_back({part, stretch.limit});
        range.first = part.last + 1;
    }
    if (!range.isEmpty())
        found.push_back({range});
    return found;
}

void History::mark(RowRange range, double limit)
{
    std::vector<Stretch> all = stretchesOf({1, range.first - 1}), marked;
    all.push_back({range, limit});
    for (const Stretch &later : stretchesOf({range.last + 1, lastNumber}))
        all.push_back(later);
    for (const Stretch &stretch : all) {
        if (!marked.empty() && marked.back().limit == stretch.limit &&
            marked.back().rows.last + 1 == stretch.rows.first)
            marked.back().rows.last = stretch.rows.last;
        else if (stretch.isIssued() && !stretch.rows.isEmpty())
            marked.push_back(stretch);
    }
    issuedStretches = std::move(marked);
}

void History::appendVerdicts(const Verdicts &verdicts)
{
    for (Index i = 0; i < std::ssize(verdicts.causes); ++i) {
        if (!std::isnan(verdicts.causes[i])) {
            alarmRows.append(numbers[statistics.size() + i]);
            alarmStatistics.append(verdicts.statistics[i]);
            alarmCauses.append(verdicts.causes[i]);
            alarmSymptoms.append(verdicts.symptoms[i]);
        }
    }
    statistics.append(std::span(verdicts.statistics));
    episodes.append(std::span(verdicts.episodes));
}

void History::forgetVerdictsFrom(Index row)
{
    statistics = statistics.slice(0, std::min(statistics.size(), positionOf(row)));
    const Index alarms = positionAmong(alarmRows, row);
    for (const auto series : alarmSeries)
        this->*series = (this->*series).slice(0, alarms);
    std::vector<Episode> earlier = episodes.toVector();
    std::erase_if(earlier, [row](const Episode &episode) { return episode.first >= row; });
    for (Episode &cut : earlier) {
        if (cut.last < row)
            continue;
        cut.last = row - 1;
        cut.lastTime = missing;
        cut.samplesOver = std::max<Index>(1, alarms - positionAmong(alarmRows, cut.first));
    }
    episodes = std::move(earlier);
}

void History::appendIssued(Index to)
{
    const Index from = statistics.size();
    if (from == to)
        return;
    const Series<double> &alarms = issued.column(QStringLiteral("alarm")).values;
    Verdicts verdicts{issued.column(QStringLiteral("statistic")).values.slice(from, to).toVector()};
    for (Index position = from; position < to; ++position)
        verdicts.causes.push_back(alarms[position] == 0 ? missing : 0);
    verdicts.symptoms = verdicts.causes;
    appendVerdicts(verdicts);
}

void History::appendEpisodesOf(const History &other, RowRange range)
{
    std::vector<Episode> all = episodes.toVector();
    for (Episode episode : other.episodes) {
        RowRange part = range.within({episode.first, episode.last});
        if (part.isEmpty())
            continue;
        // The edge of a stage or a baseline must not make two alarms of one.
        const auto isItsStart = [&](const Episode &one) {
            return part.first - one.last <= endingLull && one.last >= episode.first &&
                   one.suspects.front().name == episode.suspects.front().name;
        };
        if (const auto start = episode.first < part.first ? std::ranges::find_if(all, isItsStart) : all.end();
            start != all.end()) {
            part.first = start->first;
            all.erase(start);
        }
        if (episode.first != part.first || episode.last != part.last)
            episode.firstTime = episode.lastTime = missing;
        episode.first = part.first;
        episode.last = part.last;
        episode.samplesOver = std::min(episode.samplesOver, part.count());
        all.push_back(episode);
    }
    episodes = std::move(all);
}

void History::shelve(Index from, Index to)
{
    if (timeColumn(rows))
        episodes =
            episodes | std::views::transform(std::bind_front(&History::stamped, this)) | std::ranges::to<std::vector>();
    const History before = *this;
    const Index firstAlarm = positionAmong(alarmRows, Index(numbers[from]));
    const Index alarmsEnd = positionAmong(alarmRows, Index(numbers[to - 1]) + 1);
    for (const auto series : alarmSeries)
        this->*series = without(this->*series, firstAlarm, alarmsEnd);
    statistics = without(statistics, from, to);
    Ledger::shelve(from, to, [&](Index first, Index end) {
        const RowRange shelved{Index(before.numbers[first]), Index(before.numbers[end - 1])};
        return Extras{{{overTally, before.samplesOver(shelved)}, {unknownTally, before.rowsUnknown(shelved)}}};
    });
}

void History::recall(RowRange range, const Progress &progress)
{
    const History before = *this;
    const std::vector<Recalled> recalled = Ledger::recall(range, progress);
    if (recalled.empty())
        return;
    statistics = alarmRows = alarmStatistics = alarmCauses = alarmSymptoms = {};
    Index taken = 0;
    const auto takeHeld = [&](Index to) {
        const Index from = std::exchange(taken, taken + to - statistics.size());
        if (from == taken)
            return;
        statistics.append(before.statistics.slice(from, taken));
        const Index firstAlarm = positionAmong(before.alarmRows, Index(before.numbers[from]));
        const Index alarmsEnd = positionAmong(before.alarmRows, Index(before.numbers[taken - 1]) + 1);
        for (const auto series : alarmSeries)
            (this->*series).append((before.*series).slice(firstAlarm, alarmsEnd));
    };
    for (const Recalled &part : recalled) {
        takeHeld(part.from);
        appendIssued(part.to);
    }
    takeHeld(count());
}

} // namespace plumbline::control
