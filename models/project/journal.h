#pragma once

#include "models/project/journalentry.h"

#include <functional>
#include <variant>

namespace plumbline {

class Database;

/// Everything that one study has received live, in order. Adding to it is far cheaper than saving the study, and any
/// earlier value of the study can be brought up to date from it; see replay.h.
class Journal {
public:
    using Record = std::variant<JournalEntry, JournalPack>;
    /// So many single entries are worth a pack.
    static constexpr qint64 packLength = 512;

    Journal(Database &database, QUuid study) : m_database(database), m_study(study.toString()) {}

    /// 0 if there is none.
    qint64 lastEntry() const;
    /// On the disk when it returns, with a copy of the entry's files.
    void append(const JournalEntry &entry);
    /// Packs the next few hundred single entries after this one, and returns the last that it looked at.
    qint64 pack(qint64 after);
    /// The last entry of the newest pack.
    qint64 lastPacked() const;
    /// Drops the copies of files, once a saved study holds their results.
    void releaseFiles(qint64 lastEntry);
    /// Drops the rows and results that arrived before the time, up to this entry. The sources' marks stay.
    void dropBefore(double time, qint64 lastEntry);

    /// Hands over the source's marks, newest first, while `take` returns true.
    void recall(const QString &source, const std::function<bool(const QByteArray &)> &take) const;
    /// The next few records. The first may be a pack that begins before the entry. None at the end.
    std::vector<Record> recordsAfter(qint64 entry) const;
    /// The entries that follow `entry`, as many as are quick to judge; none at the end.
    std::vector<JournalEntry> entriesAfter(qint64 entry) const;
    /// The contents that the entry's files had; empty once they are released.
    QByteArrayList filesOf(qint64 entry) const;

    // Call these two within a transaction.

    /// Takes over what it lacks of another journal, up to this entry.
    void copyFrom(const Journal &other, qint64 lastEntry = std::numeric_limits<qint64>::max());
    void remove();

private:
    void insert(qint64 number, const QString &source, const QByteArray &mark, const QByteArray &record);
    void insert(const JournalEntry &entry);

    Database &m_database;
    QString m_study;
};

/// The number of a record's last entry.
qint64 lastEntryOf(const Journal::Record &record);

} // namespace plumbline
