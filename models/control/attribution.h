#pragma once

#include "models/control/episode.h"
#include "models/control/samples.h"

#include <optional>

namespace plumbline::control {

/// A reading that is an alarm in itself, whatever the statistic says.
struct Fault {
    int variable = 0;
    Symptom symptom = Symptom::Wild;
    /// For how many rows it has been so.
    Index rows = 1;
};

/// Follows each variable's part in the statistic, and gathers alarming samples into episodes.
class Attribution {
public:
    void start(Index variables, double lambda);
    /// Forgets the averages, as the chart does when it restarts.
    void restart();

    void observe(Index row, const double *surprises);
    /// The sample last observed has alarmed. Returns the variable most to blame.
    int alarm(Index row, double statistic, std::span<const Fault> faults);
    /// The sample last observed has not. Returns the episode, if it is now over.
    std::optional<Episode> calm();

    std::optional<Episode> openEpisode() const;
    void dropEpisode() { m_open.reset(); }

    template <class A>
    void fields(A &a)
    {
        a("lambda", m_lambda);
        a("means", m_means);
        a("squares", m_squares);
        a("recent", m_recent);
        a("recentRows", m_recentRows);
        a("observed", m_observed);
        a("open", m_open);
        a("evidence", m_evidence);
        a("lull", m_lull);
    }

private:
    Index likelyOnset(int variable) const;
    Symptom symptomOf(Index variable) const;

    double m_lambda = 0.1;
    Vector m_means;
    Vector m_squares;
    Matrix m_recent; ///< A ring with a column for each sample.
    std::vector<Index> m_recentRows;
    Index m_observed = 0;
    std::optional<Episode> m_open;
    Matrix m_evidence; ///< For each variable, the blame that it has earned by each symptom in the open episode.
    Index m_lull = 0;
};

} // namespace plumbline::control
