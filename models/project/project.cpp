#include "models/project/project.h"

#include "models/core/translate.h"
#include "models/studies/catalogue/catalogue.h"

#include <algorithm>

namespace plumbline {

StudyPointer Project::find(const QUuid &id) const
{
    const Index position = positionOf(id);
    return position < std::ssize(studies) ? studies[position] : nullptr;
}

Index Project::positionOf(const QUuid &id) const
{
    return std::find_if(studies.begin(), studies.end(), [&](const StudyPointer &study) { return study->id == id; }) -
           studies.begin();
}

void Project::put(StudyPointer study)
{
    const Index position = positionOf(study->id);
    if (position == std::ssize(studies))
        studies.emplace_back();
    studies[position] = std::move(study);
}

QString Project::freeName(const QString &wanted, const QUuid &owner) const
{
    QString name = wanted;
    const auto hasName = [&](const StudyPointer &study) {
        return study->id != owner && study->name.compare(name, Qt::CaseInsensitive) == 0;
    };
    for (int number = 2; std::any_of(studies.begin(), studies.end(), hasName); ++number)
        name = wanted + u' ' + QString::number(number);
    return name;
}

Project exampleProject(const Progress &progress)
{
    Project project;
    project.details.title = Text::tr("Simulated example");
    project.studies.resize(allStudyKinds.size());
    const auto count = double(allStudyKinds.size());
    for (std::size_t i = 0; i < allStudyKinds.size(); ++i)
        project.studies[i] = makeExample(allStudyKinds[i], progress.part(double(i) / count, double(i + 1) / count));
    return project;
}

} // namespace plumbline
