#include "models/records/trail.h"

#include "models/core/translate.h"
#include "models/table/clocks.h"

#include <QSettings>

#include <cmath>
#include <mutex>

namespace plumbline {
namespace {

constexpr QStringView userKey = u"user";

std::mutex nameMutex;
QString nameOfThisRun;

QString givenName()
{
    const std::scoped_lock lock(nameMutex);
    return nameOfThisRun.isEmpty() ? QSettings().value(userKey).toString() : nameOfThisRun;
}

/// An edit made during a fit is made again on the fit's result, a little later.
bool isSameChange(const TrailEntry &a, const TrailEntry &b)
{
    return a.act == b.act && a.what == b.what && a.was == b.was && a.now == b.now && a.rows == b.rows &&
           (a.time == b.time || a.act != Act::Fit);
}

QString actName(Act act)
{
    return QStringList{
        Text::tr("Exclusion"),         Text::tr("Override"),  Text::tr("Acknowledgement"), Text::tr("Deletion"),
        Text::tr("Change of a limit"), Text::tr("Fit"),       Text::tr("Correction"),      Text::tr("Report"),
        Text::tr("Judged again"),      Text::tr("Archiving"), Text::tr("Undone")}
        .value(int(act));
}

QString describe(const TrailEntry &entry)
{
    if (entry.act == Act::Acknowledgement && !entry.now.isEmpty())
        return Text::tr("%1 Action: %2").arg(entry.what, entry.now);
    if (entry.was.isEmpty())
        return entry.now.isEmpty() ? entry.what : Text::tr("%1: %2").arg(entry.what, entry.now);
    return Text::tr("%1: was %2, now %3").arg(entry.what, entry.was, entry.now);
}

} // namespace

QString TrailEntry::summary() const
{
    return Text::tr("%1. %2").arg(actName(act), describe(*this));
}

TrailEntry TrailEntry::signedNow() const
{
    TrailEntry entry = *this;
    entry.who = who.isEmpty() ? userName() : who;
    entry.time = wallClockNow();
    return entry;
}

std::vector<TrailEntry> entriesBetween(const Trail &before, const Trail &after)
{
    const auto [firstUndone, firstNew] =
        std::mismatch(before.begin(), before.end(), after.begin(), after.end(), isSameChange);
    std::vector<TrailEntry> steps, added(firstNew, after.end());
    for (const TrailEntry &change : std::span(firstUndone, before.end())) {
        const auto moved = std::find_if(added.begin(), added.end(), std::bind_front(isSameChange, change));
        if (moved != added.end()) {
            added.erase(moved);
            continue;
        }
        const bool hasValues = !change.was.isEmpty();
        steps.insert(steps.begin(), TrailEntry{.act = Act::Reversal,
                                               .what = change.what,
                                               .was = hasValues ? change.now : QString(),
                                               .now = hasValues ? change.was : change.now,
                                               .rows = change.rows,
                                               .needsReason = change.needsReason}
                                        .signedNow());
    }
    steps.insert(steps.end(), added.begin(), added.end());

    std::vector<TrailEntry> entries;
    for (TrailEntry step : steps) {
        const bool isStepOfValue = (step.act == Act::Limit || step.act == Act::Reversal) && !step.was.isEmpty();
        if (isStepOfValue && !entries.empty() && entries.back().act == step.act && entries.back().what == step.what &&
            entries.back().needsReason == step.needsReason && step.time - entries.back().time < 10'000) {
            step.was = entries.back().was;
            entries.pop_back();
        }
        entries.push_back(std::move(step));
    }
    return entries;
}

Table trailTable(const Trail &trail)
{
    Column times{Text::tr("When"), {}, ColumnKind::Time};
    QStringList people, acts, descriptions, reasons;
    for (const TrailEntry &entry : trail) {
        times.values.append(1000 * std::floor(entry.time / 1000));
        people.append(entry.who);
        acts.append(actName(entry.act));
        descriptions.append(describe(entry));
        reasons.append(entry.why);
    }
    return {{times, Column::fromTexts(Text::tr("Who"), people), Column::fromTexts(Text::tr("Kind"), acts),
             Column::fromTexts(Text::tr("What"), descriptions), Column::fromTexts(Text::tr("Why"), reasons)}};
}

QString userName()
{
    const QString given = givenName();
    return given.isEmpty() ? qEnvironmentVariable("USER", qEnvironmentVariable("LOGNAME", Text::tr("Unknown user")))
                           : given;
}

bool hasUserName()
{
    return !givenName().isEmpty();
}

void setUserName(const QString &name, Remember remember)
{
    const std::scoped_lock lock(nameMutex);
    if (remember == Remember::Yes)
        QSettings().setValue(userKey, name.trimmed());
    else
        nameOfThisRun = name.trimmed();
}

} // namespace plumbline
