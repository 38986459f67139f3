#pragma once

#include "models/dimension/sizemodel.h"

namespace plumbline::dimension {

enum class Rival { Auto, Paper, PlainBls, Svr, Neighbours, Perceptron, Ridge, Mean };

/// One model's try at the held-out shots.
struct Entry {
    Rival rival = Rival::Auto;
    double norm = missing;
    std::vector<double> predicted;
    double fitSeconds = 0;
    double secondsPerShot = 0;

    template <class A>
    void fields(A &a)
    {
        a("rival", rival);
        a("norm", norm);
        a("predicted", predicted);
        a("fitSeconds", fitSeconds);
        a("secondsPerShot", secondsPerShot);
    }
};

/// Fits every rival on `train` and predicts `test`. As in the paper, BLS, SVR, KNN and MLP get the published inputs
/// after the published screening; the default and ridge regression get all inputs.
std::vector<Entry> compareModels(const Shots &shots, std::span<const double> sizes, const Rows &train, const Rows &test,
                                 const std::vector<bool> &publishedInputs, FitOptions options,
                                 const Progress &progress);

} // namespace plumbline::dimension
