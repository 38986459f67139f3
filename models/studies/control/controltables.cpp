#include "models/studies/control/controltables.h"

#include "models/control/chart.h"
#include "models/core/translate.h"
#include "models/numeric/statistics.h"
#include "models/studies/control/controlwords.h"
#include "models/studies/control/variables.h"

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

} // namespace

RowRange rowsOf(const ControlStudy &study, const Outlier &outlier)
{
    return std::isinf(outlier.distance) ? RowRange{outlier.row, outlier.row} : study.sampleEndingAt(outlier.row);
}

std::vector<Outlier> remainingOutliers(const ControlStudy &study)
{
    std::vector<Outlier> outliers = study.stages().back().chart->outliers;
    std::erase_if(outliers, [&](const Outlier &outlier) { return study.settings.excludes(outlier.row); });
    return outliers;
}

Listing alarmListing(const ControlStudy &study, Index from, Index to)
{
    const auto each = [&](const auto &cell) {
        std::vector<decltype(cell(Episode()))> cells;
        cells.reserve(to - from);
        for (Index position = from; position < to; ++position)
            cells.push_back(cell(study.episode(position)));
        return cells;
    };
    const auto texts = [&](const QString &name, const auto &cell) {
        const std::vector<QString> cells = each(cell);
        return Column::fromTexts(name, {cells.begin(), cells.end()});
    };
    const auto noted = [&](QString Acknowledgement::*part) {
        return [&study, part](const Episode &episode) {
            const Acknowledgement *found = study.acknowledgementOf(episode);
            return found ? found->*part : QString();
        };
    };
    Column symptoms{Text::tr("Sign"), each([](const Episode &one) { return double(one.suspects.front().symptom); }),
                    ColumnKind::Text};
    for (int symptom = 0; symptom <= int(Symptom::Unknown); ++symptom)
        symptoms.labels.append(symptomName(Symptom(symptom)));

    const History &history = study.history();
    const auto named = [&](const QString &title, const QString &titleForRows, Index Episode::*row,
                           double Episode::*time) {
        return namesOf(history, title, titleForRows, each([row](const Episode &one) { return double(one.*row); }),
                       each([time](const Episode &one) { return one.*time; }));
    };
    Table table{{named(Text::tr("From"), Text::tr("From row"), &Episode::first, &Episode::firstTime),
                 named(Text::tr("To"), Text::tr("To row"), &Episode::last, &Episode::lastTime),
                 texts(Text::tr("Variable"), [&](const Episode &one) { return one.suspects.front().name; }), symptoms,
                 named(Text::tr("Likely start"), Text::tr("Likely start"), &Episode::began, &Episode::beganTime),
                 texts(Text::tr("Cause"), noted(&Acknowledgement::cause)),
                 texts(Text::tr("Action"), noted(&Acknowledgement::action))}};
    for (const ColumnRole role : {ColumnRole::Time, ColumnRole::Id, ColumnRole::Lot}) {
        const Column *source = columnWithRole(history.rows, role);
        const bool namesAlarms = role == ColumnRole::Time ? table.columns.front().kind == ColumnKind::Time
                                                          : role == ColumnRole::Id && !timeColumn(history.rows);
        if (source && !namesAlarms) {
            Column &added = *table.columns.insert(table.columns.end() - 2, *source);
            added.values = each([&](const Episode &one) { return history.valueAt(*source, one.first); });
        }
    }
    return {Text::tr("Alarms"), table, std::vector<int>(table.columns.size(), 0)};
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
