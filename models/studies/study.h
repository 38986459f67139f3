#pragma once

#include "models/records/selection.h"
#include "models/records/trail.h"
#include "models/report/plot.h"
#include "models/report/status.h"
#include "models/studies/arrival.h"
#include "models/studies/characteristic.h"
#include "models/studies/connection.h"
#include "models/studies/studykind.h"

#include <QUuid>

#include <functional>

class QCborValue;

namespace plumbline {

class Decoder;
class Encoder;
struct Section;

/// The version of the project file that this program writes; docs/project-format.md describes each.
inline constexpr int formatVersion = 3;

/// A table of a study's results that Control can chart.
enum class Feed { Predictions, Errors, Features, Area };

/// One named piece of work: its data, options, fitted model and results.
///
/// A study is a value. A project holds it as const; an edit changes a copy, and undo brings back the original. So a
/// copy must be cheap (keep large members in a Series, a Table or a shared_ptr<const T>), and const functions must be
/// quick or take a Progress, and be safe on any thread. A function that throws may leave the copy half changed: it is
/// discarded.
///
/// A verdict is issued once it has left the program: received live, saved by a command, or reported from the window.
/// From then on no fit and no change of a limit alters it; only judgeAgain() does.
class Study {
public:
    virtual ~Study() = default;

    QUuid id = QUuid::createUuid();
    /// Equal for values that differ only by what the journal and the trail can give again.
    QUuid revision = QUuid::createUuid();
    QString name;
    QString notes;
    bool simulated = false;
    Connection connection;
    Bookmarks bookmarks;

    virtual const StudyKind &kind() const = 0;
    /// For an edit: it has a new revision.
    std::shared_ptr<Study> copy() const;
    /// For taking in what has arrived or been acknowledged: it has the same.
    virtual std::shared_ptr<Study> continued() const = 0;
    /// Another study with the same contents, whose trail begins with these entries of this one's.
    std::shared_ptr<Study> duplicate(const Trail &trail) const;
    virtual QCborValue encode(Encoder &encoder) const = 0;
    virtual void decode(Decoder &decoder, const QCborValue &record) = 0;
    /// May leave out what is not needed to judge new items. Such a study must not be saved.
    virtual void decodeModel(Decoder &decoder, const QCborValue &record) { decode(decoder, record); }
    /// Whether the record is from before format 3, when records did not state their format.
    static bool isOldRecord(const QCborValue &record);

    /// The number of rows, shots or images so far: the end of the RowRange that covers them all.
    virtual Index itemCount() const = 0;
    virtual QString itemsName() const { return kind().itemsName(); }
    virtual bool isFitted() const = 0;
    /// The data or the options have changed since the fit.
    virtual bool isStale() const = 0;
    /// Quick enough for every frame of a live window.
    virtual Status status() const = 0;
    /// These two cover shelved items as well. Every piece has the same columns, and there is at least one.
    Section report(const RowRange &range, const Progress &progress) const;
    void readResults(const RowRange &range, const Progress &progress,
                     const std::function<void(const Table &piece)> &take) const;
    /// Sentences on the items of the range that are in neither, because another file has them.
    QStringList absences(const RowRange &range) const;

    /// A row for each item in memory; see contextOf().
    virtual Table context() const { return {}; }
    /// Those of the columns of context(), but quick enough for every frame.
    virtual QList<ColumnRole> contextRolesHeld() const { return {}; }
    /// All that the items have for a role, the shelved ones too.
    QStringList valuesOf(ColumnRole role) const;
    /// A copy for looking at, with the selected items alone, from shelves too. It must not be edited or saved. Throws
    /// if there are none.
    std::shared_ptr<const Study> narrowed(const Selection &selection, const Progress &progress) const;
    bool isNarrowed() const { return m_isNarrowed; }
    /// From the first item's number to the last's.
    virtual RowRange extent() const { return {1, itemCount()}; }
    /// For a chart of these rows, unless they are to be drawn in row order.
    Timeline timelineOf(const Series<double> &places, const Table &rows) const;
    virtual QStringList characteristicNames() const { return {}; }
    virtual Characteristic characteristic(const QString &) const { return {}; }
    /// A line for each part, if a part has several items. Throws if this kind of study has none such.
    virtual Table partResults() const;
    /// The lot that arriving items are recorded under. Nothing if they bring their own.
    virtual std::optional<QString> currentLot() const { return {}; }
    virtual void setCurrentLot(const QString &) {}

    /// Rises with each fit and each change of a limit.
    int version() const { return m_version; }
    Index issuedCount() const { return m_issued; }
    /// Issued verdicts that an earlier version gave.
    Index standingCount() const { return m_standing; }
    /// For items that have been reported, or saved by a command. Returns how many had no issued verdict before.
    virtual Index issue(const RowRange &) { return 0; }
    /// Gives the issued verdicts among these items anew, and keeps the first answers beside them.
    void judgeAgain(const RowRange &range, const QString &reason, const Progress &progress);

    /// What has been done to this value since it was loaded. The project's trail takes it from here.
    const Trail &changes() const { return m_changes; }
    void note(const TrailEntry &change);
    /// The keys by which the trail knows these items.
    virtual RowRange keysOf(const RowRange &range) const { return range; }
    /// Whether the value shows an acknowledgement of the trail, and makes it do so.
    virtual bool shows(const TrailEntry &) const { return true; }
    virtual void acknowledge(const TrailEntry &) {}

    /// The columns that arriving rows should have, as an empty table; none if the study takes files alone.
    virtual Table expectedColumns() const = 0;
    /// Adds what has arrived, judges it, and issues the verdicts. Results do not depend on how rows are split into
    /// arrivals.
    virtual Outcome receive(const Arrival &arrival, const Progress &progress) = 0;
    /// Its rows from files, as far as they would be doubled if a source delivered them too.
    virtual Table importedRows() const { return {}; }
    /// No live row has come since the last import, which may thus have taken rows that a source is about to deliver.
    virtual bool endsWithImportedRows() const { return importedRows().rowCount() > 0; }
    /// Of the newest `count` alarms, none of which began before the item `from`: how many still want attention, and the
    /// sentence of the last of those. Nothing if alarms of this kind cannot be acknowledged.
    virtual std::optional<std::pair<Index, QString>> unacknowledgedAlarms(Index /*from*/, Index /*count*/) const
    {
        return {};
    }

    /// A copy of the study that has seen only its baseline, and the later rows to replay in it.
    struct Rehearsal {
        std::shared_ptr<Study> study;
        Table laterRows;
    };
    virtual bool canRehearse() const { return false; }
    virtual Rehearsal rehearsal(const Progress &) const { return {}; }

    /// Shelves all but about the newest `count` received items, to keep a long run's memory flat. They still count.
    virtual void keepNewest(Index count) = 0;
    virtual const Shelves &shelves() const;
    /// Lets go of the received items from before the time, which the named file now holds. Returns how many.
    Index archive(double before, const QString &fileName, const Progress &progress);

    virtual std::vector<Feed> feeds() const { return {}; }
    /// A row for each item from the `first` (counted from 0, as itemCount() counts), blank where the item has no value.
    /// The first column has the role Id, and names the shot or the image.
    virtual Table feed(Feed which, Index first, const Progress &progress) const;

protected:
    Study() = default;
    Study(const Study &) = default;
    Study &operator=(const Study &) = default;

    // These three need mind only the items in memory.
    virtual Section section(const RowRange &range, const Progress &progress) const = 0;
    virtual Table resultsOf(const RowRange &) const { return {}; }
    /// Returns how many verdicts came out otherwise.
    virtual Index reissue(const RowRange &, const Progress &) { return 0; }
    /// Brings shelved items back into memory.
    virtual void recall(const RowRange &, const Progress &) {}
    /// Drops the shelves, and all items but these rows of context().
    virtual void keepOnly(const Rows &) {}
    /// Shelves what it can from before the time, and returns the shelves.
    virtual Shelves *shelveBefore(double /*time*/) { return nullptr; }

    /// Call after a fit or a change of a limit.
    void beginVersion(TrailEntry change);
    /// A negative count stands for verdicts that are withdrawn or deleted.
    void countIssued(Index count, int version);

    /// A subclass's fields() begins with this.
    template <class A>
    void commonFields(A &a)
    {
        int format = formatVersion;
        a("format", format);
        a("name", name);
        a("notes", notes);
        a("simulated", simulated);
        a("connection", connection);
        a("bookmarks", bookmarks);
        a("version", m_version);
        a("issued", m_issued);
        a("standing", m_standing);
    }

private:
    Trail m_changes;
    int m_version = 0;
    Index m_issued = 0;
    Index m_standing = 0;
    // These three are set by narrowed().
    bool m_isNarrowed = false;
    bool m_isInRowOrder = false;
    QStringList m_absences;
};

using StudyPointer = std::shared_ptr<const Study>;

} // namespace plumbline
