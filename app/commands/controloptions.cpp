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

ChartOptions sharedChartOptionsOf(const Arguments &arguments, ChartOptions options)
{
    const auto take = [&](const char *name, double &value, double lowest, double highest) {
        if (arguments.has(name))
            value = arguments.number(name, lowest, highest);
    };
    take("lambda", options.lambda, smallestLambda, 1);
    take("arl0", options.arl0, shortestArl0, longestArl0);
    take("fraction", options.outsideFraction, 0.001, 0.5);
    take("width", options.kernelWidth, 0.05, 1000);
    options.exactCovariance |= arguments.has("exact");
    if (arguments.has("seed"))
        options.seed = arguments.seed();
    return options;
}

QStringList chartWords()
{
    return QStringLiteral("auto paper mewma t2").split(u' ');
}

} // namespace plumbline::control
