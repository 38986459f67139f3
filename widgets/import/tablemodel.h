#pragma once

#include "models/table/table.h"

#include <QAbstractTableModel>
#include <QColor>

#include <functional>

namespace plumbline {

/// A Table for item views, read-only. It does no work for rows that are not shown.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The colour that a row gets a pale shade of, such as toneColor(); an invalid one for none.
    using Tint = std::function<QColor(Index row)>;

    using QAbstractTableModel::QAbstractTableModel;

    /// Resets the model only if the columns differ or rows have gone.
    void setTable(const Table &table);
    const Table &table() const { return m_table; }

    /// By default a column shows the decimals that its values have, up to about six digits. Kept across tables.
    void setDecimals(const QString &column, int decimals);
    void setTint(Tint tint);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString display(Index row, int column) const;
    void refresh();

    Table m_table;
    QHash<QString, int> m_chosenDecimals;
    /// Worked out when a column is first shown.
    mutable std::vector<std::optional<int>> m_decimals;
    Tint m_tint;
};

} // namespace plumbline
