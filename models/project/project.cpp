#include "models/project/project.h"

#include "models/core/translate.h"
#include "models/studies/catalogue/catalogue.h"

#include <algorithm>

namespace plumbline {

StudyPointer Project::find(QUuid id) const
{
    const Index position = positionOf(id);
    return position < std::ssize(studies) ? studies[position] : nullptr;
}

Index Project::positionOf(QUuid id) const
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

QString Project::freeName(const QString &wanted, QUuid owner) const
{
    QString name = wanted;
    const auto hasName = [&](const StudyPointer &study) {
        return study->id != owner && study->name.compare(name, Qt::CaseInsensitive) == 0;
    };
    for (int number = 2; std::any_of(studies.begin(), studies.end(), hasName); ++number)
        name = wanted + u' ' + QString::number(number);
    return name;
}

std::vector<TrailEntry> Project::pendingTrail() const
{
    std::vector<TrailEntry> pending;
    for (const auto &[id, before] : settled) {
        if (before.isDeleted == (find(id) != nullptr)) {
            pending.push_back(TrailEntry{before.isDeleted ? Act::Reversal : Act::Deletion,
                                         Text::tr("The study “%1” is deleted.").arg(before.name)}
                                  .signedNow());
        }
    }
    for (const StudyPointer &study : studies) {
        const auto before = settled.find(study->id);
        for (TrailEntry &entry :
             entriesBetween(before == settled.end() ? Trail() : before->second.changes, study->changes())) {
            entry.study = study->id;
            pending.push_back(std::move(entry));
        }
    }
    return pending;
}

void Project::settleTrail(const QString &reason, const QString &formerName)
{
    for (TrailEntry &entry : pendingTrail()) {
        entry.id = QUuid::createUuid();
        entry.why = entry.why.isEmpty() && (entry.needsReason || formerName.isEmpty()) ? reason : entry.why;
        entry.who = entry.who == formerName ? userName() : entry.who;
        trail.append(entry);
    }
    for (auto &[id, before] : settled)
        before.isDeleted = true;
    for (const StudyPointer &study : studies)
        settled[study->id] = {study->changes(), study->name};
}

Trail Project::trailOf(const Study &study, const RowRange &range) const
{
    std::vector<TrailEntry> entries = trail.toVector();
    const std::vector<TrailEntry> pending = pendingTrail();
    entries.insert(entries.end(), pending.begin(), pending.end());
    const RowRange keys = range == RowRange() ? range : study.keysOf(range);
    std::erase_if(
        entries, [&](const TrailEntry &entry) { return entry.study != study.id || entry.rows.within(keys).isEmpty(); });
    std::stable_sort(entries.begin(), entries.end(),
                     [](const TrailEntry &a, const TrailEntry &b) { return a.time < b.time; });
    return entries;
}

StudyPointer Project::acknowledged(StudyPointer study) const
{
    std::shared_ptr<Study> next;
    for (const TrailEntry &entry : trail) {
        if (entry.act != Act::Acknowledgement || entry.study != study->id || study->shows(entry))
            continue;
        if (!next)
            study = next = study->continued();
        next->acknowledge(entry);
    }
    return study;
}

Project exampleProject(const Progress &progress)
{
    Project project;
    project.details.title = Text::tr("Simulated example");
    const auto count = double(studyKinds().size());
    for (const StudyKind *kind : studyKinds()) {
        const auto done = double(project.studies.size());
        project.put(kind->example(progress.part(done / count, (done + 1) / count)));
    }
    return project;
}

} // namespace plumbline
