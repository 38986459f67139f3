#pragma once

#include "widgets/burn/editor.h"

namespace plumbline::burn {

/// Adds the study's limits and options to the side panel. `selected` gives the images that a record is applied to.
void addBurnOptions(Editor &editor, const std::function<Numbers()> &selected);

} // namespace plumbline::burn
