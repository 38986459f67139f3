#include "models/studies/control/variables.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/numeric/matrix.h"

#include <QHash>

#include <map>

namespace plumbline::control {

QStringList automaticVariables(const Table &table)
{
    QStringList names;
    for (const Column &column : table.columns) {
        const ColumnRole role = roleOf(column);
        const bool chosen = role == ColumnRole::Variable || role == ColumnRole::Size;
        if (column.kind == ColumnKind::Number && !column.isBlank() &&
            (chosen || (role == ColumnRole::Automatic && !tracksProgress(column) && !climbsInSteps(column))))
            names.append(column.name);
    }
    return names;
}

const Column &variableOf(const Table &table, const QString &name)
{
    const Column &column = table.column(name);
    if (column.kind != ColumnKind::Number && !column.isBlank())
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

std::vector<double> positionsAmong(const Column &column, const QStringList &names)
{
    std::map<double, double> positionOfCell;
    std::vector<double> positions(column.values.size(), missing);
    for (Index row = 0; row < column.values.size(); ++row) {
        if (std::isnan(column.values[row]))
            continue;
        const auto [entry, isNew] = positionOfCell.try_emplace(column.values[row]);
        if (isNew) {
            const QString text = column.text(row).simplified();
            const auto isIt = [&](const QString &name) { return name.compare(text, Qt::CaseInsensitive) == 0; };
            const auto found = std::ranges::find_if(names, isIt);
            entry->second = found == names.end() ? -1 : double(found - names.begin());
        }
        positions[row] = entry->second;
    }
    return positions;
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
