#include "models/studies/dimension/kind.h"

#include "models/core/translate.h"
#include "models/studies/dimension/example.h"

namespace plumbline {

const StudyKind &dimensionKind()
{
    static const StudyKind kind{
        .key = QLatin1String("dimension"),
        .name = [] { return Text::tr("Dimensions"); },
        .purpose =
            [] { return Text::tr("Predict the sizes of moulded parts from process data, and see which are scrap."); },
        .itemsName = [] { return Text::tr("Shots"); },
        .page = QLatin1String("docs/dimensions.md"),
        .files = StudyKind::Files::Curves,
        .itemsKept = 50'000,
        .watchesProcess = false,
        .make = []() -> std::shared_ptr<Study> { return std::make_shared<DimensionStudy>(); },
        .example = [](const Progress &progress) -> std::shared_ptr<Study> {
            return dimension::exampleStudy(progress);
        }};
    return kind;
}

} // namespace plumbline
