#pragma once

#include "models/live/address.h"
#include "models/studies/study.h"

namespace plumbline {

struct Delivery {
    Arrival arrival;
    /// A sentence for each line, cell or message that was skipped, and for each stretch of data that cannot be had.
    QStringList malformed;
    QStringList gaps;
    /// The source's note of how far it has come. It is stored with the arrival, and comes back through recall().
    QByteArray mark;

    Index itemCount() const { return std::max<Index>(arrival.rows.rowCount(), arrival.files.size()); }
    bool isEmpty() const { return itemCount() == 0 && malformed.isEmpty() && gaps.isEmpty() && mark.isEmpty(); }
};

/// Something that delivers rows or files as they come. It lives on one thread, which has an event loop.
class Source {
public:
    virtual ~Source() = default;

    /// Before the first poll, takes the marks of earlier runs, newest first, for as long as it returns true.
    virtual bool recall(const QByteArray & /*mark*/) { return false; }
    /// Whatever has come, without waiting. Calling it again says that the last delivery is stored, so only then may a
    /// source acknowledge it. Throws if trying again is of no use.
    virtual Delivery poll() = 0;
    /// Why nothing can come at the moment, in a sentence; empty while connected.
    virtual QString obstacle() const { return {}; }
    virtual bool hasEnded() const { return false; }
};

/// A CSV or Euromap 63 file that grows. The columns settle the kinds of the file's own.
std::unique_ptr<Source> makeFileSource(const Address &address, const Table &columns);
/// The images, or else the tables, that appear in a folder and its subfolders.
std::unique_ptr<Source> makeFolderSource(const Address &address, StudyKind::Files files);
/// `identity` names the session that the broker keeps while we are away.
std::unique_ptr<Source> makeMqttSource(const Address &address, const Table &columns, const QString &identity);
/// A time among the columns is filled in from the clock.
std::unique_ptr<Source> makeModbusSource(const Address &address, const Table &columns);

/// Passes over the rows that the study has imported, as it has if it was fitted to an earlier state of the same file.
std::unique_ptr<Source> withoutImportedRows(std::unique_ptr<Source> rows, const Study &study);
/// Holds each shot's row back until its curve file is in the folder too, for up to ten seconds, and delivers both.
std::unique_ptr<Source> withCurveFiles(std::unique_ptr<Source> rows, const QString &folder, const Study &study);

} // namespace plumbline
