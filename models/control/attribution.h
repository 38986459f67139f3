#pragma once

#include "models/control/guarding.h"
#include "models/control/samples.h"

namespace plumbline::control {

/// Follows each variable of one product, to say which is behind an alarm: by its guards, and by its surprises, which
/// are its errors from what all the others imply.
class Attribution {
public:
    Attribution() = default;
    Attribution(Index variables, double lambda);
    /// Forgets the averages, as the chart does when it restarts.
    void restart();

    /// Adds what the guards object to.
    void observe(Index row, std::span<const Guards> guards, const double *surprises, const double *moves,
                 const double *spreads, std::vector<Fault> &faults);
    /// If the fault's variable has merely followed one that has moved further, that one's fault.
    std::optional<Fault> faultBehind(const Fault &fault, const Matrix &correlations) const;
    /// For an alarm that no guard explains.
    Fault likeliestFault() const;

    Index variableCount() const { return m_means.size(); }
    /// In standard deviations; 0 beyond the variables.
    double moveOf(int variable) const { return variable < variableCount() ? m_guarding[variable].move : 0; }
    double blameOf(int variable) const;
    Symptom symptomOf(int variable) const;
    /// The row on which its change probably began.
    Index likelyOnset(int variable) const;

    template <class A>
    void fields(A &a)
    {
        a("lambda", m_lambda);
        a("means", m_means);
        a("squares", m_squares);
        a("guarding", m_guarding);
        a("shifts", m_shifts);
        a("recent", m_recent);
        a("recentRows", m_recentRows);
        a("observed", m_observed);
    }

private:
    double m_lambda = 0.1;
    Vector m_means;
    Vector m_squares;
    std::vector<Guarding> m_guarding;
    Vector m_shifts; ///< Each variable's own level, on the scale of the mean surprises.
    Matrix m_recent; ///< A ring of surprises, with a column for each sample.
    std::vector<Index> m_recentRows;
    Index m_observed = 0;
};

} // namespace plumbline::control
