#include "widgets/control/variablegrid.h"

#include "widgets/charts/chartview.h"
#include "widgets/common/controls.h"

#include <QGridLayout>

namespace plumbline::control {

VariableGrid::VariableGrid()
{
    describe(this, tr("All variables"));
    setWidget(new QWidget);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    m_grid = new QGridLayout(widget());
    m_grid->setContentsMargins({});
    m_grid->setSpacing(2);
}

void VariableGrid::setPlots(std::vector<Plot> plots)
{
    const bool keepsViews = plots.size() == m_views.size();
    for (; m_views.size() > plots.size(); m_views.pop_back())
        delete m_views.back();
    while (m_views.size() < plots.size()) {
        ChartView *view = m_views.emplace_back(new ChartView);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        view->setMinimumHeight(9 * fontMetrics().height());
        connect(view, &ChartView::zoomChanged, this, [this, view] { followZoom(*view); });
        emit viewAdded(view);
    }
    for (std::size_t i = 0; i < plots.size(); ++i) {
        m_views[i]->setAccessibleName(tr("Small chart of %1").arg(plots[i].title));
        m_views[i]->setPlot(std::move(plots[i]));
    }
    if (!keepsViews) {
        m_columns = 0;
        arrange();
    }
}

void VariableGrid::followZoom(const ChartView &leader)
{
    for (ChartView *view : m_views) {
        const QSignalBlocker quiet(view);
        if (view != &leader)
            leader.isZoomed() ? view->setXRange(leader.xRange()) : view->resetZoom();
    }
}

void VariableGrid::resizeEvent(QResizeEvent *event)
{
    QScrollArea::resizeEvent(event);
    arrange();
}

/// Charts under each other are the easiest to compare, so there are only as many columns as it takes to see them all.
void VariableGrid::arrange()
{
    const int count = int(m_views.size()), line = fontMetrics().height();
    const int rowsSeen = std::max(1, height() / (9 * line + 2));
    const int columns = std::clamp((count + rowsSeen - 1) / rowsSeen, 1, std::max(1, width() / (17 * line)));
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (int i = 0; i < count; ++i) {
        m_grid->removeWidget(m_views[i]);
        m_grid->addWidget(m_views[i], i / columns, i % columns);
    }
}

} // namespace plumbline::control
