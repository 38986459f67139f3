#pragma once

// Names the matrix types without Eigen's headers, which would double the time to compile a widget.

namespace Eigen {
template <class Scalar, int Rows, int Columns, int Options, int MostRows, int MostColumns>
class Matrix;
} // namespace Eigen

namespace plumbline {

// Rows are observations and columns are variables.
using Matrix = Eigen::Matrix<double, -1, -1, 0, -1, -1>;
using Vector = Eigen::Matrix<double, -1, 1, 0, -1, 1>;
using MatrixF = Eigen::Matrix<float, -1, -1, 0, -1, -1>;
using VectorF = Eigen::Matrix<float, -1, 1, 0, -1, 1>;

} // namespace plumbline
