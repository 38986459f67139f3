#include "models/dimension/ensemble.h"

#include "models/core/parallel.h"

#include <array>
#include <cmath>
#include <optional>

namespace plumbline::dimension {
namespace {

enum Member { Linear, Broad, Shallow, Deep, MemberCount };

/// One without each fold of each horizon, and one on all shots.
constexpr int forestsOfAShape = 2 * foldCount + 1;

/// Five chains each leave one stretch of shots out of every choice they make, so that their opinion on it is honest.
/// Only their last output weights are then fitted to all shots.
class EnsembleFitter {
public:
    EnsembleFitter(const Examples &examples, Seed seed) : m_examples(examples), m_seed(seed)
    {
        for (const Horizon horizon : horizons)
            m_fit.heldOut[horizon].resize(examples.count(), MemberCount);
        m_fit.relevance = Vector::Zero(examples.z.cols());
    }

    EnsembleFit fit(const Progress &progress) &&
    {
        // The chains need the deep forests. The shallow ones come last, to keep every thread busy while the chains end.
        const MatrixF byShot = shotByShot(m_examples.z);
        std::optional<Ridge> linear;
        parallelFor(1 + forestsOfAShape, progress.part(0, 0.3), [&](Index task) {
            if (task == 0)
                linear.emplace(m_examples.z, m_examples.y, m_examples.weights, progress);
            else
                grow(Deep, int(task - 1), byShot, progress);
        });
        std::array<Chain, foldCount> chains;
        parallelFor(foldCount + forestsOfAShape, progress.part(0.3, 1), [&](Index task) {
            if (task < foldCount)
                chains[task] = runChain(*linear, int(task), progress);
            else
                grow(Shallow, int(task - foldCount), byShot, progress);
        });
        for (const Chain &chain : chains) {
            m_fit.ensemble.linear.add(chain.linear, 1.0 / foldCount);
            m_fit.ensemble.broad.add(chain.broad, 1.0 / foldCount);
            m_fit.relevance += chain.relevance / foldCount;
        }
        return std::move(m_fit);
    }

private:
    struct Chain {
        Network linear;
        Network broad;
        Vector relevance;
    };

    bool isIn(Horizon horizon, int fold, Index row) const { return foldOf(horizon, row, m_examples.count()) == fold; }

    void grow(Member member, int which, const MatrixF &byShot, const Progress &progress)
    {
        const bool deep = member == Deep, whole = which == forestsOfAShape - 1;
        const Horizon horizon = which < foldCount ? Horizon::Ahead : Horizon::Between;
        const int fold = whole ? -1 : which % foldCount;
        std::vector<int> rows;
        for (int row = 0; row < m_examples.count(); ++row) {
            if (m_examples.weights[row] > 0 && !isIn(horizon, fold, row))
                rows.push_back(row);
        }
        GrownForest grown = growForest(m_examples, byShot, std::move(rows), deep ? TreeShape::Deep : TreeShape::Shallow,
                                       Random(m_seed, 100 + which + (deep ? 0 : forestsOfAShape)), progress);
        for (Index row = 0; row < m_examples.count(); ++row) {
            if (isIn(horizon, fold, row))
                m_fit.heldOut[horizon](row, member) = grown.values[row];
        }
        if (whole)
            (deep ? m_fit.ensemble.deep : m_fit.ensemble.shallow) = std::move(grown.forest);
        else if (deep && horizon == Horizon::Ahead)
            m_treeRelevance[fold] = asRelevance(grown.gains.cwiseSqrt());
    }

    Chain runChain(const Ridge &linear, int stretch, const Progress &progress)
    {
        const Index width = m_examples.z.cols();
        const Cells seen = ~cellsOf(Horizon::Ahead, stretch);
        const auto fitSeen = [&](const Ridge &ridge, const Vector &penalties) {
            return ridge.solve(seen, ridge.tuned(seen, Horizon::Ahead, penalties, progress));
        };
        Chain chain;
        const Vector even = linearPenalties(asRelevance(Vector::Ones(width)));
        chain.relevance = asRelevance(fitSeen(linear, even).head(width).cwiseAbs());
        const Index first = firstOfStretch(stretch, m_examples.count());
        const auto unseen = m_examples.z.middleRows(first, firstOfStretch(stretch + 1, m_examples.count()) - first);
        chain.linear.linear = finish(linear, unseen, linearPenalties(chain.relevance), stretch, Linear, progress);

        // The trees point out inputs that matter only in steps or together, which a linear fit cannot see.
        chain.relevance = (chain.relevance + m_treeRelevance[stretch]) / 2;
        Random random(m_seed, stretch);
        {
            const BroadLayer scout(m_examples, chain.relevance, random, progress);
            chain.relevance = scout.relevanceOf(fitSeen(scout.ridge(), scout.penalties()));
        }
        const BroadLayer layer(m_examples, chain.relevance, random, progress);
        chain.broad =
            layer.network(finish(layer.ridge(), layer.values(unseen), layer.penalties(), stretch, Broad, progress));
        return chain;
    }

    /// Records the member's held-out opinions on the stretch, whose nodes are given. Returns its output weights from
    /// all shots.
    ByHorizon<Vector> finish(const Ridge &ridge, const MatrixViewF &nodes, const Vector &penalties, int stretch,
                             Member member, const Progress &progress)
    {
        const Index first = firstOfStretch(stretch, m_examples.count());
        const Index end = first + nodes.rows();
        ByHorizon<Vector> weights;
        for (const Horizon horizon : horizons) {
            const Vector tuned = ridge.tuned(~cellsOf(Horizon::Ahead, stretch), horizon, penalties, progress);
            weights[horizon] = ridge.solve(allCells, tuned);
            for (int fold = 0; fold < foldCount; ++fold) {
                if (horizon == Horizon::Ahead && fold != stretch)
                    continue;
                const VectorF values = fittedValues(nodes, ridge.solve(~cellsOf(horizon, fold), tuned));
                for (Index row = first; row < end; ++row) {
                    if (isIn(horizon, fold, row))
                        m_fit.heldOut[horizon](row, member) = values[row - first];
                }
            }
        }
        return weights;
    }

    const Examples &m_examples;
    Seed m_seed;
    EnsembleFit m_fit;
    std::array<Vector, foldCount> m_treeRelevance;
};

} // namespace

Opinions Ensemble::opinions(const MatrixViewF &z) const
{
    const ByHorizon<VectorF> ofLinear = linear.predict(z), ofBroad = broad.predict(z);
    const VectorF ofShallow = shallow.predict(z), ofDeep = deep.predict(z);
    Opinions result;
    for (const Horizon horizon : horizons) {
        result[horizon].resize(z.rows(), MemberCount);
        result[horizon] << ofLinear[horizon], ofBroad[horizon], ofShallow, ofDeep;
    }
    return result;
}

EnsembleFit fitEnsemble(const Examples &examples, Seed seed, const Progress &progress)
{
    return EnsembleFitter(examples, seed).fit(progress);
}

Vector blendShares(const MatrixF &heldOut, const Vector &y, const Vector &trust)
{
    // Weights fitted freely follow the luck of five stretches. A steep power of each member's own error does not.
    constexpr double steepness = 3.5;
    const Matrix errors = heldOut.cast<double>().colwise() - y;
    Vector squares = Vector::Constant(heldOut.cols(), 1e-12);
    for (Index member = 0; member < heldOut.cols(); ++member)
        squares[member] += errors.col(member).cwiseAbs2().dot(trust);
    const Vector shares = (squares / squares.minCoeff()).array().pow(-steepness);
    return shares / shares.sum();
}

} // namespace plumbline::dimension
