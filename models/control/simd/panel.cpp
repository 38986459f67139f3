#include "models/control/simd/panel.h"

#include <Eigen/Core>

namespace plumbline::simd {
namespace {

constexpr std::ptrdiff_t quarter = lanes / 4;
using Quarter = Eigen::Array<double, quarter, 1>;

/// As many as have room for their sums in the processor's registers.
constexpr int columnsAtOnce = EIGEN_MAX_STATIC_ALIGN_BYTES >= 64 ? 4 : 1;

template <int Columns>
void multiplyColumns(const double *panel, const double *weights, std::ptrdiff_t rows, std::ptrdiff_t stride,
                     double *result)
{
    Quarter sums[4 * Columns];
#pragma GCC unroll 16
    for (Quarter &sum : sums)
        sum.setZero();
    for (std::ptrdiff_t row = 0; row < rows; ++row, panel += lanes) {
#pragma GCC unroll 16
        for (int i = 0; i < 4 * Columns; ++i)
            sums[i] += weights[i / 4 * stride + row] * Quarter::Map(panel + i % 4 * quarter);
    }
#pragma GCC unroll 16
    for (int i = 0; i < 4 * Columns; ++i)
        Quarter::Map(result + i * quarter) = sums[i];
}

} // namespace

void multiplyPanel(const double *panel, const Block<const double> weights, double *result)
{
    const auto [data, rows, columns, stride] = weights;
    std::ptrdiff_t column = 0;
    for (; column + columnsAtOnce <= columns; column += columnsAtOnce)
        multiplyColumns<columnsAtOnce>(panel, data + column * stride, rows, stride, result + column * lanes);
    for (; column < columns; ++column)
        multiplyColumns<1>(panel, data + column * stride, rows, stride, result + column * lanes);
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
