#include "models/studies/dimension/earlierreadings.h"

#include "models/table/offscale.h"

#include <bit>
#include <ranges>
#include <set>
#include <unordered_map>

namespace plumbline::dimension {

void EarlierReadings::add(const QString &size, const std::vector<std::pair<Index, double>> &readings)
{
    if (readings.empty())
        return;
    auto &[keys, values] = m_bySize[size];
    std::set<std::pair<Index, quint64>> known;
    for (const auto [key, value] : std::views::zip(keys, values))
        known.emplace(Index(key), std::bit_cast<quint64>(value));
    for (const auto &[key, value] : readings) {
        if (known.emplace(key, std::bit_cast<quint64>(value)).second) {
            keys.append(double(key));
            values.append(value);
            std::erase(m_settled[size], key);
        }
    }
}

Rows EarlierReadings::rowsInDoubt(const QString &size, const Ledger &ledger,
                                  const std::function<bool(Index, double)> &isBad) const
{
    const auto found = m_bySize.find(size);
    if (found == m_bySize.end())
        return {};
    std::unordered_multimap<Index, double> byKey;
    for (const auto [key, value] : std::views::zip(found->second.first, found->second.second))
        byKey.emplace(Index(key), value);
    if (const auto settled = m_settled.find(size); settled != m_settled.end()) {
        for (const Index key : settled->second)
            byKey.erase(key);
    }
    Rows rows;
    for (Index row = 0; row < ledger.count() && !byKey.empty(); ++row) {
        const auto [first, end] = byKey.equal_range(ledger.keyAt(row));
        if (std::any_of(first, end, [&](const auto &reading) { return isBad(row, reading.second); }))
            rows.push_back(row);
    }
    return rows;
}

std::optional<Column> EarlierReadings::textsOf(const Column &size, const Ledger &ledger, Index from, Index to) const
{
    const auto found = m_bySize.find(size.name);
    if (found == m_bySize.end())
        return std::nullopt;
    const Column readings{.values = found->second.second};
    std::multimap<Index, Index> byKey;
    for (const auto [place, key] : std::views::enumerate(found->second.first))
        byKey.emplace(Index(key), place);
    QStringList texts(to - from);
    for (Index row = from; row < to; ++row) {
        const auto [first, end] = byKey.equal_range(ledger.keyAt(row));
        QString &text = texts[row - from];
        for (const Index place : std::ranges::subrange(first, end) | std::views::values) {
            if (!isSameCell(readings.values[place], size.values[row]))
                text += (text.isEmpty() ? QString() : QStringLiteral("; ")) + readings.text(place);
        }
    }
    return Column::fromTexts({}, texts);
}

} // namespace plumbline::dimension
