#pragma once

#include "models/dimension/shots.h"
#include "models/table/table.h"

namespace plumbline::dimension {

/// Settings as they are logged: a row for each change, which holds until the next.
struct SettingsLog {
    Column ids;
    /// Numbers and text. A blank cell has been filled from the change before.
    Table values;

    Index count() const { return ids.values.size(); }
    /// Takes the changes in this table, whose rows may also repeat what is known. Returns whether there were any.
    bool add(const Column &moreIds, Table more);

    struct InForce {
        /// For each shot, the row of the log; -1 before the first.
        Rows changes;
        /// How far the shot is from that change: in ids if they are numbers, else in shots.
        std::vector<double> distances;
    };
    InForce inForce(const Column &shotIds, const Rows &shots) const;

    template <class A>
    void fields(A &a)
    {
        a("ids", ids);
        a("values", values);
    }
};

} // namespace plumbline::dimension
