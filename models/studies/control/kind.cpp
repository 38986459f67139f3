#include "models/studies/control/kind.h"

#include "models/core/translate.h"
#include "models/studies/control/controlstudy.h"

namespace plumbline {

const StudyKind &controlKind()
{
    static const StudyKind kind{
        .key = QLatin1String("control"),
        .name = [] { return Text::tr("Control"); },
        .purpose = [] { return Text::tr("Watch many variables on one chart that says why it alarmed."); },
        .itemsName = [] { return Text::tr("Rows"); },
        .page = QLatin1String("docs/control.md"),
        .files = StudyKind::Files::Tables,
        .itemsKept = 200'000,
        .watchesProcess = true,
        .make = []() -> std::shared_ptr<Study> { return std::make_shared<control::ControlStudy>(); },
        .example = [](const Progress &progress) -> std::shared_ptr<Study> {
            return control::ControlStudy::example(progress);
        }};
    return kind;
}

} // namespace plumbline
