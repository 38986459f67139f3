#include "app/commands/tableoptions.h"

namespace plumbline {

QList<QCommandLineOption> tableOptions()
{
    return {option("sheet", "NAME", Text::tr("The sheet of a workbook.")),
            option("header-row", "N", Text::tr("The row with the column names, or 0 if there is none.")),
            option("separator", "NAME", Text::tr("Between cells: comma, semicolon, tab, bar or space.")),
            option("decimal", "MARK", Text::tr("The decimal mark: point or comma.")),
            option("date-order", "ORDER", Text::tr("For dates like 03/04/2021: dmy, mdy or ymd."))};
}

ReadOptions readOptionsOf(const Arguments &arguments)
{
    ReadOptions options{.sheet = arguments.text("sheet"), .encoding = arguments.text("encoding")};
    if (arguments.has("header-row"))
        options.headerRow = int(arguments.wholeNumber("header-row", 0, 10'000));
    if (arguments.has("separator")) {
        options.separator = arguments.choice<char>(
            "separator", {{"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"bar", '|'}, {"space", ' '}});
    }
    if (arguments.has("decimal"))
        options.decimalMark =
            arguments.choice<DecimalMark>("decimal", {{"point", DecimalMark::Point}, {"comma", DecimalMark::Comma}});
    if (arguments.has("date-order")) {
        options.dateOrder = arguments.choice<DateOrder>(
            "date-order",
            {{"dmy", DateOrder::DayFirst}, {"mdy", DateOrder::MonthFirst}, {"ymd", DateOrder::YearFirst}});
    }
    return options;
}

Table readTableTelling(const QString &path, const ReadOptions &options)
{
    Table table = readTable(path, options);
    for (const QString &note : std::as_const(table.notes))
        tell(QStringLiteral("%1: %2").arg(table.title(), note));
    return table;
}

} // namespace plumbline
