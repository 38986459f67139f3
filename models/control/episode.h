#pragma once

#include "models/core/series.h"

#include <QString>

namespace plumbline::control {

/// What a suspect variable is doing.
enum class Symptom {
    High,
    Low,
    Erratic,
    Wild,
    NoLongerConstant,
    Stuck,
    Unknown,
    Silent,
    AboveLimit,
    BelowLimit,
    Scattered, ///< Within subgroups.
    Steady,
    UnknownProduct,
};
inline constexpr int symptomCount = int(Symptom::UnknownProduct) + 1;

enum class Severity {
    Minor,      ///< A small shift, which only the averages show.
    CannotTell, ///< The rows were not judged.
    Major,      ///< Plain to see in the readings, or a failed sensor.
    Critical,   ///< Beyond limits that the user has set.
};

struct Suspect {
    /// One past the last variable stands for the column of products.
    int variable = 0;
    /// Of the blame, from 0 to 1.
    double share = 0;
    Symptom symptom = Symptom::High;
    /// A later chart may have other variables, so the study fills this in.
    QString name;
    /// It moved with the chief suspect, as the baseline says it would.
    bool hasFollowed = false;
    /// It failed at the same time for all that is known by itself, and has no alarm of its own.
    bool isOffToo = false;

    template <class A>
    void fields(A &a)
    {
        a("variable", variable);
        a("share", share);
        a("symptom", symptom);
        a("name", name);
        a("hasFollowed", hasFollowed);
        a("isOffToo", isOffToo);
    }
};

/// An episode is over once its fault has not shown in this many samples in a row.
inline constexpr Index endingLull = 10;

/// One alarm as a person sees it: the samples that one fault put over the limit, with no more than a short lull between
/// them. Alarms may overlap, but no two begin on one row.
struct Episode {
    /// Row numbers.
    Index first = 0;
    Index last = 0;
    /// Where the change probably began.
    Index began = 0;
    Index samplesOver = 0;
    /// The highest statistic.
    double peak = 0;
    /// The one that it was raised for, and then the others by their blame; never empty.
    std::vector<Suspect> suspects;
    /// The times of those three rows, which the study fills in.
    double firstTime = missing;
    double lastTime = missing;
    double beganTime = missing;
    Severity severity = Severity::Minor;
    /// The first row of the next alarm, if that began during this one; else 0.
    Index overtakenAt = 0;

    template <class A>
    void fields(A &a)
    {
        a("first", first);
        a("last", last);
        a("began", began);
        a("samplesOver", samplesOver);
        a("peak", peak);
        a("suspects", suspects);
        a("firstTime", firstTime);
        a("lastTime", lastTime);
        a("beganTime", beganTime);
        a("severity", severity);
        a("overtakenAt", overtakenAt);
    }
};

} // namespace plumbline::control
