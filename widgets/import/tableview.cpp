#include "widgets/import/tableview.h"

#include "models/project/jobrunner.h"
#include "models/report/section.h"
#include "models/table/writetable.h"
#include "widgets/common/filedialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QMessageBox>
#include <QProgressDialog>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTimer>

#include <algorithm>

namespace plumbline {
namespace {

/// Qt's header asks about every row of a column to learn whether all are selected; ours never shows that.
class PlainHeader : public QHeaderView {
public:
    using QHeaderView::QHeaderView;

    void setSelectionModel(QItemSelectionModel *selection) override
    {
        QHeaderView::setSelectionModel(new QItemSelectionModel(selection->model(), this));
    }
};

/// Keeps a number apart from a text in the next column. A style sheet's padding would cut the view off from the
/// palette.
class PaddedCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QString displayText(const QVariant &value, const QLocale &) const override
    {
        return QChar(QChar::Nbsp) + value.toString().simplified() + QChar(QChar::Nbsp);
    }
};

/// Appears only if the job takes a while, and goes with the job.
void showProgress(QProgressDialog *dialog, const Progress &progress)
{
    dialog->setWindowModality(Qt::WindowModal);
    dialog->setMinimumDuration(400);
    dialog->setValue(0);
    QObject::connect(dialog, &QProgressDialog::canceled, dialog, [progress] { progress.cancel(); });
    auto *tick = new QTimer(dialog);
    QObject::connect(tick, &QTimer::timeout, dialog, [=] { dialog->setValue(int(99 * progress.fraction())); });
    tick->start(100);
}

} // namespace

TableView::TableView(QWidget *parent) : QTableView(parent), m_model(new TableModel(this)), m_jobs(new JobRunner(this))
{
    setHorizontalHeader(new PlainHeader(Qt::Horizontal, this));
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setTextElideMode(Qt::ElideMiddle);
    setModel(m_model);
    setItemDelegate(new PaddedCells(this));
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);

    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex &index) { emit rowActivated(index.row()); });
    connect(m_model, &TableModel::modelReset, this, &TableView::fitColumns);
    connect(m_model, &TableModel::rowsInserted, this, [this](const QModelIndex &, int first) {
        if (first == 0)
            fitColumns();
    });
    connect(m_jobs, &JobRunner::failed, this, [this](const QString &message) {
        QMessageBox box(QMessageBox::Warning, tr("Save as CSV"), message, QMessageBox::Ok, this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    });
}

void TableView::setTable(const Table &table)
{
    const QScopedValueRollback quiet(m_selectingByProgram, true);
    m_model->setTable(table);
}

void TableView::setListing(const Listing &listing)
{
    for (Index j = 0; j < std::min(listing.table.columnCount(), std::ssize(listing.decimals)); ++j) {
        if (listing.decimals[j] >= 0)
            m_model->setDecimals(listing.table.columns[j].name, listing.decimals[j]);
    }
    verticalHeader()->hide();
    setTable(listing.table);
}

/// From a few cells of the first columns, which takes no time on any table.
void TableView::fitColumns()
{
    constexpr int mostFitted = 200;
    constexpr int sampled = 8;
    const QFontMetrics metrics = fontMetrics();
    const int digit = metrics.horizontalAdvance(u'0');
    const qint64 rows = m_model->rowCount();
    for (int column = 0; column < std::min(m_model->columnCount(), mostFitted); ++column) {
        int width = horizontalHeader()->fontMetrics().horizontalAdvance(table().columns[column].title().left(60));
        for (int i = 0; i <= sampled && rows > 0; ++i) {
            const QString text = m_model->index(int(i * (rows - 1) / sampled), column).data().toString();
            width = std::max(width, metrics.horizontalAdvance(text.left(60)) + digit);
        }
        for (const QString &label : table().columns[column].labels.mid(0, 2 * sampled))
            width = std::max(width, metrics.horizontalAdvance(label.left(60)) + digit);
        setColumnWidth(column, std::clamp(width + 3 * digit, 8 * digit, 44 * digit));
    }
}

std::vector<Index> TableView::selectedRows() const
{
    std::vector<Index> rows;
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (Index row = range.top(); row <= range.bottom(); ++row)
            rows.push_back(row);
    }
    if (!std::is_sorted(rows.begin(), rows.end()))
        std::sort(rows.begin(), rows.end());
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

void TableView::setSelectedRows(std::span<const Index> rows)
{
    QItemSelection selection;
    for (std::size_t first = 0, last = 0; first < rows.size(); first = ++last) {
        while (last + 1 < rows.size() && rows[last + 1] == rows[last] + 1)
            ++last;
        selection.select(
            m_model->index(int(rows[first]), 0),
            m_model->index(int(std::min<Index>(rows[last], m_model->rowCount() - 1)), m_model->columnCount() - 1));
    }
    const QScopedValueRollback quiet(m_selectingByProgram, true);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (selection.isEmpty())
        return;
    const QModelIndex first = m_model->index(selection.front().top(), std::max(0, columnAt(0)));
    selectionModel()->setCurrentIndex(first, QItemSelectionModel::NoUpdate);
    scrollTo(first);
}

void TableView::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (m_selectingByProgram)
        return;
    const QItemSelection all = selectionModel()->selection();
    const bool isCurrent = all.contains(currentIndex());
    emit rowSelected(all.isEmpty() ? -1 : isCurrent ? currentIndex().row() : all.back().top());
}

void TableView::copy()
{
    constexpr Index cellsCopiedAtOnce = 100'000;
    const std::vector<Index> rows = selectedRows();
    const auto text = [table = table(), rows](const Progress &) {
        return clipboardText(table.selected(rows), CsvHeader::With);
    };
    const auto put = [](const QString &copied) { QGuiApplication::clipboard()->setText(copied); };
    if (Index(rows.size()) * table().columnCount() > cellsCopiedAtOnce)
        m_jobs->run({.owner = this, .key = QStringLiteral("copy")}, text, put);
    else if (!rows.empty())
        put(text({}));
}

void TableView::saveAsCsv()
{
    const QString name = accessibleName().isEmpty() ? tr("Table") : accessibleName();
    const QString path =
        askWhereToSave(this, tr("Save as CSV"), name + QStringLiteral(".csv"), tr("CSV files (*.csv)"));
    if (path.isEmpty())
        return;
    auto *dialog = new QProgressDialog(tr("Saving the table…"), tr("Cancel"), 0, 100, this);
    const auto write = [table = table(), path](const Progress &progress) { exportCsv(table, path, progress); };
    showProgress(dialog, m_jobs->run({.owner = this, .onEnd = [dialog] { dialog->deleteLater(); }}, write, [] {}));
}

bool TableView::event(QEvent *event)
{
    // The window's own Copy must not take the keys from a table that has the focus.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Copy)) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void TableView::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu menu(this);
    menu.addActions(actions());
    menu.addSeparator();
    menu.addAction(tr("&Copy"), QKeySequence::Copy, this, &TableView::copy)
        ->setEnabled(selectionModel()->hasSelection());
    menu.addAction(tr("Select &All"), QKeySequence::SelectAll, this, &TableView::selectAll);
    menu.addAction(tr("&Save as CSV…"), this, &TableView::saveAsCsv)->setEnabled(table().columnCount() > 0);
    menu.exec(event->globalPos());
}

void TableView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Copy))
        return copy();
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        emit rowActivated(currentIndex().row());
    QTableView::keyPressEvent(event);
}

} // namespace plumbline
