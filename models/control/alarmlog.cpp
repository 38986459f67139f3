#include "models/control/alarmlog.h"

#include <ranges>
#include <utility>

namespace plumbline::control {
namespace {

constexpr std::size_t mostSuspects = 8;
/// When an upset moves many variables within a few rows, only so many get alarms of their own.
constexpr Index mostAtOnce = 3;
/// During an alarm, a guard must be this far over its limit to raise another.
constexpr double clearExcess = 1.25;

/// Symptoms of one family can be the same fault.
enum class Family { Process, Limits, Stillness, NoReading };

Family familyOf(Symptom symptom)
{
    using enum Symptom;
    if (symptom == AboveLimit || symptom == BelowLimit)
        return Family::Limits;
    if (symptom == Stuck || symptom == Steady)
        return Family::Stillness;
    return symptom == Silent || symptom == UnknownProduct ? Family::NoReading : Family::Process;
}

bool areOpposite(Symptom a, Symptom b)
{
    const auto [low, high] = std::minmax(a, b);
    return (low == Symptom::High && high == Symptom::Low) ||
           (low == Symptom::AboveLimit && high == Symptom::BelowLimit);
}

} // namespace

bool AlarmLog::Open::isAbout(const Fault &fault) const
{
    const bool hasTurned = fault.witness >= Fault::Witness::SampleGuard && areOpposite(fault.symptom, symptom());
    const bool hasJumped = fault.witness == Fault::Witness::SampleGuard && fault.symptom <= Symptom::Low
                               ? fault.size > std::max(chiefSize + 5, 1.5 * chiefSize)
                               : fault.symptom == Symptom::Wild && symptom() != Symptom::Wild;
    return fault.variable == chief && familyOf(fault.symptom) == familyOf(symptom()) && !hasTurned &&
           !(hasJumped && age >= endingLull) && !isSuperseded;
}

/// It is about where the chief's move would put it, and has been all through the alarm.
bool AlarmLog::Open::isFollowedBy(const Fault &fault, const Attribution &attribution, const Matrix &correlations) const
{
    const int j = fault.variable;
    if (j == chief || fault.witness != Fault::Witness::SampleGuard || fault.symptom > Symptom::Erratic ||
        familyOf(symptom()) != Family::Process)
        return false;
    const double slope = correlations(j, chief), move = attribution.moveOf(j);
    const double explained = slope * attribution.moveOf(chief) / move;
    return explained > 0.35 && std::abs(move) <= 1.2 * std::abs(attribution.moveOf(chief)) &&
           parts[j].jointMoves / slope >= 0.5 * parts[chief].jointMoves;
}

/// As a lesser part of it, for as long as the chief is still off.
bool AlarmLog::Open::includes(const Fault &fault, const Attribution &attribution, bool isFlood) const
{
    const Family family = familyOf(fault.symptom), ours = familyOf(symptom());
    const Part &part = parts[fault.variable];
    if (fault.variable == chief)
        return family == Family::Process && ours != Family::Process && ours != Family::NoReading;
    if (age - part.seenAt < endingLull && family == familyOf(part.symptom)) {
        // What has gone well beyond the chief, now and over the whole alarm, is not following it.
        return !part.hasFollowed || std::abs(part.jointMoves) < 1.2 * parts[chief].jointMoves ||
               std::abs(attribution.moveOf(fault.variable)) < 1.1 * std::abs(attribution.moveOf(chief)) + 1.5;
    }
    if (age >= endingLull || family != ours)
        return false;
    // What begins together is one event, as when several sensors share a cable.
    return age == 0 || isFlood || family == Family::NoReading || family == Family::Stillness ||
           (family == Family::Process && std::abs(attribution.likelyOnset(fault.variable) - episode.began) <= 1);
}

void AlarmLog::Open::count(Index row, double statistic, const Attribution &attribution)
{
    if (episode.samplesOver > 0 && episode.last == row)
        return;
    episode.last = row;
    episode.peak = std::fmax(episode.peak, statistic);
    ++episode.samplesOver;
    lull = -1;
    const double chiefMove = attribution.moveOf(chief);
    for (int j = 0; j < std::ssize(parts); ++j)
        parts[j].jointMoves += attribution.moveOf(j) * chiefMove;
}

void AlarmLog::Open::take(const Fault &fault, const Attribution &attribution)
{
    Part &part = parts[fault.variable];
    if (isAbout(fault)) {
        // A surer witness outvotes any number of vaguer ones. An erratic variable often looks merely high or low.
        votes[int(fault.symptom)] += std::pow(1e6, int(fault.witness)) * (fault.symptom == Symptom::Erratic ? 3 : 1);
        part.symptom = Symptom(std::ranges::max_element(votes) - votes.begin());
        part.seenAt = age;
        if (fault.witness == Fault::Witness::SampleGuard)
            chiefSize = age < endingLull ? std::max(chiefSize, fault.size) : std::lerp(chiefSize, fault.size, 0.05);
    } else if (fault.variable != chief && fault.witness != Fault::Witness::Averages) {
        part.symptom = fault.symptom;
        part.seenAt = age;
        part.isOffToo |= fault.excess >= clearExcess;
    }
    episode.severity = std::max(episode.severity, fault.severity);
    if (fault.witness != Fault::Witness::Averages) {
        part.blame += std::pow(std::clamp(fault.size, 1.0, 100.0), 2);
        return;
    }
    for (int j = 0; j + 1 < std::ssize(parts); ++j) {
        parts[j].blame += std::min(attribution.blameOf(j), 1e4);
        if (parts[j].seenAt < 0 && !parts[j].isOffToo)
            parts[j].symptom = attribution.symptomOf(j);
    }
}

Episode AlarmLog::Open::described() const
{
    Episode result = episode;
    const double total = std::ranges::fold_left(parts | std::views::transform(&Part::blame), 0.0, std::plus());
    for (int j = 0; j < std::ssize(parts); ++j) {
        if (const Part &part = parts[j]; j == chief || part.hasFollowed || part.isOffToo || part.blame >= 0.001 * total)
            result.suspects.push_back(
                {j, part.blame / total, part.symptom, {}, part.hasFollowed, part.isOffToo && !part.hasFollowed});
    }
    std::ranges::stable_sort(result.suspects, std::greater(),
                             [this](const Suspect &one) { return one.variable == chief ? 2 : one.share; });
    result.suspects.resize(std::min(result.suspects.size(), mostSuspects));
    return result;
}

AlarmLog::Open *AlarmLog::ownerOf(const Fault &fault, const Attribution &attribution, const Matrix &correlations)
{
    for (Open &open : m_open) {
        if (open.isAbout(fault))
            return &open;
    }
    const bool isFlood =
        std::ranges::count_if(m_open, [](const Open &open) { return open.age < endingLull; }) >= mostAtOnce;
    for (Open &open : m_open) {
        if (open.age - open.parts[open.chief].seenAt >= endingLull || open.isSuperseded)
            continue;
        const bool follows = open.isFollowedBy(fault, attribution, correlations);
        open.parts[fault.variable].hasFollowed |= follows;
        if (follows || open.includes(fault, attribution, isFlood))
            return &open;
    }
    return nullptr;
}

AlarmLog::Open &AlarmLog::raise(Index row, const Fault &fault, const Attribution &attribution)
{
    for (Open &open : m_open) {
        open.episode.overtakenAt = open.episode.overtakenAt > 0 ? open.episode.overtakenAt : row;
        Part &part = open.parts[fault.variable];
        if (familyOf(fault.symptom) == familyOf(part.symptom)) {
            open.isSuperseded |= std::exchange(part.hasFollowed, false) && open.age - part.seenAt < endingLull;
            part.isOffToo = false;
        }
    }
    const bool isSudden = fault.witness == Fault::Witness::Rule || fault.witness == Fault::Witness::RowGuard;
    Open open{{row, row, isSudden ? row + 1 - fault.rows : attribution.likelyOnset(fault.variable)}, fault.variable};
    open.parts.resize(attribution.variableCount() + 1);
    open.parts[fault.variable].symptom = fault.symptom;
    open.votes.resize(symptomCount);
    return *m_open.insert(m_open.begin(), std::move(open));
}

void AlarmLog::add(Index row, double statistic, std::span<const Fault> faults, const Attribution &attribution,
                   const Matrix &correlations)
{
    bool isCounted = false;
    for (const Fault &fault : faults) {
        Open *owner = ownerOf(fault, attribution, correlations);
        if (!owner && fault.excess < clearExcess) {
            // The averages stay high for a while after any fault, so a faint one belongs to the latest.
            for (Open &open : m_open) {
                if (familyOf(open.symptom()) != Family::NoReading && (!owner || open.lull < owner->lull))
                    owner = &open;
            }
            if (owner && !isCounted)
                owner->count(row, statistic, attribution);
            if (owner && fault.witness == Fault::Witness::Averages && owner->lull < 0)
                owner->take(fault, attribution);
            if (owner)
                continue;
        }
        // If it lasts, it gets its own alarm on the next row.
        if (!owner && !m_open.empty() && m_open.front().episode.first == row)
            continue;
        Open &open = owner ? *owner : raise(row, fault, attribution);
        open.count(row, statistic, attribution);
        open.take(fault, attribution);
        isCounted |= familyOf(open.symptom()) != Family::NoReading;
    }
}

void AlarmLog::advance(std::vector<Episode> &ended)
{
    for (Index i = std::ssize(m_open) - 1; i >= 0; --i) {
        Open &open = m_open[i];
        ++open.age;
        if (++open.lull >= endingLull) {
            ended.push_back(open.described());
            m_open.erase(m_open.begin() + i);
        }
    }
}

void AlarmLog::carryOn(std::span<const Episode> episodes)
{
    std::vector<Open> kept;
    for (const Episode &episode : episodes) {
        const Suspect &chief = episode.suspects.front();
        const auto same = std::ranges::find_if(
            m_open, [&](const Open &open) { return open.isAbout({chief.variable, chief.symptom}); });
        if (same == m_open.end())
            continue;
        Open &open = kept.emplace_back(std::move(*same));
        m_open.erase(same);
        open.episode = episode;
        open.episode.suspects.clear();
        open.episode.lastTime = missing;
    }
    std::ranges::sort(kept, std::greater(), [](const Open &open) { return open.episode.first; });
    m_open = std::move(kept);
}

std::vector<Episode> AlarmLog::openEpisodes() const
{
    auto episodes =
        m_open | std::views::reverse | std::views::transform(&Open::described) | std::ranges::to<std::vector>();
    std::ranges::stable_sort(episodes, {}, &Episode::last);
    return episodes;
}

} // namespace plumbline::control
