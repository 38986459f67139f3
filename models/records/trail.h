#pragma once

#include "models/core/rowrange.h"
#include "models/table/table.h"

#include <QUuid>

namespace plumbline {

enum class Act {
    Exclusion,
    Override,
    Acknowledgement,
    Deletion,
    Limit,
    Fit,
    Correction,
    Report,
    Judgement,
    Archiving,
    Reversal
};

/// Who changed what, when and why.
struct TrailEntry {
    Act act = Act::Fit;
    /// A few words, such as "Tolerance of Length".
    QString what;
    /// The value before and after, if the act has such. For an acknowledgement, `now` is the action taken.
    QString was;
    QString now;
    /// For an acknowledgement, the cause found.
    QString why;
    /// The keys of the rows that it touches.
    RowRange rows;

    QString who;
    /// As in a Time column.
    double time = 0;
    /// Verdicts had been issued by then, so an auditor will want to know the reason. Not saved.
    bool needsReason = false;
    /// Both are set once it is in a project's trail.
    QUuid id;
    QUuid study;

    /// The kind of act and what it was about, in a line.
    QString summary() const;
    /// With the present time and, unless it has another, the user's name.
    TrailEntry signedNow() const;

    template <class A>
    void fields(A &a)
    {
        a("act", act);
        a("what", what);
        a("was", was);
        a("now", now);
        a("why", why);
        a("rows", rows);
        a("who", who);
        a("time", time);
        a("id", id);
        a("study", study);
    }
};

using Trail = Series<TrailEntry>;

/// The entries that lead from one list of a study's changes to another: a reversal of each that has been undone, and
/// then the new ones. Successive steps of one limit, as from a slider, are one entry.
std::vector<TrailEntry> entriesBetween(const Trail &before, const Trail &after);

/// For people: when, who, what and why.
Table trailTable(const Trail &trail);

/// The name that this run was given, or else the one that the user has told the window, or else the login's.
QString userName();
bool hasUserName();
enum class Remember { No, Yes };
void setUserName(const QString &name, Remember remember);

} // namespace plumbline
