#include "app/commands/tableoptions.h"

#include "models/records/roles.h"
#include "models/table/units.h"

namespace plumbline {

QList<QCommandLineOption> tableOptions()
{
    return {
        option("sheet", "NAME", Text::tr("The sheet of a workbook.")),
        option("header-row", "N", Text::tr("The row with the column names, or 0 if there is none.")),
        option("separator", "NAME", Text::tr("Between cells: comma, semicolon, tab, bar or space.")),
        option("decimal", "MARK", Text::tr("The decimal mark: point or comma.")),
        option("date-order", "ORDER", Text::tr("For dates like 03/04/2021: dmy, mdy or ymd.")),
        option("layout", "wide|long", Text::tr("Whether the file has a row for each part or time, or for each value.")),
        option("role", "COLUMN=ROLE",
               Text::tr("What a column is, such as lot, cavity, id or value; may be repeated."))};
}

ColumnRole roleOfWord(const char *option, const QString &word)
{
    QStringList words;
    std::ranges::transform(contextRoles, std::back_inserter(words), roleWord);
    if (!words.contains(word.trimmed().toLower()))
        throw UsageError(Text::tr("--%1: “%2” is not a role. The roles are: %3.")
                             .arg(QLatin1String(option), word, words.join(u", ")));
    return contextRoles[words.indexOf(word.trimmed().toLower())];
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
    if (arguments.has("layout"))
        options.shape =
            arguments.choice<TableShape>("layout", {{"wide", TableShape::Wide}, {"long", TableShape::Long}});
    for (const QString &given : arguments.all("role")) {
        const QString word = given.section(u'=', -1);
        options.roles[given.section(u'=', 0, -2)] = word == u"value" ? ColumnRole::Variable : roleOfWord("role", word);
    }
    return options;
}

QString withOptionNamed(const ChoiceNeeded &error)
{
    using Option = ChoiceNeeded::Option;
    static const std::map<Option, const char *> usages = {{Option::Encoding, "--encoding NAME"},
                                                          {Option::Separator, "--separator NAME"},
                                                          {Option::DecimalMark, "--decimal point|comma"},
                                                          {Option::DateOrder, "--date-order dmy|mdy|ymd"}};
    return Text::tr("%1 The option is %2.").arg(error.message(), QLatin1String(usages.at(error.option())));
}

Table readTableTelling(const QString &path, const ReadOptions &options, const Table &units)
{
    Table table = inUnitsOf(units, readTable(path, options));
    for (const QString &note : std::as_const(table.notes))
        tell(QStringLiteral("%1: %2").arg(table.title(), note));
    return table;
}

} // namespace plumbline
