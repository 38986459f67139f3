#include "models/studies/dimension/cavitycolumns.h"
#include "models/studies/dimension/dimensionstudy.h"

#include <algorithm>

// How a Dimensions study keeps the verdicts that it has issued, in memory and on shelves.

namespace plumbline {

using namespace dimension;

Terms DimensionStudy::terms() const
{
    Terms terms{version()};
    for (const SizeResults &fitted : results())
        terms.limits[fitted.name] = tolerance(fitted.name);
    return terms;
}

Index DimensionStudy::issue(const RowRange &range)
{
    if (!isFitted())
        return 0;
    const auto [from, to] = m_data.ledger().positionsOf(range);
    const Rows rows = rowRange(from, to);
    const Index count = m_data.ledger().issue(
        rows, withLimits(standingLines(m_data, m_options, m_predictor, rows), terms()), version());
    countIssued(count, version());
    return count;
}

RowRange DimensionStudy::keysOf(const RowRange &range) const
{
    const auto [from, to] = m_data.ledger().positionsOf(range);
    const RowRange held = m_data.ledger().keysAt(rowRange(from, to));
    return std::min(range.last, itemCount()) - range.first + 1 == to - from
               ? held
               : RowRange{std::min(held.first, range.first), std::max(held.last, range.last)};
}

Index DimensionStudy::reissue(const RowRange &range, const Progress &progress)
{
    Ledger &ledger = m_data.ledger();
    const auto [from, to] = ledger.positionsOf(range);
    Rows rows = rowRange(from, to);
    std::erase_if(rows, [&](Index row) { return !ledger.isIssued(row) || ledger.versionAt(row) == version(); });
    const Column before = verdictColumn(m_data, m_options, m_predictor, rows);
    ledger.withdraw(rows, {{before}});
    countIssued(-std::ssize(rows), -1);
    m_predictor.predictAgain(m_data, m_options, progress);
    countIssued(ledger.issue(rows, withLimits(standingLines(m_data, m_options, m_predictor, rows), terms()), version()),
                version());
    recount();
    const Column after = verdictColumn(m_data, m_options, m_predictor, rows);
    return std::transform_reduce(before.values.begin(), before.values.end(), after.values.begin(), Index(0),
                                 std::plus(), std::not_fn(isSame));
}

Table DimensionStudy::resultsOf(const RowRange &range) const
{
    const auto [from, to] = m_data.ledger().positionsOf(range);
    const Rows rows = rowRange(from, to);
    Table verdicts = isFitted() ? standingLines(m_data, m_options, m_predictor, rows) : Table();
    verdicts.columns.push_back(verdictColumn(m_data, m_options, m_predictor, rows));
    for (const Size &chosen : m_options.sizes) {
        std::vector<double> isExcluded;
        for (const Index row : rows)
            isExcluded.push_back(
                std::binary_search(chosen.excluded.begin(), chosen.excluded.end(), m_data.numbers()[row]));
        if (!chosen.excluded.empty())
            verdicts.columns.push_back({chosen.name + QStringLiteral("_excluded"), std::move(isExcluded)});
        if (const std::optional<Column> earlier = m_data.earlierReadings(chosen.name, from, to))
            verdicts.columns.emplace_back(*earlier).name = chosen.name + QStringLiteral("_earlier_readings");
    }
    return m_data.ledger().results(from, to, verdicts);
}

void DimensionStudy::shelve(Index from, Index to)
{
    if (from >= to)
        return;
    Rows kept = rowRange(0, m_data.count());
    kept.erase(kept.begin() + from, kept.begin() + to);
    const DimensionStudy whole = *this;
    m_data.shelve(from, to, [&](Index first, Index end) { return whole.countsOver(first, end).forShelf(); });
    m_predictor.follow(kept, m_data);
    m_firstLive -= std::clamp<Index>(m_firstLive - from, 0, to - from);
    recount();
}

void DimensionStudy::recall(const RowRange &range, const Progress &progress)
{
    const Rows former = m_data.recall(range, progress);
    if (former.empty())
        return;
    m_predictor.follow(former, m_data);
    if (m_firstLive > 0)
        m_firstLive = std::find(former.begin(), former.end(), m_firstLive - 1) - former.begin() + 1;
    recount();
}

void DimensionStudy::withShotsOf(ShotFiles files, const Progress &progress,
                                 const std::function<void(const ShotFiles &)> &work)
{
    if (files.shots)
        files.shots = withRowForEachCavity(shelves().withoutArchived(*files.shots), Holds::Shots, m_data.table());
    if (files.sizes)
        files.sizes = withRowForEachCavity(*files.sizes, Holds::Sizes, m_data.table());
    const Series<Shelf> before = shelves().all();
    for (const std::optional<Table> &table : {files.shots, files.sizes}) {
        if (table)
            recall(shelves().repeatedBy(*table), progress.part(0, 0));
    }
    work(files);
    for (const Shelf &shelf : before.size() == shelves().all().size() ? Series<Shelf>() : before) {
        const auto [from, to] = m_data.ledger().positionsOf(shelf.rows);
        const Rows rows = rowRange(from, to);
        const auto mayLeave = [&](Index row) { return m_data.ledger().isIssued(row) && !m_predictor.needs(row); };
        if (std::all_of(rows.begin(), rows.end(), mayLeave))
            shelve(from, to);
    }
}

void DimensionStudy::keepNewest(Index count)
{
    // Shelving copies what stays, so it waits until that is worth while.
    if (const Index to = m_data.count() - std::max<Index>(count, 1); to - m_firstLive > count / 4)
        shelve(m_firstLive, to);
}

Shelves *DimensionStudy::shelveBefore(double time)
{
    const Column *times = timeColumn(m_data.table());
    const Series<double> values = times ? times->values : Series<double>();
    // From the back, so that the positions before each run stay as they are.
    const auto mayLeave = [&](Index row) {
        return row >= 0 && values[row] < time && m_data.ledger().isIssued(row) && !m_predictor.needs(row);
    };
    for (Index to = values.size() - 1; to > 0; --to) {
        Index from = to;
        while (mayLeave(from - 1))
            --from;
        shelve(from, to);
        to = from;
    }
    return &m_data.ledger().shelves;
}

} // namespace plumbline
