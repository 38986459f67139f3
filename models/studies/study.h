#pragma once

#include "models/core/progress.h"
#include "models/report/status.h"
#include "models/studies/connection.h"
#include "models/table/table.h"

#include <QUuid>

class QCborValue;

namespace plumbline {

class Decoder;
class Encoder;
struct RowRange;
struct Section;

enum class StudyKind { Dimension, Burn, Control };

/// "Dimensions", "Burns" or "Control", translated.
QString kindName(StudyKind kind);

/// What a source delivers at one time: rows, or finished files (images, or the curves of a shot each).
struct Arrival {
    Table rows;
    QStringList files;
    /// The folder that the files are named relative to, if they lie in it.
    QString folder;
};

/// What came of an arrival.
struct Outcome {
    /// The lines that `predict`, `classify` or `monitor` prints.
    Table lines;
    /// A sentence for each alarm, predicted scrap or rejected part that began with this arrival.
    QStringList alarms;
    /// A sentence for each file that had to be passed over.
    QStringList problems;
};

/// A table of a study's results that Control can chart.
enum class Feed { Predictions, Errors, Features, Area };

/// One named piece of work: its data, options, fitted model and results.
///
/// A study is a value. A project holds it as const; an edit changes a copy, and undo brings back the original. So a
/// copy must be cheap (keep large members in a Series, a Table or a shared_ptr<const T>), and const functions must be
/// quick or take a Progress, and be safe on any thread. A function that throws may leave the copy half changed: it is
/// discarded.
class Study {
public:
    virtual ~Study() = default;

    QUuid id = QUuid::createUuid();
    QString name;
    QString notes;
    bool simulated = false;
    Connection connection;

    virtual StudyKind kind() const = 0;
    virtual std::shared_ptr<Study> copy() const = 0;
    virtual QCborValue encode(Encoder &encoder) const = 0;
    virtual void decode(Decoder &decoder, const QCborValue &record) = 0;
    /// May leave out what is not needed to judge new items. Such a study must not be saved.
    virtual void decodeModel(Decoder &decoder, const QCborValue &record) { decode(decoder, record); }

    /// The number of rows, shots or images so far: the end of the RowRange that covers them all.
    virtual Index itemCount() const = 0;
    virtual bool isFitted() const = 0;
    /// The data or the options have changed since the fit.
    virtual bool isStale() const = 0;
    /// Quick enough for every frame of a live window.
    virtual Status status() const = 0;
    virtual Section report(const RowRange &range, const Progress &progress) const = 0;

    /// The columns that arriving rows should have, as an empty table; none if the study takes files alone.
    virtual Table expectedColumns() const = 0;
    /// Adds what has arrived and judges it. Results do not depend on how rows are split into arrivals.
    virtual Outcome receive(const Arrival &arrival, const Progress &progress) = 0;
    /// Forgets all but about the newest `count` received items, to keep a long run's memory flat. Numbering goes on.
    virtual void keepNewest(Index count) = 0;

    virtual std::vector<Feed> feeds() const { return {}; }
    /// A row for each item from the `first` (counted from 0, as itemCount() counts), blank where the item has no value.
    /// The first column has the role Id, and names the shot or the image.
    virtual Table feed(Feed which, Index first, const Progress &progress) const;

protected:
    Study() = default;
    Study(const Study &) = default;
    Study &operator=(const Study &) = default;

    /// A subclass's fields() begins with this.
    template <class A>
    void commonFields(A &a)
    {
        a("name", name);
        a("notes", notes);
        a("simulated", simulated);
        a("connection", connection);
    }
};

using StudyPointer = std::shared_ptr<const Study>;

} // namespace plumbline
