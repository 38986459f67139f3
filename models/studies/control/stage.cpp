#include "models/studies/control/stage.h"

#include "models/control/monitor.h"
#include "models/studies/control/variables.h"
#include "models/table/offscale.h"

namespace plumbline::control {

bool ControlSettings::excludes(Index row) const
{
    return std::any_of(exclusions.begin(), exclusions.end(),
                       [row](const Exclusion &exclusion) { return exclusion.rows.contains(row); });
}

double Stage::limit() const
{
    return chart->limit;
}

Index Stage::subgroupSize() const
{
    return chart->subgroupSize;
}

Episode Stage::named(Episode episode) const
{
    for (Suspect &suspect : episode.suspects)
        suspect.name = settings.variables.value(suspect.variable);
    return episode;
}

Verdicts Stage::judge(Monitor &monitor, const Table &rows, std::span<const double> rowNumbers, bool restart,
                      const Progress &progress) const
{
    const Series<double> labels = subgroupLabels(rows, settings.subgroupColumn);
    Readings readings{{}, labels.span(), rowNumbers};
    std::vector<Series<double>> values;
    for (const QString &name : settings.variables)
        readings.variables.push_back(values.emplace_back(withBoundsAsReadings(variableOf(rows, name))).span());
    Verdicts verdicts = monitor.run(*chart, readings, restart, progress);
    for (Episode &episode : verdicts.episodes)
        episode = named(std::move(episode));
    return verdicts;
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

} // namespace plumbline::control
