#include "widgets/dimension/pages.h"

#include "models/core/translate.h"
#include "models/studies/dimension/advice.h"
#include "models/studies/dimension/drivers.h"
#include "models/studies/dimension/sizeview.h"
#include "widgets/charts/chartview.h"
#include "widgets/charts/heatgridview.h"
#include "widgets/common/banner.h"
#include "widgets/dimension/dimensionworkspace.h"
#include "widgets/import/tableview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

namespace plumbline::dimension {
namespace {

class AccuracyPage : public Page {
public:
    explicit AccuracyPage(DimensionWorkspace &workspace) : Page(workspace)
    {
        for (ChartView *chart : {m_scatter, m_residuals})
            chart->setPlaceholder(Text::tr("Fit the model to see its errors."));
        auto *column = new QVBoxLayout(this);
        column->addWidget(m_verdict);
        column->addLayout(inRow({{m_scatter, 1}, {m_residuals, 1}}), 1);
        column->addWidget(m_details);
    }

    void refresh() override
    {
        const SizeView view(m_workspace.study(), m_workspace.shownSize());
        const Paragraph accuracy = view.accuracy();
        m_verdict->setMessage(accuracy.tone, accuracy.text);
        m_scatter->setPlot(view.predictedAgainstMeasured());
        m_residuals->setPlot(view.residuals());
        QStringList counts;
        for (const auto &[name, count] : view.scrapCounts().items)
            counts.append(Text::tr("%1: %2.").arg(name, count));
        const SizeResults *results = m_workspace.shownResults();
        m_details->setText(results ? (counts.join(u' ') + u'\n' + describeModel(*results)).trimmed() : QString());
    }

private:
    Banner *m_verdict = described<Banner>(Text::tr("Accuracy in words"));
    ChartView *m_scatter = described<ChartView>(Text::tr("Predicted against measured"));
    ChartView *m_residuals = described<ChartView>(Text::tr("Errors"));
    QLabel *m_details = plainLabel();
};

class CapabilityPage : public Page {
public:
    explicit CapabilityPage(DimensionWorkspace &workspace) : Page(workspace)
    {
        m_histogram->setPlaceholder(Text::tr("No part has been measured."));
        auto *column = new QVBoxLayout(this);
        column->addWidget(m_title);
        column->addLayout(inRow({{m_histogram, 3}, {m_indices, 2}}), 1);
        column->addWidget(m_hint);
    }

    void refresh() override
    {
        const SizeView view(m_workspace.study(), m_workspace.shownSize());
        const Listing indices = view.capability();
        m_title->setText(indices.title);
        m_histogram->setPlot(view.histogram());
        showListing(m_indices, indices);
        m_hint->setText(
            m_workspace.study().tolerance(m_workspace.shownSize()).isSet()
                ? Text::tr("Cp and Cpk use the spread from one part to the next; Pp and Ppk use the overall "
                           "spread. All assume a normal distribution. 1.33 is a usual minimum.")
                : Text::tr("Give this size a tolerance to see its capability."));
    }

private:
    QLabel *m_title = plainLabel();
    QLabel *m_hint = hintLabel();
    ChartView *m_histogram = described<ChartView>(Text::tr("Histogram"));
    TableView *m_indices = described<TableView>(Text::tr("Capability indices"));
};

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
        showListing(m_sensors, results ? sensorWorth(study, *results) : Listing());
        m_hint->setText(results && !results->errorsWithout.empty()
                            ? SizeView(study, results->name).accuracy().text
                            : Text::tr("A sensor that matters may still be spare, if others tell the same."));
        // Live shots change nothing below, and the correlations take a while.
        const auto fit = results ? results->fit : nullptr;
        if (std::exchange(m_shownFit, fit) == fit)
            return;
        m_importance->setPlot(results ? importancePlot(study, *results) : Plot());
        m_matrix->setGrid(results ? spearmanMatrix(study, *results, 10) : HeatGrid());
        showListing(m_inputs, results ? inputFates(study, *results) : Listing());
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

class ComparePage : public Page {
public:
    explicit ComparePage(DimensionWorkspace &workspace) : Page(workspace)
    {
        m_chart->setPlaceholder(Text::tr("The models have not been compared yet."));
        m_grid->setPlaceholder(Text::tr("Fit the published pN-BLS to see its grid search."));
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
        showListing(m_table, listing);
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
        if (const QString text = problems.isEmpty() ? Text::tr("Everything has joined.") : problems;
            text != m_problems->toPlainText())
            m_problems->setPlainText(text);
    }

private:
    QPlainTextEdit *m_problems = described<QPlainTextEdit>(Text::tr("What did not join"));
    TableView *m_shots = described<TableView>(Text::tr("Table of machine values"));
    TableView *m_curves = described<TableView>(Text::tr("Table of curve features"));
    TableView *m_settings = described<TableView>(Text::tr("Table of setting changes"));
};

} // namespace

Page *makeAccuracyPage(DimensionWorkspace &workspace)
{
    return new AccuracyPage(workspace);
}

Page *makeCapabilityPage(DimensionWorkspace &workspace)
{
    return new CapabilityPage(workspace);
}

Page *makeDriversPage(DimensionWorkspace &workspace)
{
    return new DriversPage(workspace);
}

Page *makeComparePage(DimensionWorkspace &workspace)
{
    return new ComparePage(workspace);
}

Page *makeDataPage(DimensionWorkspace &workspace)
{
    return new DataPage(workspace);
}

QBoxLayout *inRow(std::initializer_list<std::pair<QWidget *, int>> widgets)
{
    auto *row = new QHBoxLayout;
    for (const auto &[widget, share] : widgets)
        row->addWidget(widget, share);
    return row;
}

void setChoices(QComboBox *box, const QStringList &entries)
{
    QStringList listed;
    for (int i = 0; i < box->count(); ++i)
        listed.append(box->itemText(i));
    if (listed != entries) {
        box->clear();
        box->addItems(entries);
    }
}

void showListing(TableView *view, const Listing &listing)
{
    for (Index j = 0; j < std::min(listing.table.columnCount(), std::ssize(listing.decimals)); ++j) {
        if (listing.decimals[j] >= 0)
            view->tableModel().setDecimals(listing.table.columns[j].name, listing.decimals[j]);
    }
    view->setTable(listing.table);
}

} // namespace plumbline::dimension
