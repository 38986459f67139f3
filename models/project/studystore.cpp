#include "models/project/studystore.h"

#include "models/core/archive.h"
#include "models/core/checksum.h"
#include "models/project/database.h"
#include "models/studies/catalogue/catalogue.h"

#include <QHash>
#include <QSet>

namespace plumbline {
namespace {

/// In the order of StudyKind.
const QStringList &storedKinds()
{
    static const QStringList kinds{QStringLiteral("dimension"), QStringLiteral("burn"), QStringLiteral("control")};
    return kinds;
}

/// The query's first two columns are bytes and their checksum.
QByteArray checkedBytes(Database &database, QSqlQuery &query)
{
    if (!database.next(query))
        database.failAsDamaged();
    QByteArray bytes = query.value(0).toByteArray();
    if (checksum(bytes) != query.value(1).toString())
        database.failAsDamaged();
    return bytes;
}

} // namespace

QString storedRevision(Database &database, const QUuid &id)
{
    return database.value("SELECT revision FROM studies WHERE id = ?", {id.toString()}).toString();
}

std::shared_ptr<Study> readStudy(Database &database, const QUuid &id, const QString &folder, Extent extent,
                                 const Progress &progress)
{
    QSqlQuery row = database.run("SELECT record, checksum, kind FROM studies WHERE id = ?", {id.toString()});
    const QByteArray record = checkedBytes(database, row);
    const qsizetype kind = storedKinds().indexOf(row.value(2).toString());
    if (kind < 0)
        database.failAsDamaged();

    const double arrayCount = database.value("SELECT count(*) FROM arrays WHERE study = ?", {id.toString()}).toDouble();
    double arraysRead = 0;
    const auto readArray = [&](qint64 number) {
        progress.report(arraysRead++ / arrayCount);
        QSqlQuery array = database.run("SELECT data, checksum FROM arrays WHERE number = ?", {number});
        return checkedBytes(database, array);
    };
    std::shared_ptr<Study> study = makeStudy(StudyKind(kind));
    Decoder decoder(readArray, folder);
    std::invoke(extent == Extent::Whole ? &Study::decode : &Study::decodeModel, study, decoder,
                QCborValue::fromCbor(record));
    study->id = id;
    return study;
}

QString writeStudy(Database &database, const Study &study, Index position, const QString &folder,
                   const Progress &progress)
{
    const QString id = study.id.toString();
    QHash<QString, qint64> numberOfChecksum;
    for (QSqlQuery known = database.run("SELECT checksum, number FROM arrays WHERE study = ?", {id});
         database.next(known);)
        numberOfChecksum.insert(known.value(0).toString(), known.value(1).toLongLong());

    QSet<qint64> used;
    const auto writeArray = [&](QByteArrayView data) {
        progress.check();
        const QString sum = checksum(data);
        if (!numberOfChecksum.contains(sum)) {
            const QSqlQuery added = database.run("INSERT INTO arrays (study, checksum, data) VALUES (?, ?, ?)",
                                                 {id, sum, QByteArray::fromRawData(data.data(), data.size())});
            numberOfChecksum.insert(sum, added.lastInsertId().toLongLong());
        }
        return *used.insert(numberOfChecksum.value(sum));
    };
    Encoder encoder(writeArray, folder);
    const QByteArray record = study.encode(encoder).toCbor();

    for (const qint64 number : std::as_const(numberOfChecksum)) {
        if (!used.contains(number))
            database.run("DELETE FROM arrays WHERE number = ?", {number});
    }
    QString revision = QUuid::createUuid().toString();
    database.run("REPLACE INTO studies (id, position, kind, revision, checksum, record) VALUES (?, ?, ?, ?, ?, ?)",
                 {id, qint64(position), storedKinds().at(qsizetype(study.kind())), revision, checksum(record), record});
    return revision;
}

void deleteStudy(Database &database, const QUuid &id)
{
    database.run("DELETE FROM studies WHERE id = ?", {id.toString()});
    database.run("DELETE FROM arrays WHERE study = ?", {id.toString()});
}

} // namespace plumbline
