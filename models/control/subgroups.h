#pragma once

#include "models/control/samples.h"

#include <optional>

namespace plumbline::control {

/// For each variable: its readings' mean, their number, and their sum of squares about that mean.
struct Subgroup {
    Vector means;
    Vector counts;
    Vector squares;
    bool followsGap = false;

    template <class A>
    void fields(A &a)
    {
        a("means", means);
        a("counts", counts);
        a("squares", squares);
        a("followsGap", followsGap);
    }
};

/// Gathers rows into rational subgroups. One ends when it is full or, if it is short, when the next one's label
/// arrives.
class Subgrouper {
public:
    /// Takes a row with its subgroup's label, which may be missing, and returns the subgroup that this ends, if any.
    /// `size` is 2 or more.
    std::optional<Subgroup> add(std::span<const double> row, double label, bool followsGap, Index size);

    template <class A>
    void fields(A &a)
    {
        a("open", m_open);
        a("rows", m_rows);
        a("label", m_label);
    }

private:
    Subgroup close();

    Subgroup m_open;
    Index m_rows = 0;
    double m_label = 0;
};

/// Where each run of equal labels begins, cut to at most `size` rows, and then the number of rows.
std::vector<Index> subgroupStarts(Index rows, std::span<const double> labels, Index size);
/// The rows of a full subgroup: with labels, the length that nine in ten runs of equal ones do not exceed.
Index subgroupSizeOf(std::span<const double> labels, Index withoutLabels);

/// A baseline as subgroups, a row for each. Subgroups of one have no counts and squares.
struct Subgroups {
    Index size = 1;
    Matrix means;
    Matrix counts;
    Matrix squares;
    std::vector<bool> followsGap;
    /// The row on which each subgroup was seen to end.
    std::vector<Index> endRows;

    static Subgroups of(const Matrix &rows, std::span<const double> labels, const std::vector<bool> &rowFollowsGap,
                        Index size);
};

/// The covariance of single rows about their subgroup's mean, from the rows without blanks.
struct PooledCovariance {
    Matrix covariance;
    Index degrees = 0;

    static PooledCovariance of(const Matrix &rows, std::span<const double> labels, Index size);
};

} // namespace plumbline::control
