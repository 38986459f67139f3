#include "widgets/control/rowspage.h"

#include "models/studies/control/controltables.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/import/tableview.h"

#include <QVBoxLayout>

namespace plumbline::control {

RowsPage::RowsPage(ControlWorkspace &owner) : ControlPage(owner), m_view(new TableView)
{
    describe(m_view, tr("Row table"));
    const auto numberAt = [this](Index line) { return m_view->table().columns.front().values[line]; };
    m_view->tableModel().setTint([this, numberAt](Index line) {
        const Series<double> &alarms = shown().history().alarmRows;
        const bool alarmed = std::binary_search(alarms.begin(), alarms.end(), numberAt(line));
        return alarmed ? toneColor(Tone::Alarm, palette()) : QColor();
    });
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    connect(m_view, &TableView::rowSelected, this, [this, numberAt](Index line) {
        if (line >= 0)
            workspace().showRow(Index(numberAt(line)));
    });
    connect(m_view, &TableView::rowActivated, this,
            [this, numberAt](Index line) { workspace().openSource(Index(numberAt(line))); });
}

void RowsPage::refresh()
{
    m_view->setListing(rowListing(shown()));
}

void RowsPage::pick(Index row)
{
    m_view->setSelectedRows(std::array{shown().history().positionOf(row)});
    workspace().showRow(row);
}

} // namespace plumbline::control
