#include "app/commands/controloptions.h"

namespace plumbline::control {

QList<QCommandLineOption> sharedChartOptions()
{
    return {option("lambda", "WEIGHT", Text::tr("The weight of the newest sample in the averages."), "0.1"),
            option("arl0", "SAMPLES", Text::tr("The mean number of samples between false alarms."), "200"),
            option("fraction", "F", Text::tr("The share of the baseline outside the SVDD sphere."), "0.025"),
            option("width", "S", Text::tr("The published chart's kernel width, in standard deviations."), "1.5"),
            option("exact", nullptr, Text::tr("Use MEWMA's exact covariance in place of the asymptotic one."))};
}

ChartOptions sharedChartOptionsOf(const Arguments &arguments)
{
    ChartOptions options;
    options.lambda = arguments.number("lambda", smallestLambda, 1);
    options.arl0 = arguments.number("arl0", shortestArl0, longestArl0);
    options.outsideFraction = arguments.number("fraction", 0.001, 0.5);
    options.kernelWidth = arguments.number("width", 0.05, 1000);
    options.exactCovariance = arguments.has("exact");
    options.seed = arguments.seed();
    return options;
}

QStringList chartWords()
{
    return QStringLiteral("auto paper mewma t2").split(u' ');
}

} // namespace plumbline::control
