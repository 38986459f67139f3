#include "models/studies/catalogue/catalogue.h"

namespace plumbline {

const std::vector<const StudyKind *> &studyKinds()
{
    static const std::vector kinds{&dimensionKind(), &burnKind(), &controlKind()};
    return kinds;
}

const StudyKind *kindWithKey(const QString &key)
{
    for (const StudyKind *kind : studyKinds()) {
        if (kind->key == key)
            return kind;
    }
    return nullptr;
}

std::shared_ptr<Study> makeStudy(const StudyKind &kind)
{
    std::shared_ptr<Study> study = kind.make();
    study->name = kind.name();
    return study;
}

} // namespace plumbline
