#pragma once

#include "models/project/database.h"
#include "models/project/replay.h"
#include "tests/live/support/line.h"
#include "tests/support/support.h"

namespace plumbline::test {

/// All that `results` prints.
inline Table resultsOf(const Study &study, RowRange range = {})
{
    Table all;
    study.readResults(range, {}, [&](const Table &piece) { all.append(piece); });
    return all;
}

/// The rows of processRows(), with a time a minute from 2026-03-01 on.
inline Table timedRows(Index from, Index to, double shift = 0)
{
    Table rows = processRows(from, to, shift);
    Column &times = rows.columns.emplace_back(Column{u"time"_s, {}, ColumnKind::Time});
    for (Index row = from; row < to; ++row)
        times.values.append(1'772'323'200'000 + 60'000 * double(row));
    return rows;
}

/// As a source does: judges the rows, and stores them with their lines.
inline void receiveLive(Study &study, Journal journal, const Table &rows, const QByteArray &mark = {})
{
    JournalEntry entry{.number = journal.lastEntry() + 1,
                       .source = u"mqtt://localhost/line"_s,
                       .mark = mark,
                       .time = 1e12,
                       .arrival = {rows}};
    const Outcome outcome = applyEntry(study, entry, {});
    entry.lines = outcome.lines;
    entry.terms = outcome.terms;
    journal.append(entry);
}

} // namespace plumbline::test
