#include "models/core/translate.h"
#include "models/records/roles.h"
#include "models/studies/burn/results.h"

#include <ranges>

// What a selection and a comparison of groups need of a Burns study. Its rows are the images, and then those that were
// removed and still count.

namespace plumbline {

using namespace burn;

namespace {

std::vector<EntryPointer> rowsOf(const Album &album)
{
    std::vector<EntryPointer> entries = album.entries().toVector();
    entries.append_range(album.removedIn({}));
    return entries;
}

} // namespace

Table BurnStudy::context() const
{
    const std::vector<EntryPointer> entries = rowsOf(m_album);
    Table table;
    const auto addTexts = [&](ColumnRole role, const auto &cell) {
        Column column =
            Column::fromTexts(roleName(role), entries | std::views::transform(cell) | std::ranges::to<QStringList>());
        column.role = role;
        if (role == ColumnRole::Id || !column.labels.isEmpty())
            table.columns.push_back(std::move(column));
    };
    addTexts(ColumnRole::Id, [](const EntryPointer &entry) { return entry->file; });
    addTexts(ColumnRole::Lot, [](const EntryPointer &entry) { return entry->tags.lot; });
    addTexts(ColumnRole::Operator, [](const EntryPointer &entry) { return entry->tags.inspector; });
    // The time at which an example was added says nothing about production.
    const auto timeOf = [](const EntryPointer &entry) { return entry->isInspected() ? entry->time : missing; };
    table.columns.push_back({roleName(ColumnRole::Time),
                             entries | std::views::transform(timeOf) | std::ranges::to<std::vector>(),
                             ColumnKind::Time});
    return contextOf(table, bookmarks.shiftStarts);
}

QList<ColumnRole> BurnStudy::contextRolesHeld() const
{
    QList roles{ColumnRole::Id, ColumnRole::Time};
    for (const auto &[role, tag] : {std::pair(ColumnRole::Lot, &Tags::lot), {ColumnRole::Operator, &Tags::inspector}}) {
        if (std::ranges::any_of(m_album.entries(),
                                [&](const EntryPointer &entry) { return !(entry->tags.*tag).isEmpty(); }))
            roles.append(role);
    }
    if (!bookmarks.shiftStarts.empty())
        roles.append(ColumnRole::Shift);
    return roles;
}

RowRange BurnStudy::extent() const
{
    if (!isNarrowed())
        return Study::extent();
    const auto [first, last] = std::ranges::minmax(
        rowsOf(m_album) | std::views::transform([](const EntryPointer &entry) { return Index(entry->number); }));
    return {first + 1, last + 1};
}

void BurnStudy::keepOnly(const Rows &rows)
{
    m_wholeAlbum = std::make_shared<const Album>(m_album);
    m_album.keepOnly(rows);
}

QStringList BurnStudy::characteristicNames() const
{
    return {Text::tr("Burnt area")};
}

Characteristic BurnStudy::characteristic(const QString &wanted) const
{
    Characteristic found{.values = {.name = wanted, .unit = QStringLiteral("%")}, .badName = Text::tr("Rejected")};
    for (const EntryPointer &entry : rowsOf(m_album)) {
        const Result result = entry->isInspected() ? resultOf(*this, *entry) : Result();
        found.values.values.append(result.areaPercent);
        found.isBad.append(result.verdict == Verdict::Reject ? 1 : result.verdict == Verdict::Accept ? 0 : missing);
        found.numbers.append(double(entry->number + 1));
    }
    return found;
}

} // namespace plumbline
