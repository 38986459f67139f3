#include "models/records/ledger.h"

#include "models/core/archive.h"
#include "models/core/translate.h"
#include "models/records/roles.h"
#include "models/records/selection.h"
#include "models/table/clocks.h"

#include <cmath>

namespace plumbline {
namespace {

struct Shelved {
    LedgerPage page;
    QByteArray attachment;

    template <class A>
    void fields(A &a)
    {
        a("page", page);
        a("attachment", attachment);
    }
};

void padTo(Table &table, Index count)
{
    if (const Index lacking = count - table.rowCount(); lacking > 0) {
        for (Column &column : table.columns)
            column.values.append(Series(std::vector(lacking, missing)));
    }
}

/// Rows beyond the table's end are blank.
Table paddedSlice(Table table, Index from, Index to)
{
    table = table.slice(std::min(from, table.rowCount()), std::min(to, table.rowCount()));
    padTo(table, to - from);
    return table;
}

/// The same as Table::append, for a table that may end before `count` rows, or have no columns yet.
void appendAt(Table &table, Index count, const Table &more)
{
    if (more.columns.empty())
        return;
    if (table.columns.empty())
        table = more.slice(0, 0);
    padTo(table, count);
    table.append(more);
}

/// Replaces whole rows, or adds them beyond the end.
void putRows(Table &table, const Rows &positions, const Table &lines)
{
    if (positions.empty())
        return;
    const Index before = table.rowCount();
    if (positions.front() >= before && isOneRange(positions))
        return appendAt(table, positions.front(), lines);
    Rows order = rowRange(0, before);
    for (Index i = 0; i < std::ssize(positions); ++i) {
        order.resize(std::max<std::size_t>(order.size(), positions[i] + 1), -1);
        order[positions[i]] = before + i;
    }
    appendAt(table, before, lines);
    table = table.selected(order);
}

LedgerPage sliceOf(const LedgerPage &page, Index from, Index to)
{
    return {Table{page.rows.columns}.slice(from, to), page.numbers.slice(from, to),
            page.keys.empty() ? page.keys : page.keys.slice(from, to), paddedSlice(page.issued, from, to),
            paddedSlice(page.earlier, from, to)};
}

void appendPage(LedgerPage &page, const LedgerPage &more)
{
    if (!page.keys.empty() || !more.keys.empty()) {
        page.keys = page.keys.empty() ? page.numbers : page.keys;
        page.keys.append(more.keys.empty() ? more.numbers : more.keys);
    }
    appendAt(page.issued, page.count(), more.issued);
    appendAt(page.earlier, page.count(), more.earlier);
    page.rows.append(more.rows);
    page.numbers.append(more.numbers);
}

void selectVerdicts(LedgerPage &page, const Rows &positions)
{
    for (Table *table : {&page.issued, &page.earlier}) {
        padTo(*table, page.count());
        *table = table->selected(positions);
    }
}

} // namespace

Index Ledger::positionOf(Index number) const
{
    return count() == lastNumber ? std::clamp<Index>(number - 1, 0, lastNumber) : positionAmong(numbers, number);
}

std::pair<Index, Index> Ledger::positionsOf(RowRange range) const
{
    const Index from = positionOf(range.first);
    return {from, std::max(from, positionOf(std::min(range.last, lastNumber) + 1))};
}

bool Ledger::holds(Index number) const
{
    const Index position = positionOf(number);
    return position < count() && numbers[position] == double(number);
}

double Ledger::valueAt(const Column &column, Index number) const
{
    return holds(number) ? column.values[positionOf(number)] : missing;
}

RowRange Ledger::keysAt(const Rows &positions) const
{
    RowRange range{lastNumber + 1, 0};
    for (const Index position : positions)
        range = {std::min(range.first, keyAt(position)), std::max(range.last, keyAt(position))};
    return range;
}

void Ledger::append(const Table &more)
{
    rows.append(more);
    grow(std::move(rows));
}

void Ledger::grow(Table longer)
{
    rows = std::move(longer);
    const Series<double> added = numbersFrom(lastNumber + 1, rows.rowCount() - count());
    if (!keys.empty())
        keys.append(added);
    numbers.append(added);
    lastNumber += added.size();
}

void Ledger::keep(const Rows &positions)
{
    if (!positions.empty() && isOneRange(positions)) {
        const Table whole = rows;
        static_cast<LedgerPage &>(*this) = sliceOf(*this, positions.front(), positions.back() + 1);
        rows.origins = whole.origins;
        rows.notes = whole.notes;
        return;
    }
    selectVerdicts(*this, positions);
    rows.columns.push_back({.values = numbers});
    rows = rows.selected(positions);
    numbers = rows.columns.back().values;
    rows.columns.pop_back();
    if (!keys.empty())
        keys = valuesAt(keys.span(), positions);
}

void Ledger::reorder(const Rows &order)
{
    selectVerdicts(*this, order);
    rows = rows.selected(order);
    keys = valuesAt((keys.empty() ? numbers : keys).span(), order);
}

Index Ledger::issue(const Rows &positions, const Table &lines, int version)
{
    Rows open, openLines;
    const bool areAllNew = isOneRange(positions) && (positions.empty() || positions.front() >= issued.rowCount());
    std::vector<bool> isTaken(areAllNew ? 0 : count());
    for (Index line = 0; line < std::ssize(positions) && !areAllNew; ++line) {
        if (const Index position = positions[line]; !isIssued(position) && !isTaken[position]) {
            isTaken[position] = true;
            open.push_back(position);
            openLines.push_back(line);
        }
    }
    Table stored = areAllNew ? lines : lines.selected(openLines);
    stored.columns.insert(stored.columns.begin(),
                          {QStringLiteral("version"), std::vector<double>(stored.rowCount(), version)});
    putRows(issued, areAllNew ? positions : open, stored);
    return stored.rowCount();
}

void Ledger::withdraw(const Rows &positions, const Table &beside)
{
    Table former = issued.selected(positions);
    former.columns.insert(former.columns.end(), beside.columns.begin(), beside.columns.end());
    Rows first, lines;
    for (Index line = 0; line < std::ssize(positions); ++line) {
        if (positions[line] >= earlier.rowCount() || std::isnan(earlier.columns.front().values[positions[line]])) {
            first.push_back(positions[line]);
            lines.push_back(line);
        }
    }
    putRows(earlier, first, former.selected(lines));
    putRows(issued, positions, issued.selected(Rows(positions.size(), -1)));
}

Table Ledger::context(const std::vector<double> &shiftStarts) const
{
    Table found = contextOf(rows, shiftStarts);
    if (!idColumn(found))
        found.columns.insert(found.columns.begin(),
                             {.name = Text::tr("Row"), .values = numbers, .role = ColumnRole::Id});
    return found;
}

QList<ColumnRole> Ledger::contextRolesHeld(bool hasShifts) const
{
    QList<ColumnRole> roles;
    for (const ColumnRole role : contextRoles) {
        if (role == ColumnRole::Id || columnWithRole(rows, role) ||
            (role == ColumnRole::Shift && hasShifts && timeColumn(rows)))
            roles.append(role);
    }
    return roles;
}

Table Ledger::results(Index from, Index to, const Table &verdicts) const
{
    Table added = verdicts;
    const Table versions = paddedSlice(issued, from, to);
    added.columns.push_back({QStringLiteral("version"), versions.columns.empty() ? std::vector(to - from, missing)
                                                                                 : versions.columns.front().values});
    for (Column column : paddedSlice(earlier, from, to).columns) {
        column.name.prepend(u"earlier_");
        added.columns.push_back(std::move(column));
    }
    Table table;
    std::vector<const Column *> context;
    const auto add = [&](const Column &source, QString name) {
        while (table.names().contains(name) || added.names().contains(name))
            name += u'_';
        Column &column = table.columns.emplace_back(source);
        column.name = name;
        column.values = column.values.slice(from, to);
    };
    for (const ColumnRole role : contextRoles) {
        if (const Column *column = context.emplace_back(columnWithRole(rows, role)))
            add(*column, roleWord(role));
        else if (role == ColumnRole::Id)
            add({.values = numbers}, roleWord(role));
    }
    for (const Column &column : rows.columns) {
        if (std::find(context.begin(), context.end(), &column) == context.end())
            add(column, column.name);
    }
    table.columns.insert(table.columns.end(), added.columns.begin(), added.columns.end());
    return table;
}

void Ledger::shelve(Index from, Index to, const std::function<Extras(Index, Index)> &extrasOf)
{
    const Column *id = columnWithRole(rows, ColumnRole::Id);
    for (Index first = from; first < to; first += Shelves::mostRows) {
        const Index end = std::min(to, first + Shelves::mostRows);
        Extras extras = extrasOf(first, end);
        Shelved shelved{sliceOf(*this, first, end), std::move(extras.attachment)};
        for (Column &column : shelved.page.rows.columns) {
            if (column.kind == ColumnKind::Text)
                column.dropUnusedLabels();
        }
        const Table &table = shelved.page.rows;
        Shelf shelf{.rows = {Index(numbers[first]), Index(numbers[end - 1])},
                    .count = end - first,
                    .contents = Blob(toBytes(shelved)),
                    .times = Shelf::Extent::of(timeColumn(table)),
                    .ids = Shelf::Extent::of(id ? table.find(id->name) : nullptr),
                    .tally = std::move(extras.tally)};
        shelf.noteContexts(table);
        // Rows without times are no younger than their shelf.
        if (std::isnan(shelf.times.highest))
            shelf.times.highest = wallClockNow();
        shelves.add(std::move(shelf));
    }
    for (Table *table : {&rows, &issued, &earlier})
        table->removeRows(std::min(from, table->rowCount()), std::min(to, table->rowCount()));
    numbers = without(numbers, from, to);
    if (!keys.empty())
        keys = without(keys, from, to);
}

std::vector<Ledger::Recalled> Ledger::recall(RowRange range, const Progress &progress)
{
    std::vector<Recalled> recalled;
    if (!shelves.hold(range))
        return recalled;
    LedgerPage whole = sliceOf(*this, 0, 0);
    whole.rows.origins = rows.origins;
    whole.rows.notes = rows.notes;
    Index next = 0;
    for (const Shelf &shelf : shelves.take(range)) {
        progress.check();
        const Index before = std::exchange(next, positionAmong(numbers, shelf.rows.first));
        appendPage(whole, sliceOf(*this, before, next));
        auto shelved = fromBytes<Shelved>(shelf.contents.bytes());
        recalled.push_back({shelf.rows, whole.count(), whole.count() + shelf.count, std::move(shelved.attachment)});
        appendPage(whole, shelved.page);
    }
    appendPage(whole, sliceOf(*this, next, count()));
    static_cast<LedgerPage &>(*this) = std::move(whole);
    return recalled;
}

Rows formerPositions(const std::vector<Ledger::Recalled> &recalled, Index count)
{
    Rows former(count, 0);
    for (const Ledger::Recalled &part : recalled)
        std::fill(former.begin() + part.from, former.begin() + part.to, -1);
    Index next = 0;
    for (Index &position : former)
        position = position < 0 ? position : next++;
    return former;
}

} // namespace plumbline
