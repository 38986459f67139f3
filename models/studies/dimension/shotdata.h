#pragma once

#include "models/records/ledger.h"
#include "models/records/merge.h"
#include "models/records/roles.h"
#include "models/studies/dimension/cavitycolumns.h"
#include "models/studies/dimension/curveset.h"
#include "models/studies/dimension/earlierreadings.h"
#include "models/studies/dimension/settingslog.h"

#include <map>

namespace plumbline::dimension {

/// Whether rows that share an id are the parts of one shot.
bool hasSeveralPartsAShot(const Column &ids, const Column *cavities);

/// A study's shots in the order of production, with the curves, settings and sizes that join them by id and time.
/// What joins no shot is kept, since its shot may still come. A mould with several cavities has a row for each part,
/// side by side, and what is said here of a shot's row then holds for those.
class ShotData {
public:
    /// How shots come: a file may repeat and correct those that are known, even without ids.
    enum class From { Line, File };

    const Ledger &ledger() const { return m_ledger; }
    Ledger &ledger() { return m_ledger; }
    /// Of the shots in memory.
    Index count() const { return m_ledger.count(); }
    /// A row for each shot: its machine values, and its measured sizes in columns with the role Size.
    const Table &table() const { return m_ledger.rows; }
    /// From 1. They have a gap where shots are on a shelf.
    const Series<double> &numbers() const { return m_ledger.numbers; }
    /// Empty if the shots have no id column; their numbers then serve as ids.
    const QString &idName() const { return m_idName; }
    Column ids() const;
    /// Null unless each shot has a row for each cavity.
    const Column *cavities() const;
    bool hasSeveralCavities() const { return m_cavities.values.size() > 1; }
    /// The rows [first, second) that share this row's shot.
    std::pair<Index, Index> partsOfShot(Index row) const;
    Table rowOfEachShot() const;
    /// The id, with the cavity, and with the time if the counter has started again.
    QString nameOf(Index row) const;
    ShotPlaces places() const;
    /// The row of the shot with this number, if it is in memory.
    std::optional<Index> rowOfNumber(double number) const;
    const CurveSet &curves() const { return m_curves; }
    /// For each shot, its row among the curves, or -1.
    const Series<Index> &curveRows() const { return m_curveRows; }
    /// The rows of the curves that belong to no shot.
    Rows looseCurves() const;
    const SettingsLog &settings() const { return m_settings; }
    /// Ids first.
    const Table &waitingSizes() const { return m_waitingSizes; }
    /// By file: the ids of measurements that several shots could be meant by.
    const std::map<QString, Column> &unclearSizes() const { return m_unclearSizes; }
    const std::vector<Origin> &sizeOrigins() const { return m_sizeOrigins; }
    /// All blank if there is no such column.
    Series<double> measured(const QString &size) const;

    const EarlierReadings &earlierReadings() const { return m_earlierReadings; }
    /// See EarlierReadings::textsOf.
    std::optional<Column> earlierReadings(const QString &size, Index from, Index to) const;

    /// Repeats the rows that name no cavity for each of the study's. Throws if they hold a size that differs by cavity.
    Table asParts(Table rows, Holds holds = Holds::Shots) const;
    /// Whether these sizes are of cavities that the shots have no rows for. They need them if two would share a row.
    enum class NeedsParts { No, Preferably, Yes };
    NeedsParts needsPartsFor(const Table &sizes) const;
    /// Numbers the rows afresh, and gives each former row's new number; missing if it has become several.
    std::vector<double> addPartsFor(const Table &sizes);

    /// For each of these rows, the one here that is the same, or -1.
    Rows rowsLike(const Table &rows) const;
    /// Takes an export, which may repeat or correct known shots. Returns each row's shot, and whether anything changed.
    std::pair<Rows, bool> merge(Table shots, const Progress &progress);
    /// Moves the shots from `known` on to where their ids put them, unless the counter seems to have started again.
    /// Gives the former row of each shot, or nothing if none has moved. The numbers stay with the rows.
    Rows placeInTime(Index known, bool cameWithKnownShots);
    /// Takes rows to be judged, and gives each one's shot: a known one if it is the same, else a new one.
    Rows admit(Table rows, From from);
    /// Gives the shot of each set of curves, and makes new ones where the curves are all that is known of them.
    Rows admitShotsOf(const CurveSet &curves);

    // For these three, `delivered` has the shots that came with them, which they are taken to be about if in doubt.

    /// Gives the shots that changed.
    Rows addCurves(const CurveSet &curves, const Rows &delivered);
    void addSizes(const Table &sizes, const Rows &delivered, From from);
    bool addSettings(const Table &settings, const Rows &delivered);

    void setMeasured(const QString &size, Index row, double value);
    /// The column keeps the tolerance, even when it is no longer a size.
    void markAsSize(const QString &name, const Tolerance &tolerance);
    /// The column is known to be measured on the part, so it stays no input when it is no longer predicted.
    void confirmSize(const QString &name) { m_formerRoles.erase(name); }
    /// Gives a size that has not been confirmed the role that it had before.
    void unmarkSize(const QString &name);
    void markAsInput(const QString &name);

    /// Moves the shots [from, to) and their curves out of memory.
    void shelve(Index from, Index to, const std::function<std::map<QString, Index>(Index from, Index to)> &tallyOf);
    /// Gives the former row of each shot, with -1 for those that came back, or nothing if none did.
    Rows recall(RowRange range, const Progress &progress);
    /// For a selection: drops the shelves and the other rows.
    void keepOnly(const Rows &rows);
    /// For a record of format 2 or before.
    void migrate(Table table, Series<double> numbers);

    template <class A>
    void fields(A &a)
    {
        a("idName", m_idName);
        a("ledger", m_ledger);
        a("cavities", m_cavities);
        a("earlierReadings", m_earlierReadings);
        a("restarts", m_restarts);
        a("counter", m_counter);
        a("curves", m_curves);
        a("curveRows", m_curveRows);
        a("settings", m_settings);
        a("waitingSizes", m_waitingSizes);
        a("unclearSizes", m_unclearSizes);
        a("sizeOrigins", m_sizeOrigins);
        a("formerRoles", m_formerRoles);
    }

private:
    const Column &joiningIds(const Table &table) const;
    Identities identities() const;
    Rows join(const Identities &wanted, const Rows &delivered, IfUnclear ifUnclear) const;
    Rows joinToFreeRound(const Table &sizes) const;
    void adoptIdColumn(Table &shots);
    void adoptCavities(Table &shots);
    bool differsByCavity(const Column &size) const;
    Merged mergeParts(Table existing, Table newer, const Progress &progress) const;
    /// Links curves to every part of these shots.
    void linkCurves(const Rows &shots, const Rows &links);
    Rows admitDistinct(const Table &rows, bool mayCorrect);
    Rows admitNew(const Table &rows, Rows shots);
    void fill(const Table &cells, const Rows &shots);
    void welcomeNewRows(Index first);
    void countRounds(Index first);
    void joinWaiting(Index first);

    QString m_idName;
    Ledger m_ledger;
    /// A cell for each, under the name of their column.
    Column m_cavities;
    EarlierReadings m_earlierReadings;
    /// The numbers of the shots with which the counter started again.
    Series<double> m_restarts;
    RoundCounter m_counter;
    CurveSet m_curves;
    Series<Index> m_curveRows;
    SettingsLog m_settings;
    Table m_waitingSizes;
    std::map<QString, Column> m_unclearSizes;
    std::vector<Origin> m_sizeOrigins;
    std::map<QString, ColumnRole> m_formerRoles;
};

} // namespace plumbline::dimension
