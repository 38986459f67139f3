#include "models/table/column.h"

#include "models/core/error.h"
#include "models/core/memory.h"
#include "models/core/translate.h"
#include "models/table/clocks.h"
#include "models/table/columnnames.h"
#include "models/table/numbertext.h"
#include "models/table/offscale.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace plumbline {
namespace {

/// The column's values as positions in `labels`. A label that is not among the `searched` last ones there is added.
Series<double> relabelled(const Column &column, QStringList &labels, qsizetype searched)
{
    const qsizetype first = std::max<qsizetype>(0, labels.size() - searched);
    // For a live row or two, a search is quicker than making a dictionary.
    const bool isShort = std::min<Index>(column.labels.size(), column.values.size()) < 16;
    QHash<QString, qsizetype> dictionary;
    for (qsizetype i = first; i < labels.size() && !isShort; ++i)
        dictionary.insert(labels.at(i), i);
    std::vector<double> positions(column.labels.size(), missing);
    std::vector<double> values = column.values.toVector();
    for (double &value : values) {
        if (std::isnan(value))
            continue;
        double &position = positions[std::size_t(value)];
        if (std::isnan(position)) {
            const QString &label = column.labels[qsizetype(value)];
            const qsizetype known = isShort ? labels.indexOf(label, first) : dictionary.value(label, -1);
            position = double(known >= 0 ? known : labels.size());
            if (known < 0)
                labels.append(label);
        }
        value = position;
    }
    return values;
}

} // namespace

Column Column::fromTexts(const QString &name, const QStringList &texts)
{
    Column column{.name = name, .kind = ColumnKind::Text};
    QHash<QString, qsizetype> positions;
    std::vector<double> values;
    values.reserve(texts.size());
    for (const QString &text : texts) {
        if (!text.isEmpty() && !positions.contains(text)) {
            positions.insert(text, column.labels.size());
            column.labels.append(text);
        }
        values.push_back(text.isEmpty() ? missing : double(positions.value(text)));
    }
    column.values = std::move(values);
    return column;
}

QString Column::text(Index row) const
{
    const double value = values[row];
    if (std::isnan(value))
        return OffScale::in(value) ? OffScale::in(value)->text() : QString();
    if (kind == ColumnKind::Text)
        return labels.value(qsizetype(value));
    char digits[longestValueText];
    const char *end = kind == ColumnKind::Time ? writeTime(digits, value) : writeNumber(digits, value);
    return QString::fromLatin1(digits, end - digits);
}

QString Column::title() const
{
    return unit.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, unit);
}

Column Column::selected(std::span<const Index> rows) const
{
    std::vector<double> chosen;
    reserveInLargePages(chosen, rows.size());
    chosen.append_range(
        rows | std::views::transform([cells = values.data()](Index row) { return row < 0 ? missing : cells[row]; }));
    Column result = *this;
    result.values = std::move(chosen);
    return result;
}

Column Column::asText() const
{
    QStringList texts;
    for (Index row = 0; row < values.size(); ++row)
        texts.append(text(row));
    Column result = fromTexts(name, texts);
    result.role = role;
    return result;
}

bool Column::isBlank() const
{
    return std::all_of(values.begin(), values.end(), [](double value) { return std::isnan(value); });
}

void Column::append(const Column &more)
{
    mayBeOffScale |= more.mayBeOffScale;
    if (kind != more.kind && !more.isBlank()) {
        if (isBlank())
            kind = more.kind;
        else if (kind == ColumnKind::Text)
            return append(more.asText());
        else if (more.kind == ColumnKind::Text && holdsCodes(name, role))
            *this = asText();
        else
            throw Error(Text::tr("Column “%1” holds another kind of value than it did before.").arg(name));
    }
    if (kind == ColumnKind::Time && more.kind == kind) {
        if (!zoneOfUnit(unit) && zoneOfUnit(more.unit))
            unit = more.unit;
        values.append(onClockOf(*this, more).values);
        return;
    }
    if (kind != ColumnKind::Text || labels == more.labels) {
        values.append(more.values);
        return;
    }
    // Serial numbers are compared by their text, and searching all of them for each new one would be in vain.
    constexpr qsizetype newest = 256;
    const bool areSerialNumbers = labels.size() > newest && 10 * labels.size() > 9 * values.size();
    values.append(relabelled(more, labels, areSerialNumbers ? newest : labels.size()));
}

void Column::dropUnusedLabels()
{
    QStringList used;
    values = relabelled(*this, used, 0);
    labels = used;
}

} // namespace plumbline
