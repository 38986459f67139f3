#include "models/project/journal.h"

#include "models/core/archive.h"
#include "models/core/error.h"
#include "models/core/files.h"
#include "models/core/translate.h"
#include "models/project/database.h"
#include "models/project/importedrows.h"
#include "models/project/project.h"
#include "models/table/merge.h"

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

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The user may import the very file that is being watched, and so take rows that are in the journal or on their way.
Arrival withoutRowsJustImported(const Study &study, const JournalEntry &entry, const Progress &progress)
{
    Arrival arrival = entry.arrival;
    const bool isFromFile = entry.source.startsWith(u"file:") || entry.source.startsWith(u"folder:");
    if (isFromFile && arrival.rows.rowCount() > 0 && endsWithImportedRows(study))
        arrival.rows = newRows(importedRows(study), arrival.rows, {}, progress);
    return arrival;
}

bool isEmpty(const Arrival &arrival)
{
    return arrival.rows.rowCount() == 0 && arrival.files.isEmpty();
}

/// Rows alone, with the same columns: judging them together is quicker, and gives the same results.
bool canJoin(const JournalEntry &first, const JournalEntry &second)
{
    const auto alike = [](const Column &a, const Column &b) { return a.name == b.name && a.kind == b.kind; };
    const std::vector<Column> &ours = first.arrival.rows.columns;
    const std::vector<Column> &theirs = second.arrival.rows.columns;
    return first.step == second.step && first.arrival.files.isEmpty() && second.arrival.files.isEmpty() &&
           second.malformed.isEmpty() && second.gaps.isEmpty() &&
           (theirs.empty() || (first.source == second.source &&
                               std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), alike)));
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
        for (std::size_t i = 0; i < columns.size(); ++i)
            result.back().arrival.rows.columns[i].append(columns[i]);
    }
    return result;
}

} // namespace

Index itemsKept(StudyKind kind)
{
    return kind == StudyKind::Control ? 200'000 : 50'000;
}

Outcome applyEntry(Study &study, const JournalEntry &entry, const Progress &progress)
{
    const Index before = study.itemCount();
    Outcome outcome;
    if (const Arrival arrival = withoutRowsJustImported(study, entry, progress); !isEmpty(arrival)) {
        outcome = study.receive(arrival, progress);
        study.keepNewest(itemsKept(study.kind()));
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

qint64 Journal::lastEntry() const
{
    return m_database.value("SELECT max(entry) FROM journal WHERE study = ?", {m_study}).toLongLong();
}

void Journal::append(const JournalEntry &entry)
{
    // Compression pays for the column names that each entry repeats, and brings a checksum.
    const QByteArray record = qCompress(toBytes(entry), 1);
    QByteArrayList contents;
    for (const QString &path : entry.arrival.files)
        contents.append(contentOf(path));
    m_database.write([&] {
        m_database.run("INSERT INTO journal (study, entry, source, mark, record) VALUES (?, ?, ?, ?, ?)",
                       {m_study, entry.number, entry.source, entry.mark, record});
        if (!contents.isEmpty())
            m_database.run("INSERT INTO journal_files VALUES (?, ?, ?)", {m_study, entry.number, toBytes(contents)});
    });
}

void Journal::releaseFiles(qint64 lastEntry)
{
    m_database.write([&] {
        m_database.run("DELETE FROM journal_files WHERE study = ? AND entry <= ?", {m_study, lastEntry});
    });
}

void Journal::recall(const QString &source, const std::function<bool(const QByteArray &)> &take) const
{
    QSqlQuery marks = m_database.run(
        "SELECT mark FROM journal WHERE study = ? AND source = ? AND length(mark) > 0 ORDER BY entry DESC",
        {m_study, source});
    while (m_database.next(marks) && take(marks.value(0).toByteArray())) {
    }
}

std::vector<JournalEntry> Journal::entriesAfter(qint64 entry) const
{
    constexpr Index enoughRows = 20'000;
    constexpr Index rowsForAFile = 5'000;
    std::vector<JournalEntry> entries;
    Index work = 0;
    QSqlQuery query = m_database.run(
        "SELECT entry, record, source FROM journal WHERE study = ? AND entry > ? ORDER BY entry LIMIT 1000",
        {m_study, entry});
    while (work < enoughRows && m_database.next(query)) {
        const QByteArray record = qUncompress(query.value(1).toByteArray());
        if (record.isEmpty())
            m_database.failAsDamaged();
        JournalEntry &added = entries.emplace_back(fromBytes<JournalEntry>(record));
        added.number = query.value(0).toLongLong();
        added.source = query.value(2).toString();
        work += added.arrival.rows.rowCount() + rowsForAFile * added.arrival.files.size();
    }
    return entries;
}

/// If files have been deleted or overwritten since, the entry is pointed to copies of them in the spare folder.
void Journal::restoreFiles(JournalEntry &entry, const QString &spareFolder) const
{
    const QVariant stored =
        m_database.value("SELECT contents FROM journal_files WHERE study = ? AND entry = ?", {m_study, entry.number});
    const auto contents = fromBytes<QByteArrayList>(stored.toByteArray());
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

StudyPointer Journal::advance(const Study &study, const Progress &progress) const
{
    std::shared_ptr<Study> result = study.copy();
    for (JournalEntry &entry : joined(entriesAfter(study.connection.journalEntry))) {
        if (!entry.step.isNull() && !study.connection.steps.contains(entry.step)) {
            result->connection.journalEntry = entry.number;
            continue;
        }
        std::optional<QTemporaryDir> spare;
        if (!entry.arrival.files.isEmpty())
            restoreFiles(entry, spare.emplace().path());
        try {
            const std::shared_ptr<Study> next = result->copy();
            applyEntry(*next, entry, progress);
            result = next;
        } catch (const Error &error) {
            passOverEntry(*result, entry, error.message());
        }
    }
    return result;
}

StudyPointer Journal::catchUp(StudyPointer study, const Progress &progress) const
{
    const qint64 last = lastEntry();
    while (study->isFitted() && study->connection.journalEntry < last)
        study = advance(*study, progress);
    return study;
}

void Journal::copyFromFile(const QString &path)
{
    m_database.run("ATTACH ? AS earlier", {path});
    // Not in write(), which would lock the other file for writing as well.
    m_database.run("INSERT OR IGNORE INTO main.journal_files SELECT * FROM earlier.journal_files WHERE study = ?",
                   {m_study});
    m_database.run("INSERT OR IGNORE INTO main.journal SELECT * FROM earlier.journal WHERE study = ?", {m_study});
    m_database.run("DETACH earlier");
}

void Journal::copyFromStudy(const QUuid &original, qint64 lastEntry)
{
    m_database.write([&] {
        m_database.run("INSERT OR IGNORE INTO journal SELECT ?, entry, source, mark, record FROM journal"
                       " WHERE study = ? AND entry <= ?",
                       {m_study, original.toString(), lastEntry});
    });
}

void deleteOrphanedJournals(Database &database, const Project &project)
{
    QStringList orphans;
    for (QSqlQuery query = database.run("SELECT study FROM journal EXCEPT SELECT id FROM studies");
         database.next(query);)
        orphans.append(query.value(0).toString());
    for (const QString &study : orphans) {
        if (project.find(QUuid::fromString(study)))
            continue;
        database.run("DELETE FROM journal WHERE study = ?", {study});
        database.run("DELETE FROM journal_files WHERE study = ?", {study});
    }
}

} // namespace plumbline
