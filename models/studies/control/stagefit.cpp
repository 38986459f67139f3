#include "models/control/chart.h"
#include "models/control/subgroups.h"
#include "models/core/error.h"
#include "models/core/rows.h"
#include "models/core/translate.h"
#include "models/records/selection.h"
#include "models/studies/control/stage.h"
#include "models/studies/control/variables.h"

#include <ranges>

// How a stage comes by a chart for each product.

namespace plumbline::control {
namespace {

constexpr qsizetype mostProducts = 200;

struct Product {
    QString name;
    Rows rows;
};

/// The commonest first. A blank goes with the row before. With no names, all rows are of one product without a name.
std::vector<Product> productsIn(const Table &rows, const QString &columnName)
{
    QStringList names;
    const Column *column = rows.find(columnName);
    for (const QString &name :
         columnName.isEmpty() || !column ? QStringList() : distinctValues(*column, 10 * mostProducts)) {
        if (names.size() > mostProducts)
            throw Error(Text::tr("Column “%1” has more than %2 values, which is too many to give each a baseline.")
                            .arg(columnName, QString::number(mostProducts)));
        if (!names.contains(name.simplified(), Qt::CaseInsensitive))
            names.append(name.simplified());
    }
    if (names.isEmpty())
        return {{{}, rowRange(0, rows.rowCount())}};
    std::vector<Product> products(names.size());
    const std::vector<double> positions = positionsAmong(*column, names);
    double current = *std::ranges::find_if(positions, [](double position) { return position >= 0; });
    for (Index row = 0; row < rows.rowCount(); ++row) {
        current = positions[row] >= 0 ? positions[row] : current;
        products[std::size_t(current)].name = names[qsizetype(current)];
        products[std::size_t(current)].rows.push_back(row);
    }
    std::erase_if(products, [](const Product &product) { return product.rows.empty(); });
    std::ranges::stable_sort(products, std::greater(), [](const Product &product) { return product.rows.size(); });
    return products;
}

void inherit(std::vector<Chart> &charts, const ControlSettings &settings, const Stage &earlier)
{
    const ControlSettings &former = earlier.settings;
    if (charts.front().product.isEmpty() || earlier.chart().product.isEmpty() ||
        former.variables != settings.variables || former.productColumn != settings.productColumn ||
        former.chart.kind != settings.chart.kind)
        return;
    for (const Chart &chart : *earlier.charts) {
        const auto isSame = [&](const Chart &ours) {
            return ours.product.compare(chart.product, Qt::CaseInsensitive) == 0;
        };
        if (std::ranges::any_of(charts, isSame))
            continue;
        Chart &kept = charts.emplace_back(chart);
        kept.outliers.clear();
        for (qsizetype j = 0; j < settings.variables.size(); ++j)
            kept.guards[j].limits = settings.rulesOf(settings.variables[j]).limits;
    }
}

} // namespace

Stage Stage::fit(const ControlSettings &settings, const Table &rows, std::span<const double> rowNumbers,
                 const Stage *earlier, const Progress &progress)
{
    const BaselineRows all = settings.baselineOf(rows, rowNumbers);
    ChartOptions options = settings.chart;
    const Pace pace = all.pace(subgroupSizeOf(all.subgroupLabels, options.subgroupSize));
    if (settings.falseAlarmEvery > 0 && pace.isTimed)
        options.arl0 = std::clamp(std::round(settings.falseAlarmEvery / pace.perSample), shortestArl0, longestArl0);

    Stage stage{settings};
    std::vector<Chart> charts;
    const std::vector<Product> products = productsIn(rows, settings.productColumn);
    const auto count = double(products.size());
    for (const auto &[position, product] : std::views::enumerate(products)) {
        try {
            Chart &chart =
                charts.emplace_back(Chart::fit(products.size() > 1 ? all.selected(product.rows) : all, options,
                                               progress.part(double(position) / count, double(position + 1) / count)));
            chart.product = product.name;
            // Products that take turns share the time.
            chart.pace.perSample = pace.perSample;
            for (Outlier &outlier : chart.outliers)
                outlier.row = Index(rowNumbers[product.rows[outlier.row]]);
        } catch (const Error &error) {
            if (position == 0 && products.size() > 1)
                throw Error(Text::tr("Each value of “%1” needs a baseline of its own, and the commonest is “%2”. %3")
                                .arg(settings.productColumn, product.name, error.message()));
            if (position == 0)
                throw;
            stage.rareProducts.append(product.name);
        }
    }
    if (earlier)
        inherit(charts, settings, *earlier);
    stage.charts = std::make_shared<const std::vector<Chart>>(std::move(charts));
    return stage;
}

} // namespace plumbline::control
