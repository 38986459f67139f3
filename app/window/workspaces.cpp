#include "app/window/workspaces.h"

#include "widgets/burn/burnworkspace.h"
#include "widgets/contrast/contrastpane.h"
#include "widgets/control/controlworkspace.h"
#include "widgets/dimension/dimensionworkspace.h"

namespace plumbline {

namespace {

template <class W>
Workspace *make(Document &document, QUuid study)
{
    return new W(document, study);
}

} // namespace

Workspace *makeWorkspace(Document &document, const Study &study)
{
    static const std::map<const StudyKind *, Workspace *(*)(Document &, QUuid)> makers{
        {&dimensionKind(), make<DimensionWorkspace>},
        {&burnKind(), make<BurnWorkspace>},
        {&controlKind(), make<control::ControlWorkspace>}};
    Workspace *workspace = makers.at(&study.kind())(document, study.id);
    workspace->setContrastPane(new ContrastPane(*workspace));
    return workspace;
}

QIcon iconOf(const StudyKind &kind)
{
    return QIcon(QStringLiteral(":/icons/%1.svg").arg(kind.key));
}

} // namespace plumbline
