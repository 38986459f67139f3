#include "models/studies/control/stage.h"

#include "models/control/monitor.h"
#include "models/studies/control/variables.h"
#include "models/table/offscale.h"

namespace plumbline::control {

using namespace Qt::StringLiterals;

const Chart &Stage::chart() const
{
    return charts->front();
}

double Stage::limit() const
{
    return chart().limit;
}

Index Stage::subgroupSize() const
{
    return chart().subgroupSize;
}

std::vector<double> Stage::productsOf(const Table &rows) const
{
    if (chart().product.isEmpty())
        return {};
    const Column *column = rows.find(settings.productColumn);
    if (!column)
        return std::vector<double>(rows.rowCount(), charts->size() > 1 ? -1 : 0);
    QStringList known;
    for (const Chart &one : *charts)
        known.append(one.product);
    return positionsAmong(*column, known);
}

std::vector<Outlier> Stage::outliers() const
{
    std::vector<Outlier> all;
    for (const Chart &one : *charts)
        all.append_range(one.outliers);
    std::ranges::stable_sort(all, std::greater(), &Outlier::distance);
    return all;
}

Episode Stage::named(Episode episode) const
{
    for (Suspect &suspect : episode.suspects)
        suspect.name = settings.variables.value(suspect.variable, settings.productColumn);
    return episode;
}

std::vector<Episode> Stage::numbered(std::vector<Episode> episodes) const
{
    const QStringList names = settings.variables + QStringList{settings.productColumn};
    for (Episode &episode : episodes)
        episode.suspects.front().variable = int(names.indexOf(episode.suspects.front().name));
    return episodes;
}

Verdicts Stage::judge(Monitor &monitor, const Table &rows, std::span<const double> rowNumbers, Judging judging,
                      const Progress &progress) const
{
    const Series<double> labels = subgroupLabels(rows, settings.subgroupColumn);
    const std::vector<double> products = productsOf(rows);
    const std::vector<double> exclusions =
        judging == Judging::Baseline ? settings.exclusionsAmong(rowNumbers) : std::vector<double>();
    Readings readings{
        .subgroupLabels = labels.span(), .rowNumbers = rowNumbers, .products = products, .exclusions = exclusions};
    if (const Column *times = timeColumn(rows))
        readings.times = times->values.span();
    if (!settings.lotSizeColumn.isEmpty())
        readings.lotSizes = variableOf(rows, settings.lotSizeColumn).values.span();
    std::vector<Series<double>> values;
    for (const QString &name : settings.variables)
        readings.variables.push_back(values.emplace_back(withBoundsAsReadings(variableOf(rows, name))).span());
    Verdicts verdicts = monitor.run(*charts, readings, judging == Judging::Restarting, progress);
    for (Episode &episode : verdicts.episodes)
        episode = named(std::move(episode));
    return verdicts;
}

Table Stage::lines(Series<double> rowNumbers, Verdicts verdicts) const
{
    std::vector<double> alarms(verdicts.causes.size());
    std::ranges::transform(verdicts.symptoms, alarms.begin(), [](double symptom) {
        return symptom == int(Symptom::UnknownProduct) ? missing : double(!std::isnan(symptom));
    });
    QStringList causes = settings.variables;
    if (!settings.productColumn.isEmpty())
        causes.append(settings.productColumn);
    std::vector<double> limits(alarms.size(), limit());
    return {{{u"row"_s, std::move(rowNumbers)},
             {u"statistic"_s, std::move(verdicts.statistics)},
             {u"limit"_s, std::move(limits)},
             {u"alarm"_s, std::move(alarms)},
             {u"cause"_s, std::move(verdicts.causes), ColumnKind::Text, causes},
             {u"symptom"_s, std::move(verdicts.symptoms), ColumnKind::Text, symptomWords()}}};
}

QStringList symptomWords()
{
    static const QStringList words =
        u"high low erratic wild no_longer_constant stuck off silent above_limit below_limit scattered steady "
        "unknown_product"_s.split(u' ');
    return words;
}

QString severityWord(Severity severity)
{
    return u"minor cannot_tell major critical"_s.section(u' ', int(severity), int(severity));
}

} // namespace plumbline::control
