#include "models/burn/network.h"

#include "models/numeric/linalg.h"

namespace plumbline::burn {
namespace {

constexpr Index hiddenCount = 32;

constexpr Index batchSize = 128;
constexpr Index burntInBatch = 40;
constexpr Index deceptiveInBatch = 12;
constexpr float learningRate = 0.005F;
constexpr float weightDecay = 0.2F;

VectorF normals(Index count, float deviation, Random &random)
{
    return VectorF::NullaryExpr(count, [&] { return deviation * float(random.normal()); });
}

} // namespace

Network Network::meanOf(std::span<const Network> networks)
{
    const Index units = std::ssize(networks) * hiddenCount;
    Network mean{MatrixF(networks.front().weights.rows(), units), VectorF(units), VectorF(units)};
    Index first = 0;
    for (const Network &network : networks) {
        mean.weights.middleCols(first, hiddenCount) = network.weights;
        mean.biases.segment(first, hiddenCount) = network.biases;
        mean.outputWeights.segment(first, hiddenCount) = network.outputWeights / float(networks.size());
        mean.outputBias += network.outputBias / float(networks.size());
        first += hiddenCount;
    }
    return mean;
}

VectorF Network::logOdds(const CellInputs &cells) const
{
    return cells.scored(weights, [this](const MatrixF &hidden, const VectorF &shared) {
        VectorF odds = VectorF::Constant(hidden.rows(), outputBias);
        for (Index unit = 0; unit < hidden.cols(); ++unit)
            odds.array() += outputWeights[unit] * (hidden.col(unit).array() + (shared[unit] + biases[unit])).max(0);
        return odds;
    });
}

NetworkTrainer::NetworkTrainer(const Scaling &scaling, Random random)
    : m_inputCount(scaling.centre.size()), m_layerSize((m_inputCount + 1) * hiddenCount), m_centre(scaling.centre),
      m_factors(scaling.transform.diagonal()), m_random(random), m_parameters(m_layerSize + hiddenCount + 1),
      m_momentum(VectorF::Zero(m_parameters.size())), m_energy(m_momentum)
{
    m_parameters.head(m_layerSize) = normals(m_layerSize, 0.5F / std::sqrt(float(m_inputCount)), m_random);
    m_parameters.tail(hiddenCount + 1) = normals(hiddenCount + 1, 1 / std::sqrt(float(hiddenCount)), m_random);
}

Eigen::Map<const MatrixF> NetworkTrainer::layer() const
{
    return {m_parameters.data(), m_inputCount + 1, hiddenCount};
}

void NetworkTrainer::train(const TrainingSet &trainingSet, int steps, float noise, const Progress &progress)
{
    const VectorF noises = normals(16384, noise, m_random);
    const std::vector<Index> &deceptive = trainingSet.deceptive.empty() ? trainingSet.sound : trainingSet.deceptive;
    MatrixF batch = MatrixF::Ones(m_inputCount + 1, batchSize);
    for (int done = 0; done < steps; ++done) {
        progress.check();
        for (Index i = 0; i < batchSize; ++i) {
            const auto &pool = i < burntInBatch                      ? trainingSet.burnt
                               : i < burntInBatch + deceptiveInBatch ? deceptive
                                                                     : trainingSet.sound;
            const auto cell = trainingSet.inputs.col(pool[m_random.below(std::ssize(pool))]);
            batch.col(i).head(m_inputCount) =
                (cell - m_centre).cwiseProduct(m_factors) +
                noises.segment(m_random.below(noises.size() - m_inputCount), m_inputCount);
        }
        step(batch, learningRate * std::min(1.0F, 2 * (1 - float(done) / float(steps))));
    }
}

void NetworkTrainer::step(const MatrixF &batch, float rate)
{
    const auto output = m_parameters.segment(m_layerSize, hiddenCount);
    const MatrixF hidden = productF(layer(), batch, Transpose::Left).cwiseMax(0);
    const VectorF odds = (hidden.transpose() * output).array() + m_parameters[m_layerSize + hiddenCount];
    VectorF errors = (1 + (-odds.array()).min(30).exp()).inverse();
    errors.head(burntInBatch).array() -= 1;
    errors /= float(batch.cols());
    const MatrixF slopes = (output * errors.transpose()).cwiseProduct((hidden * 1e20F).cwiseMin(1));

    VectorF gradient(m_parameters.size());
    Eigen::Map<MatrixF>(gradient.data(), m_inputCount + 1, hiddenCount) = productF(batch, slopes, Transpose::Right);
    gradient.tail(hiddenCount + 1) << hidden * errors, errors.sum();
    // The tiny constants keep the averages of an idle unit clear of denormal numbers, which are slow.
    m_momentum.array() += 0.1F * (gradient.array() + 1e-20F - m_momentum.array());
    m_energy.array() += 0.01F * (gradient.array().square() + 1e-14F - m_energy.array());
    const float warmth = 1 - std::pow(0.99F, float(++m_steps));
    m_parameters.head(m_layerSize) *= 1 - rate * weightDecay;
    m_parameters.array() -= rate * std::sqrt(warmth) * m_momentum.array() / m_energy.array().sqrt();
}

Network NetworkTrainer::network() const
{
    const MatrixF weights = m_factors.asDiagonal() * layer().topRows(m_inputCount);
    return {weights, layer().row(m_inputCount).transpose() - weights.transpose() * m_centre,
            m_parameters.segment(m_layerSize, hiddenCount), m_parameters[m_layerSize + hiddenCount]};
}

} // namespace plumbline::burn
