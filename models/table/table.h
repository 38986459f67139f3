#pragma once

#include "models/table/column.h"

namespace plumbline {

/// Where rows came from, for reloading them and for the auditor.
struct Origin {
    QString path;     ///< Or a description, such as "Pasted" or "Simulated".
    QString checksum; ///< SHA-256 of the file as it was read.
    qint64 rows = 0;
    QByteArray readOptions; ///< The saved ReadOptions.

    template <class A>
    void fields(A &a)
    {
        a("path", path);
        a("checksum", checksum);
        a("rows", rows);
        a("readOptions", readOptions);
    }
};

/// Columns of equal length with different names. Copying costs nothing for each row.
struct Table {
    std::vector<Column> columns;
    std::vector<Origin> origins;
    /// What the reader passed over or assumed, such as a stray word in a number column, each with its row.
    QStringList notes;

    Index rowCount() const { return columns.empty() ? 0 : columns.front().values.size(); }
    Index columnCount() const { return Index(columns.size()); }
    QStringList names() const;
    /// The file's name for messages, or "the table".
    QString title() const;

    /// By exact name or else, if only one matches so, whatever the case and outer spaces; null if there is none.
    const Column *find(const QString &name) const;
    Column *find(const QString &name);
    /// The same, but throws a message that names the file and the columns that it has.
    const Column &column(const QString &name) const;

    /// Rows [from, to), without a copy.
    Table slice(Index from, Index to) const;
    Table selected(std::span<const Index> rows) const;
    /// Takes out the rows [from, to), and the labels that only they used.
    void removeRows(Index from, Index to);
    /// Matches columns by name; one that either side lacks is blank there.
    void append(const Table &more);

    template <class A>
    void fields(A &a)
    {
        a("columns", columns);
        a("origins", origins);
        a("notes", notes);
    }
};

} // namespace plumbline
