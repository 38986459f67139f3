#include "models/dimension/steps.h"

#include <utility>

namespace plumbline::dimension {

bool Step::covers(const Place &place) const
{
    const bool isLater = place.restarted || std::isnan(place.position);
    return isLater ? std::isinf(to) : place.position > from && place.position < to;
}

std::vector<Step> findSteps(std::span<const double> positions, std::span<const double> errors)
{
    std::vector<Step> steps;
    ErrorRun run;
    double lastSound = -HUGE_VAL;
    for (std::size_t i = 0; i < positions.size(); ++i) {
        if (!std::isnan(errors[i])) {
            run.add(errors[i]);
            continue;
        }
        if (run.isStep())
            steps.push_back({lastSound, positions[i]});
        run = {};
        lastSound = positions[i];
    }
    if (run.count > 0)
        steps.push_back({lastSound, HUGE_VAL, run.offset()});
    return steps;
}

void StepWatch::addUnexplained(double error)
{
    m_run.add(error);
    if (!m_run.isStep())
        return;
    m_offset += std::exchange(m_run, {}).offset();
    m_hasStepped = true;
    m_soundSince = 0;
}

void StepWatch::addSound()
{
    m_run = {};
    ++m_soundSince;
}

bool StepWatch::isInDoubt(bool isInStep) const
{
    constexpr Index enoughToTrust = 5;
    return m_run.count > 0 || ((isInStep || m_hasStepped) && m_soundSince < enoughToTrust);
}

} // namespace plumbline::dimension
