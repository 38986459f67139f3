#pragma once

namespace plumbline {

class DimensionWorkspace;

namespace dimension {

/// Fills the side panel: the data, the sizes and their tolerances, new measurements, and the model.
void addDimensionOptions(DimensionWorkspace &workspace);

} // namespace dimension
} // namespace plumbline
