#include "models/studies/study.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/report/section.h"

#include <QCborValue>

namespace plumbline {

std::shared_ptr<Study> Study::copy() const
{
    std::shared_ptr<Study> edited = continued();
    edited->revision = QUuid::createUuid();
    return edited;
}

std::shared_ptr<Study> Study::duplicate(const Trail &trail) const
{
    std::shared_ptr<Study> twin = copy();
    twin->id = QUuid::createUuid();
    twin->connection.journalEntry = 0;
    std::vector<TrailEntry> inherited = trail.toVector();
    for (TrailEntry &entry : inherited)
        entry.needsReason = false;
    twin->m_changes = std::move(inherited);
    return twin;
}

bool Study::isOldRecord(const QCborValue &record)
{
    return record[QLatin1String("format")].isUndefined();
}

QStringList Study::absences(const RowRange &range) const
{
    std::map<QString, Index> elsewhere;
    for (const Shelf &shelf : shelves().all()) {
        if (shelf.contents.isNull() && !shelf.rows.within(range).isEmpty())
            elsewhere[shelf.archive] += shelf.countWithin(range);
    }
    QStringList sentences = m_absences;
    for (const auto &[file, count] : elsewhere) {
        sentences << (file.isEmpty()
                          ? Text::tr("%1 older items were received by an earlier Plumbline, and only its journal has "
                                     "them. They are not listed here.")
                                .arg(formatCount(count))
                          : Text::tr(
                                "%1 older items have been archived, and are not listed here. Report on them from %2.")
                                .arg(formatCount(count), file));
    }
    return sentences;
}

Section Study::report(const RowRange &range, const Progress &progress) const
{
    std::shared_ptr<Study> whole;
    if (shelves().hold(range)) {
        whole = continued();
        whole->recall(range, progress.part(0, 0));
    }
    Section result = (whole ? *whole : *this).section(range, progress);
    for (const QString &text : absences(range)) {
        result.body.insert(result.body.begin(), Paragraph{text, Tone::Warning});
        result.status.tone = std::max(result.status.tone, Tone::Warning);
        result.status.verdict += u' ' + text;
    }
    if (m_standing > 0) {
        result.audit.insert(
            result.audit.begin(),
            Paragraph{Text::tr("The model or the limits have changed since some of this study's verdicts "
                               "were issued. Those verdicts stand as they were.")});
    }
    return result;
}

void Study::readResults(const RowRange &range, const Progress &progress,
                        const std::function<void(const Table &)> &take) const
{
    Index next = range.first;
    for (const Shelf &shelf : shelves().all()) {
        const RowRange piece = RowRange{next, shelf.rows.last}.within(range);
        if (piece.isEmpty() || shelf.contents.isNull())
            continue;
        progress.report(double(next) / double(itemCount()));
        const std::shared_ptr<Study> part = continued();
        part->recall(piece, progress.part(0, 0));
        take(part->resultsOf(piece));
        next = piece.last + 1;
    }
    take(resultsOf({next, range.last}));
}

void Study::judgeAgain(const RowRange &range, const QString &reason, const Progress &progress)
{
    if (m_standing == 0)
        throw Error(
            Text::tr("No verdict of “%1” is older than its model and limits, so there is nothing to judge again.")
                .arg(name));
    if (isStale())
        throw Error(Text::tr("The model of “%1” is stale. Fit it before you judge earlier parts again.").arg(name));
    const bool wasShelved = shelves().hold(range);
    recall(range, progress.part(0, 0));
    const Index before = m_standing, changed = reissue(range, progress);
    note({.act = Act::Judgement,
          .what = Text::tr("Verdicts given again, by version %1: %2. Of those, %3 came out otherwise.")
                      .arg(QString::number(m_version), formatCount(before - m_standing), formatCount(changed)),
          .why = reason,
          .rows = keysOf(range.within({1, itemCount()}))});
    if (wasShelved)
        keepNewest(kind().itemsKept);
}

void Study::note(const TrailEntry &change)
{
    TrailEntry entry = change.signedNow();
    entry.needsReason = m_issued > 0 && entry.act != Act::Report && entry.act != Act::Archiving;
    m_changes.append(entry);
}

void Study::beginVersion(TrailEntry change)
{
    // Limits that are typed before the first fit have judged nothing.
    m_version += isFitted() || change.act == Act::Fit;
    m_standing = m_issued;
    if (change.act == Act::Fit)
        change.what = Text::tr("Version %1. %2").arg(QString::number(m_version), change.what);
    note(change);
}

void Study::countIssued(Index count, int version)
{
    m_issued += count;
    m_standing += version == m_version ? 0 : count;
}

const Shelves &Study::shelves() const
{
    static const Shelves none;
    return none;
}

Index Study::archive(double before, const QString &fileName, const Progress &progress)
{
    // So that the cut falls on the time itself, and not on the edge of a shelf.
    for (const Shelf &shelf : Series(shelves().all())) {
        if (shelf.times.overlaps({before, before}))
            recall(shelf.rows, progress);
    }
    Shelves *all = shelveBefore(before);
    const auto [rows, count] = all ? all->archive(before, fileName) : std::pair<RowRange, Index>();
    if (count > 0) {
        note({.act = Act::Archiving,
              .what = Text::tr("%1 items from before %2 were moved to %3.")
                          .arg(formatCount(count), formatTime(before), fileName),
              .rows = rows});
    }
    return count;
}

Table Study::partResults() const
{
    throw Error(Text::tr("“%1” has a line for each part already.").arg(name));
}

Table Study::feed(Feed, Index, const Progress &) const
{
    throw Error(Text::tr("“%1” has no results that another study can chart.").arg(name));
}

} // namespace plumbline
