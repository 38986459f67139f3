#include "models/control/attribution.h"

#include <ranges>

namespace plumbline::control {
namespace {

constexpr Index remembered = 128;

/// Grows with the evidence for a change of mean, or of spread.
double blameFor(double mean, double meanSquare)
{
    return mean * mean + std::pow(std::max(meanSquare - 1, 0.0), 2) / 2;
}

} // namespace

Attribution::Attribution(Index variables, double lambda)
    : m_lambda(lambda), m_means(variables), m_squares(variables), m_guarding(variables), m_shifts(variables),
      m_recent(Matrix::Zero(variables, remembered)), m_recentRows(remembered)
{
    restart();
}

void Attribution::restart()
{
    m_means.setZero();
    m_squares.setOnes();
    m_shifts.setZero();
    std::ranges::fill(m_guarding, Guarding());
}

void Attribution::observe(Index row, std::span<const Guards> guards, const double *surprises, const double *moves,
                          const double *spreads, std::vector<Fault> &faults)
{
    const Index slot = m_observed++ % remembered;
    m_recentRows[slot] = row;
    const auto now = Vector::Map(surprises, m_means.size());
    m_recent.col(slot) = now;
    m_means += m_lambda * (now - m_means);
    m_squares += m_lambda * (now.cwiseAbs2() - m_squares);
    for (int j = 0; j < variableCount(); ++j) {
        m_guarding[j].add(guards[j], j, moves[j], spreads[j], faults);
        m_shifts[j] = m_guarding[j].level / guards[j].sample.highLevel;
    }
}

/// Surprises point to a variable that has moved alone. One that others follow, or that is there twice, surprises less
/// than its own level says.
double Attribution::blameOf(int variable) const
{
    const double shift = m_shifts[variable];
    return std::max(blameFor(m_means[variable], m_squares[variable]), blameFor(shift, 1 + shift * shift)) + 1e-300;
}

Symptom Attribution::symptomOf(int variable) const
{
    const double mean =
        std::max(m_means[variable], m_shifts[variable], [](double a, double b) { return a * a < b * b; });
    // Compared with what a steady offset would have added to the mean square by now.
    if (mean * mean < 0.25 * (m_squares[variable] - 1) && std::abs(mean) < 1)
        return Symptom::Erratic;
    return mean > 0 ? Symptom::High : Symptom::Low;
}

std::optional<Fault> Attribution::faultBehind(const Fault &fault, const Matrix &correlations) const
{
    std::optional<Fault> behind;
    if (fault.symptom != Symptom::High && fault.symptom != Symptom::Low)
        return behind;
    const double move = moveOf(fault.variable), sign = fault.symptom == Symptom::High ? 1 : -1;
    double furthest = std::max(std::abs(move), 1.5);
    for (int j = 0; j < variableCount() && move * sign > 0; ++j) {
        if (std::abs(moveOf(j)) > furthest && correlations(fault.variable, j) * moveOf(j) / move > 0.5) {
            furthest = std::abs(moveOf(j));
            behind = {
                j, moveOf(j) > 0 ? Symptom::High : Symptom::Low, fault.severity, fault.witness, fault.excess, furthest};
        }
    }
    return behind;
}

Fault Attribution::likeliestFault() const
{
    const int variable =
        std::ranges::max(std::views::iota(0, int(variableCount())), {}, [this](int j) { return blameOf(j); });
    return {variable, symptomOf(variable), Severity::Minor, Fault::Witness::Averages, 1, 0};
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

} // namespace plumbline::control
