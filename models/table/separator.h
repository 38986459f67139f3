#pragma once

#include <string_view>

namespace plumbline {

/// The separator that the first lines of a table use, which end in a line end. A single column gives a tab.
char detectSeparator(std::string_view text);

} // namespace plumbline
