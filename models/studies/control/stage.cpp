#include "models/studies/control/stage.h"

#include "models/studies/control/variables.h"

#include <numeric>

namespace plumbline::control {

bool ControlSettings::excludes(Index row) const
{
    return std::any_of(exclusions.begin(), exclusions.end(),
                       [row](const Exclusion &exclusion) { return exclusion.rows.contains(row); });
}

Verdicts Stage::judge(Monitor &monitor, const Table &rows, std::span<const double> rowNumbers, bool restart,
                      const Progress &progress) const
{
    const Series<double> labels = subgroupLabels(rows, settings.subgroupColumn);
    Readings readings{{}, labels.span(), rowNumbers};
    for (const QString &name : settings.variables)
        readings.variables.push_back(variableOf(rows, name).values.span());
    return monitor.run(*chart, readings, restart, progress);
}

Table Stage::lines(Series<double> rowNumbers, Series<double> statistics, Series<double> causes) const
{
    const Index count = causes.size();
    std::vector<double> alarms(count);
    std::transform(causes.begin(), causes.end(), alarms.begin(), [](double cause) { return !std::isnan(cause); });
    return {{{QStringLiteral("row"), std::move(rowNumbers)},
             {QStringLiteral("statistic"), std::move(statistics)},
             {QStringLiteral("limit"), std::vector<double>(count, chart->limit)},
             {QStringLiteral("alarm"), std::move(alarms)},
             {QStringLiteral("cause"), std::move(causes), ColumnKind::Text, settings.variables}}};
}

Series<double> rowNumbersFrom(Index first, Index count)
{
    std::vector<double> numbers(count);
    std::iota(numbers.begin(), numbers.end(), double(first));
    return numbers;
}

} // namespace plumbline::control
