#include "models/studies/dimension/inputplan.h"

#include "models/core/translate.h"
#include "models/numeric/statistics.h"
#include "models/records/selection.h"
#include "models/studies/dimension/inputs.h"
#include "models/table/offscale.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace plumbline::dimension {
namespace {

constexpr qsizetype mostLabels = 16;
/// A process has settled this many shots after a change.
constexpr double settlingShots = 30;

/// True if the other values vary freely but keep well clear of zero.
bool zeroMeansBlank(const Column &column)
{
    if (std::find(column.values.begin(), column.values.end(), 0.0) == column.values.end())
        return false;
    std::vector<double> others = finiteValues(column.values.span());
    std::erase(others, 0.0);
    const double low = quantile(others, 0.01), high = quantile(others, 0.99);
    constexpr std::size_t freely = 10;
    std::set<double> different;
    for (std::size_t i = 0; i < others.size() && different.size() < freely; ++i)
        different.insert(others[i]);
    return low > 0.25 * (high - low) && different.size() == freely;
}

/// A setting is held once it has been changed, unlike a reading that is logged only now and then.
bool changesInSteps(const Column &column)
{
    const Series<double> &values = column.values;
    Index changes = 0, blips = 0;
    for (Index row = 1; row < values.size(); ++row) {
        const bool changed = !isSame(values[row], values[row - 1]);
        changes += changed;
        blips += changed && row + 1 < values.size() && !isSame(values[row], values[row + 1]);
    }
    return changes > 0 && 5 * changes < values.size() && 4 * blips <= changes;
}

double idStepOf(const Column &ids)
{
    if (ids.kind == ColumnKind::Text)
        return 0;
    std::vector<double> sorted = finiteValues(ids.values.span());
    std::sort(sorted.begin(), sorted.end());
    if (std::ssize(sorted) < ids.values.size() || std::adjacent_find(sorted.begin(), sorted.end()) != sorted.end())
        return 0;
    std::adjacent_difference(sorted.begin(), sorted.end(), sorted.begin());
    return sorted.size() > 1 ? quantile(std::span(sorted).subspan(1), 0.25) : 0;
}

void addInputs(std::vector<Input> &inputs, const Column &column, Input input)
{
    input.column = column.name;
    // Cavity 3 is not the mean of cavities 2 and 4.
    const bool namesKinds = roleOf(column) == ColumnRole::Cavity || roleOf(column) == ColumnRole::Product;
    constexpr qsizetype mostKinds = 256;
    if (column.kind == ColumnKind::Number && !namesKinds) {
        inputs.push_back(input);
    } else if (namesKinds || (column.kind == ColumnKind::Text && column.labels.size() <= mostLabels)) {
        input.isSetting = input.zeroIsBlank = false;
        for (const QString &label : namesKinds ? distinctValues(column, mostKinds) : column.labels) {
            input.label = label;
            inputs.push_back(input);
        }
    }
}

/// `rows` may hold -1 for a blank.
Series<double> valuesOf(const Input &input, const Table &table, const Rows &rows, bool rowsAreOneRange)
{
    const bool inPlace = input.position < table.columnCount() && table.columns[input.position].name == input.column;
    const Column *column = inPlace ? &table.columns[input.position] : table.find(input.column);
    if (!column)
        return std::vector(rows.size(), missing);
    if (column->mayBeOffScale) {
        Table bounded{{*column}};
        bounded.columns.front().values = withBoundsAsReadings(*column);
        bounded.columns.front().mayBeOffScale = false;
        return valuesOf(input, bounded, rows, rowsAreOneRange);
    }
    if (rowsAreOneRange && input.label.isEmpty() && !input.zeroIsBlank)
        return column->values.slice(rows.front(), rows.back() + 1);
    std::vector<double> values(rows.size());
    bool isNumber = false;
    const double labelled = input.label.toDouble(&isNumber);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const double value = rows[i] < 0 ? missing : column->values[rows[i]];
        if (std::isnan(value) || (input.zeroIsBlank && value == 0))
            values[i] = missing;
        else
            values[i] = input.label.isEmpty()                ? value
                        : column->kind == ColumnKind::Number ? isNumber && value == labelled
                                                             : column->text(rows[i]) == input.label;
    }
    return values;
}

} // namespace

QString Input::name() const
{
    return source == Source::SinceChange ? sensor()
           : label.isEmpty()             ? column
                                         : QStringLiteral("%1 = %2").arg(column, label);
}

QString Input::sensor() const
{
    if (source == Source::SinceChange)
        return Text::tr("Shots since a setting changed");
    return source == Source::Curves ? column.left(column.lastIndexOf(featureSeparator)) : column;
}

bool Input::isPublished() const
{
    return source != Source::Curves || column.endsWith(featureSeparator.toString() + QStringLiteral("mean"));
}

InputPlan InputPlan::of(const ShotData &data, const QStringList &ignored)
{
    InputPlan plan{.shotCount = data.count(), .idStep = idStepOf(data.ids())};
    const Table &settings = data.settings().values, &curves = data.curves().features;
    // A value that is repeated for each cavity would pass for a setting.
    const Table shots = data.rowOfEachShot();
    for (Index j = 0; j < shots.columnCount(); ++j) {
        const Column &column = shots.columns[j];
        if (isInput(shots, column) && !settings.find(column.name)) {
            addInputs(plan.inputs, data.table().columns[j],
                      {.position = j,
                       .isSetting = settings.columns.empty() && changesInSteps(column),
                       .zeroIsBlank = column.kind == ColumnKind::Number && zeroMeansBlank(column)});
        }
    }
    for (Index j = 0; j < settings.columnCount(); ++j) {
        const Column *namesake = data.table().find(settings.columns[j].name);
        if (!namesake || namesake->role != ColumnRole::Size)
            addInputs(plan.inputs, settings.columns[j], {.source = Source::Settings, .position = j, .isSetting = true});
    }
    if (data.settings().count() > 0)
        plan.inputs.push_back({.source = Source::SinceChange});
    for (Index j = 0; j < curves.columnCount(); ++j)
        addInputs(plan.inputs, curves.columns[j], {.source = Source::Curves, .position = j});
    std::erase_if(plan.inputs,
                  [&](const Input &input) { return ignored.contains(input.sensor(), Qt::CaseInsensitive); });
    return plan;
}

Shots InputPlan::shots(const ShotData &data, const Rows &rows) const
{
    const Column ids = data.ids();
    const SettingsLog::InForce settings = data.settings().inForce(data.places(), rows);
    const double step = idStep > 0 ? idStep : 1;
    Column trained = ids;
    trained.values = ids.values.slice(0, shotCount);
    const bool mayRepeat = idStep > 0 && !data.idName().isEmpty();
    const Rows namesakes = mayRepeat ? matchIds(ids.selected(rows), trained) : Rows(rows.size(), -1);

    Shots result;
    result.places.reserve(rows.size());
    Rows curveRows(rows.size());
    std::vector<double> sinceChange(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Index row = rows[i];
        result.places.push_back({.position = idStep > 0 ? ids.values[row] / step : data.numbers()[row],
                                 .run = settings.changes[i] < 0 ? 0 : data.settings().runOf(settings.changes[i]),
                                 .restarted = row >= shotCount && namesakes[i] >= 0});
        curveRows[i] = data.curveRows()[row];
        sinceChange[i] =
            settings.changes[i] < 0 ? missing : std::log1p(std::min(settings.distances[i] / step, settlingShots));
    }
    const bool isRange = !rows.empty() && isOneRange(rows);
    for (const Input &input : inputs) {
        switch (input.source) {
        case Source::Machine:
            result.inputs.push_back(valuesOf(input, data.table(), rows, isRange));
            break;
        case Source::Settings:
            result.inputs.push_back(valuesOf(input, data.settings().values, settings.changes, false));
            break;
        case Source::Curves:
            result.inputs.push_back(valuesOf(input, data.curves().features, curveRows, false));
            break;
        case Source::SinceChange:
            result.inputs.emplace_back(sinceChange);
            break;
        }
    }
    return result;
}

QStringList InputPlan::sensors() const
{
    QStringList names;
    for (const Input &input : inputs)
        names.append(input.sensor());
    names.removeDuplicates();
    return names;
}

std::vector<int> InputPlan::sensorOfInputs() const
{
    const QStringList names = sensors();
    std::vector<int> positions;
    for (const Input &input : inputs)
        positions.push_back(int(names.indexOf(input.sensor())));
    return positions;
}

std::vector<bool> InputPlan::publishedInputs() const
{
    std::vector<bool> published;
    for (const Input &input : inputs)
        published.push_back(input.isPublished());
    return published;
}

Rows InputPlan::settings() const
{
    Rows positions = rowRange(0, std::ssize(inputs));
    std::erase_if(positions, [&](Index j) { return !inputs[j].isSetting; });
    return positions;
}

} // namespace plumbline::dimension
