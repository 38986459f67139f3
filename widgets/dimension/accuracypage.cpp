#include "models/core/translate.h"
#include "models/studies/dimension/drivers.h"
#include "models/studies/dimension/sizeview.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/banner.h"
#include "widgets/dimension/dimensionworkspace.h"
#include "widgets/dimension/pages.h"

#include <QBoxLayout>
#include <QLabel>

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
        const SizeView view(m_workspace.shown(), m_workspace.shownSize());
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

} // namespace

Page *makeAccuracyPage(DimensionWorkspace &workspace)
{
    return new AccuracyPage(workspace);
}

} // namespace plumbline::dimension
