#include "models/table/column.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/table/clocks.h"
#include "models/table/numbertext.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace plumbline {
namespace {

bool isBlank(const Column &column)
{
    return std::all_of(column.values.begin(), column.values.end(), [](double value) { return std::isnan(value); });
}

/// The column's values as positions in `labels`. A label that is not among the `searched` last ones there is added.
Series<double> relabelled(const Column &column, QStringList &labels, qsizetype searched)
{
    std::vector<double> positions(column.labels.size(), missing);
    std::vector<double> values = column.values.toVector();
    for (double &value : values) {
        if (std::isnan(value))
            continue;
        double &position = positions[std::size_t(value)];
        if (std::isnan(position)) {
            const QString &label = column.labels[qsizetype(value)];
            const qsizetype known = labels.indexOf(label, std::max<qsizetype>(0, labels.size() - searched));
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
        return {};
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
    std::vector<double> chosen(rows.size());
    std::transform(rows.begin(), rows.end(), chosen.begin(),
                   [&](Index row) { return row < 0 ? missing : values[row]; });
    Column result = *this;
    result.values = std::move(chosen);
    return result;
}

void Column::append(const Column &more)
{
    if (kind == ColumnKind::Text && more.kind != kind && !isBlank(*this) && !isBlank(more)) {
        QStringList texts;
        for (Index row = 0; row < more.values.size(); ++row)
            texts.append(more.text(row));
        return append(fromTexts(name, texts));
    }
    if (kind != more.kind && !isBlank(more)) {
        if (!isBlank(*this))
            throw Error(Text::tr("Column “%1” holds another kind of value than it did before.").arg(name));
        kind = more.kind;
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
    // Only the newest labels are searched, so that a column of serial numbers grows in constant time.
    constexpr qsizetype searched = 256;
    values.append(relabelled(more, labels, searched));
}

void Column::dropUnusedLabels()
{
    QStringList used;
    values = relabelled(*this, used, 0);
    labels = used;
}

} // namespace plumbline
