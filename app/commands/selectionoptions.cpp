#include "app/commands/selectionoptions.h"

#include "app/commands/tableoptions.h"

#include <cmath>

namespace plumbline {

QList<QCommandLineOption> selectionOptions()
{
    return {option("where", "ROLE=VALUE,...",
                   Text::tr("Only items with one of these values, such as lot=77,78; may be repeated.")),
            option("since", "TIME", Text::tr("Only items from this time on, such as 2026-12-08T22:00.")),
            option("until", "TIME", Text::tr("Only items before this time.")),
            option("last", "8h|7d", Text::tr("Only items of the last so many minutes, hours or days.")),
            option("find", "TEXT", Text::tr("Only the item with this id, or those whose name holds this text.")),
            option("selection", "NAME", Text::tr("Start from a selection that was saved in the window.")),
            option("shifts", "6:00,14:00,22:00",
                   Text::tr("When the shifts begin, for items that have no shift of their own."))};
}

double timeOf(const Arguments &arguments, const char *option)
{
    const double time = parseTypedTime(arguments.text(option));
    if (arguments.has(option) && std::isnan(time))
        throw UsageError(Text::tr("--%1 needs a time such as 2026-01-31 or 2026-01-31T06:00, not “%2”.")
                             .arg(QLatin1String(option), arguments.text(option)));
    return time;
}

Selection selectionOf(const Arguments &arguments, const Study &study)
{
    Selection selection;
    if (arguments.has("selection")) {
        const auto saved = study.bookmarks.selections.find(arguments.text("selection"));
        if (saved == study.bookmarks.selections.end())
            throw Error(Text::tr("“%1” has no saved selection “%2”.").arg(study.name, arguments.text("selection")));
        selection = saved->second;
    }
    if (arguments.has("last") && (arguments.has("since") || arguments.has("until")))
        throw UsageError(Text::tr("Give either --last, or --since and --until."));
    if (arguments.has("last") || arguments.has("since") || arguments.has("until")) {
        selection.since = timeOf(arguments, "since");
        selection.until = timeOf(arguments, "until");
        selection.last = arguments.has("last") ? arguments.duration("last") : missing;
    }
    QList<ColumnRole> given;
    for (const QString &condition : arguments.all("where")) {
        const ColumnRole role = roleOfWord("where", condition.section(u'=', 0, 0));
        const QStringList values = parseValues(condition.section(u'=', 1));
        if (values.isEmpty() || role == ColumnRole::Time || given.contains(role))
            throw UsageError(
                Text::tr("--where %1: write each role once, like lot=77,78. For times, use --since and --until.")
                    .arg(condition));
        selection.values[given.emplace_back(role)] = values;
    }
    if (arguments.has("find"))
        selection.search = arguments.text("find");
    return selection;
}

StudyPointer withGivenShifts(const Arguments &arguments, const Study &study)
{
    const std::shared_ptr<Study> copy = study.continued();
    if (arguments.has("shifts"))
        copy->bookmarks.shiftStarts = parseShiftStarts(arguments.text("shifts"));
    return copy;
}

} // namespace plumbline
