#include "models/live/linkedchart.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/project/links.h"
#include "models/studies/control/controlstudy.h"

#include <set>

namespace plumbline {
namespace {

/// A chart whose baseline held burnt parts would take burns for normal.
void keepToSoundParts(control::ControlSettings &settings, const Table &feed)
{
    const Column &areas = feed.columns[1];
    const Column &scores = feed.columns.back();
    std::vector<control::Exclusion> burnt;
    std::set<double> soundScores;
    Index sound = 0;
    for (Index row = 1; row <= feed.rowCount(); ++row) {
        const bool isBurnt = areas.values[row - 1] > 0;
        sound += areas.values[row - 1] == 0;
        if (isBurnt && !burnt.empty() && burnt.back().rows.last == row - 1)
            burnt.back().rows.last = row;
        else if (isBurnt)
            burnt.push_back({{row, row}, Text::tr("Burn was found")});
        else if (!std::isnan(scores.values[row - 1]))
            soundScores.insert(scores.values[row - 1]);
    }
    if (sound < control::fewestBaselineSamples)
        return;
    settings.exclusions = burnt;
    // A score that has hardly ever left 0 would alarm on the first faint mark.
    if (std::ssize(soundScores) < control::fewestBaselineSamples)
        settings.variables = {areas.name};
}

} // namespace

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
    chart->name = Text::tr("%1 (%2)").arg(feedName(feed), source.name);
    chart->simulated = source.simulated;
    Table baseline = takeFeed(source, chart->connection.link.emplace(Link{source.id, feed}), progress.part(0, 0.2));
    if (baseline.rowCount() == 0)
        throw Error(Text::tr("“%1” has no such results yet, and a chart needs some as its baseline.").arg(source.name));
    baseline.origins = {{.path = chart->name, .rows = baseline.rowCount()}};
    chart->setData(baseline);
    if (feed == Feed::Area)
        keepToSoundParts(chart->settings, baseline);
    chart->fit(progress.part(0.2, 1));
    return chart;
}

} // namespace plumbline
