#include "models/live/linkedchart.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/project/links.h"
#include "models/studies/control/controlstudy.h"

namespace plumbline {

QString feedName(Feed feed)
{
    switch (feed) {
    case Feed::Predictions:
        return Text::tr("Predicted sizes");
    case Feed::Errors:
        return Text::tr("Prediction errors");
    case Feed::Features:
        return Text::tr("Shot features");
    case Feed::Area:
        return Text::tr("Burnt area");
    }
    return {};
}

std::shared_ptr<Study> makeLinkedChart(const Study &source, Feed feed, const Progress &progress)
{
    const auto chart = std::make_shared<control::ControlStudy>();
    chart->name = Text::tr("%1: %2").arg(source.name, feedName(feed));
    chart->simulated = source.simulated;
    Table baseline = takeFeed(source, chart->connection.link.emplace(Link{source.id, feed}), progress.part(0, 0.2));
    if (baseline.rowCount() == 0)
        throw Error(Text::tr("“%1” has no such results yet, and a chart needs some as its baseline.").arg(source.name));
    baseline.origins = {{.path = chart->name, .rows = baseline.rowCount()}};
    chart->setData(baseline);
    chart->fit(progress.part(0.2, 1));
    return chart;
}

} // namespace plumbline
