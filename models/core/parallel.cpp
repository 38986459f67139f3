#include "models/core/parallel.h"

#include "models/core/error.h"

#include <QThread>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <limits>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace plumbline {
namespace {

std::atomic<int> chosenThreadCount = 0;

using Lock = std::unique_lock<std::mutex>;

/// Tells waiting threads that something under their mutex has changed.
class News {
public:
    void announce()
    {
        ++m_count;
        m_came.notify_all();
    }

    /// Waking a thread takes as long as a short loop does, so it stays awake for a moment.
    void await(Lock &lock)
    {
        using Clock = std::chrono::steady_clock;
        const auto hasCome = [this, seen = m_count.load()] { return m_count != seen; };
        lock.unlock();
        for (const auto end = Clock::now() + std::chrono::microseconds(200); !hasCome() && Clock::now() < end;)
            std::this_thread::yield();
        lock.lock();
        m_came.wait(lock, hasCome);
    }

private:
    std::condition_variable m_came;
    std::atomic<unsigned> m_count = 0;
};

/// One call of parallelFor, at which any number of threads may work.
class Loop {
public:
    Loop(Index count, const Progress &progress, const std::function<void(Index)> &body)
        : m_count(count), m_progress(progress), m_body(body), m_errorIndex(count)
    {
    }

    /// Index 0 is kept for the loop's own thread.
    Index claim() { return m_next++; }
    bool hasWorkLeft() const { return m_next < m_count; }
    bool isInside(const Loop *other) const { return m_outer == other || (m_outer && m_outer->isInside(other)); }

    void workFrom(Index index)
    {
        const Loop *const before = std::exchange(current, this);
        for (; index < m_count; index = claim()) {
            try {
                m_body(index);
                m_progress.report(double(++m_done) / double(m_count));
            } catch (...) {
                stopAt(index);
            }
        }
        current = before;
    }

    void rethrow() const
    {
        if (m_error)
            std::rethrow_exception(m_error);
    }

    /// The other threads that are at work here. Guarded by the pool.
    int helpers = 0;

private:
    void stopAt(Index index)
    {
        m_next = m_count;
        const std::scoped_lock lock(m_errorMutex);
        if (index < m_errorIndex) {
            m_errorIndex = index;
            m_error = std::current_exception();
        }
    }

    static inline thread_local const Loop *current = nullptr;

    const Index m_count;
    const Progress &m_progress;
    const std::function<void(Index)> &m_body;
    const Loop *const m_outer = current;
    std::atomic<Index> m_next = 1;
    std::atomic<Index> m_done = 0;
    std::mutex m_errorMutex;
    std::exception_ptr m_error;
    Index m_errorIndex;
};

/// Threads that last as long as the program, and help with whichever loops have work left.
class Pool {
public:
    /// Returns when the loop is done.
    void run(Loop &loop)
    {
        Lock lock(m_mutex);
        while (m_workers + 1 < threadCount())
            std::thread(&Pool::serve, this, ++m_workers).detach();
        m_loops.push_back(&loop);
        m_news.announce();
        lock.unlock();
        loop.workFrom(0);
        lock.lock();
        std::erase(m_loops, &loop);
        // Helping with another job's loop could keep this one waiting for long.
        while (loop.helpers > 0)
            helpOrWait(lock, [&](const Loop *other) { return other->isInside(&loop); });
    }

private:
    [[noreturn]] void serve(int worker)
    {
        for (Lock lock(m_mutex);;)
            helpOrWait(lock, [&](const Loop *) { return worker < threadCount(); });
    }

    template <class MayHelp>
    void helpOrWait(Lock &lock, MayHelp mayHelp)
    {
        const auto found = std::find_if(m_loops.begin(), m_loops.end(),
                                        [&](const Loop *loop) { return loop->hasWorkLeft() && mayHelp(loop); });
        if (found == m_loops.end())
            return m_news.await(lock);
        Loop &loop = **found;
        ++loop.helpers;
        lock.unlock();
        loop.workFrom(loop.claim());
        lock.lock();
        --loop.helpers;
        m_news.announce();
    }

    std::mutex m_mutex;
    News m_news;
    std::vector<Loop *> m_loops;
    int m_workers = 0;
};

/// Whose turn it is at each step of a parallelInTurns. Indices start in rising order, so the lowest never waits.
class Turns {
public:
    void take(Index index, std::size_t number, const std::function<void()> &step)
    {
        Lock lock(m_mutex);
        m_next.resize(std::max(m_next.size(), number + 1));
        while (m_next[number] != index) {
            // The error of the lower index is the one that will be rethrown.
            if (m_firstFailed < index)
                throw Cancelled();
            m_news.await(lock);
        }
        lock.unlock();
        step();
        lock.lock();
        ++m_next[number];
        m_news.announce();
    }

    void fail(Index index)
    {
        const Lock lock(m_mutex);
        m_firstFailed = std::min(m_firstFailed, index);
        m_news.announce();
    }

private:
    std::mutex m_mutex;
    News m_news;
    std::vector<Index> m_next;
    Index m_firstFailed = std::numeric_limits<Index>::max();
};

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
    // Never destroyed, because its threads outlast main().
    static Pool &pool = *new Pool;
    progress.check();
    Loop loop(count, progress, body);
    if (count > 1 && threadCount() > 1)
        pool.run(loop);
    else
        loop.workFrom(0);
    loop.rethrow();
}

void parallelBlocks(Index count, Index blockSize, const Progress &progress,
                    const std::function<void(Index, Index)> &body)
{
    parallelFor((count + blockSize - 1) / blockSize, progress,
                [&](Index block) { body(block * blockSize, std::min(count, (block + 1) * blockSize)); });
}

void parallelInTurns(Index count, Index blockSize, const Progress &progress,
                     const std::function<void(Index, Index, const InTurn &)> &body)
{
    Turns turns;
    parallelBlocks(count, blockSize, progress, [&](Index begin, Index end) {
        const Index index = begin / blockSize;
        std::size_t taken = 0;
        try {
            body(begin, end, [&](const std::function<void()> &step) { turns.take(index, taken++, step); });
        } catch (...) {
            turns.fail(index);
            throw;
        }
    });
}

void together(const Progress &progress, std::initializer_list<std::function<void()>> steps)
{
    parallelFor(std::ssize(steps), progress.part(0, 0), [&](Index step) { std::data(steps)[step](); });
}

} // namespace plumbline
