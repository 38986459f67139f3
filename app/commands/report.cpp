#include "app/commands/selectionoptions.h"
#include "app/commands/studyfile.h"
#include "app/commands/tableoptions.h"
#include "models/project/jobrunner.h"
#include "widgets/report/export.h"

namespace plumbline {
namespace {

Selection reportedOf(const Arguments &arguments, const Study &study, const QString &lot)
{
    Selection selection = selectionOf(arguments, study);
    if (arguments.has("lot") && !lot.isEmpty() && selection.values.contains(ColumnRole::Lot) &&
        selection.values[ColumnRole::Lot] != parseValues(lot))
        throw UsageError(Text::tr("--lot names %1, but the selection is of lot %2.")
                             .arg(lot, selection.values[ColumnRole::Lot].join(u", ")));
    selection = withLot(selection, study, lot);
    if (arguments.has("group-by"))
        selection.groupBy = roleOfWord("group-by", arguments.text("group-by"));
    if (arguments.has("change")) {
        const auto &changes = study.bookmarks.changes;
        const auto marked = std::ranges::find(changes, arguments.text("change"), &MarkedChange::name);
        selection.change =
            marked != changes.end() ? *marked : MarkedChange{Text::tr("the change"), timeOf(arguments, "change")};
    }
    selection.inRowOrder = arguments.has("row-order");
    return selection;
}

std::vector<StudyChoice> choicesOf(const Arguments &arguments, const Project &project, RowRange range,
                                   const QString &lot)
{
    const QStringList wanted = arguments.all("study");
    QStringList names, problems;
    std::vector<StudyChoice> choices;
    for (const StudyPointer &study : project.studies) {
        names.append(study->name);
        if (wanted.isEmpty() ? !hasContent(*study) : !wanted.contains(study->name, Qt::CaseInsensitive))
            continue;
        const StudyPointer chosen = withGivenShifts(arguments, *study);
        const Selection selection = reportedOf(arguments, *chosen, lot);
        const QString problem = selection.narrows() ? messageOf([&] { chosen->narrowed(selection, {}); }) : QString();
        if (problem.isEmpty())
            choices.push_back({chosen, range, project.trailOf(*study, range), selection});
        else
            problems.append(problem);
    }
    // A lot need not have passed through every study of the project.
    if (!problems.isEmpty() && (choices.empty() || !wanted.isEmpty()))
        throw Error(problems.join(u' '));
    for (const QString &problem : problems)
        tell(problem);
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
    ReportDetails details = detailsOf(arguments, project.details);
    const std::vector<StudyChoice> choices = choicesOf(arguments, project, range, details.lot);
    if (const QString lots = selectedLots(choices); !lots.isEmpty())
        details.lot = lots;
    exportReport({details, composeChapters(choices, {})}, *format, output, {});
    tell(Text::tr("The report is saved as %1.").arg(output));
}

Command describe()
{
    return {
        "report",
        "PROJECT",
        Text::tr("Write a report of all studies, or of each --study given."),
        rangeOptions() + selectionOptions() +
            QList{option("output", "FILE", Text::tr("Where to write it: a name ending in .pdf, .html or .xlsx.")),
                  option("title", "TEXT", Text::tr("The title, in place of the project's.")),
                  option("company", "TEXT", Text::tr("The company, in place of the project's.")),
                  option("part", "TEXT", Text::tr("The part, in place of the project's.")),
                  option("lot", "TEXT",
                         Text::tr("The lot to name in the heading, and to select where a study has lots.")),
                  option("group-by", "ROLE", Text::tr("Add a table and box plots by lot, cavity, shift or the like.")),
                  option("change", "NAME|TIME",
                         Text::tr("Compare the items before and after a marked change, or a time.")),
                  option("row-order", nullptr, Text::tr("Draw the rows side by side, and not against time.")),
                  option("logo", "FILE", Text::tr("A picture for the first page, in place of the project's.")),
                  option("paper", "a4|letter", Text::tr("The size of the page, in place of the project's."))},
        run,
        true};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline
