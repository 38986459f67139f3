#pragma once

#include "models/records/join.h"
#include "models/table/table.h"

namespace plumbline::dimension {

/// Where a study's shots stand in production.
struct ShotPlaces : Identities {
    /// For each restart of the counter, the position of the first shot since.
    Rows restarts;

    Index roundOf(Index shot) const
    {
        return std::upper_bound(restarts.begin(), restarts.end(), shot) - restarts.begin();
    }
    /// The positions [first, second) of a round's shots.
    std::pair<Index, Index> shotsOf(Index round) const;
};

/// Settings as they are logged: a row for each change, which holds until the next, also across a restart of the
/// counter.
struct SettingsLog {
    /// A file that has been taken, with the round that each of its rows was put in.
    struct Taken {
        QString checksum;
        Series<double> rounds;

        template <class A>
        void fields(A &a)
        {
            a("checksum", checksum);
            a("rounds", rounds);
        }
    };

    Column ids;
    /// Blank where the log has none.
    Column times{.kind = ColumnKind::Time};
    Series<double> rounds;
    /// Numbers and text. A blank cell has been filled from the change before.
    Table values;
    std::vector<Taken> taken;

    Index count() const { return ids.values.size(); }
    /// A number that names the run of shots which a change begins.
    double runOf(Index change) const { return ids.values[change] + 1e12 * rounds[change]; }
    /// Takes the changes in this table, whose rows may also repeat what is known. `delivered` has the shots that came
    /// with it. Returns whether there were any.
    bool add(const Column &moreIds, Table more, const ShotPlaces &shots, const Rows &delivered);
    /// The same for settings that came in these shots' own rows.
    bool addOfShots(const Table &more, const ShotPlaces &shots, const Rows &delivered);

    struct InForce {
        /// For each shot, the row of the log; -1 before the first.
        Rows changes;
        /// How far the shot is from that change: in ids if they are numbers of one round, else in shots.
        std::vector<double> distances;
    };
    InForce inForce(const ShotPlaces &places, const Rows &shots) const;
    /// A row of settings for each shot.
    Table valuesFor(const ShotPlaces &places, const Rows &shots) const;

    template <class A>
    void fields(A &a)
    {
        a("ids", ids);
        a("times", times);
        a("rounds", rounds);
        a("values", values);
        a("taken", taken);
    }

private:
    bool insert(const Identities &more, const Series<double> &moreRounds, Table moreValues);
    Series<double> roundsFor(const Identities &more, const Table &table, const ShotPlaces &shots,
                             const Rows &delivered);
    bool hasClock() const;
    InForce inForceByTime(const ShotPlaces &places, const Rows &shots) const;
};

} // namespace plumbline::dimension
