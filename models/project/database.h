#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <functional>

class QSqlError;

namespace plumbline {

/// The version of the project file that this program writes; docs/project-format.md describes each.
inline constexpr int formatVersion = 2;

/// A connection to a project file, for the thread that opened it. Every failure is an Error that names the file.
class Database {
public:
    /// Throws, leaving the file untouched, unless it is a project in a format that this program knows.
    static std::unique_ptr<Database> open(const QString &path);
    /// Makes an empty file a project. Messages call it `shownPath`.
    static std::unique_ptr<Database> create(const QString &path, const QString &shownPath);

    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    QSqlQuery run(const char *statement, const QVariantList &values = {});
    /// Steps to the next row; unlike QSqlQuery::next, it tells an error from the end.
    bool next(QSqlQuery &query) const;
    /// The first column of the first row; invalid if there is no row.
    QVariant value(const char *statement, const QVariantList &values = {});

    /// Sees one state of the file throughout.
    void read(const std::function<void()> &body);
    /// All of the body's changes reach the disk, or none. Other writers wait their turn.
    void write(const std::function<void()> &body);

    [[noreturn]] void failAsDamaged() const;

private:
    Database(const QString &path, const QString &shownPath);
    void transact(const char *begin, const std::function<void()> &body);
    [[noreturn]] void fail(const QSqlError &error) const;

    QString m_path;
    QString m_shownPath;
    QSqlDatabase m_connection;
};

} // namespace plumbline
