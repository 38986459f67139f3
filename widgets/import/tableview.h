#pragma once

#include "widgets/import/tablemodel.h"

#include <QTableView>

namespace plumbline {

class JobRunner;
struct Listing;

/// The application's table: whole rows are selected, and its context menu copies them or saves the table as CSV.
/// Actions added with addAction() appear in that menu.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(QWidget *parent = nullptr);

    /// Keeps the selection and the scroll position while the columns stay the same, so call it for each new live row.
    void setTable(const Table &table);
    /// The same, with the listing's decimals, and without row numbers, since its first column names its rows.
    void setListing(const Listing &listing);
    const Table &table() const { return m_model->table(); }
    /// For decimals and tints.
    TableModel &tableModel() { return *m_model; }

    /// In rising order.
    std::vector<Index> selectedRows() const;
    /// Scrolls to the first of them. Emits nothing, so that a chart and a table can follow each other.
    void setSelectedRows(std::span<const Index> rows);

    /// The selected rows with the header, for a spreadsheet.
    void copy();
    /// Asks where, and writes the whole table without holding up the window.
    void saveAsCsv();

signals:
    /// The user has changed the selection; `row` is the one last moved to, or -1 if none is selected.
    void rowSelected(qint64 row);
    /// By double click or Enter.
    void rowActivated(qint64 row);

protected:
    bool event(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;

private:
    void fitColumns();

    TableModel *m_model;
    JobRunner *m_jobs;
    bool m_selectingByProgram = false;
};

} // namespace plumbline
