#include "models/project/jobrunner.h"

#include "models/core/error.h"

namespace plumbline {

QString messageOf(const std::function<void()> &action)
{
    try {
        action();
    } catch (const Cancelled &) {
        return {};
    } catch (const Error &error) {
        return error.message();
    } catch (const std::bad_alloc &) {
        return JobRunner::tr("There is not enough memory for this. Nothing was changed.");
    } catch (const std::exception &error) {
        return JobRunner::tr("Plumbline ran into a fault of its own (%1). Nothing was changed.")
            .arg(QString::fromUtf8(error.what()));
    }
    return {};
}

JobRunner::JobRunner(QObject *parent) : QObject(parent)
{
    // More threads than cores, so that a short job never waits behind long ones.
    m_pool.setMaxThreadCount(QThread::idealThreadCount() + 6);
}

JobRunner::~JobRunner()
{
    for (const Running &entry : m_running)
        entry.progress.cancel();
    m_pool.waitForDone();
}

void JobRunner::cancel()
{
    for (const Running &entry : m_running) {
        if (!entry.job.title.isEmpty())
            entry.progress.cancel();
    }
    emit cancelled();
}

Progress JobRunner::start(Job job, std::function<Completion(const Progress &)> work)
{
    if (!job.owner)
        job.owner = this;
    for (const Running &older : m_running) {
        if (!job.key.isEmpty() && older.job.key == job.key && older.job.owner == job.owner)
            older.progress.cancel();
    }
    Progress progress;
    const auto watch = connect(job.owner, &QObject::destroyed, this, [progress] { progress.cancel(); });
    const auto entry = m_running.insert(m_running.end(), {std::move(job), progress});
    auto task = [this, entry, watch, progress, work = std::move(work)]() mutable {
        Completion completion;
        QString error = messageOf([&] {
            progress.check();
            completion = work(progress);
        });
        // Whatever the work held is let go before the job counts as ended.
        work = nullptr;
        m_ended.post([this, entry, watch, completion = std::move(completion), error = std::move(error)] {
            disconnect(watch);
            finish(entry, completion, error);
        });
    };
    m_waiting.push(std::move(task), [this] { m_pool.start([this] { m_waiting.runNext(); }); });
    emit runningChanged();
    return progress;
}

void JobRunner::finish(std::list<Running>::iterator entry, const Completion &completion, QString error)
{
    const Running ended = std::move(*entry);
    m_running.erase(entry);
    if (ended.job.owner && !ended.progress.isCancelled()) {
        if (completion)
            error = messageOf(completion);
        if (!error.isEmpty() && ended.job.onError)
            ended.job.onError(error);
        else if (!error.isEmpty())
            emit failed(error);
    }
    if (ended.job.owner && ended.job.onEnd)
        ended.job.onEnd();
    emit runningChanged();
}

} // namespace plumbline
