#pragma once

#include "models/control/attribution.h"

namespace plumbline::control {

/// Gathers the faults of successive rows into alarms. Each keeps the variable that it was raised for; a fault that no
/// open alarm accounts for raises another.
class AlarmLog {
public:
    /// A row has alarmed, for these reasons, the worst first.
    void add(Index row, double statistic, std::span<const Fault> faults, const Attribution &attribution,
             const Matrix &correlations);
    /// Call for each sample, and each row that alarmed. Adds the alarms that are now over.
    void advance(std::vector<Episode> &ended);

    /// By their last rows.
    std::vector<Episode> openEpisodes() const;
    /// Keeps only the open alarms that are about the same faults as these, and goes on with these in their place.
    void carryOn(std::span<const Episode> episodes);

    template <class A>
    void fields(A &a)
    {
        a("open", m_open);
    }

private:
    /// What one alarm knows of one variable.
    struct Part {
        double blame = 0;
        Symptom symptom = Symptom::High;
        /// The alarm's age when a fault of this variable last counted as part of it.
        Index seenAt = -endingLull;
        bool hasFollowed = false;
        bool isOffToo = false;
        /// The sum of its moves times the chief's.
        double jointMoves = 0;

        template <class A>
        void fields(A &a)
        {
            a("blame", blame);
            a("symptom", symptom);
            a("seenAt", seenAt);
            a("hasFollowed", hasFollowed);
            a("isOffToo", isOffToo);
            a("jointMoves", jointMoves);
        }
    };
    struct Open {
        Episode episode;
        int chief = 0;
        /// How far off the chief has lately been.
        double chiefSize = 0;
        std::vector<Part> parts;
        /// The evidence for each symptom of the chief.
        std::vector<double> votes;
        Index age = 0;
        Index lull = 0;
        /// A later alarm has named the variable that this one's chief was following.
        bool isSuperseded = false;

        Symptom symptom() const { return parts[chief].symptom; }
        bool isAbout(const Fault &fault) const;
        bool isFollowedBy(const Fault &fault, const Attribution &attribution, const Matrix &correlations) const;
        bool includes(const Fault &fault, const Attribution &attribution, bool isFlood) const;
        void count(Index row, double statistic, const Attribution &attribution);
        void take(const Fault &fault, const Attribution &attribution);
        Episode described() const;

        template <class A>
        void fields(A &a)
        {
            a("episode", episode);
            a("chief", chief);
            a("chiefSize", chiefSize);
            a("parts", parts);
            a("votes", votes);
            a("age", age);
            a("lull", lull);
            a("isSuperseded", isSuperseded);
        }
    };

    Open *ownerOf(const Fault &fault, const Attribution &attribution, const Matrix &correlations);
    Open &raise(Index row, const Fault &fault, const Attribution &attribution);

    /// The newest first.
    std::vector<Open> m_open;
};

} // namespace plumbline::control
