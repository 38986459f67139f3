#include "models/project/studystore.h"

#include "models/core/archive.h"
#include "models/core/checksum.h"
#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/project/database.h"
#include "models/studies/catalogue/catalogue.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

namespace plumbline {
namespace {

/// The query's first two columns are bytes and their checksum.
QByteArray checkedBytes(const Database &database, Query &query)
{
    if (!query.next())
        database.failAsDamaged();
    QByteArray bytes = query.value(0).toByteArray();
    if (checksum(bytes) != query.value(1).toString())
        database.failAsDamaged();
    return bytes;
}

/// Undo may still want it, if it is a shelf.
void deleteArray(Database &database, const QString &sum, qint64 number)
{
    Blob::bringIntoMemory(
        sum, [&] { return database.value("SELECT data FROM arrays WHERE number = ?", {number}).toByteArray(); });
    database.run("DELETE FROM arrays WHERE number = ?", {number});
}

QHash<QString, qint64> numbersByChecksum(Database &database, QUuid id)
{
    QHash<QString, qint64> numbers;
    for (Query known = database.run("SELECT checksum, number FROM arrays WHERE study = ?", {id.toString()});
         known.next();)
        numbers.insert(known.value(0).toString(), known.value(1).toLongLong());
    return numbers;
}

} // namespace

Blob::Reader shelfReader(const std::shared_ptr<const Database> &database)
{
    return [database](const QString &sum) {
        Query query = database->run("SELECT data FROM arrays WHERE checksum = ?", {sum});
        if (!query.next()) {
            throw Error(
                Text::tr("Some older rows are not in the project's file, because another program has changed or "
                         "overwritten it. Open the project again, or a backup of it."));
        }
        QByteArray bytes = query.value(0).toByteArray();
        if (checksum(bytes) != sum)
            database->failAsDamaged();
        return bytes;
    };
}

QString storedRevision(Database &database, QUuid id)
{
    return database.value("SELECT revision FROM studies WHERE id = ?", {id.toString()}).toString();
}

std::shared_ptr<Study> readStudy(Database &database, QUuid id, const QString &folder, Extent extent,
                                 const Blob::Reader &shelves, const Progress &progress)
{
    Query row = database.run("SELECT record, checksum, kind FROM studies WHERE id = ?", {id.toString()});
    const QByteArray record = checkedBytes(database, row);
    const StudyKind *kind = kindWithKey(row.value(2).toString());
    if (!kind)
        database.failAsDamaged();

    const double arrayCount = database.value("SELECT count(*) FROM arrays WHERE study = ?", {id.toString()}).toDouble();
    double arraysRead = 0;
    const auto readArray = [&](qint64 number) {
        progress.report(arraysRead++ / arrayCount);
        Query array = database.run("SELECT data, checksum FROM arrays WHERE number = ?", {number});
        return checkedBytes(database, array);
    };
    std::shared_ptr<Study> study = makeStudy(*kind);
    Decoder decoder({readArray, shelves}, folder);
    const QCborValue members = QCborValue::fromCbor(record);
    std::invoke(extent == Extent::Whole ? &Study::decode : &Study::decodeModel, study, decoder, members);
    study->id = id;
    study->revision = QUuid::fromString(storedRevision(database, id));
    // Before format 3, the MQTT session was named after the project's path. Messages may be waiting in it.
    if (Study::isOldRecord(members))
        study->connection.session = QFileInfo(database.path()).canonicalFilePath();
    return study;
}

Written writeStudy(Database &database, const Study &study, Index position, const QString &folder,
                   const Progress &progress)
{
    const QString id = study.id.toString();
    QHash<QString, qint64> numbers = numbersByChecksum(database, study.id);
    QSet<qint64> used;
    const auto store = [&](const QString &sum, const std::function<QByteArray()> &bytes) {
        progress.check();
        if (!numbers.contains(sum)) {
            const QVariant number = database.value(
                "INSERT INTO arrays (study, checksum, data) VALUES (?, ?, ?) RETURNING number", {id, sum, bytes()});
            numbers.insert(sum, number.toLongLong());
        }
        return *used.insert(numbers.value(sum));
    };
    const auto writeArray = [&](QByteArrayView data) {
        return store(checksum(data), [&] { return QByteArray::fromRawData(data.data(), data.size()); });
    };
    Written written;
    const auto writeShelf = [&](const Blob &shelf) {
        QByteArray bytes;
        try {
            // A shelf's own reader would wait for this very transaction, if it is in this file under another study.
            if (!numbers.contains(shelf.checksum()))
                bytes = database.value("SELECT data FROM arrays WHERE checksum = ?", {shelf.checksum()}).toByteArray();
            if (!numbers.contains(shelf.checksum()) && bytes.isEmpty())
                bytes = shelf.bytes();
        } catch (const Error &error) {
            // Rows that are gone already must not keep the rest of the work from being saved.
            written.problem = error.message();
            return;
        }
        store(shelf.checksum(), [&] { return bytes; });
        written.shelves.push_back(shelf);
    };
    Encoder encoder({writeArray, writeShelf}, folder);
    const QByteArray record = study.encode(encoder).toCbor();

    for (const auto &[sum, number] : numbers.asKeyValueRange()) {
        if (!used.contains(number))
            deleteArray(database, sum, number);
    }
    database.run(
        "REPLACE INTO studies (id, position, kind, revision, checksum, record) VALUES (?, ?, ?, ?, ?, ?)",
        {id, qint64(position), QString(study.kind().key), study.revision.toString(), checksum(record), record});
    return written;
}

void deleteStudy(Database &database, QUuid id)
{
    database.run("DELETE FROM studies WHERE id = ?", {id.toString()});
    database.run("DELETE FROM trail WHERE study = ?", {id.toString()});
    for (const auto &[sum, number] : numbersByChecksum(database, id).asKeyValueRange())
        deleteArray(database, sum, number);
}

} // namespace plumbline
