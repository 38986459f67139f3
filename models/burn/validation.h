#pragma once

#include "models/burn/svmgrid.h"

#include <QtGlobal>

namespace plumbline::burn {

/// How photographs were classified by machines that had never seen their part.
struct Confusion {
    int classCount = 0;
    /// Row by row: a row for each label, a column for each answer.
    std::vector<qint64> counts;

    Confusion() = default;
    explicit Confusion(int classes) : classCount(classes), counts(std::size_t(classes) * std::size_t(classes)) {}

    qint64 &at(int label, int answer) { return counts[label * classCount + answer]; }
    qint64 at(int label, int answer) const { return counts[label * classCount + answer]; }
    qint64 total(int label) const;

    /// The mean, over the classes that have photographs, of the share classified rightly. Missing if none has.
    double accuracy() const;
    /// The share of defective photographs taken for good, and of good ones taken for defective.
    double missed(int good) const;
    double falselyRejected(int good) const;

    template <class A>
    void fields(A &a)
    {
        a("classCount", classCount);
        a("counts", counts);
    }
};

struct Validation {
    Confusion confusion;
    /// The number of separate parts, near-duplicates counting as one.
    int parts = 0;

    SvmGrid grid;
    std::vector<double> gridAccuracies;
    Index chosenPoint = 0;

    /// The accuracy from fewer photographs.
    std::vector<double> curveSizes;
    std::vector<double> curveAccuracies;

    template <class A>
    void fields(A &a)
    {
        a("confusion", confusion);
        a("parts", parts);
        a("grid", grid);
        a("gridAccuracies", gridAccuracies);
        a("chosenPoint", chosenPoint);
        a("curveSizes", curveSizes);
        a("curveAccuracies", curveAccuracies);
    }
};

} // namespace plumbline::burn
