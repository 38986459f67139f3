#include "widgets/control/chartpane.h"

#include "models/studies/control/controlplots.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/control/variablegrid.h"

#include <QCheckBox>
#include <QComboBox>
#include <QVBoxLayout>

namespace plumbline::control {
namespace {

constexpr double samplesFollowed = 500;

} // namespace

ChartPane::ChartPane(ControlWorkspace &workspace)
    : m_workspace(workspace), m_hint(new Banner), m_view(new ChartView), m_grid(new VariableGrid), m_tools(new QWidget),
      m_shown(new QComboBox), m_follow(new QCheckBox(tr("Follow")))
{
    describe(m_view, tr("Control chart"));
    describe(m_shown, tr("Show"), tr("The chart's statistic, or the variables' readings in their own units."));
    describe(m_follow, m_follow->text(), tr("Shows the newest rows, and moves on as more arrive."));
    m_view->setPlaceholder(tr("Choose at least one variable."));
    setWidthInLetters(m_shown, 14);
    m_follow->hide();
    m_grid->hide();
    auto *row = new QHBoxLayout(m_tools);
    row->setContentsMargins({});
    row->addWidget(m_follow);
    row->addWidget(m_shown);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_hint);
    column->addWidget(m_view, 1);
    column->addWidget(m_grid, 1);

    adopt(m_view);
    connect(m_grid, &VariableGrid::viewAdded, this, &ChartPane::adopt);
    connect(m_shown, &QComboBox::activated, this, &ChartPane::refresh);
    connect(m_follow, &QCheckBox::toggled, this, &ChartPane::configureAll);
    connect(&workspace.document(), &Document::studyChanged, this, [this](QUuid id, Document::Change change) {
        if (id == m_workspace.study().id && change == Document::Change::Received && m_follow->isHidden()) {
            m_follow->show();
            m_follow->setChecked(true);
        }
    });
}

void ChartPane::adopt(ChartView *view)
{
    configure(view);
    connect(view, &ChartView::rangeSelected, this,
            [this](double from, double to) { emit rangeDragged({Index(from), Index(to)}); });
    connect(view, &ChartView::pointClicked, this, [this](double x) { emit rowClicked(Index(x)); });
    connect(
        view, &ChartView::zoomChanged, this,
        [this] {
            if (m_workspace.shown().shelves().hold({}))
                refresh();
        },
        Qt::QueuedConnection);
}

void ChartPane::configure(ChartView *view) const
{
    const ControlStudy &study = m_workspace.study();
    const auto size = double(study.isFitted() ? study.stages().back().subgroupSize() : 1);
    view->setFollowWindow(m_follow->isChecked() ? std::optional(samplesFollowed * size) : std::nullopt);
    view->setSelecting(m_workspace.drag() != DragPurpose::Zoom);
}

void ChartPane::configureAll()
{
    configure(m_view);
    for (ChartView *view : m_grid->views())
        configure(view);
}

std::vector<ChartView *> ChartPane::views() const
{
    return m_grid->isHidden() || m_grid->views().empty() ? std::vector{m_view} : m_grid->views();
}

RowRange ChartPane::shelvedRowsInView() const
{
    const ChartView &view = *views().front();
    RowRange rows{1, 0};
    if (!view.isZoomed())
        return rows;
    const Shelf::Extent seen{view.xRange().from, view.xRange().to};
    for (const Shelf &shelf : m_workspace.shown().shelves().all()) {
        const Shelf::Extent numbers{double(shelf.rows.first), double(shelf.rows.last)};
        if (seen.overlaps(view.plot().x.scale == Scale::Time ? shelf.times : numbers))
            rows = {rows.isEmpty() ? shelf.rows.first : rows.first, shelf.rows.last};
    }
    return rows;
}

void ChartPane::refresh()
{
    const bool isFitted = m_workspace.shown().isFitted();
    const QStringList &variables = m_workspace.shown().settings.variables;
    setEntries(m_shown, (isFitted ? QStringList(tr("Chart statistic")) : QStringList())
                            << tr("All variables") << variables);
    const int choice = m_shown->currentIndex() - isFitted;
    const bool showsAll = choice == 0 && !variables.isEmpty();
    m_grid->setVisible(showsAll);
    m_view->setVisible(!showsAll);
    const ControlStudy &study = m_workspace.holding(m_wanted.value_or(shelvedRowsInView()));
    if (showsAll)
        m_grid->setPlots(variablePlots(study, study.extent()));
    else if (choice < 0)
        m_view->setPlot(chartPlot(study, study.extent()));
    else
        m_view->setPlot(choice > 0 ? variablePlot(study, m_shown->currentText(), study.extent()) : Plot());

    if (m_wanted && !study.shelves().hold(*m_wanted)) {
        const Timeline &timeline = views().front()->plot().x.timeline;
        const auto onAxis = [&](Index row) {
            return timeline.times.empty() ? double(row) : timeline.timeAt(double(row));
        };
        views().front()->setXRange({onAxis(m_wanted->first), onAxis(m_wanted->last)});
        m_wanted.reset();
    }
}

void ChartPane::showStatistic()
{
    refresh();
    m_shown->setCurrentIndex(0);
    refresh();
}

void ChartPane::setDrag(DragPurpose drag)
{
    const QStringList hints{
        QString(), tr("Drag over the rows in which the process ran well, or press Fit to use the shaded ones."),
        tr("Drag over the baseline rows to exclude."),
        tr("Drag over the first good rows after the process change. They become the new baseline.")};
    const QString byKeys = tr("Or move with the arrow keys (faster with Ctrl), and press Space at each end.");
    m_hint->setMessage(Tone::Neutral, drag == DragPurpose::Zoom ? QString() : hints[int(drag)] + u' ' + byKeys);
    configureAll();
    if (drag != DragPurpose::Zoom)
        views().front()->setFocus();
}

void ChartPane::highlight(Index row)
{
    for (ChartView *view : views())
        view->setHighlightedX(double(row));
}

void ChartPane::showAlarm(const Episode &episode)
{
    highlight(episode.first);
    if (m_grid->isHidden())
        return;
    m_wanted = rowsAround(m_workspace.shown(), episode);
    refresh();
    if (const qsizetype chief = m_workspace.shown().settings.variables.indexOf(episode.suspects.front().name);
        chief >= 0)
        m_grid->ensureWidgetVisible(m_grid->views()[chief], 0, 0);
}

} // namespace plumbline::control
