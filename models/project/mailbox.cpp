#include "models/project/mailbox.h"

namespace plumbline {

TaskQueue::~TaskQueue()
{
    const std::scoped_lock lock(m_mutex);
    m_tasks.clear();
}

void TaskQueue::push(std::function<void()> task, const std::function<void()> &wake)
{
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back(std::move(task));
    // Under the lock, so that this too comes before whatever the other thread does next.
    wake();
}

void TaskQueue::runNext()
{
    std::unique_lock lock(m_mutex);
    const std::function<void()> task = std::move(m_tasks.front());
    m_tasks.pop_front();
    lock.unlock();
    task();
}

Mailbox::Mailbox()
{
    const auto runNext = [this] { m_tasks.runNext(); };
    connect(this, &Mailbox::posted, this, runNext, Qt::QueuedConnection);
}

void Mailbox::post(std::function<void()> task)
{
    m_tasks.push(std::move(task), [this] { emit posted({}); });
}

} // namespace plumbline
