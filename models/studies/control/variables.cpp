#include "models/studies/control/variables.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/numeric/statistics.h"

#include <QHash>
#include <QRegularExpression>

namespace plumbline::control {
namespace {

bool isBlank(const Column &column)
{
    return std::all_of(column.values.begin(), column.values.end(), [](double value) { return std::isnan(value); });
}

/// A row number, a subgroup's number, or a time written as a number.
bool onlyCounts(const Column &column)
{
    static const QRegularExpression timeName(QStringLiteral("time|date|zeit|时间|日期"),
                                             QRegularExpression::CaseInsensitiveOption);
    const std::vector<double> values =
        finiteValues(column.values.span().first(std::min<Index>(column.values.size(), 5000)));
    const Index count = std::ssize(values) - 1;
    if (count < 2)
        return false;
    const Vector differences = asVector(values).tail(count) - asVector(values).head(count);
    const auto steps = differences.array();
    const bool whole = (asVector(values).array() == asVector(values).array().round()).all();
    const double usual = median(asSpan(differences));
    const bool regular = usual > 0 && 10 * ((steps - usual).abs() <= 1e-3 * usual).count() >= 9 * count;
    const Index rises = (steps > 0).count();
    const bool rising = (steps >= 0).all() && rises >= std::min<Index>(count, 9);
    return regular || (rising && (whole || column.name.contains(timeName)));
}

} // namespace

QStringList automaticVariables(const Table &table)
{
    const QString subgroups = automaticSubgroupColumn(table);
    QStringList names;
    for (const Column &column : table.columns) {
        const bool chosen = column.role == ColumnRole::Variable || column.role == ColumnRole::Size;
        if (column.kind == ColumnKind::Number && column.name != subgroups && !isBlank(column) &&
            (chosen || (column.role == ColumnRole::Automatic && !onlyCounts(column))))
            names.append(column.name);
    }
    return names;
}

QString automaticSubgroupColumn(const Table &table)
{
    for (const Column &column : table.columns) {
        if (column.role == ColumnRole::Subgroup)
            return column.name;
    }
    const Column *named = table.find(QStringLiteral("subgroup"));
    return named && named->role == ColumnRole::Automatic ? named->name : QString();
}

const Column &variableOf(const Table &table, const QString &name)
{
    const Column &column = table.column(name);
    if (column.kind != ColumnKind::Number && !isBlank(column))
        throw Error(
            Text::tr("Column “%1” of %2 does not hold numbers, so it cannot be charted.").arg(name, table.title()));
    return column;
}

Matrix readingsOf(const Table &table, const QStringList &variables)
{
    Matrix readings(table.rowCount(), variables.size());
    for (Index j = 0; j < readings.cols(); ++j)
        readings.col(j) = asVector(variableOf(table, variables[j]).values.span());
    return readings;
}

Series<double> subgroupLabels(const Table &table, const QString &name)
{
    if (name.isEmpty())
        return {};
    const Column &column = table.column(name);
    if (column.kind != ColumnKind::Text)
        return column.values;
    std::vector<double> labels(table.rowCount(), missing);
    for (Index row = 0; row < table.rowCount(); ++row) {
        if (!std::isnan(column.values[row]))
            labels[row] = double(qHash(column.text(row), 0));
    }
    return labels;
}

} // namespace plumbline::control
