#pragma once

namespace plumbline::burn {

enum class Method { Auto, Paper };

/// Why a photograph should be looked at by a person.
enum class Doubt { None, Unsure, Unfamiliar, Grey, OddArea };

struct Judgement {
    int label = 0;
    /// The share of such answers that were right in validation.
    float confidence = 0;
    /// The log odds that the photograph is not of the good class.
    float defectOdds = 0;
    Doubt doubt = Doubt::None;

    template <class A>
    void fields(A &a)
    {
        a("label", label);
        a("confidence", confidence);
        a("defectOdds", defectOdds);
        a("doubt", doubt);
    }
};

} // namespace plumbline::burn
