#include "models/project/database.h"

#include "models/core/error.h"
#include "models/core/translate.h"

#include <QDir>
#include <QFileInfo>
#include <QSqlError>
#include <QUuid>

namespace plumbline {
namespace {

constexpr int applicationId = 0x504c4d42; // "PLMB"

constexpr const char *schema[] = {
    "CREATE TABLE project (details BLOB NOT NULL)",
    "CREATE TABLE studies (id TEXT PRIMARY KEY, position INTEGER NOT NULL, kind TEXT NOT NULL, revision TEXT NOT NULL,"
    " checksum TEXT NOT NULL, record BLOB NOT NULL)",
    "CREATE TABLE arrays (number INTEGER PRIMARY KEY, study TEXT NOT NULL, checksum TEXT NOT NULL, data BLOB NOT NULL,"
    " UNIQUE (study, checksum))",
    "CREATE TABLE journal (study TEXT NOT NULL, entry INTEGER NOT NULL, source TEXT, mark BLOB, record BLOB NOT NULL,"
    " PRIMARY KEY (study, entry))",
    "CREATE TABLE journal_files (study TEXT NOT NULL, entry INTEGER NOT NULL, contents BLOB NOT NULL,"
    " PRIMARY KEY (study, entry))",
};

/// SQLite's primary result codes.
enum Result { Busy = 5, ReadOnly = 8, InputOutput = 10, Corrupt = 11, Full = 13, CannotOpen = 14, NotADatabase = 26 };

Error notAProject(const QString &path)
{
    return Error(Text::tr("%1 is not a Plumbline project.").arg(path));
}

Error readOnly(const QString &path)
{
    return Error(Text::tr("%1 is read-only, or its folder is. Save the project in another place.").arg(path));
}

void markFormat(Database &database)
{
    database.run(("PRAGMA user_version = " + QByteArray::number(formatVersion)).constData());
}

} // namespace

Database::Database(const QString &path, const QString &shownPath)
    : m_path(path), m_shownPath(QDir::toNativeSeparators(shownPath)),
      m_connection(QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), QUuid::createUuid().toString()))
{
    m_connection.setDatabaseName(QFileInfo(path).absoluteFilePath());
    m_connection.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=30000"));
    m_connection.open();
}

Database::~Database()
{
    const QString name = std::exchange(m_connection, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

std::unique_ptr<Database> Database::open(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    if (!QFileInfo::exists(path))
        throw Error(Text::tr("There is no project %1.").arg(shown));
    if (!QFileInfo(path).isFile())
        throw notAProject(shown);
    std::unique_ptr<Database> database(new Database(path, path));
    if (database->value("PRAGMA application_id").toInt() != applicationId)
        throw notAProject(shown);
    const int version = database->value("PRAGMA user_version").toInt();
    if (version > formatVersion) {
        throw Error(Text::tr("%1 was saved by a newer Plumbline, in format %2. This one reads formats up to %3; update "
                             "it to open the project.")
                        .arg(shown, QString::number(version), QString::number(formatVersion)));
    }
    return database;
}

std::unique_ptr<Database> Database::create(const QString &path, const QString &shownPath)
{
    std::unique_ptr<Database> database(new Database(path, shownPath));
    // Large pages halve the time to read long arrays, and vacuuming gives back the room of deleted ones.
    database->run("PRAGMA page_size = 16384");
    database->run("PRAGMA auto_vacuum = FULL");
    // A new file that fails is deleted, not rolled back, and must leave no rollback journal behind.
    database->run("PRAGMA journal_mode = MEMORY");
    database->write([&] {
        database->run(("PRAGMA application_id = " + QByteArray::number(applicationId)).constData());
        markFormat(*database);
        for (const char *statement : schema)
            database->run(statement);
    });
    return database;
}

QSqlQuery Database::run(const char *statement, const QVariantList &values)
{
    if (!m_connection.isOpen())
        fail(m_connection.lastError());
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(QString::fromLatin1(statement)))
        fail(query.lastError());
    for (const QVariant &value : values)
        query.addBindValue(value);
    if (!query.exec())
        fail(query.lastError());
    return query;
}

bool Database::next(QSqlQuery &query) const
{
    if (query.next())
        return true;
    if (query.lastError().isValid())
        fail(query.lastError());
    return false;
}

QVariant Database::value(const char *statement, const QVariantList &values)
{
    QSqlQuery query = run(statement, values);
    return next(query) ? query.value(0) : QVariant();
}

void Database::read(const std::function<void()> &body)
{
    transact("BEGIN", body);
}

void Database::write(const std::function<void()> &body)
{
    // An administrator may write to any file, but one marked read-only is still meant to stay as it is.
    if (!QFile::permissions(m_path).testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther))
        throw readOnly(m_shownPath);
    transact("BEGIN IMMEDIATE", [&] {
        body();
        // An older program must refuse what this one has written, even in a file that it made.
        if (value("SELECT total_changes()").toBool() && value("PRAGMA user_version").toInt() < formatVersion)
            markFormat(*this);
    });
}

void Database::transact(const char *begin, const std::function<void()> &body)
{
    run(begin);
    try {
        body();
        run("COMMIT");
    } catch (...) {
        m_connection.rollback();
        throw;
    }
}

void Database::failAsDamaged() const
{
    throw Error(Text::tr("%1 is damaged, and was left as it is. Open a backup of it.").arg(m_shownPath));
}

void Database::fail(const QSqlError &error) const
{
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case Busy:
        throw Error(Text::tr("Another program is keeping %1 locked. Try again when it has finished.").arg(m_shownPath));
    case ReadOnly:
        throw readOnly(m_shownPath);
    case Corrupt:
        failAsDamaged();
    case Full:
        throw Error(Text::tr("The disk is full, so %1 could not be saved. It stays as it was.").arg(m_shownPath));
    case InputOutput:
        throw Error(Text::tr("The disk failed or is full while using %1. It stays as it was.").arg(m_shownPath));
    case CannotOpen:
        throw Error(
            Text::tr("%1 cannot be opened. Check the permissions of the file and its folder.").arg(m_shownPath));
    case NotADatabase:
        throw notAProject(m_shownPath);
    default:
        throw Error(Text::tr("%1 could not be used: %2.").arg(m_shownPath, error.databaseText()));
    }
}

} // namespace plumbline
