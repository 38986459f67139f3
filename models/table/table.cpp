#include "models/table/table.h"

#include "models/core/error.h"
#include "models/core/parallel.h"
#include "models/core/rows.h"
#include "models/core/translate.h"

#include <QFileInfo>

#include <algorithm>

namespace plumbline {

QStringList Table::names() const
{
    QStringList result;
    for (const Column &column : columns)
        result.append(column.name);
    return result;
}

QString Table::title() const
{
    return origins.empty() ? Text::tr("the table") : QFileInfo(origins.back().path).fileName();
}

const Column *Table::find(const QString &name) const
{
    for (const Column &column : columns) {
        if (column.name == name)
            return &column;
    }
    const auto alike = [wanted = QStringView(name).trimmed()](const Column &column) {
        return QStringView(column.name).trimmed().compare(wanted, Qt::CaseInsensitive) == 0;
    };
    if (std::count_if(columns.begin(), columns.end(), alike) != 1)
        return nullptr;
    return &*std::find_if(columns.begin(), columns.end(), alike);
}

Column *Table::find(const QString &name)
{
    return const_cast<Column *>(std::as_const(*this).find(name));
}

const Column &Table::column(const QString &name) const
{
    if (const Column *found = find(name))
        return *found;
    constexpr qsizetype mostListed = 20;
    QStringList listed = names().mid(0, mostListed);
    if (columnCount() > mostListed)
        listed.append(QStringLiteral("…"));
    throw Error(Text::tr("There is no column “%1” in %2. Its columns are: %3.").arg(name, title(), listed.join(u", ")));
}

Table Table::slice(Index from, Index to) const
{
    Table part = *this;
    for (Column &column : part.columns)
        column.values = column.values.slice(from, to);
    return part;
}

Table Table::selected(std::span<const Index> rows) const
{
    Table part = *this;
    constexpr Index cellsWorthAThread = 1 << 18;
    parallelBlocks(columnCount(), cellsWorthAThread / (std::ssize(rows) + 1) + 1, {}, [&](Index begin, Index end) {
        for (Index i = begin; i < end; ++i)
            part.columns[i] = columns[i].selected(rows);
    });
    return part;
}

void Table::removeRows(Index from, Index to)
{
    for (Column &column : columns) {
        column.values = without(column.values, from, to);
        if (column.kind == ColumnKind::Text)
            column.dropUnusedLabels();
    }
}

void Table::append(const Table &more)
{
    const auto alike = [](const Column &a, const Column &b) { return a.kind == b.kind && a.name == b.name; };
    const bool isLong = more.rowCount() > 10'000;
    // Live rows come one at a time with the same columns, and then nothing can fail halfway.
    if (!isLong && more.origins.empty() && more.notes.isEmpty() &&
        std::equal(columns.begin(), columns.end(), more.columns.begin(), more.columns.end(), alike)) {
        for (std::size_t i = 0; i < columns.size(); ++i)
            columns[i].append(more.columns[i]);
        return;
    }
    const Index before = rowCount();
    Table joined = *this;
    std::vector<bool> used(more.columns.size());
    std::vector<const Column *> matches;
    for (const Column &column : columns) {
        const Column *match = more.find(column.name);
        matches.push_back(match && find(match->name) == find(column.name) ? match : nullptr);
        if (matches.back())
            used[match - more.columns.data()] = true;
    }
    parallelBlocks(columnCount(), isLong ? 1 : columnCount() + 1, {}, [&](Index begin, Index end) {
        for (Index i = begin; i < end; ++i) {
            if (matches[i])
                joined.columns[i].append(*matches[i]);
            else
                joined.columns[i].values.append(Series<double>(std::vector<double>(more.rowCount(), missing)));
        }
    });
    for (std::size_t i = 0; i < used.size(); ++i) {
        if (used[i])
            continue;
        Column &added = joined.columns.emplace_back(more.columns[i]);
        added.values = std::vector<double>(before, missing);
        added.values.append(more.columns[i].values);
    }
    joined.origins.insert(joined.origins.end(), more.origins.begin(), more.origins.end());
    joined.notes.append(more.notes);
    *this = std::move(joined);
}

} // namespace plumbline
