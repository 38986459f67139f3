#include "models/burn/scaling.h"

#include "models/numeric/linalg.h"

namespace plumbline::burn {

Scaling Scaling::standard(const MatrixF &examples)
{
    // Keeps a feature that is constant, such as colour from a grey camera, from blowing up.
    constexpr float leastDeviation = 2e-3F;
    const VectorF centre = examples.rowwise().mean();
    VectorF squares = VectorF::Zero(centre.size());
    for (Index i = 0; i < examples.cols(); ++i)
        squares += (examples.col(i) - centre).cwiseAbs2();
    const VectorF deviations = (squares / float(examples.cols())).cwiseSqrt().cwiseMax(leastDeviation);
    return {centre, deviations.cwiseInverse().asDiagonal()};
}

Scaling Scaling::whitened(const MatrixF &examples, std::span<const int> labels, double shrinkage)
{
    Scaling scaling = standard(examples);
    const Index size = examples.rows();
    const VectorF factors = scaling.transform.diagonal();
    MatrixF rest = factors.asDiagonal() * (examples.colwise() - scaling.centre);
    const MatrixF means = classMeans(rest, labels, *std::max_element(labels.begin(), labels.end()) + 1);
    const Matrix total = productF(rest, rest, Transpose::Right).cast<double>() / double(rest.cols());
    VectorF shares = VectorF::Zero(means.cols());
    for (const int label : labels)
        shares[label] += 1 / float(labels.size());
    const Matrix rootOfBetween = (means * shares.cwiseSqrt().asDiagonal()).cast<double>();
    const Matrix between = product(rootOfBetween, rootOfBetween, Transpose::Right);

    Matrix within = (1 - shrinkage) * (total - between);
    const double added = shrinkage * (total.trace() - between.trace()) / double(size) + 1e-3;
    within.diagonal().array() += added;
    const Matrix whitening = invertLower(cholesky(within).value());
    // The whitened `within` is the identity, so the trace of the whitened `total` needs no large product.
    const double variance = (double(size) - added * whitening.squaredNorm()) / (1 - shrinkage) +
                            product(whitening, rootOfBetween).squaredNorm();
    scaling.transform = (whitening / std::sqrt(std::max(variance, 1e-6))).cast<float>() * factors.asDiagonal();
    return scaling;
}

Scaling Scaling::joined(const Scaling &first, const Scaling &second, float share)
{
    const Index head = first.centre.size();
    const Index tail = second.centre.size();
    Scaling both{VectorF(head + tail), MatrixF::Zero(head + tail, head + tail)};
    both.centre << first.centre, second.centre;
    both.transform.topLeftCorner(head, head) = std::sqrt(1 - share) * first.transform;
    both.transform.bottomRightCorner(tail, tail) = std::sqrt(share) * second.transform;
    return both;
}

MatrixF Scaling::operator()(const MatrixViewF &examples) const
{
    return productF(transform, examples.colwise() - centre);
}

MatrixF columnsOf(const MatrixF &examples, std::span<const Index> columns)
{
    MatrixF chosen(examples.rows(), std::ssize(columns));
    for (Index i = 0; i < chosen.cols(); ++i)
        chosen.col(i) = examples.col(columns[i]);
    return chosen;
}

MatrixF classMeans(const MatrixF &examples, std::span<const int> labels, int classCount)
{
    MatrixF sums = MatrixF::Zero(examples.rows(), classCount);
    VectorF counts = VectorF::Zero(classCount);
    for (Index i = 0; i < examples.cols(); ++i) {
        sums.col(labels[i]) += examples.col(i);
        ++counts[labels[i]];
    }
    return sums * counts.cwiseMax(1).cwiseInverse().asDiagonal();
}

} // namespace plumbline::burn
