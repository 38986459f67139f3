#pragma once

#include <vector>

namespace plumbline {

/// Call once, at the start. Fits free and take matrices of a few megabytes all the time. By default the C library gives
/// each back to the system, and then spends up to a fifth of a fit on having its pages cleared again.
void keepFreedMemoryAtHand();
/// Gives that back to the system, after work that has needed much for a moment.
void releaseFreedMemory();

void preferLargePages(void *first, std::size_t bytes);

/// Touching a long column page by page would take as long as computing its numbers.
template <class T>
void reserveInLargePages(std::vector<T> &items, std::size_t count)
{
    items.reserve(count);
    preferLargePages(items.data(), count * sizeof(T));
}

} // namespace plumbline
