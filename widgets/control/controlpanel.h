#pragma once

namespace plumbline::control {

class ControlWorkspace;

/// Fills the side panel with a Control study's settings.
void addControlOptions(ControlWorkspace &workspace);

} // namespace plumbline::control
