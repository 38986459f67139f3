#include "app/commands/controloptions.h"
#include "app/commands/tableoptions.h"
#include "models/control/comparison.h"
#include "models/numeric/matrix.h"
#include "models/studies/control/variables.h"
#include "models/table/writetable.h"

namespace plumbline::control {
namespace {

/// By Shape.
QStringList shapeWords()
{
    return QStringLiteral("normal heavy skewed curved baseline").split(u' ');
}

template <class T>
std::vector<T> choices(const Arguments &arguments, const char *option, const QStringList &words)
{
    std::vector<T> chosen;
    for (const QString &word : arguments.text(option) == u"all" ? words : arguments.list(option))
        chosen.push_back(T(positionOfWord(option, word, words)));
    return chosen;
}

ComparisonOptions optionsOf(const Arguments &arguments)
{
    ComparisonOptions options = arguments.has("published") ? ComparisonOptions::published() : ComparisonOptions();
    options.chart = sharedChartOptionsOf(arguments);
    options.runs = arguments.wholeNumber("runs", 100, 1'000'000);
    options.baselineRows = arguments.wholeNumber("baseline-rows", fewestBaselineSamples, 1'000'000);
    if (arguments.has("chart"))
        options.charts = choices<ChartKind>(arguments, "chart", chartWords());
    if (arguments.has("data"))
        options.shapes = {Shape::Baseline};
    else
        options.shapes = choices<Shape>(arguments, "shapes", shapeWords().first(int(Shape::Baseline)));
    if (arguments.has("variables")) {
        options.dimensions.clear();
        for (const double count : arguments.numbers("variables")) {
            if (!(count >= 1 && count <= mostChartVariables) || count != std::round(count))
                throw UsageError(Text::tr("--variables takes whole numbers from 1 to %1.").arg(mostChartVariables));
            options.dimensions.push_back(int(count));
        }
    }
    if (arguments.has("correlations"))
        options.correlations = arguments.numbers("correlations");
    if (arguments.has("shifts") || arguments.has("spreads")) {
        options.shifts = arguments.numbers("shifts");
        options.spreads = arguments.numbers("spreads");
    }
    return options;
}

Table linesOf(const std::vector<ComparisonCell> &cells)
{
    Table lines;
    const auto add = [&](const char *name, auto member, const QStringList &words = {}) {
        Column column{QString::fromLatin1(name), {}, words.isEmpty() ? ColumnKind::Number : ColumnKind::Text, words};
        for (const ComparisonCell &cell : cells)
            column.values.append(std::isinf(double(cell.*member)) ? missing : double(cell.*member));
        lines.columns.push_back(column);
    };
    add("shift", &ComparisonCell::shift);
    add("limit", &ComparisonCell::limit);
    add("arl", &ComparisonCell::arl);
    add("standard_error", &ComparisonCell::standardError);
    add("spread", &ComparisonCell::spread);
    add("chart", &ComparisonCell::chart, chartWords());
    add("shape", &ComparisonCell::shape, shapeWords());
    add("variables", &ComparisonCell::variables);
    add("correlation", &ComparisonCell::correlation);
    return lines;
}

void run(const Arguments &arguments)
{
    const ComparisonOptions options = optionsOf(arguments);
    Matrix baseline;
    if (arguments.has("data")) {
        const Table table = readTableTelling(arguments.text("data"), readOptionsOf(arguments));
        baseline = readingsOf(table, arguments.has("columns") ? arguments.list("columns") : automaticVariables(table));
    }
    writeCsv(linesOf(compareCharts(options, baseline, {})), standardOutput());
}

Command describe()
{
    const QList<QCommandLineOption> own{
        option("chart", "CHART,...", Text::tr("Any of auto, paper, mewma and t2; by default all.")),
        option("variables", "P,P,...", Text::tr("Numbers of variables; by default 2.")),
        option("shifts", "D,D,...", Text::tr("Shifts of the mean, as Mahalanobis distances.")),
        option("spreads", "K,K,...", Text::tr("Factors on the standard deviations.")),
        option("correlations", "R,R,...", Text::tr("Correlations between the variables; by default 0.5.")),
        option("shapes", "SHAPE,...", Text::tr("Any of normal, heavy, skewed and curved, or all."), "normal"),
        option("data", "FILE", Text::tr("Simulate a process like this baseline instead.")),
        option("columns", "A,B,...", Text::tr("That baseline's variables.")),
        option("published", nullptr, Text::tr("Repeat the experiment of the S-MEWMA paper.")),
        option("runs", "N", Text::tr("Runs for each figure."), "10000"),
        option("baseline-rows", "N", Text::tr("The rows that the two SVDD charts are fitted to."), "1000")};
    return {"control arl", nullptr, Text::tr("Simulate how soon charts alarm, at equal false-alarm rates."),
            own + sharedChartOptions() + tableOptions(), run};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline::control
