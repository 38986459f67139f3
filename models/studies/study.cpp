#include "models/studies/study.h"

#include "models/core/error.h"
#include "models/core/translate.h"

namespace plumbline {

QString kindName(StudyKind kind)
{
    switch (kind) {
    case StudyKind::Dimension:
        return Text::tr("Dimensions");
    case StudyKind::Burn:
        return Text::tr("Burns");
    case StudyKind::Control:
        return Text::tr("Control");
    }
    return {};
}

Table Study::feed(Feed, Index, const Progress &) const
{
    throw Error(Text::tr("“%1” has no results that another study can chart.").arg(name));
}

} // namespace plumbline
