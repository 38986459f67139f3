#pragma once

#include "models/control/outlier.h"
#include "models/control/verdicts.h"
#include "models/core/progress.h"
#include "models/studies/control/controlsettings.h"

namespace plumbline::control {

struct Chart;
class Monitor;

/// Which rows a stage is given to judge.
enum class Judging { Baseline, Onward, Restarting };

/// The time between two process changes, with the chart that was fitted for it. Rows up to the end of its baseline are
/// plotted but raise no alarms.
struct Stage {
    ControlSettings settings;
    /// One for each product, the commonest first. Their outliers have the study's row numbers.
    std::shared_ptr<const std::vector<Chart>> charts;
    /// Products of which the baseline has too few rows for a chart.
    QStringList rareProducts;

    /// Products that these rows lack keep their charts of the `earlier` stage, which may be null.
    static Stage fit(const ControlSettings &settings, const Table &rows, std::span<const double> rowNumbers,
                     const Stage *earlier, const Progress &progress);

    /// The first.
    const Chart &chart() const;
    /// See Readings::products.
    std::vector<double> productsOf(const Table &rows) const;
    /// Of all products, the furthest out first.
    std::vector<Outlier> outliers() const;
    double limit() const;
    Index subgroupSize() const;
    /// With its suspects' names.
    Episode named(Episode episode) const;
    /// The other way round: with the chief suspects' positions among this stage's variables, or else -1.
    std::vector<Episode> numbered(std::vector<Episode> episodes) const;
    /// Throws if the rows lack one of the variables.
    Verdicts judge(Monitor &monitor, const Table &rows, std::span<const double> rowNumbers, Judging judging,
                   const Progress &progress) const;
    /// The columns row, statistic, limit, alarm, cause and symptom. Alarm is blank where the chart cannot tell.
    Table lines(Series<double> rowNumbers = {}, Verdicts verdicts = {}) const;

    template <class A>
    void fields(A &a)
    {
        a("settings", settings);
        a("charts", charts);
        a("rareProducts", rareProducts);
    }
};

/// For scripts, in the order of the enum: "high", "low" and so on.
QStringList symptomWords();
QString severityWord(Severity severity);

} // namespace plumbline::control
