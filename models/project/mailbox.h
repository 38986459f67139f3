#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <mutex>

// Values pass between our threads through these two, and Qt only wakes the other side. The thread sanitizer sees this
// lock but not Qt's, so it can tell a hand-over from a race.

namespace plumbline {

/// Functions that wait for another thread, in order.
class TaskQueue {
public:
    ~TaskQueue();

    /// `wake` must make the other thread call runNext() once.
    void push(std::function<void()> task, const std::function<void()> &wake);
    void runNext();

private:
    std::mutex m_mutex;
    std::deque<std::function<void()>> m_tasks;
};

/// Runs what any thread posts, in order, from the event loop of the thread that it lives on.
class Mailbox : public QObject {
    Q_OBJECT

public:
    Mailbox();

    void post(std::function<void()> task);

signals:
    void posted(QPrivateSignal);

private:
    TaskQueue m_tasks;
};

} // namespace plumbline
