#include "models/control/simd/panel.h"

#include <Eigen/Core>

namespace plumbline::simd {
namespace {

// Four quarters, so that the sums stay in registers and do not wait for each other.
constexpr std::ptrdiff_t quarter = lanes / 4;
using Quarter = Eigen::Array<double, quarter, 1>;

} // namespace

void multiplyPanel(const double *panel, const Block<const double> weights, double *result)
{
    for (std::ptrdiff_t column = 0; column < weights.columns; ++column, result += lanes) {
        const double *weight = weights.data + column * weights.stride;
        Quarter a = Quarter::Zero(), b = a, c = a, d = a;
        const double *input = panel;
        for (std::ptrdiff_t row = 0; row < weights.rows; ++row, input += lanes) {
            a += weight[row] * Quarter::Map(input);
            b += weight[row] * Quarter::Map(input + quarter);
            c += weight[row] * Quarter::Map(input + 2 * quarter);
            d += weight[row] * Quarter::Map(input + 3 * quarter);
        }
        Quarter::Map(result) = a;
        Quarter::Map(result + quarter) = b;
        Quarter::Map(result + 2 * quarter) = c;
        Quarter::Map(result + 3 * quarter) = d;
    }
}

void appendSquaredLengths(double *panel, std::ptrdiff_t columns)
{
    for (std::ptrdiff_t lane = 0; lane < lanes; lane += quarter) {
        Quarter sum = Quarter::Zero();
        for (std::ptrdiff_t column = 0; column < columns; ++column)
            sum += Quarter::Map(panel + column * lanes + lane).square();
        Quarter::Map(panel + columns * lanes + lane) = sum;
        Quarter::Map(panel + (columns + 1) * lanes + lane).setOnes();
    }
}

double moveAverages(double *averages, const double *values, std::ptrdiff_t count, double weight)
{
    Quarter squares = Quarter::Zero();
    std::ptrdiff_t i = 0;
    for (; i + quarter <= count; i += quarter) {
        const Quarter moved = (1 - weight) * Quarter::Map(averages + i) + weight * Quarter::Map(values + i);
        Quarter::Map(averages + i) = moved;
        squares += moved.square();
    }
    double sum = squares.sum();
    for (; i < count; ++i) {
        averages[i] = (1 - weight) * averages[i] + weight * values[i];
        sum += averages[i] * averages[i];
    }
    return sum;
}

} // namespace plumbline::simd
