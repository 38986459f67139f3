#pragma once

#include "models/table/table.h"

#include <map>

namespace plumbline {

/// Under what verdicts were given.
struct Terms {
    /// See Study::version().
    int version = 0;
    /// The tolerance of each size, where a later measurement has to be held against it.
    std::map<QString, Tolerance> limits;

    bool operator==(const Terms &) const = default;
    template <class A>
    void fields(A &a)
    {
        a("version", version);
        a("limits", limits);
    }
};

/// What a source delivers at one time: rows, or finished files (images, or the curves of a shot each).
struct Arrival {
    Table rows;
    QStringList files;
    /// The folder that the files are named relative to, if they lie in it.
    QString folder;
    /// As in a Time column.
    double time = missing;
    /// If the journal is being replayed: the lines that were given at the time, which stand, and their terms.
    Table issued;
    Terms terms;
};

/// What is published with an alarm's sentence.
struct AlarmDetail {
    /// Of the row on which it began; missing if the rows have none.
    double time = missing;
    /// A variable's name, and two words for scripts.
    QString cause;
    QString symptom;
    QString severity;

    template <class A>
    void fields(A &a)
    {
        a("time", time);
        a("cause", cause);
        a("symptom", symptom);
        a("severity", severity);
    }
};

/// What came of an arrival.
struct Outcome {
    /// The lines that `predict`, `classify` or `monitor` prints.
    Table lines;
    /// A sentence for each alarm, predicted scrap or rejected part that began with this arrival.
    QStringList alarms;
    /// A sentence for each file that had to be passed over.
    QStringList problems;
    Terms terms;
    /// For each of the alarms, or for none.
    std::vector<AlarmDetail> alarmDetails;
};

} // namespace plumbline
