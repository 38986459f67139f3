#include "models/records/rowmatch.h"

#include "models/records/roles.h"
#include "models/table/clocks.h"
#include "models/table/readtable.h"

#include <QHash>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace plumbline {
namespace {

using Hashes = std::vector<quint64>;
using Matches = std::vector<Index>;

/// An overlap is believed if chance would give it less often than this.
constexpr double mostChance = 0.01;

/// A column that both tables have.
struct Shared {
    const Column *column;
    const Column *newerColumn;
    Series<double> existing;
    Series<double> newer;
};

quint64 mixed(quint64 hash, double value)
{
    hash ^= std::isnan(value) ? 1 : std::bit_cast<quint64>(value + 0.0);
    hash = (hash ^ (hash >> 32)) * 0x9E3779B97F4A7C15;
    return (hash ^ (hash >> 29)) * 0xBF58476D1CE4E5B9 + 1;
}

Hashes hashesOf(std::span<const Shared> columns, Series<double> Shared::*side, const Progress &progress)
{
    Hashes hashes((columns.front().*side).size());
    for (const Shared &column : columns) {
        progress.check();
        std::transform(hashes.begin(), hashes.end(), (column.*side).begin(), hashes.begin(), mixed);
    }
    return hashes;
}

/// Finds rows by their hash, those of one hash in rising order.
class RowIndex {
public:
    RowIndex(const Hashes &hashes, const Progress &progress)
        : m_hashes(hashes), m_slots(std::bit_ceil(2 * hashes.size() + 2), -1), m_next(hashes.size(), -1)
    {
        for (Index row = Index(hashes.size()) - 1; row >= 0; --row) {
            if (row % 65536 == 0)
                progress.check();
            m_next[row] = std::exchange(m_slots[slotOf(hashes[row])], row);
        }
    }

    Index first(quint64 hash) const { return m_slots[slotOf(hash)]; }
    Index next(Index row) const { return m_next[row]; }
    /// -1 unless exactly one row has the hash.
    Index only(quint64 hash) const { return first(hash) >= 0 && next(first(hash)) < 0 ? first(hash) : -1; }

private:
    std::size_t slotOf(quint64 hash) const
    {
        std::size_t slot = (hash >> 20) & (m_slots.size() - 1);
        while (m_slots[slot] >= 0 && m_hashes[m_slots[slot]] != hash)
            slot = (slot + 1) & (m_slots.size() - 1);
        return slot;
    }

    const Hashes &m_hashes;
    std::vector<Index> m_slots;
    std::vector<Index> m_next;
};

/// The chance that two rows drawn from the existing table are equal, if its columns were independent.
double chanceOfEqualRows(std::span<const Shared> columns)
{
    double chance = 1;
    for (const Shared &column : columns) {
        const Index count = std::min<Index>(column.existing.size(), 2000);
        QHash<quint64, Index> seen;
        double pairs = 0;
        for (const double value : column.existing.span().last(std::size_t(count)))
            pairs += 2.0 * double(seen[mixed(0, value)]++) + 1;
        chance *= pairs / double(count * count);
    }
    return chance;
}

/// The longest end of `existing` with which `newer` starts, by Knuth, Morris and Pratt; as the row at which it starts.
/// If all of `newer` lies within, the last place where it does.
Index overlapStart(const Hashes &existing, const Hashes &newer)
{
    std::vector<std::size_t> border(newer.size() + 1);
    const auto extended = [&](std::size_t length, quint64 hash) {
        while (length > 0 && (length == newer.size() || newer[length] != hash))
            length = border[length];
        return length + (newer[length] == hash);
    };
    for (std::size_t i = 1; i < newer.size(); ++i)
        border[i + 1] = extended(border[i], newer[i]);
    std::size_t length = 0;
    Index within = -1;
    for (std::size_t i = 0; i < existing.size(); ++i) {
        if ((length = extended(length, existing[i])) == newer.size())
            within = Index(i + 1 - length);
    }
    return within >= 0 ? within : Index(existing.size() - length);
}

/// The shift between the tables that most of their unique rows agree on, which survives corrected cells.
Index votedStart(const Hashes &existing, const Hashes &newer, const Progress &progress)
{
    const RowIndex index(existing, progress);
    std::vector<int> votes(existing.size() + newer.size());
    for (std::size_t row = 0; row < newer.size(); ++row) {
        if (const Index known = index.only(newer[row]); known >= 0)
            ++votes[std::size_t(known) + newer.size() - row];
    }
    return Index(std::max_element(votes.begin(), votes.end()) - votes.begin()) - Index(newer.size());
}

Matches matchByOverlap(std::span<const Shared> columns, const Hashes &existing, const Hashes &newer,
                       const Progress &progress)
{
    const auto existingCount = Index(existing.size());
    const auto newerCount = Index(newer.size());
    const double rowChance = std::log(chanceOfEqualRows(columns));
    Matches matches(newer.size(), -1);
    Index mostEqual = 0;
    // Row r of the newer table is taken for row r + start; a table with its newest rows on top starts below 0.
    for (const Index start : {Index(0), overlapStart(existing, newer), votedStart(existing, newer, progress)}) {
        const Index from = std::max<Index>(0, -start);
        const Index to = std::min(newerCount, existingCount - start);
        Index equal = 0;
        for (Index row = from; row < to; ++row)
            equal += newer[row] == existing[row + start];
        const Index differing = to - from - equal;
        const bool meetAtAnEnd = start == 0 || start + newerCount >= existingCount;
        const double chance = double(equal) * rowChance + double(differing) * std::log(double(to - from) + 1) +
                              (meetAtAnEnd ? 0 : std::log(double(existingCount)));
        const bool continues = start == 0 && equal == existingCount && (equal > 1 || columns.size() > 1);
        if (equal <= std::max(mostEqual, differing) || !(continues || chance < std::log(mostChance)))
            continue;
        mostEqual = equal;
        std::fill(matches.begin(), matches.end(), -1);
        std::iota(matches.begin() + from, matches.begin() + to, from + start);
    }
    return matches;
}

bool isWhole(const Series<double> &values)
{
    return std::all_of(values.begin(), values.end(),
                       [](double value) { return value == std::trunc(value) || std::isnan(value); });
}

/// A date or a lot number that most rows share with others is no key.
bool tellRowsApart(std::span<const Shared> keys, const Progress &progress)
{
    const Hashes hashes = hashesOf(keys, &Shared::existing, progress);
    const RowIndex index(hashes, progress);
    std::size_t distinct = 0;
    for (std::size_t row = 0; row < hashes.size(); ++row)
        distinct += index.first(hashes[row]) == Index(row);
    return 2 * distinct > hashes.size();
}

/// All columns that tell rows apart, since a time may be shared by two parts and a counter by two days.
std::vector<Shared> keysOf(const std::vector<Shared> &columns, const Column *named, const Progress &progress)
{
    const auto select = [&](auto isKey) {
        std::vector<Shared> keys;
        std::copy_if(columns.begin(), columns.end(), std::back_inserter(keys), isKey);
        return keys;
    };
    const auto hasRole = [](const Shared &s, ColumnRole role) {
        return s.column->role == role || s.newerColumn->role == role;
    };
    const auto isId = [&](const Shared &s) { return named ? s.column == named : hasRole(s, ColumnRole::Id); };
    if (std::any_of(columns.begin(), columns.end(), isId)) {
        const auto isFilledClock = [](const Shared &s) {
            const auto isBlank = [](double time) { return std::isnan(time); };
            return s.column->kind == ColumnKind::Time && std::none_of(s.existing.begin(), s.existing.end(), isBlank) &&
                   std::none_of(s.newer.begin(), s.newer.end(), isBlank);
        };
        return select([&](const Shared &s) { return isId(s) || isFilledClock(s); });
    }
    const std::vector<Shared> keys = select([&](const Shared &s) {
        return s.column->kind == ColumnKind::Time || hasRole(s, ColumnRole::Time) ||
               isSerialIn(*s.column, *s.newerColumn);
    });
    return !keys.empty() && tellRowsApart(keys, progress) ? keys : std::vector<Shared>();
}

/// Whether a measured column is the same in all matched rows, which shows that they are the same parts even if another
/// column has been worked out anew.
bool shareAMeasurement(std::span<const Shared> columns, const Matches &matches)
{
    const auto count = std::count_if(matches.begin(), matches.end(), [](Index known) { return known >= 0; });
    return std::any_of(columns.begin(), columns.end(), [&](const Shared &column) {
        for (std::size_t row = 0; row < matches.size(); ++row) {
            if (matches[row] >= 0 && column.newer[Index(row)] != column.existing[matches[row]])
                return false;
        }
        const double chance = chanceOfEqualRows({&column, 1});
        return !isWhole(column.existing) && chance < 0.1 && std::pow(chance, double(count)) < mostChance / 100;
    });
}

bool agree(std::span<const Shared> columns, Index existingRow, Index newerRow)
{
    return std::all_of(columns.begin(), columns.end(), [&](const Shared &column) {
        const double before = column.existing[existingRow];
        const double after = column.newer[newerRow];
        return before == after || std::isnan(before) || std::isnan(after);
    });
}

Matches matchEqualRows(const Hashes &existing, const Hashes &newer, const Progress &progress)
{
    const RowIndex index(existing, progress);
    // At the first row of each hash: the next of that hash which is still free.
    std::vector<Index> free(existing.size());
    std::iota(free.begin(), free.end(), 0);
    Matches matches(newer.size(), -1);
    for (std::size_t row = 0; row < newer.size(); ++row) {
        if (row % 65536 == 0)
            progress.check();
        if (const Index first = index.first(newer[row]); first >= 0 && free[first] >= 0)
            matches[row] = std::exchange(free[first], index.next(free[first]));
    }
    return matches;
}

Matches matchByKey(std::span<const Shared> columns, std::span<const Shared> keys, const Hashes &existing,
                   const Hashes &newer, const Progress &progress)
{
    Matches matches = matchEqualRows(existing, newer, progress);
    const Hashes existingKeys = hashesOf(keys, &Shared::existing, progress);
    const Hashes newerKeys = hashesOf(keys, &Shared::newer, progress);
    const RowIndex existingIndex(existingKeys, progress);
    const RowIndex newerIndex(newerKeys, progress);
    // Where keys repeat, as minutes do, a row that shares only its key with the last known one is the next part.
    const bool keysRepeat =
        std::any_of(existingKeys.begin(), existingKeys.end(), [&](quint64 key) { return existingIndex.only(key) < 0; });
    Matches corrected = matches;
    Index agreeing = 0;
    Index differing = 0;
    for (Index row = 0; row < Index(newer.size()); ++row) {
        if (row % 65536 == 0)
            progress.check();
        const Index known = existingIndex.only(newerKeys[row]);
        const bool hasKey =
            std::any_of(keys.begin(), keys.end(), [&](const Shared &key) { return !std::isnan(key.newer[row]); });
        if (matches[row] >= 0) {
            ++agreeing;
        } else if (known >= 0 && hasKey && newerIndex.only(newerKeys[row]) >= 0) {
            const bool agrees = agree(columns, known, row);
            ++(agrees ? agreeing : differing);
            if (agrees || !keysRepeat || known + 1 < Index(existing.size()))
                corrected[row] = known;
        }
    }
    // If most rows of one key differ, the counter has started again, and even the equal ones are new.
    return differing > agreeing && !shareAMeasurement(columns, corrected) ? Matches(newer.size(), -1) : corrected;
}

/// The very same file, or for pasted text more than one same row: a single reading may well be pasted twice.
bool wasTakenIn(const Table &existing, const Table &newer)
{
    if (newer.origins.size() != 1 || newer.origins.front().checksum.isEmpty())
        return false;
    const Origin &origin = newer.origins.front();
    return (newer.rowCount() > 1 || canReload(origin)) &&
           std::any_of(existing.origins.begin(), existing.origins.end(),
                       [&](const Origin &known) { return known.checksum == origin.checksum; });
}

std::vector<Shared> sharedColumns(const Table &existing, const Table &newer, const Progress &progress)
{
    std::vector<Shared> columns;
    for (const Column &column : existing.columns) {
        progress.check();
        if (const Column *other = newer.find(column.name)) {
            const bool asText = column.kind == ColumnKind::Text || other->kind == ColumnKind::Text;
            columns.push_back({&column, other, comparableValues(column, asText),
                               comparableValues(onClockOf(column, *other), asText)});
        }
    }
    return columns;
}

/// Pairs the rows that are equal, in their order. Where as many rows were replaced as came in their stead, or the file
/// has only grown behind them, those were corrected.
Matches alignRows(const Hashes &existing, const Hashes &newer, const Progress &progress)
{
    const RowIndex index(existing, progress), newerIndex(newer, progress);
    const auto existingCount = std::ssize(existing), newerCount = std::ssize(newer);
    Matches matches(newer.size(), -1);
    for (Index known = 0, row = 0; known < existingCount && row < newerCount;) {
        if (existing[known] == newer[row]) {
            matches[row++] = known++;
            continue;
        }
        // The two meet again at the next row that each has just once, and at the equal rows before it.
        Index rowEnd = row;
        while (rowEnd < newerCount && (index.only(newer[rowEnd]) < known || newerIndex.only(newer[rowEnd]) < 0))
            ++rowEnd;
        const bool meet = rowEnd < newerCount;
        Index knownEnd = meet ? index.only(newer[rowEnd]) : existingCount;
        const Index nextRow = rowEnd, nextKnown = knownEnd;
        while (rowEnd > row && knownEnd > known && newer[rowEnd - 1] == existing[knownEnd - 1])
            matches[--rowEnd] = --knownEnd;
        const bool wereCorrected =
            knownEnd - known == rowEnd - row || (rowEnd == newerCount && knownEnd - known < rowEnd - row);
        while (wereCorrected && known < knownEnd)
            matches[row++] = known++;
        row = nextRow;
        known = nextKnown;
    }
    return matches;
}

} // namespace

Series<double> comparableValues(const Column &column, bool asText)
{
    if (!asText)
        return column.values;
    std::vector<double> values(column.values.size(), missing);
    for (Index row = 0; row < column.values.size(); ++row) {
        if (!std::isnan(column.values[row]))
            values[row] = double(quint64(qHash(column.text(row), 1)) >> 11);
    }
    return values;
}

std::vector<Index> matchRows(const Table &existing, const Table &newer, const QString &key, const Progress &progress)
{
    const std::vector<Shared> columns = sharedColumns(existing, newer, progress);
    if (columns.empty() || existing.rowCount() == 0 || newer.rowCount() == 0)
        return Matches(newer.rowCount(), -1);
    const Hashes existingRows = hashesOf(columns, &Shared::existing, progress);
    const Hashes newerRows = hashesOf(columns, &Shared::newer, progress);
    if (wasTakenIn(existing, newer)) {
        const Matches matches = matchEqualRows(existingRows, newerRows, progress);
        if (std::find(matches.begin(), matches.end(), -1) == matches.end())
            return matches;
    }
    const std::vector<Shared> keys = keysOf(columns, key.isEmpty() ? nullptr : existing.find(key), progress);
    return keys.empty() ? matchByOverlap(columns, existingRows, newerRows, progress)
                        : matchByKey(columns, keys, existingRows, newerRows, progress);
}

std::vector<Index> matchEditedRows(const Table &existing, const Table &newer, const QString &key,
                                   const Progress &progress)
{
    const std::vector<Shared> columns = sharedColumns(existing, newer, progress);
    if (columns.empty() || existing.rowCount() == 0 || newer.rowCount() == 0)
        return Matches(newer.rowCount(), -1);
    const Hashes existingRows = hashesOf(columns, &Shared::existing, progress);
    const Hashes newerRows = hashesOf(columns, &Shared::newer, progress);
    const std::vector<Shared> keys = keysOf(columns, key.isEmpty() ? nullptr : existing.find(key), progress);
    return keys.empty() ? alignRows(existingRows, newerRows, progress)
                        : matchByKey(columns, keys, existingRows, newerRows, progress);
}

} // namespace plumbline
