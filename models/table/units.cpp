#include "models/table/units.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/table/offscale.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace plumbline {
namespace {

enum class Quantity {
    Length,
    Mass,
    Time,
    Pressure,
    Temperature,
    Force,
    Speed,
    Rate,
    Volume,
    Flow,
    Angle,
    Share,
    Voltage,
    Current,
    Power,
    Count
};

/// A value in this unit is value × factor + offset in the quantity's first.
struct Unit {
    Quantity quantity = Quantity::Length;
    double factor = 1;
    double offset = 0;
};

std::optional<Unit> unitNamed(const QString &name)
{
    static const QHash<QString, Unit> units = [] {
        using enum Quantity;
        const std::pair<QStringView, Unit> spellings[] = {{u"mm 毫米", {Length}},
                                                          {u"µm μm um micron 微米", {Length, 1e-3}},
                                                          {u"nm", {Length, 1e-6}},
                                                          {u"cm", {Length, 10}},
                                                          {u"m", {Length, 1e3}},
                                                          {u"in inch \"", {Length, 25.4}},
                                                          {u"mil thou", {Length, 0.0254}},
                                                          {u"g 克", {Mass}},
                                                          {u"mg", {Mass, 1e-3}},
                                                          {u"kg", {Mass, 1e3}},
                                                          {u"oz", {Mass, 28.349523125}},
                                                          {u"lb", {Mass, 453.59237}},
                                                          {u"s sec 秒", {Time}},
                                                          {u"ms", {Time, 1e-3}},
                                                          {u"µs μs us", {Time, 1e-6}},
                                                          {u"min", {Time, 60}},
                                                          {u"h", {Time, 3600}},
                                                          {u"bar", {Pressure}},
                                                          {u"mbar hPa", {Pressure, 1e-3}},
                                                          {u"Pa", {Pressure, 1e-5}},
                                                          {u"kPa", {Pressure, 1e-2}},
                                                          {u"MPa N/mm²", {Pressure, 10}},
                                                          {u"psi", {Pressure, 0.0689475729316836}},
                                                          {u"°C ℃ degC C", {Temperature}},
                                                          {u"K", {Temperature, 1, -273.15}},
                                                          {u"°F degF", {Temperature, 5.0 / 9, -160.0 / 9}},
                                                          {u"N", {Force}},
                                                          {u"kN", {Force, 1e3}},
                                                          {u"mm/s", {Speed}},
                                                          {u"m/s", {Speed, 1e3}},
                                                          {u"mm/min", {Speed, 1.0 / 60}},
                                                          {u"m/min", {Speed, 1e3 / 60}},
                                                          {u"rpm 1/min U/min", {Rate}},
                                                          {u"Hz 1/s", {Rate, 60}},
                                                          {u"cm³ cm3 ccm ml", {Volume}},
                                                          {u"mm³ mm3", {Volume, 1e-3}},
                                                          {u"l L", {Volume, 1e3}},
                                                          {u"cm³/s cm3/s ccm/s", {Flow}},
                                                          {u"l/min", {Flow, 1e3 / 60}},
                                                          {u"l/h", {Flow, 1e3 / 3600}},
                                                          {u"° deg", {Angle}},
                                                          {u"%", {Share}},
                                                          {u"ppm", {Share, 1e-4}},
                                                          {u"V", {Voltage}},
                                                          {u"mV", {Voltage, 1e-3}},
                                                          {u"A", {Current}},
                                                          {u"mA", {Current, 1e-3}},
                                                          {u"W", {Power}},
                                                          {u"kW", {Power, 1e3}},
                                                          {u"pcs Stk Stück", {Count}}};
        QHash<QString, Unit> all;
        for (const auto &[names, unit] : spellings) {
            for (const QStringView one : names.split(u' ')) {
                all.insert(one.toString(), unit);
                // Machines write BAR and MM, but Nm is no nanometre.
                if (one.size() > 1 && one != u"nm")
                    all.insert(one.toString().toUpper(), unit);
            }
        }
        return all;
    }();
    const auto found = units.find(name.trimmed());
    return found == units.end() ? std::nullopt : std::optional(*found);
}

using Conversion = std::pair<Unit, Unit>;

std::optional<Conversion> conversionOf(const QString &from, const QString &to)
{
    const std::optional<Unit> source = unitNamed(from), target = unitNamed(to);
    return source && target && source->quantity == target->quantity ? std::optional(Conversion(*source, *target))
                                                                    : std::nullopt;
}

/// Rounded to twelve digits, so that a part on its limit in one unit is on it in the other.
double convert(const Conversion &conversion, double value)
{
    if (const std::optional<OffScale> reading = OffScale::in(value))
        return OffScale{reading->isAbove, convert(conversion, reading->bound)}.cell();
    const auto &[from, to] = conversion;
    const double exact = (value * from.factor + from.offset - to.offset) / to.factor;
    if (!std::isnormal(exact))
        return exact;
    const double scale = std::pow(10, std::clamp(12 - std::ceil(std::log10(std::abs(exact))), 0.0, 22.0));
    return std::round(exact * scale) / scale;
}

/// The column's name without a unit in brackets, and its unit.
std::pair<QString, QString> nameAndUnit(const Column &column)
{
    static const QRegularExpression bracketed(QStringLiteral(R"(^(.+?)\s*[(\[（]\s*(\S+?)\s*[)\]）]\s*$)"));
    if (!column.unit.isEmpty() || !QStringView(u")]）").contains(column.name.trimmed().right(1)))
        return {column.name, column.unit};
    if (const QRegularExpressionMatch match = bracketed.match(column.name); unitNamed(match.captured(2)))
        return {match.captured(1), match.captured(2)};
    return {column.name, column.unit};
}

/// The one column of the reference that has this name but for a unit, if the rows have no better one for it.
const Column *namesakeOf(const Column &column, const Table &rows, const Table &reference)
{
    const QString name = nameAndUnit(column).first;
    const Column *found = nullptr;
    for (const Column &ours : reference.columns) {
        const bool isNamesake = ours.kind == ColumnKind::Number && ours.name.startsWith(name, Qt::CaseInsensitive) &&
                                nameAndUnit(ours).first.size() == name.size() && !rows.find(ours.name);
        if (isNamesake && std::exchange(found, &ours))
            return nullptr;
    }
    return found;
}

} // namespace

std::optional<double> converted(double value, const QString &from, const QString &to)
{
    const std::optional<Conversion> conversion = conversionOf(from, to);
    return conversion ? std::optional(convert(*conversion, value)) : std::nullopt;
}

Table inUnitsOf(const Table &reference, Table rows)
{
    for (Column &column : rows.columns) {
        if (column.kind != ColumnKind::Number)
            continue;
        const Column *same = reference.find(column.name), *ours = same ? same : namesakeOf(column, rows, reference);
        if (!ours)
            continue;
        const QString from = same ? column.unit : nameAndUnit(column).second,
                      to = same ? ours->unit : nameAndUnit(*ours).second;
        const std::optional<Conversion> conversion =
            from == to || from.isEmpty() ? std::nullopt : conversionOf(from, to);
        if (!conversion && !from.isEmpty() && !to.isEmpty() && from.compare(to, Qt::CaseInsensitive) != 0) {
            throw Error(
                Text::tr("Column “%1” of %2 is in %3, but the study has it in %4, and the one cannot be converted "
                         "to the other. Correct the unit in the file.")
                    .arg(column.name, rows.title(), from, to));
        }
        column.name = same ? column.name : ours->name;
        if (!conversion)
            continue;
        column.unit = ours->unit;
        if (convert(*conversion, 1) == 1)
            continue;
        std::vector<double> values = column.values.toVector();
        for (double &value : values)
            value = convert(*conversion, value);
        column.values = std::move(values);
        for (std::optional<double> *limit : {&column.tolerance.low, &column.tolerance.high}) {
            if (*limit)
                *limit = convert(*conversion, **limit);
        }
        rows.notes.append(Text::tr("Column “%1” was converted from %2 to %3.").arg(column.name, from, to));
    }
    return rows;
}

} // namespace plumbline
