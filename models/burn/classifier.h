#pragma once

#include "models/burn/judgement.h"
#include "models/burn/scaling.h"
#include "models/burn/svm.h"

#include <optional>

namespace plumbline::burn {

/// Turns margins into confidence and doubt, as they turned out on parts held out.
struct Calibration {
    /// The log odds of a right answer are slope * margin + offset.
    float slope = 4;
    float offset = 0;
    /// An untaught defect has a small margin, or lies far from its class, or a little of both. So an answer is doubted
    /// when distanceWeight * log(distance) - margin passes this limit.
    float distanceWeight = 0.5F;
    float strangenessLimit = 0;

    /// For each held-out answer: the winner's margin, the distance from its class's centre, and whether it was right.
    static Calibration fit(std::span<const double> margins, std::span<const double> distances,
                           const std::vector<bool> &right);

    Judgement judge(const VectorF &margins, float distance, std::optional<int> good) const;

    template <class A>
    void fields(A &a)
    {
        a("slope", slope);
        a("offset", offset);
        a("distanceWeight", distanceWeight);
        a("strangenessLimit", strangenessLimit);
    }
};

/// Where the scaled examples of each class lie.
struct Clusters {
    MatrixF centres;
    VectorF radii;

    static Clusters of(const MatrixF &examples, std::span<const int> labels, int classCount);

    /// From each centre, in that class's radii.
    VectorF distances(const VectorF &example) const;

    template <class A>
    void fields(A &a)
    {
        a("centres", centres);
        a("radii", radii);
    }
};

struct Classifier {
    Scaling scaling;
    Svm svm;
    Clusters clusters;
    Calibration calibration;

    /// With `notGood`, something else has shown that the answer must be another class than `good`.
    Judgement judge(const VectorF &features, std::optional<int> good, bool notGood = false) const;

    template <class A>
    void fields(A &a)
    {
        a("scaling", scaling);
        a("svm", svm);
        a("clusters", clusters);
        a("calibration", calibration);
    }
};

inline float logistic(float logOdds)
{
    return 1 / (1 + std::exp(-logOdds));
}

/// The position of the largest value.
int winnerOf(const Eigen::Ref<const VectorF> &margins);

} // namespace plumbline::burn
