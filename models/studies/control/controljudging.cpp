#include "models/control/monitor.h"
#include "models/studies/control/controlstudy.h"
#include "models/studies/control/controlwords.h"
#include "models/table/offscale.h"

// How a Control study judges its rows, and keeps the verdicts that it has issued.

namespace plumbline::control {
namespace {

using namespace Qt::StringLiterals;

bool giveSameAlarms(const Table &ours, const Table &issued)
{
    const Column &ourCauses = ours.column(u"cause"_s), &causes = issued.column(u"cause"_s);
    for (Index row = 0; row < ours.rowCount(); ++row) {
        if (ourCauses.text(row) != causes.text(row))
            return false;
    }
    return true;
}

/// For alarms that another chart raised, of which the journal has only each row's cause.
void gatherEpisodes(const Table &lines, std::span<const double> numbers, Index lull, std::vector<Episode> &episodes)
{
    const Column &causes = lines.column(u"cause"_s), &statistics = lines.column(u"statistic"_s);
    for (Index i = 0; i < lines.rowCount(); ++i) {
        if (std::isnan(causes.values[i]))
            continue;
        const auto row = Index(numbers[i]);
        if (episodes.empty() || row - episodes.back().last > lull)
            episodes.push_back({row, row, row, 0, 0, {{0, 1, Symptom::Unknown, causes.text(i)}}});
        Episode &episode = episodes.back();
        episode.last = row;
        episode.peak = std::fmax(episode.peak, statistics.values[i]);
        ++episode.samplesOver;
    }
}

/// Lines begin with the row's number, and issued verdicts with their version.
Table verdictColumnsOf(Table lines)
{
    lines.columns.erase(lines.columns.begin());
    return lines;
}

} // namespace

RowRange ControlStudy::rowsOf(const Stage &stage) const
{
    return {stage.settings.start, &stage == &m_stages.back() ? itemCount() : (&stage + 1)->settings.start - 1};
}

void ControlStudy::closeOpenEpisodes()
{
    m_history.episodes.append(std::span<const Episode>(m_openEpisodes));
    m_openEpisodes.clear();
}

Table ControlStudy::judgeNewRows(bool restart, const Progress &progress)
{
    const Stage &stage = m_stages.back();
    const Index from = m_history.statistics.size();
    const Series<double> numbers = m_history.numbers.slice(from, m_history.count());
    if (numbers.empty())
        return stage.lines();
    const auto monitor = std::make_shared<Monitor>(*m_monitor);
    // An alarm that only the chart before the last fit has seen lasts until this one has spoken.
    for (const Episode &earlier : m_openEpisodes) {
        if (!std::ranges::contains(monitor->openEpisodes(), earlier.first, &Episode::first))
            m_history.episodes.append(earlier);
    }
    Verdicts verdicts = stage.judge(*monitor, m_history.rows.slice(from, m_history.count()), numbers.span(),
                                    restart ? Judging::Restarting : Judging::Onward, progress);
    std::vector<Episode> open = monitor->openEpisodes();
    for (Episode &episode : open)
        episode = m_history.stamped(stage.named(std::move(episode)));
    // The first rows of a long alarm may have left memory.
    for (const Episode &earlier : m_openEpisodes) {
        for (std::vector<Episode> *episodes : {&verdicts.episodes, &open}) {
            if (const auto same = std::ranges::find(*episodes, earlier.first, &Episode::first); same != episodes->end())
                std::tie(same->firstTime, same->beganTime) = std::pair(earlier.firstTime, earlier.beganTime);
        }
    }
    m_history.appendVerdicts(verdicts);
    m_monitor = monitor;
    m_openEpisodes = std::move(open);
    return stage.lines(numbers, std::move(verdicts));
}

void ControlStudy::adoptIssuedAlarms(const Table &lines, Index from, std::vector<Episode> episodes, Index ended)
{
    const Index lull = endingLull * m_stages.back().subgroupSize();
    gatherEpisodes(lines, m_history.numbers.span().subspan(from), lull, episodes);
    m_openEpisodes.clear();
    m_history.episodes = m_history.episodes.slice(0, ended);
    for (const Episode &episode : episodes) {
        if (itemCount() - episode.last < lull)
            m_openEpisodes.push_back(episode);
        else
            m_history.episodes.append(episode);
    }
    const auto monitor = std::make_shared<Monitor>(*m_monitor);
    monitor->carryOn({});
    m_monitor = monitor;
}

Outcome ControlStudy::judgeAndIssue(const Arrival &arrival, bool restart, const Progress &progress)
{
    const Index from = m_history.count(), ended = m_history.episodes.size();
    const std::vector<Episode> open = m_openEpisodes;
    m_history.append(arrival.rows);
    Outcome outcome{.lines = judgeNewRows(restart, progress), .terms = {version()}};
    if (from == m_history.count())
        return outcome;

    const RowRange rows{Index(m_history.numbers[from]), itemCount()};
    const bool isReplay = arrival.issued.rowCount() == rows.count();
    const bool agrees = !isReplay || giveSameAlarms(outcome.lines, arrival.issued);
    if (isReplay) {
        outcome.lines = arrival.issued;
        outcome.terms = arrival.terms;
    }
    countIssued(
        m_history.issue(rowRange(from, m_history.count()), verdictColumnsOf(outcome.lines), outcome.terms.version),
        outcome.terms.version);
    m_history.mark(rows, outcome.lines.column(u"limit"_s).values.back());
    if (!agrees || outcome.terms.version != version()) {
        const Series<Episode> episodes = m_history.episodes;
        m_history.forgetVerdictsFrom(rows.first);
        m_history.appendIssued(m_history.count());
        m_history.episodes = episodes;
    }
    if (!agrees)
        adoptIssuedAlarms(outcome.lines, from, open, ended);
    for (const Index position : episodesIn(rows)) {
        const Episode &raised = episode(position);
        if (raised.first < rows.first)
            continue;
        const Suspect &chief = raised.suspects.front();
        outcome.alarms.append(alarmSentence(*this, raised));
        outcome.alarmDetails.push_back({m_history.contextAt(ColumnRole::Time, raised.first), chief.name,
                                        symptomWords()[int(chief.symptom)], severityWord(raised.severity)});
    }
    return outcome;
}

/// The chart runs over issued rows too, for its averages, but their verdicts and alarms stand.
void ControlStudy::judgeStagesFrom(Index row, const Progress &progress)
{
    const std::vector<Episode> wereOpen = m_openEpisodes;
    closeOpenEpisodes();
    const History before = m_history;
    const Stage *first = &stageAt(row);
    m_history.forgetVerdictsFrom(first->settings.start);
    const auto total = double(m_history.count() + 1);
    Index openCount = 0;
    std::shared_ptr<Monitor> monitor;
    const auto judge = [&](const Stage &stage, RowRange rows, Judging judging) {
        const bool mayAlarm = judging != Judging::Baseline;
        monitor = std::make_shared<Monitor>(*stage.charts, mayAlarm);
        for (const Stretch &stretch : m_history.stretchesOf(rows)) {
            monitor->carryOn({});
            const auto [from, to] = m_history.positionsOf(stretch.rows);
            const Verdicts verdicts =
                stage.judge(*monitor, m_history.rows.slice(from, to), m_history.numbers.slice(from, to).span(), judging,
                            progress.part(double(from) / total, double(to) / total));
            const std::vector<Episode> open =
                mayAlarm && !stretch.isIssued() ? monitor->openEpisodes() : std::vector<Episode>();
            openCount = std::ssize(open);
            if (stretch.isIssued()) {
                m_history.appendIssued(to);
                m_history.appendEpisodesOf(before, stretch.rows);
                openCount = std::ranges::count_if(wereOpen,
                                                  [&](const Episode &one) { return stretch.rows.contains(one.last); });
            } else {
                m_history.appendVerdicts(mayAlarm ? verdicts : Verdicts{verdicts.statistics});
            }
            for (const Episode &episode : open)
                m_history.episodes.append(stage.named(episode));
        }
    };
    for (const Stage &stage : std::span(first, &std::as_const(m_stages).back() + 1)) {
        const RowRange rows = rowsOf(stage);
        judge(stage, rows.within({1, stage.settings.baseline.last}), Judging::Baseline);
        judge(stage, rows.within({stage.settings.baseline.last + 1}), Judging::Onward);
    }
    const Index ended = m_history.episodes.size() - openCount;
    for (const Episode &episode : m_history.episodes.slice(ended, ended + openCount))
        m_openEpisodes.push_back(m_history.stamped(episode));
    m_history.episodes = m_history.episodes.slice(0, ended);
    if (m_history.isIssued(m_history.count() - 1))
        monitor->carryOn(m_stages.back().numbered(m_openEpisodes));
    m_monitor = monitor;
}

Table ControlStudy::linesAt(Index from, Index to) const
{
    Table lines = verdictColumnsOf(m_stages.back().lines());
    for (const Stage &stage : from < to ? std::span(m_stages) : std::span<const Stage>()) {
        const RowRange wanted{Index(m_history.numbers[from]), Index(m_history.numbers[to - 1])};
        for (const Stretch &stretch : m_history.stretchesOf(rowsOf(stage).within(wanted))) {
            const auto [first, end] = m_history.positionsOf(stretch.rows);
            if (first == end)
                continue;
            if (stretch.isIssued()) {
                lines.append(verdictColumnsOf(m_history.issued.slice(first, end)));
                continue;
            }
            lines.append(verdictColumnsOf(stage.lines({}, m_history.verdictsAt(first, end))));
        }
    }
    return lines;
}

Table ControlStudy::resultsOf(const RowRange &range) const
{
    const auto [from, to] = m_history.positionsOf(range);
    Table lines = isFitted() ? linesAt(from, to) : Table();
    lines.columns.insert(lines.columns.begin(), {u"row"_s, m_history.numbers.slice(from, to)});
    return m_history.results(from, to, lines);
}

Index ControlStudy::issueOpenRows(RowRange rows)
{
    Index count = 0;
    for (const Stage &stage : m_stages) {
        for (const Stretch &stretch : m_history.stretchesOf(rowsOf(stage).within(rows))) {
            if (stretch.isIssued())
                continue;
            const auto [from, to] = m_history.positionsOf(stretch.rows);
            count += m_history.issue(rowRange(from, to), linesAt(from, to), version());
            m_history.mark(stretch.rows, stage.limit());
        }
    }
    countIssued(count, version());
    return count;
}

/// A baseline's rows raise no alarms, so they have no verdict to issue.
Index ControlStudy::issue(const RowRange &range)
{
    Index count = 0;
    for (const Stage &stage : m_stages)
        count += issueOpenRows(RowRange{stage.settings.baseline.last + 1, rowsOf(stage).last}.within(range));
    return count;
}

Index ControlStudy::reissue(const RowRange &range, const Progress &progress)
{
    const auto [from, to] = m_history.positionsOf(range);
    Rows positions = rowRange(from, to);
    std::erase_if(positions, [&](Index at) { return !m_history.isIssued(at) || m_history.versionAt(at) == version(); });
    if (positions.empty())
        return 0;
    std::vector<RowRange> runs;
    for (const Index position : positions) {
        const Index row = m_history.keyAt(position);
        if (runs.empty() || runs.back().last + 1 != row)
            runs.push_back({row, row});
        runs.back().last = row;
    }
    const Series<double> before = m_history.issued.column(u"alarm"_s).values;
    m_history.withdraw(positions);
    countIssued(-std::ssize(positions), -1);
    for (const RowRange &run : runs)
        m_history.mark(run, missing);
    judgeStagesFrom(runs.front().first, progress);
    for (const RowRange &run : runs)
        issueOpenRows(run);
    const Series<double> after = m_history.issued.column(u"alarm"_s).values;
    return std::count_if(positions.begin(), positions.end(),
                         [&](Index at) { return !isSameCell(before[at], after[at]); });
}

} // namespace plumbline::control
