#include "models/project/replay.h"

#include "models/core/error.h"
#include "models/core/files.h"
#include "models/core/translate.h"
#include "models/records/merge.h"

#include <QTemporaryDir>

namespace plumbline {
namespace {

void note(QList<Incident> &latest, qint64 &count, const QStringList &texts, double time, Index afterItem)
{
    constexpr qsizetype mostKept = 200;
    if (texts.isEmpty())
        return;
    count += texts.size();
    for (const QString &text : texts.last(std::min(texts.size(), mostKept)))
        latest.append({time, afterItem, text});
    latest = latest.last(std::min(latest.size(), mostKept));
}

/// The user may import the very file that is being watched, and so take rows that are in the journal or on their way.
Arrival withoutRowsJustImported(const Study &study, const JournalEntry &entry, const Progress &progress)
{
    Arrival arrival = entry.arrival;
    arrival.time = entry.time;
    arrival.issued = entry.lines;
    arrival.terms = entry.terms;
    const bool isFromFile = entry.source.startsWith(u"file:") || entry.source.startsWith(u"folder:");
    if (isFromFile && arrival.rows.rowCount() > 0 && study.endsWithImportedRows())
        arrival.rows = newRows(study.importedRows(), arrival.rows, {}, progress);
    return arrival;
}

bool isEmpty(const Arrival &arrival)
{
    return arrival.rows.rowCount() == 0 && arrival.files.isEmpty();
}

/// Rows alone, with the same columns: judging them together is quicker, and gives the same results.
bool canJoin(const JournalEntry &first, const JournalEntry &second)
{
    const auto alike = [](const Column &a, const Column &b) {
        return a.name == b.name && a.kind == b.kind && a.unit == b.unit;
    };
    const auto hasLineForEachRow = [](const JournalEntry &entry) {
        return entry.lines.rowCount() == entry.arrival.rows.rowCount();
    };
    const std::vector<Column> &ours = first.arrival.rows.columns;
    const std::vector<Column> &theirs = second.arrival.rows.columns;
    return first.step == second.step && first.arrival.files.isEmpty() && second.arrival.files.isEmpty() &&
           second.malformed.isEmpty() && second.gaps.isEmpty() &&
           (theirs.empty() ||
            (first.source == second.source && first.terms == second.terms && hasLineForEachRow(first) &&
             hasLineForEachRow(second) && std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), alike)));
}

std::vector<JournalEntry> joined(std::vector<JournalEntry> entries)
{
    std::vector<JournalEntry> result;
    for (JournalEntry &entry : entries) {
        if (result.empty() || !canJoin(result.back(), entry)) {
            result.push_back(std::move(entry));
            continue;
        }
        result.back().number = entry.number;
        const std::vector<Column> &columns = entry.arrival.rows.columns;
        result.back().alarms += entry.alarms;
        if (entry.lines.rowCount() > 0)
            result.back().lines.append(entry.lines);
        for (std::size_t i = 0; i < columns.size(); ++i)
            result.back().arrival.rows.columns[i].append(columns[i]);
    }
    return result;
}

/// If files have been deleted or overwritten since, the entry is pointed to copies of them in the spare folder.
void restoreFiles(JournalEntry &entry, const QByteArrayList &contents, const QString &spareFolder)
{
    QStringList &paths = entry.arrival.files;
    const QDir folder(entry.arrival.folder);
    qsizetype restored = 0;
    for (qsizetype i = 0; i < std::min(paths.size(), contents.size()); ++i) {
        if (contentOf(paths[i]) == contents[i])
            continue;
        const QString name = folder.relativeFilePath(paths[i]);
        const bool isBelow = !entry.arrival.folder.isEmpty() && QDir::isRelativePath(name) && !name.startsWith(u"../");
        paths[i] = QDir(spareFolder).filePath(isBelow ? name : QFileInfo(paths[i]).fileName());
        QDir().mkpath(QFileInfo(paths[i]).path());
        replaceFile(paths[i], [&](QIODevice &file) { file.write(contents[i]); });
        ++restored;
    }
    if (restored == paths.size())
        entry.arrival.folder = spareFolder;
}

} // namespace

Outcome applyEntry(Study &study, const JournalEntry &entry, const Progress &progress)
{
    const Index before = study.itemCount();
    Outcome outcome;
    if (const Arrival arrival = withoutRowsJustImported(study, entry, progress); !isEmpty(arrival)) {
        outcome = study.receive(arrival, progress);
        study.keepNewest(study.kind().itemsKept);
    }
    Connection &connection = study.connection;
    connection.journalEntry = entry.number;
    connection.journalOwner = study.id;
    note(connection.gaps, connection.gapCount, entry.gaps, entry.time, before);
    note(connection.malformed, connection.malformedCount, entry.malformed + outcome.problems, entry.time, before);
    return outcome;
}

void passOverEntry(Study &study, JournalEntry entry, const QString &cause)
{
    entry.arrival = {};
    entry.gaps.append(Text::tr("Data that does not suit the model was stored, but not judged. %1").arg(cause));
    applyEntry(study, entry, {});
}

Advanced advance(const Study &study, const Journal &journal, const Progress &progress)
{
    std::shared_ptr<Study> result = study.continued();
    QStringList alarms;
    for (JournalEntry &entry : joined(journal.entriesAfter(study.connection.journalEntry))) {
        if (!entry.step.isNull() && !study.connection.steps.contains(entry.step)) {
            result->connection.journalEntry = entry.number;
            continue;
        }
        alarms += entry.alarms;
        std::optional<QTemporaryDir> spare;
        if (!entry.arrival.files.isEmpty())
            restoreFiles(entry, journal.filesOf(entry.number), spare.emplace().path());
        try {
            const std::shared_ptr<Study> next = result->continued();
            applyEntry(*next, entry, progress);
            result = next;
        } catch (const Error &error) {
            passOverEntry(*result, entry, error.message());
        }
    }
    return {result, alarms};
}

StudyPointer catchUp(StudyPointer study, const Journal &journal, const Progress &progress)
{
    const qint64 last = journal.lastEntry();
    while (study->isFitted() && study->connection.journalEntry < last)
        study = advance(*study, journal, progress).study;
    return study;
}

} // namespace plumbline
