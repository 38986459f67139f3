#include "models/studies/burn/kind.h"

#include "models/core/translate.h"
#include "models/studies/burn/example.h"

namespace plumbline {

const StudyKind &burnKind()
{
    static const StudyKind kind{
        .key = QLatin1String("burn"),
        .name = [] { return Text::tr("Burns"); },
        .purpose = [] { return Text::tr("Classify grinding burn in images, and see where it is."); },
        .itemsName = [] { return Text::tr("Images"); },
        .page = QLatin1String("docs/burns.md"),
        .files = StudyKind::Files::Images,
        .itemsKept = 50'000,
        .watchesProcess = false,
        .make = []() -> std::shared_ptr<Study> { return std::make_shared<BurnStudy>(); },
        .example = [](const Progress &progress) -> std::shared_ptr<Study> { return burn::exampleStudy(progress); }};
    return kind;
}

} // namespace plumbline
