#include "models/core/translate.h"
#include "models/studies/dimension/drivers.h"
#include "widgets/charts/chartview.h"
#include "widgets/charts/heatgridview.h"
#include "widgets/dimension/dimensionworkspace.h"
#include "widgets/dimension/pages.h"
#include "widgets/import/tableview.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

namespace plumbline::dimension {
namespace {

class ComparePage : public Page {
public:
    explicit ComparePage(DimensionWorkspace &workspace) : Page(workspace)
    {
        m_chart->setPlaceholder(Text::tr("The models have not been compared yet."));
        m_grid->setPlaceholder(Text::tr("Choose a published method under Model, and fit it to see its grid search."));
        auto *tabs = described<QTabWidget>(Text::tr("Views of the comparison"));
        tabs->setDocumentMode(true);
        tabs->addTab(m_table, Text::tr("Figures"));
        tabs->addTab(m_chart, Text::tr("Chart"));
        tabs->addTab(m_grid, Text::tr("Grid search"));
        auto *column = new QVBoxLayout(this);
        column->addLayout(inRow({{m_title, 1}, {m_compare, 0}}));
        column->addWidget(tabs, 1);
    }

    void refresh() override
    {
        const DimensionStudy &study = m_workspace.study();
        const SizeResults *results = m_workspace.shownResults();
        const Listing listing = results ? comparisonTable(study, *results) : Listing();
        m_compare->setEnabled(results && !study.isStale());
        m_title->setText(!m_compare->isEnabled()   ? Text::tr("Fit the model first.")
                         : listing.title.isEmpty() ? Text::tr("See how other models do on the same held-out shots.")
                                                   : listing.title);
        m_table->setListing(listing);
        m_chart->setPlot(results ? comparisonPlot(study, *results) : Plot());
        m_grid->setGrid(results ? searchGrid(*results) : HeatGrid());
    }

private:
    void compare()
    {
        m_workspace.editInBackground(
            Text::tr("Compare models"),
            [size = m_workspace.shownSize()](DimensionStudy &study, const Progress &progress) {
                study.compareModels(size, progress);
            },
            {}, QStringLiteral("compare"));
    }

    QLabel *m_title = plainLabel();
    QPushButton *m_compare =
        makeButton(Text::tr("Compare models"),
                   Text::tr("Fits pN-BLS for each p, BLS, SVR, KNN, MLP and ridge regression."), [this] { compare(); });
    TableView *m_table = described<TableView>(Text::tr("Comparison"));
    ChartView *m_chart = described<ChartView>(Text::tr("Errors of the models"));
    HeatGridView *m_grid = described<HeatGridView>(Text::tr("Errors of the grid search"));
};

} // namespace

Page *makeComparePage(DimensionWorkspace &workspace)
{
    return new ComparePage(workspace);
}

} // namespace plumbline::dimension
