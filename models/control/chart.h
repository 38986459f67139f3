#pragma once

#include "models/control/averaging.h"
#include "models/control/baselinerows.h"
#include "models/control/chartoptions.h"
#include "models/control/dynamics.h"
#include "models/control/guard.h"
#include "models/control/outlier.h"
#include "models/control/scorer.h"
#include "models/control/sensor.h"

#include <QString>

namespace plumbline::control {

/// How often a chart alarms for no reason, judged from baseline samples that each model was fitted without.
struct FalseAlarms {
    /// Mean samples between false alarms: the median over the processes that could have given the baseline, and the
    /// range that holds nine in ten of them.
    double typical = 0;
    double low = 0;
    double high = 0;
    /// The chart run over the held-out samples in their order, restarting after each alarm.
    Index heldOutSamples = 0;
    Index heldOutAlarms = 0;
    /// The held-out scores were autocorrelated, so they were resampled in blocks.
    bool dependent = false;

    template <class A>
    void fields(A &a)
    {
        a("typical", typical);
        a("low", low);
        a("high", high);
        a("heldOutSamples", heldOutSamples);
        a("heldOutAlarms", heldOutAlarms);
        a("dependent", dependent);
    }
};

/// The weight of the newest sample in the level of a wandering variable.
inline constexpr double levelWeight = 0.1;

/// A fitted chart with its frozen limit. A Monitor runs it.
///
/// A sample goes through these steps: (reading - level) × scale; less its forecast; scores; averages; statistic.
struct Chart {
    ChartOptions options;
    /// Whose rows it was fitted to, where a study tells products apart.
    QString product;
    Index subgroupSize = 1;
    Index baselineSamples = 0;
    std::vector<Sensor> sensors;
    std::vector<Guards> guards;
    Matrix correlations;
    Pace pace;
    /// At the end of the baseline.
    Clock lastClock;
    Vector lastLevels;
    /// 1 for a variable whose level follows its readings, else 0.
    Vector follows;
    Vector scales;
    /// The baseline has enough samples in a row to tell.
    bool testsAutocorrelation = false;
    Memory memory;
    /// Turns (previous sample, the one before, 1), as far as the memory goes, into the forecast.
    Matrix forecast;
    /// Makes a first sample, or one after a gap, which has no forecast, look like a forecast error.
    Matrix opening;
    /// The inverse covariance of the forecast errors.
    Matrix precision;
    Scorer scorer;
    Averaging averaging;
    double limit = 0;
    /// Hotelling's limit for the baseline's own samples; missing for other charts.
    double phaseOneLimit = missing;
    /// A surprise beyond this alarms at once. The default chart's scores are bounded, so no one sample could otherwise.
    double spikeLimit = std::numeric_limits<double>::infinity();
    FalseAlarms falseAlarms;
    std::vector<Outlier> outliers;

    static Chart fit(BaselineRows rows, const ChartOptions &options, const Progress &progress);
    /// For a chart that was fitted to these rows before there were guards. Its averages and its limit stay.
    void addGuards(BaselineRows rows);

    Index variableCount() const { return std::ssize(sensors); }
    /// No variable moved in the baseline, so any move is an alarm, at a rate that cannot be told.
    bool isFlat() const { return scales.isZero(0); }

    template <class A>
    void fields(A &a)
    {
        a("options", options);
        a("subgroupSize", subgroupSize);
        a("baselineSamples", baselineSamples);
        a("product", product);
        a("sensors", sensors);
        a("guards", guards);
        a("correlations", correlations);
        a("pace", pace);
        a("lastClock", lastClock);
        a("lastLevels", lastLevels);
        a("testsAutocorrelation", testsAutocorrelation);
        a("follows", follows);
        a("scales", scales);
        a("memory", memory);
        a("forecast", forecast);
        a("opening", opening);
        a("precision", precision);
        a("scorer", scorer);
        a("averaging", averaging);
        a("limit", limit);
        a("phaseOneLimit", phaseOneLimit);
        a("spikeLimit", spikeLimit);
        a("falseAlarms", falseAlarms);
        a("outliers", outliers);
    }
};

} // namespace plumbline::control
