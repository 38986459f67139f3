#include "models/control/dynamics.h"

#include "models/core/parallel.h"
#include "models/numeric/folds.h"
#include "models/numeric/linalg.h"

namespace plumbline::control {
namespace {

// Ridge penalties, as a number of imagined samples of standardised variables that forecast nothing.
constexpr double ownRidge = 1e-3;
constexpr double coupledRidge = 5;

std::vector<Index> counting(Index first, Index count, Index step = 1)
{
    std::vector<Index> numbers(count);
    for (Index i = 0; i < count; ++i)
        numbers[i] = first + i * step;
    return numbers;
}

/// Regresses `targets`, given as combinations of the design's columns, on some of those columns and the constant that
/// is its last. Returns the combinations that give the errors.
Matrix regress(const Matrix &products, Matrix targets, std::vector<Index> inputs, double ridge)
{
    inputs.push_back(products.rows() - 1);
    Matrix normal = products(inputs, inputs);
    normal.diagonal().head(std::ssize(inputs) - 1).array() += ridge;
    if (const std::optional<Matrix> lower = cholesky(normal))
        targets(inputs, Eigen::all) -= solveCholesky(*lower, product(products(inputs, Eigen::all), targets));
    return targets;
}

} // namespace

LaggedBaseline::LaggedBaseline(const Samples &samples, std::vector<Index> targets, int depth, const Progress &progress)
    : m_samples(samples), m_targets(std::move(targets)), m_depth(depth), m_products(stretchCount)
{
    parallelFor(stretchCount, progress, [&](Index stretch) {
        const Index width = (depth + 1) * samples.cols() + 1;
        const Index end = start(int(stretch) + 1);
        m_products[stretch].setZero(width, width);
        for (Index first = start(int(stretch)); first < end; first += 1024) {
            progress.check();
            m_products[stretch] += gram(design(targetsFrom(first, std::min<Index>(1024, end - first))));
        }
    });
}

Index LaggedBaseline::start(int stretch) const
{
    return std::ssize(m_targets) * stretch / stretchCount;
}

std::vector<Index> LaggedBaseline::targetsFrom(Index first, Index count) const
{
    return {m_targets.begin() + first, m_targets.begin() + first + count};
}

Matrix LaggedBaseline::design(const std::vector<Index> &samples) const
{
    const Index variables = m_samples.cols();
    Matrix design(samples.size(), (m_depth + 1) * variables + 1);
    for (Index column = 0; column + 1 < design.cols(); ++column) {
        const Index lag = column / variables;
        const Index variable = column % variables;
        for (Index i = 0; i < design.rows(); ++i)
            design(i, column) = m_samples(samples[i] - lag, variable);
    }
    design.rightCols(1).setOnes();
    return design;
}

Matrix LaggedBaseline::productsOf(int from, int to) const
{
    Matrix sum = Matrix::Zero(m_products[0].rows(), m_products[0].cols());
    for (int stretch = from; stretch < to; ++stretch)
        sum += m_products[stretch];
    return sum;
}

Matrix LaggedBaseline::solve(Memory memory, const Matrix &products) const
{
    const Index variables = m_samples.cols();
    Matrix toResidual = Matrix::Identity(products.rows(), variables);
    if (memory.coupled)
        return regress(products, toResidual, counting(variables, memory.order * variables), coupledRidge);
    for (Index j = 0; j < variables; ++j)
        toResidual.col(j) =
            regress(products, toResidual.col(j), counting(variables + j, memory.order, variables), ownRidge);
    return toResidual;
}

/// Adds what the other variables' past says about the errors, shrunk by half, so that it costs little if it is nothing.
Matrix LaggedBaseline::withCrossTerms(const Matrix &toResidual, const Matrix &products) const
{
    const Index variables = m_samples.cols();
    return regress(products, toResidual, counting(variables, variables), products.bottomRightCorner(1, 1).value());
}

Memory LaggedBaseline::chooseMemory(const Progress &progress) const
{
    constexpr int firstTested = 4;
    const Index variables = m_samples.cols();
    const Index tested = start(stretchCount) - start(firstTested);
    // Minus twice the log-likelihood of the forecasts, each made from earlier stretches alone.
    const auto loss = [&](Memory memory, bool crossTerms = false) {
        Vector squares = Vector::Constant(variables, 1e-9);
        for (int stretch = firstTested; stretch < stretchCount; ++stretch) {
            progress.check();
            const Matrix past = productsOf(0, stretch);
            const Matrix model = crossTerms ? withCrossTerms(solve(memory, past), past) : solve(memory, past);
            squares += product(m_products[stretch], model).cwiseProduct(model).colwise().sum().cwiseAbs().transpose();
        }
        return double(tested) * squares.array().log().sum();
    };

    constexpr double margin = 2;
    Memory best;
    double least = loss(best);
    for (int order = 1; order <= m_depth; ++order) {
        if (const double candidate = loss({order, false}); candidate < least - margin) {
            best.order = order;
            least = candidate;
        }
    }
    // Once variables are seen to drive each other, all share one set of inputs. That forecasts a little worse than
    // shrunken cross terms, but keeps every linear relation between variables, so that a broken one shows.
    const bool roomToCouple = variables > 1 && m_samples.rows() >= 5 * variables;
    if (m_depth > 0 && roomToCouple && loss(best, true) < least - 20 - double(variables))
        return {m_depth > 1 && loss({2, true}) < loss({1, true}) - margin ? 2 : 1, true};
    return best;
}

Dynamics LaggedBaseline::fit(Memory memory, int heldOut) const
{
    const Matrix products = productsOf(0, heldOut) + productsOf(heldOut + 1, stretchCount);
    Dynamics dynamics;
    dynamics.toResidual = solve(memory, products);
    dynamics.samples = Index(products.bottomRightCorner(1, 1).value());
    dynamics.covariance = product(dynamics.toResidual, product(products, dynamics.toResidual), Transpose::Left) /
                          double(dynamics.samples - 1);
    return dynamics;
}

std::vector<Index> LaggedBaseline::trainingSamples(int heldOut, Index most) const
{
    const Index gap = heldOut < 0 ? 0 : start(heldOut + 1) - start(heldOut);
    std::vector<Index> samples = evenlySpread(std::ssize(m_targets) - gap, most);
    for (Index &sample : samples)
        sample = m_targets[gap > 0 && sample >= start(heldOut) ? sample + gap : sample];
    return samples;
}

std::vector<Index> LaggedBaseline::samplesOf(int stretch, Index most) const
{
    const Index length = start(stretch + 1) - start(stretch);
    const Index count = std::min(length, most);
    return targetsFrom(start(stretch) + (length - count) / 2, count);
}

Samples LaggedBaseline::residuals(const Dynamics &dynamics, const std::vector<Index> &samples) const
{
    return product(design(samples), dynamics.toResidual);
}

} // namespace plumbline::control
