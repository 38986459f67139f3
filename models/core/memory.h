#pragma once

#include <vector>

namespace plumbline {

/// Call once, at the start. Fits free and take matrices of a few megabytes all the time. By default the C library gives
/// each back to the system, and then spends up to a fifth of a fit on having its pages cleared again.
void keepFreedMemoryAtHand();

/// Touching a long column page by page would take as long as computing its numbers.
void reserveInLargePages(std::vector<double> &values, std::size_t count);

} // namespace plumbline
