#include "models/core/parallel.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace plumbline {
namespace {

std::atomic<int> chosenThreadCount = 0;
thread_local bool insideParallelLoop = false;

} // namespace

void setThreadCount(int count)
{
    chosenThreadCount = count;
}

int threadCount()
{
    static const int cores = QThread::idealThreadCount();
    return chosenThreadCount > 0 ? chosenThreadCount.load() : cores;
}

void parallelFor(Index count, const Progress &progress, const std::function<void(Index)> &body)
{
    const Index threads = insideParallelLoop ? 1 : std::min<Index>(threadCount(), count);
    std::atomic<Index> next = 0;
    std::atomic<Index> done = 0;
    std::mutex errorMutex;
    std::exception_ptr error;
    Index errorIndex = count;

    const auto work = [&] {
        const bool wasInside = std::exchange(insideParallelLoop, insideParallelLoop || threads > 1);
        for (Index index = next++; index < count; index = next++) {
            try {
                body(index);
                progress.report(double(++done) / double(count));
            } catch (...) {
                next = count;
                const std::scoped_lock lock(errorMutex);
                if (index < errorIndex) {
                    errorIndex = index;
                    error = std::current_exception();
                }
            }
        }
        insideParallelLoop = wasInside;
    };

    progress.check();
    {
        std::vector<std::jthread> others;
        for (Index i = 1; i < threads; ++i)
            others.emplace_back(work);
        work();
    }
    if (error)
        std::rethrow_exception(error);
}

void parallelBlocks(Index count, Index blockSize, const Progress &progress,
                    const std::function<void(Index, Index)> &body)
{
    parallelFor((count + blockSize - 1) / blockSize, progress,
                [&](Index block) { body(block * blockSize, std::min(count, (block + 1) * blockSize)); });
}

} // namespace plumbline
