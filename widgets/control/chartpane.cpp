#include "widgets/control/chartpane.h"

#include "models/studies/control/controlplots.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QVBoxLayout>

namespace plumbline::control {
namespace {

constexpr double samplesFollowed = 500;

} // namespace

ChartPane::ChartPane(ControlWorkspace &workspace)
    : m_workspace(workspace), m_hint(new Banner), m_view(new ChartView), m_tools(new QWidget), m_shown(new QComboBox),
      m_follow(new QCheckBox(tr("Follow")))
{
    describe(m_view, tr("Control chart"));
    describe(m_shown, tr("Show"), tr("The chart's statistic, or one variable's readings."));
    describe(m_follow, m_follow->text(), tr("Shows the newest rows, and moves on as more arrive."));
    m_view->setPlaceholder(tr("Choose at least one variable."));
    setWidthInLetters(m_shown, 14);
    m_follow->hide();
    auto *row = new QHBoxLayout(m_tools);
    row->setContentsMargins({});
    row->addWidget(m_follow);
    row->addWidget(m_shown);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_hint);
    column->addWidget(m_view, 1);

    connect(m_shown, &QComboBox::activated, this, &ChartPane::refresh);
    connect(m_view, &ChartView::rangeSelected, this,
            [this](double from, double to) { emit rangeDragged({Index(from), Index(to)}); });
    connect(m_view, &ChartView::pointClicked, this, [this](double x) { emit rowClicked(Index(x)); });
    connect(m_follow, &QCheckBox::toggled, this, [this](bool follow) {
        const ControlStudy &study = m_workspace.study();
        const auto size = double(study.isFitted() ? study.stages().back().subgroupSize() : 1);
        m_view->setFollowWindow(follow ? std::optional(samplesFollowed * size) : std::nullopt);
    });
    connect(&workspace.document(), &Document::studyChanged, this, [this](QUuid id, Document::Change change) {
        if (id == m_workspace.study().id && change == Document::Change::Received && m_follow->isHidden()) {
            m_follow->show();
            m_follow->setChecked(true);
        }
    });
}

void ChartPane::refresh()
{
    const ControlStudy &study = m_workspace.shown();
    setEntries(m_shown,
               (study.isFitted() ? QStringList(tr("Chart statistic")) : QStringList()) + study.settings.variables);
    const RowRange all = study.extent();
    if (study.isFitted() && m_shown->currentIndex() == 0)
        m_view->setPlot(chartPlot(study, all));
    else if (study.history().rows.find(m_shown->currentText()))
        m_view->setPlot(variablePlot(study, m_shown->currentText(), all));
    else
        m_view->setPlot({});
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
    m_view->setSelecting(drag != DragPurpose::Zoom);
    if (drag != DragPurpose::Zoom)
        m_view->setFocus();
}

void ChartPane::highlight(Index row)
{
    m_view->setHighlightedX(double(row));
}

} // namespace plumbline::control
