#pragma once

#include "models/burn/cellinputs.h"
#include "models/burn/lesson.h"
#include "models/burn/scaling.h"
#include "models/core/progress.h"

namespace plumbline::burn {

/// A map from good photographs alone: each cell's Mahalanobis distance from theirs.
struct Novelty {
    Scaling whitening;
    /// The log squared distance that the worst cell of a good photograph rarely passes, and how that varies.
    float limit = 0;
    float spread = 1;

    /// `heldOutPeaks` gets the highest log odds of each example under a fit without its part, or `missing`.
    static Novelty fit(const Lesson &lesson, std::span<const int> parts, std::vector<double> &heldOutPeaks,
                       const Progress &progress);

    VectorF logOdds(const CellInputs &cells) const;
    VectorF logOdds(const Cells &cells) const { return logOdds(CellInputs(cells, CellInputs::Local)); }
    /// Some cell is beyond the limit by more than the limit is uncertain when it comes from a few photographs.
    bool isClearlyNovel(const CellInputs &cells) const;

    template <class A>
    void fields(A &a)
    {
        a("whitening", whitening);
        a("limit", limit);
        a("spread", spread);
    }
};

} // namespace plumbline::burn
