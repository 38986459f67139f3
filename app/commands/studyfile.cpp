#include "app/commands/studyfile.h"

#include <QFileInfo>

namespace plumbline {
namespace {

QString namesOf(const std::vector<StudyPointer> &studies)
{
    QStringList names;
    for (const StudyPointer &study : studies)
        names.append(study->name);
    return names.join(u", ");
}

} // namespace

StudyFile::StudyFile(const Arguments &arguments, const StudyKind *kind, Need need)
    : m_file(std::make_shared<ProjectFile>(arguments.operand())), m_reason(arguments.text("reason"))
{
    if (need == Need::Model)
        m_project = m_file->loadModels({});
    else if (need != Need::Any || QFileInfo::exists(m_file->path()))
        m_project = m_file->load({});

    const QString file = arguments.operand();
    const QString name = arguments.text("study");
    std::vector<StudyPointer> matches = m_project.studies;
    std::erase_if(matches, [&](const StudyPointer &study) {
        return name.isEmpty() ? kind && study->kind() != *kind : study->name.compare(name, Qt::CaseInsensitive) != 0;
    });
    if (matches.size() > 1)
        throw UsageError(
            Text::tr("%1 has several such studies. Pick one with --study: %2.").arg(file, namesOf(matches)));

    if (!matches.empty()) {
        m_study = matches.front()->copy();
    } else if (need == Need::Any && kind) {
        m_study = makeStudy(*kind);
        m_study->name = m_project.freeName(name.isEmpty() ? m_study->name : name);
    } else if (name.isEmpty()) {
        throw Error(Text::tr("%1 has no study of this kind. Fit one first.").arg(file));
    } else {
        throw Error(Text::tr("%1 has no study “%2”. Its studies are: %3.").arg(file, name, namesOf(m_project.studies)));
    }

    if (kind && m_study->kind() != *kind)
        throw Error(Text::tr("“%1” in %2 is a %3 study.").arg(m_study->name, file, m_study->kind().name()));
    if (need > Need::Existing && !m_study->isFitted())
        throw Error(Text::tr("“%1” in %2 has no model yet. Fit it first.").arg(m_study->name, file));
    if (need != Need::Any && m_study->isStale())
        tell(
            Text::tr("The model of “%1” is stale: its data or options have changed since the fit.").arg(m_study->name));
}

void StudyFile::save()
{
    m_project.put(m_study->copy());
    m_project.settleTrail(m_reason);
    if (const QString warning = m_file->save(m_project, {}); !warning.isEmpty())
        tell(warning);
}

QList<QCommandLineOption> rangeOptions()
{
    return {option("from", "N", Text::tr("The first row, shot or image to cover, counted from 1.")),
            option("to", "N", Text::tr("The last row, shot or image to cover."))};
}

RowRange rangeOf(const Arguments &arguments)
{
    constexpr qint64 largest = std::numeric_limits<int>::max();
    RowRange range;
    if (arguments.has("from"))
        range.first = arguments.wholeNumber("from", 1, largest);
    if (arguments.has("to"))
        range.last = arguments.wholeNumber("to", range.first, largest);
    return range;
}

void tellWhatStands(const Study &study)
{
    if (study.standingCount() > 0)
        tell(Text::tr("Verdicts that were issued earlier, and that stand: %1. “plumbline judge-again” gives them anew.")
                 .arg(study.standingCount()));
}

void tell(const Status &status)
{
    tell(status.verdict);
    for (const Figure &figure : status.figures) {
        const QString detail = figure.detail.isEmpty() ? QString() : QStringLiteral(" (%1)").arg(figure.detail);
        tell(QStringLiteral("  %1: %2%3").arg(figure.label, figure.value, detail));
    }
}

} // namespace plumbline
