#pragma once

#include "models/burn/eightfeatures.h"
#include "models/burn/judgement.h"
#include "models/burn/parts.h"
#include "models/burn/region.h"
#include "models/burn/views.h"

#include <functional>
#include <memory>
#include <optional>

namespace plumbline::burn {

/// A labelled photograph, as far as it is kept in memory.
struct Example {
    Provenance provenance;
    QSize size;
    EightFeatures eight{};
    /// From summariesOf(); the published method does without.
    std::shared_ptr<const MatrixF> summaries;
    /// The share of each cell that is painted as burnt; empty without a mask, and for the good class.
    VectorF painted;
    bool isGrey = false;

    int label() const { return provenance.label; }
};

/// All that a model learns from.
struct Lesson {
    std::vector<Example> examples;
    /// Every class has examples. If there is only one, it is the good class.
    int classCount = 0;
    std::optional<int> good;
    Method method = Method::Auto;
    Region region;
    Seed seed = 0;
    /// The cells of an example, which are too large to keep for all. Called from any thread, several times each.
    std::function<std::shared_ptr<const Views>(Index example)> views;

    std::vector<int> labels() const;
    /// From partNumbers().
    std::vector<int> parts() const;
    QSize grid(Index example) const;
    Index cellCount(Index example) const;

    /// Up to about `most` examples, fewer if they are large: those with masks, and then as many of each class.
    std::vector<Index> affordable(Index most) const;
    /// A lesson of up to `most` of the good examples. It refers to this one.
    Lesson goodOnes(Index most) const;
};

/// For Example::painted, from a mask of any size that is black where the photograph is sound.
VectorF paintedShares(const QImage &mask, QSize photo, const Region &region);

} // namespace plumbline::burn
