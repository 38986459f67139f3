#pragma once

#include <optional>

namespace plumbline {

/// Runs the command that the arguments name, and returns its exit status; nothing if they ask for the window.
std::optional<int> runCommandLine(int &argc, char **argv);

} // namespace plumbline
