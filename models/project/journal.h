#pragma once

#include "models/studies/study.h"

#include <functional>

namespace plumbline {

class Database;
struct Project;

/// One arrival, as the project file keeps it.
struct JournalEntry {
    qint64 number = 0;
    /// Which source delivered it, and that source's own note of how far it has come. A publisher leaves such notes too.
    QString source;
    QByteArray mark;
    /// As in a Time column.
    double time = 0;
    /// Set if the arrival belongs to a step that can be undone; see Connection::steps.
    QUuid step;
    Arrival arrival;
    QStringList malformed;
    QStringList gaps;
    /// The results as they were shown at the time.
    Table lines;
    QStringList alarms;

    template <class A>
    void fields(A &a)
    {
        a("time", time);
        a("step", step);
        a("rows", arrival.rows);
        a("files", arrival.files);
        a("folder", arrival.folder);
        a("malformed", malformed);
        a("gaps", gaps);
        a("lines", lines);
        a("alarms", alarms);
    }
};

/// Lets the study judge the entry, notes its incidents, and drops the oldest received items of a long run.
Outcome applyEntry(Study &study, const JournalEntry &entry, const Progress &progress);

/// For an entry that the study cannot judge: moves on, and notes a gap.
void passOverEntry(Study &study, JournalEntry entry, const QString &cause);

/// How many received items a study keeps in memory.
Index itemsKept(StudyKind kind);

/// Everything that one study has received live, in order. Adding to it is far cheaper than saving the study, and any
/// earlier value of the study can be brought up to date from it.
class Journal {
public:
    Journal(Database &database, const QUuid &study) : m_database(database), m_study(study.toString()) {}

    /// 0 if there is none.
    qint64 lastEntry() const;
    /// On the disk when it returns, with a copy of the entry's files.
    void append(const JournalEntry &entry);
    /// Drops the copies of files, once a saved study holds their results.
    void releaseFiles(qint64 lastEntry);

    /// Hands over the source's marks, newest first, while `take` returns true.
    void recall(const QString &source, const std::function<bool(const QByteArray &)> &take) const;
    /// The entries that follow `entry`, as many as are quick to judge; none at the end.
    std::vector<JournalEntry> entriesAfter(qint64 entry) const;

    /// The fitted study after the next few entries. Those that it can no longer take, as after a fit to other columns,
    /// are noted as a gap.
    StudyPointer advance(const Study &study, const Progress &progress) const;
    /// The study after all entries; the same value if it is up to date or has no model.
    StudyPointer catchUp(StudyPointer study, const Progress &progress) const;

    /// Takes over what it lacks of this study's journal in another project file.
    void copyFromFile(const QString &path);
    /// Takes over the beginning of another study's journal.
    void copyFromStudy(const QUuid &original, qint64 lastEntry);

private:
    void restoreFiles(JournalEntry &entry, const QString &spareFolder) const;

    Database &m_database;
    QString m_study;
};

/// A deleted study's journal stays for as long as Undo may bring the study back. This deletes those that earlier runs
/// of the program left. Call it within a transaction.
void deleteOrphanedJournals(Database &database, const Project &project);

} // namespace plumbline
