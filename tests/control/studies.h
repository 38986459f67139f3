#pragma once

#include "models/core/archive.h"
#include "models/studies/control/controltables.h"
#include "models/studies/control/findings.h"
#include "tests/control/samples.h"

namespace plumbline::test {

inline constexpr double firstTime = 1'800'000'000'000;

/// The rows with a column of times, five seconds apart, and an hour's stop after every `run` rows.
inline Table timed(Table rows, Index run = 1'000'000)
{
    Column times{.name = u"time"_s, .kind = ColumnKind::Time};
    for (Index row = 0, stops = 0; row < rows.rowCount(); stops = ++row / run)
        times.values.append(firstTime + 5000 * double(row) + 3'600'000 * double(stops));
    rows.columns.insert(rows.columns.begin(), times);
    return rows;
}

inline ControlStudy fitted(const Table &rows, Index baselineRows = 300, const ChartOptions &options = {.arl0 = 500},
                           const std::function<void(ControlSettings &)> &choose = {})
{
    ControlStudy study;
    study.import(rows, {});
    study.settings.baseline.last = baselineRows;
    study.settings.chart = options;
    if (choose)
        choose(study.settings);
    study.fit({});
    return study;
}

inline QByteArray saved(const ControlStudy &study)
{
    Encoder encoder;
    return study.encode(encoder).toCbor();
}

inline ControlStudy reopened(const ControlStudy &study)
{
    ControlStudy copy;
    Decoder decoder;
    copy.decode(decoder, QCborValue::fromCbor(saved(study)));
    return copy;
}

inline QString findingsOf(const ControlStudy &study)
{
    QString words;
    for (const Paragraph &finding : findings(study.stages().back()))
        words += finding.text;
    return words;
}

/// "x0 high", and so on, for each alarm that touches these rows.
inline QStringList alarmsOf(const ControlStudy &study, RowRange rows = {})
{
    const Table table = alarmTable(study, study.episodesIn(rows));
    QStringList alarms;
    for (Index line = 0; line < table.rowCount(); ++line)
        alarms.append(table.column(u"cause"_s).text(line) + u' ' + table.column(u"symptom"_s).text(line));
    return alarms;
}

inline double shareInAlarm(const ControlStudy &study, RowRange rows)
{
    return double(study.history().samplesOver(rows)) / double(rows.count());
}

} // namespace plumbline::test
