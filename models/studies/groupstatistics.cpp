#include "models/studies/groupstatistics.h"

#include "models/core/parallel.h"
#include "models/numeric/distributions.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace plumbline {
namespace {

/// One group within one block of rows.
struct Accumulator {
    GroupStatistics group;
    /// Sums are of the distances from the first value, which keeps their digits.
    double origin = missing;
    double sum = 0;
    /// The sample has every so many values; a power of two.
    Index stride = 1;

    void thinTo(Index wider)
    {
        std::vector<double> &sample = group.sample;
        const auto step = std::size_t(wider / std::exchange(stride, wider));
        for (std::size_t i = 0; i * step < sample.size(); ++i)
            sample[i] = sample[i * step];
        sample.resize((sample.size() + step - 1) / step);
    }

    /// The sums are copied, so that they stay in registers.
    void add(const double *values, const double *isBad, Index from, Index to, Index step)
    {
        constexpr std::size_t mostSampled = 8192;
        Index count = group.count, judged = 0, bad = 0;
        double first = origin, distances = 0, squares = 0, least = group.least, most = group.most;
        for (Index row = from; row < to; row += step) {
            judged += !std::isnan(isBad[row]);
            bad += isBad[row] > 0;
            const double value = values[row];
            if (value != value)
                continue;
            if ((count++ & (stride - 1)) == 0) [[unlikely]] {
                first = count == 1 ? value : first;
                group.sample.push_back(value);
                if (group.sample.size() > mostSampled)
                    thinTo(2 * stride);
            }
            distances += value - first;
            squares += (value - first) * (value - first);
            least = std::min(least, value);
            most = std::max(most, value);
        }
        std::tie(origin, group.count, group.least, group.most) = std::tuple(first, count, least, most);
        sum += distances;
        group.sumOfSquares += squares;
        group.judged += judged;
        group.bad += bad;
    }
};

/// A blank key goes under minus infinity, so that it can be looked up.
std::vector<Accumulator> accumulate(const Characteristic &of, const Series<double> &keys, Index begin, Index end)
{
    std::vector<Accumulator> groups;
    // Labels' positions and cavities' numbers are small, and need no hashing.
    std::vector<int> placeOfSmall(4096, -1);
    std::unordered_map<double, int> placeOfOther;
    const auto placeAt = [&](Index row) {
        const double key = std::isnan(keys[row]) ? -HUGE_VAL : keys[row];
        const bool isSmall = key >= 0 && key < 4096 && key == int(key);
        int &place = isSmall ? placeOfSmall[int(key)] : placeOfOther.try_emplace(key, -1).first->second;
        if (place < 0) {
            place = int(groups.size());
            groups.push_back({{.key = key, .firstRow = row}});
        }
        return place;
    };
    // Keys mostly come in runs, as lots do, or in turns, as cavities do. So rows are taken a pattern at a time.
    constexpr Index longestTurn = 64, mostAtOnce = 4096;
    const double *cells = keys.data();
    for (Index row = begin; row < end;) {
        const double *turnEnd = cells + std::min(end, row + longestTurn + 1);
        const double *again = std::find(cells + row + 1, turnEnd, cells[row]);
        const Index turn = again == turnEnd ? 1 : again - (cells + row);
        const Index to =
            std::mismatch(cells + row + turn, cells + std::min(end, row + mostAtOnce), cells + row).first - cells;
        for (Index first = row; first < row + turn; ++first) {
            const int place = placeAt(first);
            groups[place].add(of.values.values.data(), of.isBad.data(), first, to, turn);
        }
        row = to;
    }
    for (Accumulator &one : groups) {
        if (const auto count = double(one.group.count); count > 0) {
            one.group.mean = one.origin + one.sum / count;
            one.group.sumOfSquares = std::max(0.0, one.group.sumOfSquares - one.sum * one.sum / count);
        }
    }
    return groups;
}

/// From the distances of two estimates to their own limits (Zou and Donner's method, which is Newcombe's for shares).
Difference recovered(const Difference &before, const Difference &after)
{
    const double value = after.value - before.value;
    return {value, value - std::hypot(after.value - after.low, before.high - before.value),
            value + std::hypot(after.high - after.value, before.value - before.low)};
}

} // namespace

double GroupStatistics::deviation() const
{
    return count > 1 ? std::sqrt(sumOfSquares / double(count - 1)) : missing;
}

double GroupStatistics::ppk(const Tolerance &tolerance) const
{
    const double room = std::min(tolerance.high.value_or(HUGE_VAL) - mean, mean - tolerance.low.value_or(-HUGE_VAL));
    return tolerance.isSet() && deviation() > 0 ? room / (3 * deviation()) : missing;
}

void GroupStatistics::add(const GroupStatistics &other)
{
    judged += other.judged;
    bad += other.bad;
    if (other.count == 0)
        return;
    const double step = count > 0 ? other.mean - mean : 0, share = double(other.count) / double(count + other.count);
    sumOfSquares += other.sumOfSquares + step * step * double(count) * share;
    mean = count > 0 ? mean + step * share : other.mean;
    count += other.count;
    least = std::min(least, other.least);
    most = std::max(most, other.most);
}

std::vector<GroupStatistics> statisticsByGroup(const Characteristic &characteristic, const Series<double> &keys)
{
    constexpr Index rowsInBlock = 1 << 20;
    std::vector<std::vector<Accumulator>> blocks(keys.size() / rowsInBlock + 1);
    parallelBlocks(keys.size(), rowsInBlock, {}, [&](Index begin, Index end) {
        blocks[begin / rowsInBlock] = accumulate(characteristic, keys, begin, end);
    });
    std::map<double, Accumulator> merged;
    for (std::vector<Accumulator> &block : blocks) {
        for (Accumulator &part : block) {
            const auto [place, isNew] = merged.try_emplace(part.group.key, part);
            if (isNew)
                continue;
            Accumulator &whole = place->second;
            const Index stride = std::max(whole.stride, part.stride);
            whole.thinTo(stride);
            part.thinTo(stride);
            whole.group.add(part.group);
            whole.group.sample.append_range(part.group.sample);
        }
    }
    std::vector<GroupStatistics> groups;
    for (auto &[key, whole] : merged) {
        // Sorting the samples takes longer than all the rest, so many groups of a very long study share half a million.
        const std::size_t enough =
            keys.size() > rowsInBlock ? std::clamp<std::size_t>(rowsInBlock / 2 / merged.size(), 1024, 16'384) : 16'384;
        while (whole.group.sample.size() > enough)
            whole.thinTo(2 * whole.stride);
        groups.push_back(std::move(whole.group));
        groups.back().key = std::isinf(key) ? missing : key;
    }
    parallelFor(std::ssize(groups), {}, [&](Index i) { std::ranges::sort(groups[i].sample); });
    std::ranges::sort(groups, {}, &GroupStatistics::firstRow);
    return groups;
}

/// Welch's interval.
Difference differenceOfMeans(const GroupStatistics &before, const GroupStatistics &after, double risk)
{
    const double a = std::pow(before.deviation(), 2) / double(before.count),
                 b = std::pow(after.deviation(), 2) / double(after.count), value = after.mean - before.mean;
    const double degrees = (a + b) * (a + b) / (a * a / double(before.count - 1) + b * b / double(after.count - 1));
    const double margin = a + b == 0 ? 0 : studentQuantile(1 - risk / 2, degrees) * std::sqrt(a + b);
    return {value, value - margin, value + margin};
}

Difference differenceOfDeviations(const GroupStatistics &before, const GroupStatistics &after)
{
    const auto estimate = [](const GroupStatistics &group) {
        const auto limit = [&](double tail) {
            return std::sqrt(group.sumOfSquares / chiSquaredQuantile(tail, double(group.count - 1)));
        };
        return Difference{group.deviation(), limit(0.975), limit(0.025)};
    };
    return recovered(estimate(before), estimate(after));
}

Difference differenceOfPpk(const GroupStatistics &before, const GroupStatistics &after, const Tolerance &tolerance)
{
    // Bissell's approximation.
    const auto estimate = [&](const GroupStatistics &group) {
        const double ppk = group.ppk(tolerance), count = double(group.count);
        const double margin = normalQuantile(0.975) * std::sqrt(1 / (9 * count) + ppk * ppk / (2 * (count - 1)));
        return Difference{ppk, ppk - margin, ppk + margin};
    };
    return recovered(estimate(before), estimate(after));
}

Difference differenceOfBadShares(const GroupStatistics &before, const GroupStatistics &after)
{
    // Wilson's interval, which holds for no scrap at all too.
    const auto estimate = [](const GroupStatistics &group) {
        const double share = group.badShare(), weight = std::pow(normalQuantile(0.975), 2) / double(group.judged);
        const double middle = (share + weight / 2) / (1 + weight),
                     half = std::sqrt(weight * (share * (1 - share) + weight / 4)) / (1 + weight);
        return Difference{share, middle - half, middle + half};
    };
    return recovered(estimate(before), estimate(after));
}

} // namespace plumbline
