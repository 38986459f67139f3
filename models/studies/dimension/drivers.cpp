#include "models/studies/dimension/drivers.h"

#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/dimension/screening.h"
#include "models/numeric/statistics.h"
#include "models/studies/dimension/sizefit.h"

#include <algorithm>
#include <map>

namespace plumbline::dimension {
namespace {

Rows largestFirst(std::vector<double> amounts)
{
    for (double &amount : amounts)
        amount = std::isnan(amount) ? 1 : -std::abs(amount);
    return risingOrder(amounts);
}

QString fateText(InputUse use, const Input &input)
{
    switch (use) {
    case InputUse::Kept:
        return input.zeroIsBlank ? Text::tr("Kept; 0 is read as “not logged”") : Text::tr("Kept");
    case InputUse::NotOffered:
        return Text::tr("Dropped: not in the published method");
    case InputUse::Empty:
        return Text::tr("Dropped: empty");
    case InputUse::Constant:
        return Text::tr("Dropped: constant");
    case InputUse::Duplicate:
        return Text::tr("Dropped: same as another input");
    case InputUse::Weak:
        return Text::tr("Dropped: weak correlation");
    case InputUse::Drifting:
        return Text::tr("Dropped: drifts over time");
    }
    return {};
}

QString rivalName(const Entry &entry)
{
    switch (entry.rival) {
    case Rival::Auto:
        return Text::tr("Default");
    case Rival::Paper:
        return Text::tr("pN-BLS, p = %1").arg(entry.norm);
    case Rival::PlainBls:
        return Text::tr("BLS");
    case Rival::Svr:
        return Text::tr("SVR");
    case Rival::Neighbours:
        return Text::tr("KNN");
    case Rival::Perceptron:
        return Text::tr("MLP");
    case Rival::Ridge:
        return Text::tr("Ridge");
    case Rival::Mean:
        return Text::tr("Mean");
    }
    return {};
}

Listing largestRowsFirst(Listing listing, const std::vector<double> &amounts)
{
    listing.table = listing.table.selected(largestFirst(amounts));
    return listing;
}

std::vector<double> positiveImportances(const SizeResults &size)
{
    std::vector<double> amounts = size.fit->importances;
    for (double &amount : amounts)
        amount = std::fmax(amount, 0);
    return amounts;
}

int errorDecimals(const SizeResults &size)
{
    return decimalsFor(size.halfWidths.front() / 20);
}

} // namespace

Plot rankedBars(const QString &title, const QString &axis, const QStringList &names, const std::vector<double> &amounts,
                Index most)
{
    Plot plot{title, {axis}};
    std::vector<double> positions, lengths;
    for (const Index i : largestFirst(amounts)) {
        if (std::ssize(lengths) == most || !(std::abs(amounts[i]) > 0))
            break;
        plot.y.categories.append(names[i]);
        positions.push_back(double(positions.size() + 1));
        lengths.push_back(amounts[i]);
    }
    if (!lengths.empty())
        plot.layers = {Bars{{}, positions, lengths}};
    return plot;
}

Plot importancePlot(const DimensionStudy &study, const SizeResults &size)
{
    const Column axis{.name = Text::tr("Rise in the error if shuffled"),
                      .unit = study.data().table().column(size.name).unit};
    return rankedBars(Text::tr("What %1 depends on").arg(size.name), axis.title(), study.basis().plan.sensors(),
                      positiveImportances(size), 10);
}

HeatGrid spearmanMatrix(const DimensionStudy &study, const SizeResults &size, Index mostInputs)
{
    const InputPlan &plan = study.basis().plan;
    const Rows sample = thinned(rowRange(0, plan.shotCount), 1000);
    const Shots shots = plan.shots(study.data(), sample);
    HeatGrid grid{.title = Text::tr("Spearman correlation"), .decimals = 2, .scale = {-1, 1}};
    std::vector<std::vector<double>> columns;
    for (const SizeResults &other : study.results()) {
        grid.rowNames.append(other.name);
        columns.push_back(valuesAt(study.trusted(other.name).span(), sample));
    }
    Rows chosen;
    std::map<QString, int> taken;
    for (const Index j : largestFirst(size.fit->correlations)) {
        if (std::ssize(chosen) < mostInputs && size.fit->model.scaling().uses()[j] == InputUse::Kept &&
            ++taken[plan.inputs[j].sensor()] <= 2) {
            chosen.push_back(j);
            grid.rowNames.append(plan.inputs[j].name());
            columns.push_back(shots.inputs[j].toVector());
        }
    }
    // The names would not fit above the columns, so both sides are numbered.
    const Index count = std::ssize(columns), sizes = std::ssize(study.results());
    grid.values.assign(count * count, 1);
    for (Index row = 0; row < count; ++row) {
        grid.columnNames.append(QString::number(row + 1));
        grid.rowNames[row] = QStringLiteral("%1 (%2)").arg(grid.rowNames[row], grid.columnNames[row]);
        for (Index column = 0; column < row; ++column) {
            grid.values[row * count + column] = grid.values[column * count + row] =
                column < sizes && row >= sizes ? study.results()[column].fit->correlations[chosen[row - sizes]]
                                               : spearman(columns[row], columns[column]);
        }
    }
    return grid;
}

Listing inputUses(const DimensionStudy &study, const SizeResults &size)
{
    const std::vector<Input> &inputs = study.basis().plan.inputs;
    QStringList names, uses;
    for (std::size_t j = 0; j < inputs.size(); ++j) {
        names.append(inputs[j].name());
        uses.append(fateText(size.fit->model.scaling().uses()[j], inputs[j]));
    }
    return largestRowsFirst({Text::tr("Inputs of %1").arg(size.name),
                             {{Column::fromTexts(Text::tr("Input"), names),
                               {Text::tr("Spearman"), size.fit->correlations},
                               {Text::tr("Drift"), size.fit->drifts},
                               Column::fromTexts(Text::tr("Use"), uses)}},
                             {-1, 2, 2, -1},
                             true},
                            size.fit->correlations);
}

Listing sensorWorth(const DimensionStudy &study, const SizeResults &size)
{
    const std::vector<double> amounts = positiveImportances(size);
    const int decimals = errorDecimals(size);
    Listing listing{Text::tr("Sensors of %1").arg(size.name),
                    {{Column::fromTexts(Text::tr("Sensor or setting"), study.basis().plan.sensors()),
                      {Text::tr("Rise if shuffled"), amounts}}},
                    {-1, decimals, decimals}};
    if (!size.errorsWithout.empty())
        listing.table.columns.push_back({Text::tr("Error without"), size.errorsWithout});
    return largestRowsFirst(std::move(listing), amounts);
}

Listing comparisonTable(const DimensionStudy &study, const SizeResults &size)
{
    if (!size.comparison)
        return {};
    const Tolerance tolerance = study.tolerance(size.name);
    const std::vector<double> &measured = size.comparison->measured;
    QStringList names;
    std::vector<double> errors, caught, missed, falselyFlagged, fitSeconds, microseconds;
    for (const Entry &entry : size.comparison->entries) {
        Tally tally;
        for (std::size_t i = 0; i < measured.size(); ++i)
            tally.add(measured[i], entry.predicted[i], 0, 0, tolerance);
        names.append(rivalName(entry));
        errors.push_back(tally.error());
        caught.push_back(tolerance.isSet() ? double(tally.caught) : missing);
        missed.push_back(tolerance.isSet() ? double(tally.missed) : missing);
        falselyFlagged.push_back(tolerance.isSet() ? double(tally.falselyFlagged) : missing);
        fitSeconds.push_back(entry.fitSeconds);
        microseconds.push_back(1e6 * entry.secondsPerShot);
    }
    const Table table{{Column::fromTexts(Text::tr("Model"), names),
                       {Text::tr("Error", "of a prediction"), errors},
                       {Text::tr("Caught"), caught},
                       {Text::tr("Missed"), missed},
                       {Text::tr("False"), falselyFlagged},
                       {Text::tr("Fit (s)"), fitSeconds},
                       {Text::tr("µs a shot"), microseconds}}};
    return {Text::tr("Models of %1, on the same %2 held-out shots").arg(size.name, formatCount(std::ssize(measured))),
            table.selected(risingOrder(errors)),
            {-1, errorDecimals(size), 0, 0, 0, 2, 1}};
}

Plot comparisonPlot(const DimensionStudy &study, const SizeResults &size)
{
    const Table table = comparisonTable(study, size).table;
    Plot plot{.x = {Text::tr("Root mean square error")}};
    std::vector<double> positions;
    for (Index row = 0; row < table.rowCount(); ++row) {
        plot.y.categories.append(table.columns[0].text(row));
        positions.push_back(double(row + 1));
    }
    if (table.rowCount() > 0)
        plot.layers = {Bars{{}, positions, table.columns[1].values}};
    return plot;
}

HeatGrid searchGrid(const SizeResults &size)
{
    const SizeModel &model = size.fit->model;
    if (!model.published())
        return {};
    const Matrix errors = model.searchErrors().transpose() / model.searchErrors().minCoeff();
    const BlsShape &best = model.published()->shape;
    HeatGrid grid{.title = Text::tr("Grid search: error relative to the best"),
                  .rowTitle = Text::tr("Groups"),
                  .columnTitle = Text::tr("Feature nodes in a group"),
                  .values = {errors.data(), errors.data() + errors.size()},
                  .decimals = 2,
                  .scale = {1, std::max(1.01, errors.maxCoeff())},
                  .marked =
                      (best.groups - fewestFeatureNodes) * errors.rows() + best.nodesPerGroup - fewestFeatureNodes};
    for (int count = fewestFeatureNodes; count <= mostFeatureNodes; ++count)
        grid.rowNames.append(QString::number(count));
    grid.columnNames = grid.rowNames;
    return grid;
}

QString describeModel(const SizeResults &size)
{
    const SizeModel &model = size.fit->model;
    const QString inputs = formatCount(model.scaling().width());
    if (model.published()) {
        const BlsShape &shape = model.published()->shape;
        return Text::tr("Published %1 on %2 inputs: %3 groups of %4 feature nodes, %5 enhancement nodes, p = %6.")
            .arg(shape.norm == 2 ? QStringLiteral("BLS") : QStringLiteral("pN-BLS"), inputs)
            .arg(shape.groups)
            .arg(shape.nodesPerGroup)
            .arg(shape.enhancements)
            .arg(shape.norm);
    }
    const Vector &shares = model.shares(Horizon::Ahead);
    return Text::tr("Default model on %1 inputs: linear nodes %2, broad network %3, shallow trees %4, deep trees %5.")
        .arg(inputs, formatPercent(shares[0], 0), formatPercent(shares[1], 0), formatPercent(shares[2], 0),
             formatPercent(shares[3], 0));
}

} // namespace plumbline::dimension
