#include "models/control/subgroups.h"

#include "models/control/whitening.h"
#include "models/core/series.h"
#include "models/numeric/statistics.h"

#include <utility>

namespace plumbline::control {
namespace {

/// Some exports name a subgroup on its first row only, so a blank label goes on with the one before.
bool startsAnother(double label, double current)
{
    return !std::isnan(label) && label != current;
}

/// Where each run of equal labels begins, cut to at most `size` rows, and then the number of rows.
std::vector<Index> runStarts(Index rows, std::span<const double> labels, Index size)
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

} // namespace

Index Subgrouper::add(std::span<double> row, double label, Index size)
{
    auto values = Vector::Map(row.data(), std::ssize(row));
    const auto include = [&](const Vector &one) {
        if (m_rows++ == 0)
            m_sums = m_counts = Vector::Zero(one.size());
        m_sums += one.array().isNaN().select(0, one);
        m_counts += (!one.array().isNaN()).cast<double>().matrix();
    };
    const auto close = [&] {
        values = m_sums.cwiseQuotient(m_counts);
        return std::exchange(m_rows, 0);
    };
    const Vector newest = values;
    const Index cutShort = m_rows > 0 && startsAnother(label, m_label) ? close() : 0;
    m_label = std::isnan(label) ? m_label : label;
    include(newest);
    return m_rows == size ? close() : cutShort;
}

Subgroups Subgroups::of(const Matrix &rows, std::span<const double> labels, Index size)
{
    Subgroups groups;
    groups.size = size;
    if (!labels.empty()) {
        const std::vector<Index> starts = runStarts(rows.rows(), labels, rows.rows());
        std::vector<double> lengths;
        for (std::size_t i = 1; i < starts.size(); ++i)
            lengths.push_back(double(starts[i] - starts[i - 1]));
        groups.size = Index(std::ceil(median(lengths)));
    }
    groups.means = rows;
    Subgrouper grouper;
    Vector row;
    for (Index at = 0; at < rows.rows(); ++at) {
        if (groups.size > 1) {
            row = rows.row(at);
            if (grouper.add(asSpan(row), labels.empty() ? missing : labels[at], groups.size) == 0)
                continue;
            groups.means.row(std::ssize(groups.endRows)) = row;
        }
        groups.endRows.push_back(at);
    }
    groups.means.conservativeResize(std::ssize(groups.endRows), Eigen::NoChange);
    return groups;
}

PooledCovariance PooledCovariance::of(const Matrix &rows, std::span<const double> labels, Index size)
{
    PooledCovariance pooled{Matrix::Zero(rows.cols(), rows.cols())};
    const std::vector<Index> starts = runStarts(rows.rows(), labels, size);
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
