#pragma once

#include "models/studies/burn/results.h"

namespace plumbline::burn {

/// Which images the browser shows, and in what order.
struct ImageFilter {
    enum class Show { All, Inspected, ToReview, Reviewed, Rejected, Disagreeing, Unlabelled, Labelled, Picked };
    enum class Order { Added, Class, Confidence, Area, ReviewState, Disagreement };

    Show show = Show::All;
    /// For Show::Picked, in their order.
    Numbers picked;
    /// Empty for any.
    QString className;
    double highestConfidence = 1;
    double leastAreaPercent = 0;
    Order order = Order::Added;

    std::vector<EntryPointer> apply(const BurnStudy &study) const;
};

} // namespace plumbline::burn
