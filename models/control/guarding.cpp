#include "models/control/guarding.h"

namespace plumbline::control {

void Guarding::add(const Guards &guards, int variable, double z, double spread, std::vector<Fault> &faults)
{
    const auto object = [&](Symptom symptom, bool isPlain, double excess, double size) {
        faults.push_back({variable, symptom, isPlain ? Severity::Major : Severity::Minor, Fault::Witness::SampleGuard,
                          std::abs(excess), std::abs(size)});
    };
    if (!std::isnan(z)) {
        move += 0.3 * (z - move);
        above += Guard::weight * (std::pow(std::max(z, 0.0), 2) - above);
        below += Guard::weight * (std::pow(std::min(z, 0.0), 2) - below);
        const double ofReading = std::abs(guards.sample.readingExcess(z));
        // A slow process swings about its new level, and would otherwise go in and out of alarm.
        constexpr double release = 0.6;
        double ofLevel = std::abs(guards.sample.levelExcess(level, z, isOff ? release : 1));
        if (isOff && ofLevel > 1)
            ofLevel = std::max(release * ofLevel, 1.01);
        isOff = ofLevel > 1.15 ||
                (isOff && (level > release * guards.sample.highLevel || level < release * guards.sample.lowLevel));
        if (ofReading > 1 || ofLevel > 1) {
            const bool isImprovement = guards.defects && (z < 0) == (guards.defects->perPart < 0.5);
            const bool swings = std::min(above, below) > std::max(1.5, std::max(above, below) / 6);
            object(swings  ? Symptom::Erratic
                   : z > 0 ? Symptom::High
                           : Symptom::Low,
                   !isImprovement && (ofReading > 1 || std::abs(level) > 2), std::max(ofReading, ofLevel), move);
        }
    }
    if (!std::isnan(spread)) {
        const double ofReading = guards.spread.readingExcess(spread);
        const double ofLevel = guards.spread.levelExcess(spreadLevel, spread);
        if (ofReading > 1 || ofLevel > 1)
            object(Symptom::Scattered, ofReading > 1, std::max(ofReading, ofLevel), spread);
        else if (ofLevel < -1)
            object(Symptom::Steady, false, ofLevel, spreadLevel);
    }
}

} // namespace plumbline::control
