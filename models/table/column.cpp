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
    std::vector<double> positions(more.labels.size(), missing);
    std::vector<double> added = more.values.toVector();
    for (double &value : added) {
        if (std::isnan(value))
            continue;
        double &position = positions[std::size_t(value)];
        if (std::isnan(position)) {
            const QString &label = more.labels[qsizetype(value)];
            const qsizetype known = labels.indexOf(label, std::max<qsizetype>(0, labels.size() - searched));
            position = double(known >= 0 ? known : labels.size());
            if (known < 0)
                labels.append(label);
        }
        value = position;
    }
    values.append(std::span<const double>(added));
}

} // namespace plumbline
