#pragma once

#include "models/core/progress.h"

#include <cstddef>
#include <functional>

namespace plumbline {

using Index = std::ptrdiff_t;

/// The most threads that one job may use; by default, one a core.
void setThreadCount(int count);
int threadCount();

/// Calls body(0) to body(count - 1) in any order, reporting progress and stopping on Cancel. Of several errors, that of
/// the lowest index is rethrown. Index 0 runs on the caller's thread, and idle threads share the rest, also of a loop
/// inside another. To get equal results on any number of threads, give each index its own output and random stream.
void parallelFor(Index count, const Progress &progress, const std::function<void(Index)> &body);

/// The same over the ranges [begin, end) of at most `blockSize` that make up [0, count).
void parallelBlocks(Index count, Index blockSize, const Progress &progress,
                    const std::function<void(Index begin, Index end)> &body);

/// Runs the step once the block before has finished the same step.
using InTurn = std::function<void(const std::function<void()> &step)>;

/// The InTurn of work that is not shared out.
inline void atOnce(const std::function<void()> &step)
{
    step();
}

/// As parallelBlocks, for work with steps that must go in rising order, such as writing. Every block has to call
/// `inTurn` equally often. All the steps of a block run on one thread, so that its data stays in that core's cache.
void parallelInTurns(Index count, Index blockSize, const Progress &progress,
                     const std::function<void(Index begin, Index end, const InTurn &inTurn)> &body);

/// As parallelFor, for steps that do not depend on each other. On one thread they run in this order.
void together(const Progress &progress, std::initializer_list<std::function<void()>> steps);

} // namespace plumbline
