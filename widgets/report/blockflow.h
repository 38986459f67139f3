#pragma once

#include "models/core/progress.h"
#include "models/report/section.h"
#include "widgets/report/flow.h"

namespace plumbline {

void appendBlocks(Flow &flow, const std::vector<Block> &blocks, double width, const Progress &progress);

/// A sentence on a tinted ground, after its tone's symbol.
Strip callout(const QString &text, Tone tone, const TextStyle &style, double width);

} // namespace plumbline
