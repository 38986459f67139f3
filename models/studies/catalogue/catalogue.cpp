#include "models/studies/catalogue/catalogue.h"

#include "models/studies/burn/example.h"
#include "models/studies/control/controlstudy.h"
#include "models/studies/dimension/example.h"

namespace plumbline {
namespace {

std::shared_ptr<Study> emptyStudy(StudyKind kind)
{
    switch (kind) {
    case StudyKind::Dimension:
        return std::make_shared<DimensionStudy>();
    case StudyKind::Burn:
        return std::make_shared<BurnStudy>();
    case StudyKind::Control:
        return std::make_shared<control::ControlStudy>();
    }
    return nullptr;
}

} // namespace

std::shared_ptr<Study> makeStudy(StudyKind kind)
{
    std::shared_ptr<Study> study = emptyStudy(kind);
    study->name = kindName(kind);
    return study;
}

std::shared_ptr<Study> makeExample(StudyKind kind, const Progress &progress)
{
    switch (kind) {
    case StudyKind::Dimension:
        return dimension::exampleStudy(progress);
    case StudyKind::Burn:
        return burn::exampleStudy(progress);
    case StudyKind::Control:
        return control::ControlStudy::example(progress);
    }
    return nullptr;
}

} // namespace plumbline
