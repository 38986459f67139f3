#include "models/core/translate.h"
#include "models/studies/dimension/drivers.h"
#include "models/studies/dimension/sizeview.h"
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

class DriversPage : public Page {
public:
    explicit DriversPage(DimensionWorkspace &workspace) : Page(workspace)
    {
        m_importance->setPlaceholder(Text::tr("Fit the model to see what the size depends on."));
        m_matrix->setPlaceholder(Text::tr("Fit the model to see the correlations."));
        auto *sensors = new QWidget;
        auto *column = new QVBoxLayout(sensors);
        column->addLayout(inRow({{m_importance, 2}, {m_sensors, 3}}), 1);
        column->addLayout(inRow({{m_hint, 1}, {m_tryWithout, 0}}));
        auto *tabs = described<QTabWidget>(Text::tr("Views of the drivers"));
        tabs->setDocumentMode(true);
        tabs->addTab(sensors, Text::tr("Sensors"));
        tabs->addTab(m_matrix, Text::tr("Correlations"));
        tabs->addTab(m_inputs, Text::tr("Kept and dropped"));
        (new QVBoxLayout(this))->addWidget(tabs);
    }

    void refresh() override
    {
        const DimensionStudy &study = m_workspace.study();
        const SizeResults *results = m_workspace.shownResults();
        m_tryWithout->setEnabled(results && !study.isStale() && study.data().curves().count() > 0);
        m_sensors->setListing(results ? sensorWorth(study, *results) : Listing());
        m_hint->setText(results && !results->errorsWithout.empty()
                            ? SizeView(study, results->name).accuracy().text
                            : Text::tr("A sensor that matters may still be spare, if others tell the same."));
        // Live shots change nothing below, and the correlations take a while.
        const auto fit = results ? results->fit : nullptr;
        if (std::exchange(m_shownFit, fit) == fit)
            return;
        m_importance->setPlot(results ? importancePlot(study, *results) : Plot());
        m_matrix->setGrid(results ? spearmanMatrix(study, *results, 10) : HeatGrid());
        m_inputs->setListing(results ? inputUses(study, *results) : Listing());
    }

private:
    void tryWithout()
    {
        m_workspace.editInBackground(
            Text::tr("Try without each sensor"),
            [size = m_workspace.shownSize()](DimensionStudy &study, const Progress &progress) {
                study.tryWithoutSensors(size, progress);
            },
            {}, QStringLiteral("sensors"));
    }

    ChartView *m_importance = described<ChartView>(Text::tr("Importance"));
    TableView *m_sensors = described<TableView>(Text::tr("Importance by sensor"));
    HeatGridView *m_matrix = described<HeatGridView>(Text::tr("Spearman matrix"));
    TableView *m_inputs = described<TableView>(
        Text::tr("Inputs kept and dropped"),
        Text::tr("Drift is 0 if earlier and later shots are alike, and 1 if they do not overlap."));
    QLabel *m_hint = hintLabel();
    QPushButton *m_tryWithout = makeButton(
        Text::tr("Try without each sensor"),
        Text::tr("Fits again without each curve sensor, and lists the held-out error."), [this] { tryWithout(); });
    std::shared_ptr<const SizeFit> m_shownFit;
};

} // namespace

Page *makeDriversPage(DimensionWorkspace &workspace)
{
    return new DriversPage(workspace);
}

} // namespace plumbline::dimension
