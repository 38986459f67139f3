#include "models/control/attribution.h"

#include "models/numeric/statistics.h"

namespace plumbline::control {
namespace {

constexpr Index remembered = 128;
constexpr std::size_t mostSuspects = 8;
constexpr int symptomCount = int(Symptom::Stuck) + 1;

} // namespace

void Attribution::start(Index variables, double lambda)
{
    *this = {};
    m_lambda = lambda;
    m_means = m_squares = Vector::Zero(variables);
    m_recent.setZero(variables, remembered);
    m_recentRows.resize(remembered);
    restart();
}

void Attribution::restart()
{
    m_means.setZero();
    m_squares.setOnes();
}

void Attribution::observe(Index row, const double *surprises)
{
    const Index slot = m_observed++ % remembered;
    m_recentRows[slot] = row;
    const auto now = Vector::Map(surprises, m_means.size());
    m_recent.col(slot) = now;
    m_means += m_lambda * (now - m_means);
    m_squares += m_lambda * (now.cwiseAbs2() - m_squares);
}

Symptom Attribution::symptomOf(Index variable) const
{
    // Compared with what a steady offset would have added to the mean square by now.
    const double mean = m_means[variable];
    if (mean * mean < 0.25 * (m_squares[variable] - 1) && std::abs(mean) < 1)
        return Symptom::Erratic;
    return mean > 0 ? Symptom::High : Symptom::Low;
}

/// Splits the latest surprises where a change of mean and spread explains them best. The earlier ones have a spread of
/// their own too, because new samples surprise more than those that the chart was fitted to.
Index Attribution::likelyOnset(int variable) const
{
    const auto cost = [](Index count, double squares) {
        const double variance = std::max(squares / double(std::max<Index>(count, 1)), 1.0);
        return squares / variance + (variance > 1 ? double(count) * std::log(variance) : 0);
    };
    const Index known = std::min(m_observed, remembered);
    const double allSquares = m_recent.row(variable).squaredNorm();
    double sum = 0;
    double squares = 0;
    double least = std::numeric_limits<double>::infinity();
    Index onset = 0;
    for (Index count = 1; count <= known; ++count) {
        const Index slot = (m_observed - count) % remembered;
        sum += m_recent(variable, slot);
        squares += m_recent(variable, slot) * m_recent(variable, slot);
        const double total =
            cost(known - count, allSquares - squares) + cost(count, squares - sum * sum / double(count));
        if (total < least) {
            least = total;
            onset = m_recentRows[slot];
        }
    }
    return onset;
}

int Attribution::alarm(Index row, double statistic, std::span<const Fault> faults)
{
    if (!m_open)
        m_evidence.setZero(m_means.size(), symptomCount);
    int cause = 0;
    if (faults.empty()) {
        const Vector blame = m_means.array().square() + (m_squares.array() - 1).max(0).square() / 2 + 1e-300;
        const double total = blame.sum();
        blame.maxCoeff(&cause);
        for (Index variable = 0; variable < blame.size(); ++variable)
            m_evidence(variable, int(symptomOf(variable))) += blame[variable] / total;
    } else {
        cause = faults.front().variable;
        for (const Fault &fault : faults)
            m_evidence(fault.variable, int(fault.symptom)) += 1 / double(faults.size());
    }
    if (!m_open)
        m_open = {row, row, faults.empty() ? likelyOnset(cause) : row + 1 - faults.front().rows, 0, statistic};
    m_open->last = row;
    m_open->peak = std::max(m_open->peak, statistic);
    ++m_open->samplesOver;
    m_lull = 0;
    return cause;
}

std::optional<Episode> Attribution::calm()
{
    if (!m_open || ++m_lull < endingLull)
        return std::nullopt;
    std::optional<Episode> ended = openEpisode();
    m_open.reset();
    return ended;
}

std::optional<Episode> Attribution::openEpisode() const
{
    std::optional<Episode> episode = m_open;
    if (!episode)
        return episode;
    const Vector innocence = -m_evidence.rowwise().sum() / double(episode->samplesOver);
    for (const Index variable : risingOrder(asSpan(innocence))) {
        if (episode->suspects.size() == mostSuspects || (!episode->suspects.empty() && innocence[variable] > -0.001))
            break;
        int symptom = 0;
        m_evidence.row(variable).maxCoeff(&symptom);
        episode->suspects.push_back({int(variable), -innocence[variable], Symptom(symptom)});
    }
    return episode;
}

} // namespace plumbline::control
