#include "models/core/translate.h"
#include "models/studies/dimension/joins.h"
#include "widgets/dimension/dimensionworkspace.h"
#include "widgets/dimension/pages.h"
#include "widgets/import/tableview.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace plumbline::dimension {
namespace {

class DataPage : public Page {
public:
    explicit DataPage(DimensionWorkspace &workspace) : Page(workspace)
    {
        m_problems->setReadOnly(true);
        m_problems->setTabChangesFocus(true);
        m_problems->setMaximumHeight(6 * fontMetrics().height());
        auto *tabs = described<QTabWidget>(Text::tr("Tables"));
        tabs->setDocumentMode(true);
        tabs->addTab(m_shots, Text::tr("Machine values and sizes"));
        tabs->addTab(m_curves, Text::tr("Curve features"));
        tabs->addTab(m_settings, Text::tr("Setting changes"));
        auto *column = new QVBoxLayout(this);
        column->addWidget(m_problems);
        column->addWidget(tabs, 1);
    }

    void refresh() override
    {
        const ShotData &data = m_workspace.study().data();
        const auto withIds = [&](Column ids, Table table) {
            ids.name = data.idName();
            if (table.rowCount() > 0)
                table.columns.insert(table.columns.begin(), ids);
            return table;
        };
        m_shots->setTable(data.table());
        m_curves->setTable(withIds(data.curves().ids, data.curves().features));
        m_settings->setTable(withIds(data.settings().ids, data.settings().values));
        const QString problems = joinProblems(data).join(u'\n');
        m_problems->setVisible(!problems.isEmpty());
        if (problems != m_problems->toPlainText())
            m_problems->setPlainText(problems);
    }

private:
    QPlainTextEdit *m_problems = described<QPlainTextEdit>(Text::tr("What did not join"));
    TableView *m_shots = described<TableView>(Text::tr("Table of machine values"));
    TableView *m_curves = described<TableView>(Text::tr("Table of curve features"));
    TableView *m_settings = described<TableView>(Text::tr("Table of setting changes"));
};

} // namespace

Page *makeDataPage(DimensionWorkspace &workspace)
{
    return new DataPage(workspace);
}

} // namespace plumbline::dimension
