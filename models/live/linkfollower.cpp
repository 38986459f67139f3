#include "models/live/linkfollower.h"

#include "models/project/document.h"
#include "models/project/links.h"

namespace plumbline {

LinkFollower::LinkFollower(Document &document) : m_document(document)
{
    connect(&document, &Document::studyChanged, this, [this](QUuid id, Document::Change change) {
        const bool isEdit = change == Document::Change::Edited;
        for (const StudyPointer &study : m_document.project().studies) {
            const std::optional<Link> &link = study->connection.link;
            if (!link || !(link->study == id || (study->id == id && isEdit)))
                continue;
            if (isEdit)
                m_failed.remove(study->id);
            follow(study->id);
        }
    });
    connect(&document, &Document::projectChanged, this, [this] {
        for (const StudyPointer &study : m_document.project().studies)
            follow(study->id);
    });
}

void LinkFollower::follow(QUuid id)
{
    const StudyPointer chart = m_document.project().find(id);
    const std::optional<Link> link = chart ? chart->connection.link : std::nullopt;
    const StudyPointer source = link ? m_document.project().find(link->study) : nullptr;
    if (!source || source->itemCount() <= link->itemsTaken || m_failed.contains(id))
        return;
    if (m_busy.contains(id)) {
        m_changedMeanwhile.insert(id);
        return;
    }
    m_busy.insert(id);
    const auto take = [this, chart](const Followed &followed) {
        // An edit made meanwhile has asked for another round.
        if (followed.chart == chart || m_document.project().find(chart->id) != chart)
            return;
        m_document.absorb(followed.chart);
        emit received(chart->id, {followed.outcome.lines.rowCount(), followed.outcome});
    };
    const auto fail = [this, chart, source](const QString &cause) {
        m_failed.insert(chart->id);
        emit m_document.failed(tr("“%1” can no longer follow “%2”. %3").arg(chart->name, source->name, cause));
    };
    const auto goOn = [this, id] {
        m_busy.remove(id);
        if (m_changedMeanwhile.remove(id))
            follow(id);
    };
    m_document.jobs().run(
        {.owner = this, .onError = fail, .onEnd = goOn},
        [chart, source](const Progress &progress) { return followLink(chart, *source, progress); }, take);
}

} // namespace plumbline
