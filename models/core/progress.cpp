#include "models/core/progress.h"

#include "models/core/error.h"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace plumbline {

struct Progress::State {
    std::atomic<double> fraction = 0;
    std::atomic<bool> cancelled = false;
    std::mutex stageMutex;
    QString stage;
};

Progress::Progress() : m_state(std::make_shared<State>()) {}

Progress Progress::part(double from, double to) const
{
    Progress step = *this;
    step.m_from = m_from + m_width * from;
    step.m_width = m_width * (to - from);
    return step;
}

void Progress::report(double fraction) const
{
    check();
    const double reached = m_from + m_width * std::clamp(fraction, 0.0, 1.0);
    double shown = m_state->fraction;
    while (shown < reached && !m_state->fraction.compare_exchange_weak(shown, reached)) {
    }
}

void Progress::check() const
{
    if (isCancelled())
        throw Cancelled();
}

void Progress::setStage(const QString &stage) const
{
    check();
    const std::scoped_lock lock(m_state->stageMutex);
    m_state->stage = stage;
}

void Progress::cancel() const
{
    m_state->cancelled = true;
}

bool Progress::isCancelled() const
{
    return m_state->cancelled;
}

double Progress::fraction() const
{
    return m_state->fraction;
}

QString Progress::stage() const
{
    const std::scoped_lock lock(m_state->stageMutex);
    return m_state->stage;
}

} // namespace plumbline
