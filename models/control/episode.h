#pragma once

#include "models/core/series.h"

#include <QString>

namespace plumbline::control {

/// What a suspect variable is doing. The first three are relative to what the other variables and its own past imply.
enum class Symptom { High, Low, Erratic, Wild, NoLongerConstant, Stuck, Unknown };

struct Suspect {
    int variable = 0;
    /// Of the blame, from 0 to 1.
    double share = 0;
    Symptom symptom = Symptom::High;
    /// A later chart may have other variables, so the study fills this in.
    QString name;

    template <class A>
    void fields(A &a)
    {
        a("variable", variable);
        a("share", share);
        a("symptom", symptom);
        a("name", name);
    }
};

/// An episode is over once this many samples in a row are under the limit.
inline constexpr Index endingLull = 10;

/// One alarm as a person sees it: samples over the limit with no more than a short lull between them.
struct Episode {
    /// Row numbers.
    Index first = 0;
    Index last = 0;
    /// Where the change probably began.
    Index began = 0;
    Index samplesOver = 0;
    /// The highest statistic.
    double peak = 0;
    /// The most to blame first; never empty.
    std::vector<Suspect> suspects;
    /// The times of those three rows. The study fills them in when the rows leave its memory.
    double firstTime = missing;
    double lastTime = missing;
    double beganTime = missing;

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
    }
};

} // namespace plumbline::control
