#include "models/core/translate.h"
#include "models/studies/dimension/sizeview.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/banner.h"
#include "widgets/dimension/dimensionworkspace.h"
#include "widgets/dimension/pages.h"
#include "widgets/import/tableview.h"

#include <QBoxLayout>
#include <QLabel>

namespace plumbline::dimension {
namespace {

class CapabilityPage : public Page {
public:
    explicit CapabilityPage(DimensionWorkspace &workspace) : Page(workspace)
    {
        m_histogram->setPlaceholder(Text::tr("No part has been measured."));
        auto *column = new QVBoxLayout(this);
        column->addWidget(m_verdict);
        column->addWidget(m_title);
        column->addLayout(inRow({{m_histogram, 3}, {m_indices, 2}}), 1);
        column->addWidget(hintLabel(Text::tr("Cp and Cpk use the spread from one part to the next; Pp and Ppk use the "
                                             "overall spread. All assume a normal distribution.")));
    }

    void refresh() override
    {
        const SizeView view(m_workspace.shown(), m_workspace.shownSize());
        const Listing indices = view.capability();
        m_title->setText(indices.title);
        m_histogram->setPlot(view.histogram());
        m_indices->setListing(indices);
        const Paragraph verdict = view.capabilityVerdict();
        m_verdict->setMessage(verdict.tone, verdict.text);
    }

private:
    QLabel *m_title = plainLabel();
    Banner *m_verdict = described<Banner>(Text::tr("Capability in words"));
    ChartView *m_histogram = described<ChartView>(Text::tr("Histogram"));
    TableView *m_indices = described<TableView>(Text::tr("Capability indices"));
};

} // namespace

Page *makeCapabilityPage(DimensionWorkspace &workspace)
{
    return new CapabilityPage(workspace);
}

} // namespace plumbline::dimension
