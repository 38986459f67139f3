#pragma once

#include "models/dimension/shots.h"
#include "models/table/tolerance.h"

#include <cmath>

namespace plumbline::dimension {

/// The newest quarter of the measured shots is held out: the first of them is at this position among `measured`.
inline Index firstHeldOut(Index measured)
{
    return 3 * measured / 4;
}

/// How predictions fared against measurements that the model had not seen.
struct Tally {
    Index count = 0;
    Index covered = 0;
    Index caught = 0;
    Index missed = 0;
    Index falselyFlagged = 0;
    double squaredErrors = 0;
    /// Those of always guessing the training mean.
    double squaredGuesses = 0;

    void add(double measured, double predicted, double halfWidth, double guess, const Tolerance &tolerance)
    {
        const bool scrap = tolerance.excludes(measured), flagged = tolerance.excludes(predicted);
        ++count;
        covered += std::abs(measured - predicted) <= halfWidth;
        caught += scrap && flagged;
        missed += scrap && !flagged;
        falselyFlagged += !scrap && flagged;
        squaredErrors += (measured - predicted) * (measured - predicted);
        squaredGuesses += (measured - guess) * (measured - guess);
    }

    double error() const { return std::sqrt(squaredErrors / double(count)); }
    double guessError() const { return std::sqrt(squaredGuesses / double(count)); }
    double coverage() const { return double(covered) / double(count); }
    /// Allows for chance, and for neighbouring shots that err together.
    bool intervalsHold() const { return coverage() > 0.85 - 0.6 / std::sqrt(double(count)); }
    bool beatsGuessing() const { return error() < 0.95 * guessError(); }
};

} // namespace plumbline::dimension
