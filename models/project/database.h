#pragma once

#include <QVariantList>

#include <functional>
#include <memory>

struct sqlite3;
struct sqlite3_stmt;

namespace plumbline {

class Database;

/// The rows of a statement's answer. The file stays locked against writers until this is read to its end or deleted.
class Query {
public:
    /// Steps to the next row, or gives false.
    bool next();
    QVariant value(int column) const;

private:
    friend class Database;
    Query(const Database &database, sqlite3_stmt *statement);
    bool step();

    const Database *m_database;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)> m_statement;
    bool m_hasRow = false;
    bool m_isBeforeFirst = true;
};

/// A connection to a project file. It goes on reading that file even if it is moved, replaced or deleted. Any thread
/// may run single statements, but a transaction needs a connection to itself. Every failure is an Error that names the
/// file.
class Database {
public:
    /// Throws, leaving the file untouched, unless it is a project in a format that this program knows.
    static std::unique_ptr<Database> open(const QString &path);
    /// Makes an empty file a project. Messages call it `shownPath`.
    static std::unique_ptr<Database> create(const QString &path, const QString &shownPath);

    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    Query run(const char *statement, const QVariantList &values = {}) const;
    /// The first column of the first row; invalid if there is no row.
    QVariant value(const char *statement, const QVariantList &values = {}) const;

    /// Sees one state of the file throughout.
    void read(const std::function<void()> &body);
    /// All of the body's changes reach the disk, or none. Other writers wait their turn. If there are any, a file of an
    /// older format gets today's tables with them.
    void write(const std::function<void()> &body);

    const QString &path() const { return m_path; }
    /// Whether it has the tables of today's format.
    bool isCurrent() const;
    /// The same in a file and its byte-for-byte copies, and in no other; empty before format 3.
    QString identity() const;
    /// Whether the path now leads to another file, or to none.
    bool hasMoved() const;

    [[noreturn]] void failAsDamaged() const;

private:
    friend class Query;
    Database(const QString &path, const QString &shownPath, int flags);
    void upgrade() const;
    /// The body says whether to keep what it did.
    void transact(const char *begin, const std::function<bool()> &body);
    [[noreturn]] void fail(int result) const;

    QString m_path;
    QString m_shownPath;
    sqlite3 *m_connection = nullptr;
};

} // namespace plumbline
