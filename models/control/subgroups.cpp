#include "models/control/subgroups.h"

#include "models/control/whitening.h"
#include "models/core/rows.h"
#include "models/numeric/statistics.h"

#include <utility>

namespace plumbline::control {
namespace {

/// Some exports name a subgroup on its first row only, so a blank label goes on with the one before.
bool startsAnother(double label, double current)
{
    return !std::isnan(label) && label != current;
}

} // namespace

std::vector<Index> subgroupStarts(Index rows, std::span<const double> labels, Index size)
{
    std::vector<Index> starts{0};
    double current = labels.empty() ? missing : labels.front();
    for (Index row = 1; row < rows; ++row) {
        const bool another = !labels.empty() && startsAnother(labels[row], current);
        if (another)
            current = labels[row];
        if (another || row - starts.back() == size)
            starts.push_back(row);
    }
    starts.push_back(rows);
    return starts;
}

Index subgroupSizeOf(std::span<const double> labels, Index withoutLabels)
{
    if (labels.empty())
        return withoutLabels;
    const std::vector<Index> starts = subgroupStarts(std::ssize(labels), labels, std::ssize(labels));
    std::vector<double> lengths;
    for (std::size_t i = 1; i < starts.size(); ++i)
        lengths.push_back(double(starts[i] - starts[i - 1]));
    std::ranges::sort(lengths);
    return Index(lengths[(lengths.size() - 1) * 9 / 10]);
}

std::optional<Subgroup> Subgrouper::add(std::span<const double> row, double label, bool followsGap, Index size)
{
    std::optional<Subgroup> cutShort;
    if (m_rows > 0 && startsAnother(label, m_label))
        cutShort = close();
    m_label = std::isnan(label) ? m_label : label;
    if (m_rows++ == 0) {
        const Vector none = Vector::Zero(std::ssize(row));
        m_open = {none, none, none};
    }
    m_open.followsGap |= followsGap;
    for (Index j = 0; j < std::ssize(row); ++j) {
        if (const double step = row[j] - m_open.means[j]; !std::isnan(row[j])) {
            m_open.means[j] += step / ++m_open.counts[j];
            m_open.squares[j] += step * (row[j] - m_open.means[j]);
        }
    }
    return m_rows == size ? close() : cutShort;
}

Subgroup Subgrouper::close()
{
    m_rows = 0;
    m_open.means = (m_open.counts.array() > 0).select(m_open.means, missing);
    return std::exchange(m_open, {});
}

Subgroups Subgroups::of(const Matrix &rows, std::span<const double> labels, const std::vector<bool> &rowFollowsGap,
                        Index size)
{
    if (size == 1)
        return {size, rows, {}, {}, rowFollowsGap, rowRange(0, rows.rows())};
    Subgroups groups{size, rows, rows, rows};
    Subgrouper grouper;
    Vector row;
    for (Index at = 0; at < rows.rows(); ++at) {
        row = rows.row(at);
        if (const auto group =
                grouper.add(asSpan(row), labels.empty() ? missing : labels[at], rowFollowsGap[at], size)) {
            const Index next = std::ssize(groups.endRows);
            groups.means.row(next) = group->means;
            groups.counts.row(next) = group->counts;
            groups.squares.row(next) = group->squares;
            groups.followsGap.push_back(group->followsGap);
            groups.endRows.push_back(at);
        }
    }
    for (Matrix *matrix : {&groups.means, &groups.counts, &groups.squares})
        matrix->conservativeResize(std::ssize(groups.endRows), Eigen::NoChange);
    return groups;
}

PooledCovariance PooledCovariance::of(const Matrix &rows, std::span<const double> labels, Index size)
{
    PooledCovariance pooled{Matrix::Zero(rows.cols(), rows.cols())};
    const std::vector<Index> starts = subgroupStarts(rows.rows(), labels, size);
    for (std::size_t group = 1; group < starts.size(); ++group) {
        std::vector<Index> whole;
        for (Index row = starts[group - 1]; row < starts[group]; ++row) {
            if (rows.row(row).allFinite())
                whole.push_back(row);
        }
        if (whole.size() > 1) {
            pooled.covariance += covarianceOf(rows(whole, Eigen::all)) * double(whole.size() - 1);
            pooled.degrees += std::ssize(whole) - 1;
        }
    }
    pooled.covariance /= double(std::max<Index>(pooled.degrees, 1));
    return pooled;
}

} // namespace plumbline::control
