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
    chart->setData(original.baselineRows(settings).first);
    chart->settings.variables = settings.variables;
    chart->settings.subgroupColumn = settings.subgroupColumn;
    chart->settings.chart = settings.chart;
    chart->fit(progress);
    const Table &rows = original.history().rows;
    return {chart, rows.slice(original.history().positionOf(settings.baseline.last + 1), rows.rowCount())};
}

} // namespace plumbline
