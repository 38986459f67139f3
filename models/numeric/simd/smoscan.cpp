#include "models/numeric/simd/smoscan.h"

namespace plumbline::simd {
namespace {

std::ptrdiff_t lastPlaceOf(double value, const double *values, std::ptrdiff_t size)
{
    std::ptrdiff_t place = 0;
#pragma omp simd reduction(max : place)
    for (std::ptrdiff_t i = 0; i < size; ++i) {
        const std::ptrdiff_t here = values[i] == value ? i : 0;
        place = here > place ? here : place;
    }
    return place;
}

} // namespace

SmoExtremes moveSlopes(const SmoArrays a, double step, const float *rowUp, const float *rowDown)
{
    double highest = -barred;
    double lowest = barred;
#pragma omp simd reduction(max : highest) reduction(min : lowest)
    for (std::ptrdiff_t i = 0; i < a.size; ++i) {
        const double slope = a.slopes[i] - step * (double(rowUp[i]) - double(rowDown[i]));
        const double up = slope - a.cannotRise[i];
        const double down = slope + a.cannotFall[i];
        a.slopes[i] = slope;
        a.scratch[i] = up;
        highest = up > highest ? up : highest;
        lowest = down < lowest ? down : lowest;
    }
    return {lastPlaceOf(highest, a.scratch, a.size), highest, lowest};
}

std::ptrdiff_t bestFaller(const SmoArrays a, double highest, const float *rowUp)
{
    double best = 0;
#pragma omp simd reduction(max : best)
    for (std::ptrdiff_t i = 0; i < a.size; ++i) {
        const double gap = highest - a.slopes[i] - a.cannotFall[i];
        const double curvature = 1 - double(rowUp[i]);
        const double gain = (gap > 0 ? gap * gap : 0) / (curvature > 1e-12 ? curvature : 1e-12);
        a.scratch[i] = gain;
        best = gain > best ? gain : best;
    }
    return lastPlaceOf(best, a.scratch, a.size);
}

} // namespace plumbline::simd
