#pragma once

#include "models/core/progress.h"
#include "models/project/mailbox.h"

#include <QObject>
#include <QPointer>
#include <QThreadPool>

#include <functional>
#include <list>
#include <type_traits>

namespace plumbline {

struct Job {
    /// Shown beside the progress bar. A job without one runs unseen, and the user's Cancel passes it by.
    QString title;
    /// The job is cancelled when its owner is deleted, and then none of its functions is called.
    QPointer<QObject> owner;
    /// A newer job of the same owner and key cancels this one, so an old answer is never shown.
    QString key;
    /// Takes the message in place of JobRunner::failed.
    std::function<void(const QString &)> onError;
    /// Called last, whether the job succeeded, failed or was cancelled.
    std::function<void()> onEnd;
};

/// Runs work off the GUI thread and hands back its result on it.
class JobRunner : public QObject {
    Q_OBJECT

public:
    struct Running {
        Job job;
        Progress progress;
    };

    explicit JobRunner(QObject *parent = nullptr);
    ~JobRunner() override;

    /// Calls `work(progress)` on another thread, then `done(result)` on this one. The work outlives its owner, so it
    /// must capture what it needs by value.
    template <class Work, class Done>
    Progress run(Job job, Work work, Done done)
    {
        return start(
            std::move(job), [work = std::move(work), done = std::move(done)](const Progress &progress) mutable {
                using Result = std::invoke_result_t<Work &, const Progress &>;
                if constexpr (std::is_void_v<Result>) {
                    work(progress);
                    return Completion(std::move(done));
                } else {
                    auto result = std::make_shared<Result>(work(progress));
                    return Completion([done = std::move(done), result]() mutable { done(std::move(*result)); });
                }
            });
    }

    /// Oldest first.
    const std::list<Running> &running() const { return m_running; }
    bool isBusy() const { return !m_running.empty(); }
    /// Cancels every job that has a title.
    void cancel();

signals:
    void runningChanged();
    void cancelled();
    void failed(const QString &message);

private:
    using Completion = std::function<void()>;

    Progress start(Job job, std::function<Completion(const Progress &)> work);
    void finish(std::list<Running>::iterator entry, const Completion &completion, QString error);

    std::list<Running> m_running;
    TaskQueue m_waiting;
    Mailbox m_ended;
    QThreadPool m_pool;
};

/// Does the action, and returns the message of whatever it throws; empty if all went well or it was cancelled.
QString messageOf(const std::function<void()> &action);

} // namespace plumbline
