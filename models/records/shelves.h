#pragma once

#include "models/core/blob.h"
#include "models/core/rowrange.h"
#include "models/table/table.h"

#include <algorithm>
#include <map>

namespace plumbline {

/// Old rows that have left memory. They never change, are written to the project once, and are read on demand.
struct Shelf {
    /// Times or ids; missing if the rows have none.
    struct Extent {
        double lowest = missing;
        double highest = missing;

        static Extent of(const Column *column);
        bool overlaps(const Extent &other) const { return lowest <= other.highest && other.lowest <= highest; }

        template <class A>
        void fields(A &a)
        {
            a("lowest", lowest);
            a("highest", highest);
        }
    };

    void noteContexts(const Table &table);
    bool liesWithin(RowRange range) const { return rows.within(range) == rows; }
    Index countWithin(RowRange range) const { return std::clamp<Index>(rows.within(range).count(), 0, count); }

    /// The numbers of the first and the last. Other rows may lie between them.
    RowRange rows;
    Index count = 0;
    /// Null once the rows have been moved to another file.
    Blob contents;
    /// The name of that file. It is empty for rows that an older Plumbline left in the journal alone.
    QString archive;
    Extent times;
    Extent ids;
    /// The values that the rows have for a role, unless they are many.
    std::map<ColumnRole, QStringList> contexts;
    /// What the rows add to the study's counts, such as its scrap.
    std::map<QString, Index> tally;

    template <class A>
    void fields(A &a)
    {
        a("rows", rows);
        a("count", count);
        a("contents", contents);
        a("archive", archive);
        a("times", times);
        a("ids", ids);
        a("contexts", contexts);
        a("tally", tally);
    }
};

/// A study's shelves, by rising number.
class Shelves {
public:
    /// So that reading one takes a moment and little memory.
    static constexpr Index mostRows = 65'536;

    const Series<Shelf> &all() const { return m_shelves; }
    /// How many of these rows are on shelves.
    Index count(RowRange rows = {}) const;
    /// Of the shelves that lie wholly within these rows.
    Index tally(const QString &name, RowRange rows = {}) const;
    /// Whether any of these rows can be read from a shelf.
    bool hold(RowRange rows) const;
    /// The stretch of shelved rows that a file may repeat; empty if there is none.
    RowRange repeatedBy(const Table &file) const;

    /// Whether the row of a file is from a time that has been archived, and so has been counted already.
    bool isArchived(double time) const;
    /// The file without such rows, from the row `first` on, and with a note if there were any.
    Table withoutArchived(const Table &file, Index first = 0) const;

    void add(Shelf shelf);
    /// Takes out those that hold any of these rows and can be read.
    std::vector<Shelf> take(RowRange rows);
    /// Gives up the contents of those whose rows are all older than the time. Returns the rows' range and count.
    std::pair<RowRange, Index> archive(double before, const QString &fileName);

    template <class A>
    void fields(A &a)
    {
        a("shelves", m_shelves);
    }

private:
    Series<Shelf> m_shelves;
};

} // namespace plumbline
