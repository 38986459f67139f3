#include "models/studies/control/controltables.h"

#include "models/core/translate.h"
#include "models/numeric/statistics.h"
#include "models/studies/control/controlwords.h"
#include "models/studies/control/variables.h"

#include <ranges>

namespace plumbline::control {
namespace {

double meanOver(const History &history, const Column &column, RowRange rows)
{
    const Series<double> values =
        column.values.slice(history.positionOf(rows.first), history.positionOf(rows.last + 1));
    const std::vector<double> readings = finiteValues(values.span());
    return readings.empty() ? missing : mean(readings);
}

/// The rows as their times, or else their ids, or else their numbers. `times` has those of rows that have left memory.
Column namesOf(const History &history, const QString &title, const QString &titleForRows,
               const std::vector<double> &rows, const std::vector<double> &times = {})
{
    for (const ColumnRole role : {ColumnRole::Time, ColumnRole::Id}) {
        const Column *source = columnWithRole(history.rows, role);
        if (!source)
            continue;
        std::vector<double> cells = role == ColumnRole::Time ? times : std::vector<double>();
        cells.resize(rows.size(), missing);
        const LedgerPage &page = history.whole ? *history.whole : history;
        const Column &all = page.rows.column(source->name);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Index position = std::isnan(cells[i]) ? positionAmong(page.numbers, Index(rows[i])) : page.count();
            if (position < page.count() && page.numbers[position] == rows[i])
                cells[i] = all.values[position];
        }
        if (std::ranges::none_of(cells, [](double cell) { return std::isnan(cell); }))
            return {title, std::move(cells), all.kind, all.labels};
    }
    return {titleForRows, rows};
}

QString chiefName(const Episode &episode)
{
    return episode.suspects.front().name;
}

Symptom chiefSymptom(const Episode &episode)
{
    return episode.suspects.front().symptom;
}

/// Makes columns with a cell for each of some alarms.
class AlarmColumns {
public:
    AlarmColumns(const ControlStudy &study, const std::vector<Index> &positions)
        : m_study(study), m_positions(positions)
    {
        for (const Index position : positions)
            m_episodes.push_back(study.history().stamped(study.episode(position)));
    }

    std::vector<double> each(const auto &cell) const
    {
        const auto number = [&](const Episode &one) { return double(std::invoke(cell, one)); };
        return m_episodes | std::views::transform(number) | std::ranges::to<std::vector>();
    }
    Column texts(const QString &name, const auto &cell) const
    {
        return Column::fromTexts(name, m_episodes | std::views::transform(cell) | std::ranges::to<QStringList>());
    }
    Column noted(const QString &name, QString Acknowledgement::*part) const
    {
        return texts(name, [&](const Episode &one) {
            const Acknowledgement *found = m_study.acknowledgementOf(one);
            return found ? found->*part : QString();
        });
    }
    Column ifEnded(Column column) const
    {
        std::vector<double> cells = column.values.toVector();
        for (std::size_t i = 0; i < cells.size(); ++i)
            cells[i] = m_study.isOpen(m_positions[i]) ? missing : cells[i];
        column.values = std::move(cells);
        return column;
    }

private:
    const ControlStudy &m_study;
    const std::vector<Index> &m_positions;
    std::vector<Episode> m_episodes;
};

} // namespace

RowRange rowsOf(const ControlStudy &study, const Outlier &outlier)
{
    return std::isinf(outlier.distance) ? RowRange{outlier.row, outlier.row} : study.sampleEndingAt(outlier.row);
}

std::vector<Outlier> remainingOutliers(const ControlStudy &study)
{
    std::vector<Outlier> outliers = study.stages().back().outliers();
    std::erase_if(outliers, [&](const Outlier &outlier) { return study.settings.excludes(outlier.row); });
    return outliers;
}

Listing alarmListing(const ControlStudy &study, const std::vector<Index> &positions)
{
    const History &history = study.history();
    const AlarmColumns alarms(study, positions);
    const auto named = [&](const QString &title, const QString &titleForRows, Index Episode::*row,
                           double Episode::*time) {
        return namesOf(history, title, titleForRows, alarms.each(row), alarms.each(time));
    };
    QStringList symptoms, severities;
    for (int symptom = 0; symptom < symptomCount; ++symptom)
        symptoms.append(symptomName(Symptom(symptom)));
    for (int severity = 0; severity <= int(Severity::Critical); ++severity)
        severities.append(severityName(Severity(severity)));

    Table table{{named(Text::tr("From"), Text::tr("From row"), &Episode::first, &Episode::firstTime)}};
    const bool isTimed = table.columns.front().kind == ColumnKind::Time;
    table.columns.append_range(std::array{
        alarms.texts(Text::tr("Variable"), variablesOf),
        Column{Text::tr("What is wrong"), alarms.each(chiefSymptom), ColumnKind::Text, symptoms},
        Column{Text::tr("Severity"), alarms.each(&Episode::severity), ColumnKind::Text, severities},
        alarms.ifEnded(named(Text::tr("To"), Text::tr("To row"), &Episode::last, &Episode::lastTime)),
        isTimed ? Column{Text::tr("Minutes"),
                         alarms.each([](const Episode &one) { return (one.lastTime - one.firstTime) / 60'000; })}
                : Column{Text::tr("Rows"), alarms.each([](const Episode &one) { return one.last - one.first + 1; })},
        named(Text::tr("Likely start"), Text::tr("Likely start"), &Episode::began, &Episode::beganTime)});
    for (const Index labelled : {2, 3})
        table.columns[labelled].dropUnusedLabels();
    std::vector<int> decimals{0, 0, 0, 0, 0, isTimed ? 1 : 0};
    for (const ColumnRole role : {ColumnRole::Time, ColumnRole::Id, ColumnRole::Lot}) {
        const Column *source = columnWithRole(history.rows, role);
        const bool namesAlarms =
            role == ColumnRole::Time ? isTimed : role == ColumnRole::Id && !timeColumn(history.rows);
        if (source && !namesAlarms)
            table.columns.emplace_back(*source).values =
                alarms.each([&](const Episode &one) { return history.valueAt(*source, one.first); });
    }
    table.columns.push_back(alarms.noted(Text::tr("Cause"), &Acknowledgement::cause));
    table.columns.push_back(alarms.noted(Text::tr("Action"), &Acknowledgement::action));
    decimals.resize(table.columns.size());
    return {Text::tr("Alarms"), table, decimals};
}

Table alarmTable(const ControlStudy &study, const std::vector<Index> &positions)
{
    using namespace Qt::StringLiterals;
    const AlarmColumns alarms(study, positions);
    const auto acknowledgedAt = [&](const Episode &one) {
        const Acknowledgement *found = study.acknowledgementOf(one);
        return found && found->time > 0 ? found->time : missing;
    };
    return {{{u"from_row"_s, alarms.each(&Episode::first)},
             alarms.ifEnded({u"to_row"_s, alarms.each(&Episode::last)}),
             {u"from_time"_s, alarms.each(&Episode::firstTime), ColumnKind::Time},
             alarms.ifEnded({u"to_time"_s, alarms.each(&Episode::lastTime), ColumnKind::Time}),
             alarms.texts(u"cause"_s, chiefName),
             {u"symptom"_s, alarms.each(chiefSymptom), ColumnKind::Text, symptomWords()},
             alarms.texts(u"severity"_s, [](const Episode &one) { return severityWord(one.severity); }),
             {u"seconds"_s, alarms.each([](const Episode &one) { return (one.lastTime - one.firstTime) / 1000; })},
             {u"samples_over"_s, alarms.each(&Episode::samplesOver)},
             alarms.texts(u"followed_by"_s, [](const Episode &one) { return followersOf(one).join(u"; "); }),
             alarms.noted(u"acknowledged_by"_s, &Acknowledgement::who),
             {u"acknowledged_at"_s, alarms.each(acknowledgedAt), ColumnKind::Time},
             alarms.noted(u"found"_s, &Acknowledgement::cause),
             alarms.noted(u"action"_s, &Acknowledgement::action)}};
}

Listing outlierListing(const ControlStudy &study)
{
    const Stage &stage = study.stages().back();
    Table table{{{Text::tr("Row")},
                 {Text::tr("Variable"), {}, ColumnKind::Text, stage.settings.variables},
                 {Text::tr("Reading")},
                 {Text::tr("Distance (σ)")}}};
    for (const Outlier &outlier : remainingOutliers(study)) {
        const Column &column = study.history().rows.column(stage.settings.variables[outlier.variable]);
        const std::array cells{double(outlier.row), double(outlier.variable),
                               meanOver(study.history(), column, rowsOf(study, outlier)),
                               std::isinf(outlier.distance) ? missing : outlier.distance};
        for (std::size_t i = 0; i < cells.size(); ++i)
            table.columns[i].values.append(cells[i]);
    }
    table.columns.front() =
        namesOf(study.history(), Text::tr("At"), Text::tr("Row"), table.columns.front().values.toVector());
    return {Text::tr("Outliers in the baseline"), table, {0, -1, -1, 1}};
}

Listing exclusionListing(const History &history, const ControlSettings &settings)
{
    std::vector<double> firsts, lasts;
    QStringList reasons;
    for (const Exclusion &exclusion : settings.exclusions) {
        firsts.push_back(double(exclusion.rows.first));
        lasts.push_back(double(exclusion.rows.last));
        reasons.append(exclusion.reason);
    }
    const Table table{{namesOf(history, Text::tr("From"), Text::tr("From row"), firsts),
                       namesOf(history, Text::tr("To"), Text::tr("To row"), lasts),
                       Column::fromTexts(Text::tr("Reason"), reasons)}};
    return {Text::tr("Excluded from the baseline"), table, {0, 0}};
}

Listing rowListing(const ControlStudy &study)
{
    const History &history = study.history();
    Table table{{{Text::tr("Row number"), history.numbers}}};
    if (study.isFitted())
        table.columns.push_back({Text::tr("Chart statistic"), history.statistics});
    table.columns.insert(table.columns.end(), history.rows.columns.begin(), history.rows.columns.end());
    return {Text::tr("Rows"), table, study.isFitted() ? std::vector{0, 3} : std::vector{0}, true};
}

} // namespace plumbline::control
