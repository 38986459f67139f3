#include "models/live/rehearsal.h"

#include "models/core/translate.h"
#include "models/studies/control/controlstudy.h"

namespace plumbline {

bool canRehearse(const Study &study)
{
    return study.kind() == StudyKind::Control && study.isFitted() &&
           static_cast<const control::ControlStudy &>(study).stages().back().settings.baseline.last < study.itemCount();
}

Rehearsal makeRehearsal(const Study &study, const Progress &progress)
{
    const auto &original = static_cast<const control::ControlStudy &>(study);
    const control::ControlSettings &settings = original.stages().back().settings;
    const auto chart = std::make_shared<control::ControlStudy>();
    chart->name = Text::tr("%1 (replay)").arg(study.name);
    chart->simulated = study.simulated;
    const control::History &history = original.history();
    const Index end = history.positionOf(settings.baseline.last + 1);
    chart->setData(history.rows.slice(history.positionOf(settings.baseline.first), end));
    chart->settings.variables = settings.variables;
    chart->settings.subgroupColumn = settings.subgroupColumn;
    chart->settings.chart = settings.chart;
    const Index shift = settings.baseline.first - 1;
    for (const auto &[rows, reason] : settings.exclusions) {
        if (rows.last > shift)
            chart->settings.exclusions.push_back({{std::max<Index>(1, rows.first - shift), rows.last - shift}, reason});
    }
    chart->fit(progress);
    return {chart, history.rows.slice(end, history.rows.rowCount())};
}

} // namespace plumbline
