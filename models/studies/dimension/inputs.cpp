#include "models/studies/dimension/inputs.h"

#include "models/records/join.h"
#include "models/records/roles.h"
#include "models/studies/dimension/curveset.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {
namespace {

bool isNamedLikeResult(const Column &column)
{
    const auto words = [](const char16_t *pattern) {
        return QRegularExpression(QString::fromUtf16(pattern), QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression size =
        words(u"weight|length|width|height|diameter|thickness|roundness|flatness|warpage|^size|"
              u"gewicht|l(ä|ae)nge|breite|durchmesser|dicke|rundheit|ebenheit|verzug|尺寸|重量|长度|宽度|直径|厚度");
    static const QRegularExpression verdict =
        words(uR"((^|[^a-z])(n?ok|n\.?i\.?o|scrap|reject(ed)?|ausschuss)($|[^a-z])|合格)");
    static const QRegularExpression ofMachine =
        words(u"stroke|cushion|screw|dos(e|ing|ier)|cycle|pulse|mou?ld|nominal|target|(^|[^a-z])set|"
              u"hub|polster|schnecke|zyklus|werkzeug|soll");
    return (column.name.contains(verdict) || (column.kind == ColumnKind::Number && column.name.contains(size))) &&
           !column.name.contains(ofMachine);
}

bool isFilledInWith(const Column &column, const Column &size)
{
    constexpr Index mostRows = 499;
    const Index count = size.values.size(), sampled = std::min(count, mostRows);
    Index unmeasured = 0, without = 0, with = 0;
    // The newest rows, and not every nth, which could fall in step with the plan of inspection.
    for (Index row = count - sampled; row < count; ++row) {
        const bool isMeasured = !std::isnan(size.values[row]);
        unmeasured += !isMeasured;
        (isMeasured ? with : without) += !std::isnan(column.values[row]);
    }
    return unmeasured >= 10 && 5 * unmeasured >= sampled && 20 * without <= unmeasured &&
           2 * with > sampled - unmeasured;
}

} // namespace

bool looksMeasured(const Table &shots, const Column &column)
{
    const auto goesWith = [&](const Column &size) {
        return size.role == ColumnRole::Size && isFilledInWith(column, size);
    };
    return column.role == ColumnRole::Automatic && column.kind != ColumnKind::Time &&
           (isNamedLikeResult(column) || std::any_of(shots.columns.begin(), shots.columns.end(), goesWith));
}

bool isInput(const Table &shots, const Column &column)
{
    const ColumnRole role = roleOf(column);
    return role == ColumnRole::Variable || role == ColumnRole::Cavity || role == ColumnRole::Product ||
           (role == ColumnRole::Automatic && !tracksProgress(column) && !alwaysRises(column) &&
            !looksMeasured(shots, column));
}

bool holdsCurves(const Table &table)
{
    constexpr Index fewestSamples = 20;
    if (table.rowCount() < 2 * fewestSamples)
        return false;
    const Column *guessed = columnWithRole(table, ColumnRole::Id);
    const Column &ids = guessed ? *guessed : table.columns.front();
    const Index end =
        std::find_if(ids.values.begin(), ids.values.end(), [&](double id) { return id != ids.values.front(); }) -
        ids.values.begin();
    if (end < fewestSamples || end == table.rowCount())
        return false;
    // A lot's shots share a value too, but their counter does not start again with the next lot.
    const Table first = table.slice(0, end);
    const Column *time = timeColumnOf(first, first.find(ids.name));
    return time && (guessed || table.column(time->name).values[end] < time->values.back());
}

} // namespace plumbline::dimension
