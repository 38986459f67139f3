#include "app/commands/studyfile.h"
#include "widgets/report/export.h"

namespace plumbline {
namespace {

std::vector<StudyChoice> choicesOf(const Arguments &arguments, const Project &project, RowRange range)
{
    const QStringList wanted = arguments.all("study");
    QStringList names;
    std::vector<StudyChoice> choices;
    for (const StudyPointer &study : project.studies) {
        names.append(study->name);
        if (wanted.isEmpty() ? hasContent(*study) : wanted.contains(study->name, Qt::CaseInsensitive))
            choices.push_back({study, range, project.trailOf(*study, range)});
    }
    for (const QString &name : wanted) {
        if (!names.contains(name, Qt::CaseInsensitive))
            throw Error(Text::tr("%1 has no study “%2”. Its studies are: %3.")
                            .arg(arguments.operand(), name, names.join(u", ")));
    }
    if (choices.empty())
        throw Error(Text::tr("%1 has no study with data to report on.").arg(arguments.operand()));
    return choices;
}

ReportDetails detailsOf(const Arguments &arguments, ReportDetails details)
{
    for (auto [name, text] : {std::pair{"title", &details.title},
                              {"company", &details.company},
                              {"part", &details.part},
                              {"lot", &details.lot}}) {
        if (arguments.has(name))
            *text = arguments.text(name);
    }
    if (arguments.has("logo"))
        details.logo = readLogo(arguments.text("logo"));
    if (arguments.has("paper"))
        details.paper = arguments.choice<Paper>("paper", {{"a4", Paper::A4}, {"letter", Paper::Letter}});
    return details;
}

void run(const Arguments &arguments)
{
    const QString output = arguments.required("output");
    const std::optional<ReportFormat> format = reportFormatOf(output);
    if (!format)
        throw UsageError(Text::tr("--output must end in .pdf, .html or .xlsx."));
    const RowRange range = rangeOf(arguments);
    const Project project = ProjectFile(arguments.operand()).load({});
    const Report report{detailsOf(arguments, project.details),
                        composeChapters(choicesOf(arguments, project, range), {})};
    exportReport(report, *format, output, {});
    tell(Text::tr("The report is saved as %1.").arg(output));
}

Command describe()
{
    return {"report",
            "PROJECT",
            Text::tr("Write a report of all studies, or of each --study given."),
            rangeOptions() +
                QList{option("output", "FILE", Text::tr("Where to write it: a name ending in .pdf, .html or .xlsx.")),
                      option("title", "TEXT", Text::tr("The title, in place of the project's.")),
                      option("company", "TEXT", Text::tr("The company, in place of the project's.")),
                      option("part", "TEXT", Text::tr("The part, in place of the project's.")),
                      option("lot", "TEXT", Text::tr("The lot, in place of the project's.")),
                      option("logo", "FILE", Text::tr("A picture for the first page, in place of the project's.")),
                      option("paper", "a4|letter", Text::tr("The size of the page, in place of the project's."))},
            run,
            true};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline
