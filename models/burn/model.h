#pragma once

#include "models/burn/burnmap.h"
#include "models/burn/classifier.h"
#include "models/burn/network.h"
#include "models/burn/novelty.h"
#include "models/burn/specimen.h"

namespace plumbline::burn {

struct Inspection {
    Judgement judgement;
    /// Present if the model has a good class.
    std::optional<BurnMap> map;
};

/// Classifies photographs and maps their burns. Taught by good photographs alone, it has two classes: good, and not.
struct Model {
    Method method = Method::Auto;
    Region region;
    std::optional<int> good;
    std::optional<Classifier> classifier;
    std::optional<Network> network;
    /// Beside a network, it only sends to review what would pass as good.
    std::optional<Novelty> novelty;
    /// The log odds that no cell of a good photograph came near in validation.
    float certainOdds = 0;
    /// For each class, the share of a photograph that is usually burnt; empty without a network, and in format 1.
    VectorF usualShares;
    /// The cells of a usual teaching photograph.
    Index usualCells = 0;
    /// Taught in colour, it may know a burn by its tint alone, and would pass any grey photograph.
    bool needsColour = false;

    /// With `given`, the map is made to agree with that answer instead of the model's own.
    Inspection inspect(Specimen &specimen, const std::optional<Judgement> &given = {}) const;

    /// The map of inspect(). Without a good class, it shows what stands out (the default) or which tiles look like
    /// the photograph's class (the published method).
    BurnMap map(Specimen &specimen, const Judgement &judgement) const;

    template <class A>
    void fields(A &a)
    {
        a("method", method);
        a("region", region);
        a("good", good);
        a("classifier", classifier);
        a("network", network);
        a("novelty", novelty);
        a("certainOdds", certainOdds);
        a("usualShares", usualShares);
        a("usualCells", usualCells);
        a("needsColour", needsColour);
    }
};

VectorF asFeatures(const EightFeatures &eight);

/// For a model of good photographs alone, from the highest log odds of a cell.
Judgement judgementOfPeak(float logOdds);

} // namespace plumbline::burn
