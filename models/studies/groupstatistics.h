#pragma once

#include "models/studies/characteristic.h"

#include <cmath>

namespace plumbline {

struct GroupStatistics {
    /// The cell that its items have in the column of groups.
    double key = missing;
    Index firstRow = 0;
    /// Of the values that are not blank.
    Index count = 0;
    double mean = missing;
    double sumOfSquares = 0;
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    Index judged = 0;
    Index bad = 0;
    /// Rising: all the values or, of a large group, an even sample.
    std::vector<double> sample;

    double deviation() const;
    double ppk(const Tolerance &tolerance) const;
    double badShare() const { return judged > 0 ? double(bad) / double(judged) : missing; }
    /// Takes in another group's figures, but not its sample.
    void add(const GroupStatistics &other);
};

/// In the order of their first rows. Items with a blank key are a group too.
std::vector<GroupStatistics> statisticsByGroup(const Characteristic &characteristic, const Series<double> &keys);

/// A difference with its 95 % confidence limits.
struct Difference {
    double value = missing;
    double low = missing;
    double high = missing;

    bool isSure() const { return low > 0 || high < 0; }
};

// Each is that of `after` less that of `before`.
Difference differenceOfMeans(const GroupStatistics &before, const GroupStatistics &after, double risk = 0.05);
Difference differenceOfDeviations(const GroupStatistics &before, const GroupStatistics &after);
Difference differenceOfPpk(const GroupStatistics &before, const GroupStatistics &after, const Tolerance &tolerance);
Difference differenceOfBadShares(const GroupStatistics &before, const GroupStatistics &after);

} // namespace plumbline
