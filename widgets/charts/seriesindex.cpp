#include "widgets/charts/seriesindex.h"

namespace plumbline {
namespace {

constexpr Index blockSize = 64;

/// Items never change once added, so the same start in memory means the same items.
bool continues(const Series<double> &values, const Series<double> &earlier)
{
    return values.data() == earlier.data() && values.size() >= earlier.size();
}

} // namespace

Extremes::Extremes(const Series<double> &values, Extremes earlier) : m_values(values)
{
    if (continues(values, earlier.m_values))
        m_blocks = std::move(earlier.m_blocks);
    for (Index begin = Index(m_blocks.size()) * blockSize; begin + blockSize <= values.size(); begin += blockSize)
        m_blocks.push_back(scan(begin, begin + blockSize));
}

Range Extremes::over(Stretch stretch) const
{
    const Index firstBlock = (stretch.begin + blockSize - 1) / blockSize;
    const Index endBlock = stretch.end / blockSize;
    if (firstBlock >= endBlock)
        return scan(stretch.begin, stretch.end);
    Range range = united(scan(stretch.begin, firstBlock * blockSize), scan(endBlock * blockSize, stretch.end));
    for (Index block = firstBlock; block < endBlock; ++block)
        range = united(range, m_blocks[block]);
    return range;
}

Range Extremes::scan(Index begin, Index end) const
{
    Range range = noRange;
    for (Index i = begin; i < end; ++i)
        include(range, m_values[i]);
    return range;
}

Positions::Positions(const Series<double> &values, Index count, const Positions &earlier)
    : m_values(values.slice(0, std::min(count, values.size()))), m_size(values.empty() ? count : m_values.size())
{
    Index checked = 0;
    if (continues(m_values, earlier.m_values)) {
        checked = earlier.m_values.size();
        m_rising = earlier.m_rising;
    }
    for (Index i = checked; m_rising && i < m_values.size(); ++i)
        m_rising = std::isfinite(m_values[i]) && (i == 0 || m_values[i] >= m_values[i - 1]);
}

Stretch Positions::within(Range range, Index margin) const
{
    if (!m_rising)
        return {0, m_size};
    const Index begin = firstBeyond({0, m_size}, std::nextafter(range.from, noRange.to));
    const Index end = firstBeyond({begin, m_size}, range.to);
    return {std::max<Index>(begin - margin, 0), std::min(end + margin, m_size)};
}

Index Positions::runEnd(Stretch stretch, Range range) const
{
    Index end = stretch.begin + 1;
    if (m_rising)
        return firstBeyond({end, stretch.end}, range.to);
    while (end < stretch.end && contains(range, m_values[end]))
        ++end;
    return end;
}

Index Positions::firstBeyond(Stretch stretch, double x) const
{
    if (m_values.empty())
        return Index(std::clamp(std::floor(x), double(stretch.begin), double(stretch.end)));
    return std::upper_bound(m_values.begin() + stretch.begin, m_values.begin() + stretch.end, x) - m_values.begin();
}

} // namespace plumbline
