#include "models/project/journal.h"

#include "models/core/archive.h"
#include "models/core/files.h"
#include "models/core/parallel.h"
#include "models/project/database.h"

namespace plumbline {
namespace {

/// A pack's row has the marks of its entries, each with its source.
using Marks = std::vector<std::pair<QString, QByteArray>>;

/// In place of a source, a pack's row has the names of all that left marks in it, each between two of these.
constexpr QChar packSign = u'\n';

/// Compression pays for the column names, and brings a checksum.
template <class T>
QByteArray compressed(const T &value)
{
    return qCompress(toBytes(value), 1);
}

template <class T>
T uncompressed(const Database &database, const QVariant &value)
{
    const QByteArray bytes = qUncompress(value.toByteArray());
    if (bytes.isEmpty())
        database.failAsDamaged();
    return fromBytes<T>(bytes);
}

} // namespace

qint64 lastEntryOf(const Journal::Record &record)
{
    const auto *pack = std::get_if<JournalPack>(&record);
    return pack ? qint64(pack->numbers.back()) : std::get<JournalEntry>(record).number;
}

qint64 Journal::lastEntry() const
{
    return m_database.value("SELECT max(entry) FROM journal WHERE study = ?", {m_study}).toLongLong();
}

qint64 Journal::lastPacked() const
{
    return m_database
        .value("SELECT entry FROM journal WHERE study = ? AND substr(source, 1, 1) = ? ORDER BY entry DESC",
               {m_study, QString(packSign)})
        .toLongLong();
}

void Journal::insert(qint64 number, const QString &source, const QByteArray &mark, const QByteArray &record)
{
    m_database.run("INSERT INTO journal (study, entry, source, mark, record) VALUES (?, ?, ?, ?, ?)",
                   {m_study, number, source, mark, record});
}

void Journal::insert(const JournalEntry &entry)
{
    insert(entry.number, entry.source, entry.mark, compressed(entry));
}

void Journal::append(const JournalEntry &entry)
{
    QByteArrayList contents;
    for (const QString &path : entry.arrival.files)
        contents.append(contentOf(path));
    m_database.write([&] {
        insert(entry);
        if (!contents.isEmpty())
            m_database.run("INSERT INTO journal_files VALUES (?, ?, ?)", {m_study, entry.number, toBytes(contents)});
    });
}

qint64 Journal::pack(qint64 after)
{
    constexpr Index mostRows = 4096;
    const std::vector<Record> records = recordsAfter(after);
    std::vector<std::pair<JournalPack, Marks>> packs(1);
    for (const Record &record : records) {
        const auto *entry = std::get_if<JournalEntry>(&record);
        const bool isShort = entry && entry->arrival.rows.rowCount() < mostRows / 16;
        if (!isShort || packs.back().first.rows.rowCount() > mostRows || !packs.back().first.add(*entry)) {
            packs.emplace_back();
            if (!isShort)
                continue;
            packs.back().first.add(*entry);
        }
        if (!entry->mark.isEmpty())
            packs.back().second.emplace_back(entry->source, entry->mark);
    }
    std::erase_if(packs, [](const auto &one) { return one.first.numbers.size() < 2; });
    m_database.write([&] {
        for (const auto &[pack, marks] : packs) {
            QStringList sources;
            for (const auto &mark : marks)
                sources.append(mark.first);
            sources.removeDuplicates();
            const auto first = qint64(pack.numbers.front()), last = qint64(pack.numbers.back());
            m_database.run("DELETE FROM journal WHERE study = ? AND entry BETWEEN ? AND ?", {m_study, first, last});
            insert(last, packSign + sources.join(packSign) + packSign, compressed(marks), compressed(pack));
        }
    });
    return records.empty() ? after : lastEntryOf(records.back());
}

void Journal::releaseFiles(qint64 lastEntry)
{
    m_database.write(
        [&] { m_database.run("DELETE FROM journal_files WHERE study = ? AND entry <= ?", {m_study, lastEntry}); });
}

void Journal::dropBefore(double time, qint64 lastEntry)
{
    for (std::vector<Record> records = recordsAfter(0); !records.empty();
         records = recordsAfter(lastEntryOf(records.back()))) {
        bool isAtEnd = false;
        m_database.write([&] {
            for (const Record &record : records) {
                const auto *pack = std::get_if<JournalPack>(&record);
                const double newest = pack ? *std::max_element(pack->times.begin(), pack->times.end())
                                           : std::get<JournalEntry>(record).time;
                if ((isAtEnd = newest >= time || lastEntryOf(record) > lastEntry))
                    return;
                const JournalEntry empty{.number = lastEntryOf(record), .time = newest};
                JournalPack emptyPack;
                emptyPack.add(empty);
                m_database.run("UPDATE journal SET record = ? WHERE study = ? AND entry = ?",
                               {pack ? compressed(emptyPack) : compressed(empty), m_study, empty.number});
            }
        });
        if (isAtEnd)
            return;
    }
}

void Journal::recall(const QString &source, const std::function<bool(const QByteArray &)> &take) const
{
    Query rows = m_database.run("SELECT mark, source FROM journal WHERE study = ? AND (source = ? OR instr(source, ?) "
                                "> 0) AND length(mark) > 0 ORDER BY entry DESC",
                                {m_study, source, QString(packSign + source + packSign)});
    while (rows.next()) {
        const Marks marks = rows.value(1).toString() == source ? Marks{{source, rows.value(0).toByteArray()}}
                                                               : uncompressed<Marks>(m_database, rows.value(0));
        for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) {
            if (mark->first == source && !take(mark->second))
                return;
        }
    }
}

std::vector<Journal::Record> Journal::recordsAfter(qint64 entry) const
{
    constexpr qsizetype enoughBytes = 500'000;
    // Read first and decoded afterwards, so that a writer waits as little as can be.
    std::vector<QVariantList> rows;
    {
        Query query = m_database.run(
            "SELECT entry, source, mark, record FROM journal WHERE study = ? AND entry > ? ORDER BY entry LIMIT ?",
            {m_study, entry, packLength});
        for (qsizetype bytes = 0; bytes < enoughBytes && query.next(); bytes += rows.back()[3].toByteArray().size())
            rows.push_back({query.value(0), query.value(1), query.value(2), query.value(3)});
    }
    std::vector<Record> records(rows.size());
    parallelFor(std::ssize(rows), {}, [&](Index i) {
        const QVariantList &row = rows[i];
        if (row[1].toString().startsWith(packSign)) {
            records[i] = uncompressed<JournalPack>(m_database, row[3]);
            return;
        }
        auto single = uncompressed<JournalEntry>(m_database, row[3]);
        single.number = row[0].toLongLong();
        single.source = row[1].toString();
        single.mark = row[2].toByteArray();
        records[i] = std::move(single);
    });
    return records;
}

std::vector<JournalEntry> Journal::entriesAfter(qint64 entry) const
{
    constexpr Index enoughRows = 20'000, rowsForAFile = 5'000, rowsForAnEntry = 10;
    std::vector<JournalEntry> entries;
    Index work = 0;
    for (const Record &record : recordsAfter(entry)) {
        const auto *pack = std::get_if<JournalPack>(&record);
        for (JournalEntry &next : pack ? pack->entriesAfter(entry) : std::vector{std::get<JournalEntry>(record)}) {
            work += rowsForAnEntry + next.arrival.rows.rowCount() + rowsForAFile * next.arrival.files.size();
            entry = entries.emplace_back(std::move(next)).number;
            if (work >= enoughRows)
                return entries;
        }
    }
    return entries;
}

QByteArrayList Journal::filesOf(qint64 entry) const
{
    return fromBytes<QByteArrayList>(
        m_database.value("SELECT contents FROM journal_files WHERE study = ? AND entry = ?", {m_study, entry})
            .toByteArray());
}

void Journal::copyFrom(const Journal &other, qint64 lastEntry)
{
    const qint64 first = this->lastEntry();
    // Some at a time, so that a program which is adding to the other journal can go on.
    for (qint64 done = first, before = -1; std::exchange(before, done) != done;) {
        std::vector<QVariantList> rows;
        for (Query query = other.m_database.run("SELECT entry, source, mark, record FROM journal WHERE study = ? AND "
                                                "entry > ? AND entry <= ? ORDER BY entry LIMIT 200",
                                                {other.m_study, done, lastEntry});
             query.next();)
            rows.push_back({query.value(0), query.value(1), query.value(2), query.value(3)});
        for (const QVariantList &row : rows)
            insert(done = row[0].toLongLong(), row[1].toString(), row[2].toByteArray(), row[3].toByteArray());
    }
    // The last entry may lie within a pack.
    if (lastEntry < other.lastEntry()) {
        for (const JournalEntry &entry : other.entriesAfter(this->lastEntry())) {
            if (entry.number <= lastEntry)
                insert(entry);
        }
    }
    for (Query query = other.m_database.run(
             "SELECT entry, contents FROM journal_files WHERE study = ? AND entry > ? AND entry <= ?",
             {other.m_study, first, lastEntry});
         query.next();)
        m_database.run("INSERT OR IGNORE INTO journal_files VALUES (?, ?, ?)",
                       {m_study, query.value(0), query.value(1)});
}

void Journal::remove()
{
    m_database.run("DELETE FROM journal WHERE study = ?", {m_study});
    m_database.run("DELETE FROM journal_files WHERE study = ?", {m_study});
}

} // namespace plumbline
