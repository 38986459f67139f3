#include "app/window/workspaces.h"

#include "models/core/translate.h"
#include "widgets/burn/burnworkspace.h"
#include "widgets/control/controlworkspace.h"
#include "widgets/dimension/dimensionworkspace.h"

namespace plumbline {

Workspace *makeWorkspace(Document &document, const Study &study)
{
    switch (study.kind()) {
    case StudyKind::Dimension:
        return new DimensionWorkspace(document, study.id);
    case StudyKind::Burn:
        return new BurnWorkspace(document, study.id);
    case StudyKind::Control:
        return new control::ControlWorkspace(document, study.id);
    }
    return nullptr;
}

KindCard cardOf(StudyKind kind)
{
    switch (kind) {
    case StudyKind::Dimension:
        return {QIcon(QStringLiteral(":/icons/dimension.svg")),
                Text::tr("Predict the sizes of moulded parts from process data, and see which are scrap."),
                QStringLiteral("docs/dimensions.md")};
    case StudyKind::Burn:
        return {QIcon(QStringLiteral(":/icons/burn.svg")),
                Text::tr("Classify grinding burn in images, and see where it is."), QStringLiteral("docs/burns.md")};
    case StudyKind::Control:
        return {QIcon(QStringLiteral(":/icons/control.svg")),
                Text::tr("Watch many variables on one chart that says why it alarmed."),
                QStringLiteral("docs/control.md")};
    }
    return {};
}

} // namespace plumbline
