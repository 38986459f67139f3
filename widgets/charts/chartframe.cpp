#include "widgets/charts/chartframe.h"

#include "widgets/charts/plotpainter.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QPainter>

namespace plumbline {
namespace {

/// Qt Charts shortens labels to a share of the chart's size. Ours are fitted already, so the chart is made huge.
constexpr QRectF canvas(0, 0, 20000, 20000);

/// Qt Charts reads labels as HTML, and drops one that equals another.
QString markup(const Tick &tick, qsizetype position)
{
    return QStringLiteral("<span id=%1>&nbsp;%2&nbsp;</span>")
        .arg(QString::number(position), tick.label.toHtmlEscaped());
}

/// The axis counts in pixels from the corner of the frame, so that one kind serves numbers, times and logarithms.
void setTicks(QCategoryAxis &axis, const std::vector<Tick> &ticks, const AxisMap &map, double corner)
{
    std::vector<std::pair<double, QString>> marks;
    for (const Tick &tick : ticks)
        marks.emplace_back(std::abs(std::round(map.pixel(tick.value)) - corner), markup(tick, std::ssize(marks)));
    std::sort(marks.begin(), marks.end());

    const QStringList old = axis.categoriesLabels();
    const auto isSame = [&](const auto &mark, const QString &label) {
        return mark.second == label && mark.first == axis.endValue(label);
    };
    axis.setRange(0, map.length());
    if (std::equal(marks.begin(), marks.end(), old.begin(), old.end(), isSame))
        return;
    for (const QString &label : old)
        axis.remove(label);
    axis.setStartValue(-1);
    for (const auto &[position, label] : marks)
        axis.append(label, position);
}

void setStyle(QCategoryAxis &axis, const Axis &content, const QFont &font, const QPalette &palette)
{
    axis.setLabelsFont(font);
    axis.setLabelsColor(shade(palette, labelShade));
    axis.setLinePen(QPen(shade(palette, axisShade), 1));
    axis.setGridLinePen(QPen(shade(palette, gridShade), 1));
    axis.setGridLineVisible(content.categories.isEmpty());
}

QCategoryAxis *addAxis(QChart &chart, Qt::Alignment side)
{
    auto *axis = new QCategoryAxis(&chart);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    chart.addAxis(axis, side);
    return axis;
}

} // namespace

ChartFrame::ChartFrame()
    : m_scene(std::make_unique<QGraphicsScene>()), m_chart(new QChart), m_x(addAxis(*m_chart, Qt::AlignBottom)),
      m_y(addAxis(*m_chart, Qt::AlignLeft))
{
    m_scene->setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene->addItem(m_chart);
    m_chart->setBackgroundVisible(false);
    m_chart->legend()->hide();
    m_chart->setGeometry(canvas);
}

ChartFrame::~ChartFrame() = default;

void ChartFrame::paint(QPainter &painter, const PlotLayout &layout, const Plot &plot, const QPalette &palette)
{
    setStyle(*m_x, plot.x, layout.font, palette);
    setStyle(*m_y, plot.y, layout.font, palette);
    setTicks(*m_x, layout.xTicks, layout.x, layout.area.left());
    setTicks(*m_y, layout.yTicks, layout.y, layout.area.bottom());
    m_chart->setPlotArea(layout.area);
    m_chart->layout()->invalidate();
    m_chart->layout()->activate();
    m_scene->render(&painter, canvas, canvas);
}

} // namespace plumbline
