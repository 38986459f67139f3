#pragma once

#include "models/control/samples.h"

namespace plumbline::control {

/// Gathers rows into rational subgroups. One ends when it is full or, if it is short, when the next one's label
/// arrives.
class Subgrouper {
public:
    /// Takes a row with its subgroup's label, which may be missing. If that ends a subgroup, replaces `row` with the
    /// means and returns the number of rows in them; otherwise returns 0. `size` is 2 or more.
    Index add(std::span<double> row, double label, Index size);

    template <class A>
    void fields(A &a)
    {
        a("sums", m_sums);
        a("counts", m_counts);
        a("rows", m_rows);
        a("label", m_label);
    }

private:
    Vector m_sums;
    Vector m_counts;
    Index m_rows = 0;
    double m_label = 0;
};

/// A baseline as subgroups.
struct Subgroups {
    Index size = 1;
    Matrix means;
    /// The row on which each subgroup was seen to end.
    std::vector<Index> endRows;

    /// With labels, the size is that of the median run of equal labels.
    static Subgroups of(const Matrix &rows, std::span<const double> labels, Index size);
};

/// The covariance of single rows about their subgroup's mean, from the rows without blanks.
struct PooledCovariance {
    Matrix covariance;
    Index degrees = 0;

    static PooledCovariance of(const Matrix &rows, std::span<const double> labels, Index size);
};

} // namespace plumbline::control
