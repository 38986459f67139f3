#pragma once

#include "models/core/progress.h"
#include "models/studies/columns.h"
#include "models/studies/dimension/curveset.h"
#include "models/studies/dimension/settingslog.h"

#include <map>

namespace plumbline::dimension {

/// A study's shots in the order of production, with the curves, settings and sizes that join them by id.
/// What joins no shot is kept, since its shot may still come.
class ShotData {
public:
    Index count() const { return m_numbers.size(); }
    /// A row for each shot: its machine values, and its measured sizes in columns with the role Size.
    const Table &table() const { return m_table; }
    /// From 1. They have a gap where shots have been forgotten.
    const Series<double> &numbers() const { return m_numbers; }
    /// Empty if the shots have no id column; their numbers then serve as ids.
    const QString &idName() const { return m_idName; }
    Column ids() const;
    /// The row of the shot with this number, unless it has been forgotten.
    std::optional<Index> rowOfNumber(double number) const;
    const CurveSet &curves() const { return m_curves; }
    /// For each shot, its row among the curves, or -1.
    const Series<Index> &curveRows() const { return m_curveRows; }
    const SettingsLog &settings() const { return m_settings; }
    /// Ids first.
    const Table &waitingSizes() const { return m_waitingSizes; }
    const std::vector<Origin> &sizeOrigins() const { return m_sizeOrigins; }
    /// All blank if there is no such column.
    Series<double> measured(const QString &size) const;

    /// Takes an export, which may repeat or correct known shots. Returns whether anything changed.
    bool merge(Table shots, const Progress &progress);
    /// Moves the shots from `known` on to where their ids put them, unless the counter seems to have started again.
    /// Gives the former row of each shot, or nothing if none has moved. The numbers stay with the rows.
    Rows placeInTime(Index known, bool cameWithKnownShots);
    /// Takes rows as they come, and gives each one's shot: a known one if the id and the values agree, else a new one.
    Rows admit(const Table &rows);
    /// Gives the shot of each id, and makes new ones for unknown ids.
    Rows admitIds(const Column &ids);
    /// Gives the shots that changed.
    Rows addCurves(const CurveSet &curves);
    void addSizes(const Table &sizes);
    bool addSettings(const Table &settings);
    void setMeasured(const QString &size, Index row, double value);
    /// The column keeps the tolerance, even when it is no longer a size.
    void markAsSize(const QString &name, const Tolerance &tolerance);
    /// The column is known to be measured on the part, so it stays no input when it is no longer predicted.
    void confirmSize(const QString &name) { m_formerRoles.erase(name); }
    /// Gives a size that has not been confirmed the role that it had before.
    void unmarkSize(const QString &name);
    void markAsInput(const QString &name);
    /// Drops the shots [from, to) and their curves.
    void forget(Index from, Index to);

    template <class A>
    void fields(A &a)
    {
        a("idName", m_idName);
        a("table", m_table);
        a("numbers", m_numbers);
        a("curves", m_curves);
        a("curveRows", m_curveRows);
        a("settings", m_settings);
        a("waitingSizes", m_waitingSizes);
        a("sizeOrigins", m_sizeOrigins);
        a("formerRoles", m_formerRoles);
    }

private:
    const Column &joiningIds(const Table &table) const;
    void adoptIdColumn(Table &shots);
    Rows admitDistinct(const Table &rows);
    bool agrees(const Table &rows, Index row, Index shot) const;
    void fill(const Table &cells, const Rows &shots);
    void welcomeNewRows();
    void joinWaitingSizes();

    QString m_idName;
    Table m_table;
    Series<double> m_numbers;
    CurveSet m_curves;
    Series<Index> m_curveRows;
    SettingsLog m_settings;
    Table m_waitingSizes;
    std::vector<Origin> m_sizeOrigins;
    std::map<QString, ColumnRole> m_formerRoles;
};

} // namespace plumbline::dimension
