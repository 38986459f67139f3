#include "widgets/dimension/partspage.h"

#include "models/studies/dimension/sizeview.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/theme.h"
#include "widgets/dimension/dimensionworkspace.h"
#include "widgets/import/tableview.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>

#include <algorithm>

namespace plumbline::dimension {
namespace {

/// By measurement or by prediction.
std::function<bool(Index)> scrapTest(const DimensionStudy &study, const QString &size)
{
    return [verdicts = study.verdicts(size), count = study.data().count()](Index row) {
        return row < count && (verdicts.ofMeasurement(row) == Verdict::Reject || verdicts.isPredictedScrap(row));
    };
}

} // namespace

PartsPage::PartsPage(DimensionWorkspace &workspace)
    : Page(workspace),
      m_chart(described<ChartView>(tr("Sizes by shot"), tr("Click a shot to see why it has its size."))),
      m_lower(described<QTabWidget>(tr("Details"))), m_table(described<TableView>(tr("Table of shots")))
{
    m_lower->setDocumentMode(true);
    m_lower->addTab(m_table, tr("All shots"));
    m_lower->addTab(makeShotPane(), tr("Chosen shot"));
    auto *buttons = new QWidget;
    buttons->setLayout(inRow(
        {{makeButton(tr("Previous scrap"), tr("Goes to the scrap shot before this one."), [this] { chooseScrap(-1); }),
          0},
         {makeButton(tr("Next scrap"), tr("Goes to the scrap shot after this one."), [this] { chooseScrap(1); }), 0}}));
    buttons->layout()->setContentsMargins({});
    m_lower->setCornerWidget(buttons);

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_chart);
    splitter->addWidget(m_lower);
    splitter->setSizes({1100, 900});
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 2, 2);
    column->addWidget(splitter);

    connect(m_chart, &ChartView::pointClicked, this, &PartsPage::chooseAt);
    connect(m_table, &TableView::rowSelected, this, [this](qint64 row) {
        if (row >= 0)
            m_workspace.chooseShot(m_workspace.shown().data(), row);
    });
    connect(m_table, &TableView::rowActivated, this, &PartsPage::showChosenShot);
    connect(m_lower, &QTabWidget::currentChanged, this, &PartsPage::refreshShot);
    connect(&workspace, &DimensionWorkspace::shotChosen, this, [this] {
        if (const Index row = m_workspace.chosenShownShot().value_or(-1); row >= 0 && row < m_table->table().rowCount())
            m_table->setSelectedRows(std::span(&row, 1));
        refreshShot();
    });
}

QWidget *PartsPage::makeShotPane()
{
    m_story = plainLabel();
    describe(m_story, tr("The chosen shot in words"));
    m_sensor = described<QComboBox>(tr("Sensor"), tr("The sensor whose curve is shown."));
    m_sensor->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_curve = described<ChartView>(tr("Curve of the shot"));
    m_pushes = described<ChartView>(tr("What pushed the size"),
                                    tr("By how much the prediction differs from that with each one's usual values."));
    connect(m_sensor, &QComboBox::activated, this, &PartsPage::refreshShot);
    auto *pane = new QWidget;
    auto *column = new QVBoxLayout(pane);
    column->setContentsMargins(4, 2, 0, 0);
    column->setSpacing(2);
    column->addLayout(inRow({{m_story, 1}, {m_sensor, 0}}));
    column->addLayout(inRow({{m_pushes, 1}, {m_curve, 1}}), 1);
    return pane;
}

void PartsPage::refresh()
{
    const DimensionStudy &study = m_workspace.shown();
    const SizeView view(study, m_workspace.shownSize());
    m_axis = shotAxis(study.data());
    Plot plot = view.overTime();
    plot.title.clear();
    m_chart->setPlot(plot);
    constexpr double followedShots = 300;
    const bool isLive = !study.connection.source.isEmpty() && !study.isNarrowed() && study.isFitted() &&
                        m_axis.size() > study.predictor().fittedShots();
    const double step = (m_axis.back() - m_axis.front()) / double(m_axis.size());
    if (std::exchange(m_isLive, isLive) != isLive)
        m_chart->setFollowWindow(isLive ? std::optional(followedShots * step) : std::nullopt);
    m_table->setListing(view.shots());
    m_table->tableModel().setTint([this, isScrap = scrapTest(study, m_workspace.shownSize())](Index row) {
        return isScrap(row) ? toneColor(Tone::Alarm, palette()) : QColor();
    });

    QStringList sensors;
    for (const Channel &channel : study.data().curves().channels)
        sensors.append(channel.name);
    setEntries(m_sensor, sensors);
    m_sensor->setVisible(!sensors.isEmpty());
    m_curve->setVisible(!sensors.isEmpty());
    refreshShot();
}

void PartsPage::refreshShot()
{
    const std::optional<Index> row = m_workspace.chosenShownShot();
    if (m_workspace.shownSize().isEmpty() || (row && *row >= m_axis.size()))
        return;
    m_chart->setHighlightedX(row ? std::optional(m_axis[*row]) : std::nullopt);
    if (m_lower->currentWidget() == m_table)
        return;
    const ShotData &data = m_workspace.shown().data();
    const SizeView view(m_workspace.shown(), m_workspace.shownSize());
    const int sensor = m_sensor->currentIndex();
    m_story->setText(row ? view.describeShot(*row) : tr("Click a shot in the chart."));
    // What pushed a size depends on the shots before it, which a selection may leave out.
    const std::optional<Index> inWhole = m_workspace.chosenShot();
    m_pushes->setPlot(!row      ? Plot()
                      : inWhole ? SizeView(m_workspace.study(), m_workspace.shownSize()).pushes(*inWhole)
                                : view.pushes(*row));
    m_curve->setPlot(row && sensor >= 0 ? curvePlot(data, data.curves().channels.at(sensor), *row) : Plot());
}

void PartsPage::showChosenShot()
{
    m_lower->setCurrentIndex(1);
}

void PartsPage::chooseAt(double x)
{
    m_workspace.chooseShot(m_workspace.shown().data(),
                           std::lower_bound(m_axis.begin(), m_axis.end() - 1, x) - m_axis.begin());
    showChosenShot();
}

void PartsPage::chooseScrap(Index direction)
{
    const auto isScrap = scrapTest(m_workspace.shown(), m_workspace.shownSize());
    const Index count = m_axis.size(), start = m_workspace.chosenShownShot().value_or(direction > 0 ? count - 1 : 0);
    for (Index steps = 1; steps <= count; ++steps) {
        if (const Index row = (start + direction * steps + count) % count; isScrap(row)) {
            m_workspace.chooseShot(m_workspace.shown().data(), row);
            showChosenShot();
            return;
        }
    }
    showChosenShot();
    m_story->setText(tr("No shot is scrap by this size."));
}

} // namespace plumbline::dimension
