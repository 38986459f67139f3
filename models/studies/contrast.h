#pragma once

#include "models/report/section.h"
#include "models/studies/study.h"

namespace plumbline {

/// How one characteristic differs between groups of a study's items.
struct Contrast {
    QString title;
    Paragraph finding;
    std::vector<Plot> plots;
    Listing table;

    std::vector<Block> blocks() const;
};

/// A table and box plots by lot, cavity or the like.
Contrast contrastOfGroups(const Study &study, const QString &characteristic, ColumnRole role);
/// Two histograms on one scale, and the differences with their confidence limits.
Contrast contrastAcross(const Study &study, const QString &characteristic, const MarkedChange &change);
/// Whichever of those the selection asks for; nothing if it asks for neither.
std::optional<Contrast> contrastOf(const Study &study, const QString &characteristic, const Selection &selection);

} // namespace plumbline
