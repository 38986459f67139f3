#include "models/project/database.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/studies/study.h"

#include <QDir>
#include <QFileInfo>
#include <QUuid>

#include <sqlite3.h>

namespace plumbline {
namespace {

constexpr int applicationId = 0x504c4d42; // "PLMB"

constexpr const char *firstSchema[] = {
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

constexpr const char *addedInFormat3[] = {
    "CREATE TABLE identity (id TEXT NOT NULL)",
    "CREATE TABLE trail (number INTEGER PRIMARY KEY, id TEXT NOT NULL, study TEXT NOT NULL, record BLOB NOT NULL)",
    "CREATE INDEX arrays_by_checksum ON arrays (checksum)",
};

Error notAProject(const QString &path)
{
    return Error(Text::tr("%1 is not a Plumbline project.").arg(path));
}

Error readOnly(const QString &path)
{
    return Error(Text::tr("%1 is read-only, or its folder is. Save the project in another place.").arg(path));
}

int bindValue(sqlite3_stmt *statement, int place, const QVariant &value)
{
    if (value.typeId() == QMetaType::QByteArray) {
        const QByteArray bytes = value.toByteArray();
        return sqlite3_bind_blob64(statement, place, bytes.constData(), sqlite3_uint64(bytes.size()), SQLITE_TRANSIENT);
    }
    if (value.typeId() == QMetaType::QString)
        return sqlite3_bind_text(statement, place, value.toString().toUtf8().constData(), -1, SQLITE_TRANSIENT);
    return sqlite3_bind_int64(statement, place, value.toLongLong());
}

} // namespace

Query::Query(const Database &database, sqlite3_stmt *statement)
    : m_database(&database), m_statement(statement, sqlite3_finalize)
{
}

bool Query::step()
{
    const int result = sqlite3_step(m_statement.get());
    if (result != SQLITE_ROW && result != SQLITE_DONE)
        m_database->fail(result);
    return m_hasRow = result == SQLITE_ROW;
}

bool Query::next()
{
    return std::exchange(m_isBeforeFirst, false) ? m_hasRow : m_hasRow && step();
}

QVariant Query::value(int column) const
{
    sqlite3_stmt *statement = m_statement.get();
    const int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_NULL)
        return {};
    if (type == SQLITE_INTEGER)
        return sqlite3_column_int64(statement, column);
    const auto *bytes = static_cast<const char *>(sqlite3_column_blob(statement, column));
    const int size = sqlite3_column_bytes(statement, column);
    return type == SQLITE_BLOB ? QVariant(QByteArray(bytes, size)) : QVariant(QString::fromUtf8(bytes, size));
}

Database::Database(const QString &path, const QString &shownPath, int flags)
    : m_path(path), m_shownPath(QDir::toNativeSeparators(shownPath))
{
    const int result = sqlite3_open_v2(QFileInfo(path).absoluteFilePath().toUtf8().constData(), &m_connection,
                                       flags | SQLITE_OPEN_READWRITE | SQLITE_OPEN_FULLMUTEX, nullptr);
    if (result != SQLITE_OK) {
        sqlite3_close(m_connection);
        fail(result);
    }
    sqlite3_extended_result_codes(m_connection, 1);
    sqlite3_busy_timeout(m_connection, 30'000);
}

Database::~Database()
{
    sqlite3_close_v2(m_connection);
}

std::unique_ptr<Database> Database::open(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    if (!QFileInfo::exists(path))
        throw Error(Text::tr("There is no project %1.").arg(shown));
    if (!QFileInfo(path).isFile())
        throw notAProject(shown);
    std::unique_ptr<Database> database(new Database(path, path, 0));
    if (database->value("PRAGMA application_id").toInt() != applicationId)
        throw notAProject(shown);
    const int version = database->value("PRAGMA user_version").toInt();
    if (version > formatVersion) {
        throw Error(Text::tr("%1 was saved by a newer Plumbline, in format %2. This one reads formats up to %3; update "
                             "it to open the project.")
                        .arg(shown, QString::number(version), QString::number(formatVersion)));
    }
    // What is deleted must not stay behind in the unused part of a page.
    database->run("PRAGMA secure_delete = FAST");
    return database;
}

std::unique_ptr<Database> Database::create(const QString &path, const QString &shownPath)
{
    std::unique_ptr<Database> database(new Database(path, shownPath, SQLITE_OPEN_CREATE));
    // Each live row writes a few pages twice over, so they are small. Vacuuming gives back the room of what is deleted.
    database->run("PRAGMA page_size = 4096");
    database->run("PRAGMA auto_vacuum = FULL");
    // A new file that fails is deleted, not rolled back, and must leave no rollback journal behind.
    database->run("PRAGMA journal_mode = MEMORY");
    database->transact("BEGIN IMMEDIATE", [&] {
        database->run(("PRAGMA application_id = " + QByteArray::number(applicationId)).constData());
        for (const char *statement : firstSchema)
            database->run(statement);
        database->upgrade();
        return true;
    });
    return database;
}

Query Database::run(const char *statement, const QVariantList &values) const
{
    sqlite3_stmt *prepared = nullptr;
    int result = sqlite3_prepare_v2(m_connection, statement, -1, &prepared, nullptr);
    Query query(*this, prepared);
    for (int i = 0; i < values.size() && result == SQLITE_OK; ++i)
        result = bindValue(prepared, i + 1, values[i]);
    if (result != SQLITE_OK)
        fail(result);
    query.step();
    return query;
}

QVariant Database::value(const char *statement, const QVariantList &values) const
{
    Query query = run(statement, values);
    return query.next() ? query.value(0) : QVariant();
}

void Database::read(const std::function<void()> &body)
{
    transact("BEGIN", [&] {
        body();
        return true;
    });
}

void Database::write(const std::function<void()> &body)
{
    if (hasMoved())
        fail(SQLITE_READONLY_DBMOVED);
    // An administrator may write to any file, but one marked read-only is still meant to stay as it is.
    if (!QFile::permissions(m_path).testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther))
        throw readOnly(m_shownPath);
    transact("BEGIN IMMEDIATE", [&] {
        if (!isCurrent())
            upgrade();
        const auto before = sqlite3_total_changes64(m_connection);
        body();
        return sqlite3_total_changes64(m_connection) != before;
    });
}

void Database::upgrade() const
{
    for (const char *statement : addedInFormat3)
        run(statement);
    run("INSERT INTO identity VALUES (?)", {QUuid::createUuid().toString()});
    run(("PRAGMA user_version = " + QByteArray::number(formatVersion)).constData());
}

void Database::transact(const char *begin, const std::function<bool()> &body)
{
    run(begin);
    try {
        run(body() ? "COMMIT" : "ROLLBACK");
    } catch (...) {
        sqlite3_exec(m_connection, "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

bool Database::isCurrent() const
{
    return value("PRAGMA user_version").toInt() >= formatVersion;
}

QString Database::identity() const
{
    return isCurrent() ? value("SELECT id FROM identity").toString() : QString();
}

bool Database::hasMoved() const
{
    int hasMoved = 0;
    sqlite3_file_control(m_connection, "main", SQLITE_FCNTL_HAS_MOVED, &hasMoved);
    return hasMoved != 0;
}

void Database::failAsDamaged() const
{
    throw Error(Text::tr("%1 is damaged, and was left as it is. Open a backup of it.").arg(m_shownPath));
}

void Database::fail(int result) const
{
    if (result == SQLITE_READONLY_DBMOVED)
        throw Error(
            Text::tr(
                "%1 has been moved, replaced or deleted, so nothing more can be stored in it. Save the project again.")
                .arg(m_shownPath));
    switch (result & 0xff) {
    case SQLITE_BUSY:
        throw Error(Text::tr("Another program is keeping %1 locked. Try again when it has finished.").arg(m_shownPath));
    case SQLITE_READONLY:
        throw readOnly(m_shownPath);
    case SQLITE_CORRUPT:
        failAsDamaged();
    case SQLITE_FULL:
        throw Error(Text::tr("The disk is full, so %1 could not be saved. It stays as it was.").arg(m_shownPath));
    case SQLITE_IOERR:
        throw Error(Text::tr("The disk failed or is full while using %1. It stays as it was.").arg(m_shownPath));
    case SQLITE_CANTOPEN:
        throw Error(
            Text::tr("%1 cannot be opened. Check the permissions of the file and its folder.").arg(m_shownPath));
    case SQLITE_NOTADB:
        throw notAProject(m_shownPath);
    default:
        throw Error(Text::tr("%1 could not be used: %2.").arg(m_shownPath, QString::fromUtf8(sqlite3_errstr(result))));
    }
}

} // namespace plumbline
