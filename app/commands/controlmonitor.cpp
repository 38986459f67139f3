#include "app/commands/studyfile.h"
#include "app/commands/tableoptions.h"
#include "models/studies/control/controlstudy.h"
#include "models/table/merge.h"
#include "models/table/writetable.h"

namespace plumbline::control {
namespace {

Index alarmsIn(const Table &lines)
{
    const Series<double> &alarms = lines.column(QStringLiteral("alarm")).values;
    return std::count(alarms.begin(), alarms.end(), 1);
}

void tellCounts(Index rows, Index alarms)
{
    tell(Text::tr("Rows: %1. Over the limit: %2.").arg(rows).arg(alarms));
}

/// Piece by piece, so that a file of any length needs little memory.
void monitorOnly(const ControlStudy &study, const QString &path, ReadOptions options, bool restart)
{
    options.withChecksum = false;
    const Stage &stage = study.stages().back();
    Monitor monitor = study.monitor();
    Index rows = 0;
    Index alarms = 0;
    readTableInPieces(path, options, {}, [&](Table piece) {
        piece.origins = {{path}};
        for (const QString &note : piece.notes)
            tell(QStringLiteral("%1: %2").arg(piece.title(), note));
        if (piece.rowCount() == 0 && rows > 0)
            return;
        const Series<double> numbers = rowNumbersFrom(rows + 1, piece.rowCount());
        Verdicts verdicts = stage.judge(monitor, piece, numbers.span(), restart, {});
        if (numbers.empty())
            return;
        const Table lines = stage.lines(numbers, std::move(verdicts.statistics), std::move(verdicts.causes));
        writeCsv(lines, standardOutput(), rows == 0 ? CsvHeader::With : CsvHeader::Without);
        rows += numbers.size();
        alarms += alarmsIn(lines);
    });
    if (rows == 0)
        writeCsv(stage.lines({}, {}, {}), standardOutput());
    tellCounts(rows, alarms);
}

/// Rows that the project already has are not stored again, and their lines are blank but for the row's number.
void monitorAndSave(StudyFile &file, Table table, bool restart)
{
    auto &study = file.study<ControlStudy>();
    const Series<double> numbers = rowNumbersFrom(1, table.rowCount());
    table.columns.push_back({QUuid::createUuid().toString(), numbers});
    Table fresh = newRows(study.history().rows, table);
    std::vector<Index> lineOfRow(numbers.size(), -1);
    for (Index line = 0; line < fresh.rowCount(); ++line)
        lineOfRow[Index(fresh.columns.back().values[line]) - 1] = line;
    fresh.columns.pop_back();

    Table lines = study.append(fresh, restart, {}).selected(lineOfRow);
    lines.columns.front().values = numbers;
    file.save();
    writeCsv(lines, standardOutput());
    if (fresh.rowCount() < numbers.size())
        tell(Text::tr("Rows that the project already had, and that were passed over: %1.")
                 .arg(numbers.size() - fresh.rowCount()));
    tellCounts(numbers.size(), alarmsIn(lines));
    if (fresh.rowCount() > 0)
        tell(Text::tr("The project has the new rows as its rows %1 to %2.")
                 .arg(study.itemCount() - fresh.rowCount() + 1)
                 .arg(study.itemCount()));
}

void run(const Arguments &arguments)
{
    const QString path = arguments.required("data");
    const ReadOptions options = readOptionsOf(arguments);
    StudyFile file(arguments, StudyKind::Control, StudyFile::Need::Fitted);
    if (arguments.has("save"))
        monitorAndSave(file, readTableTelling(path, options), arguments.has("restart"));
    else
        monitorOnly(file.study<ControlStudy>(), path, options, arguments.has("restart"));
}

Command describe()
{
    return {"control monitor", "PROJECT", Text::tr("Judge new rows, and name the variable behind each alarm."),
            QList{option("data", "FILE", Text::tr("The new rows; - is standard input.")),
                  option("restart", nullptr, Text::tr("Reset the averages after each alarm.")),
                  option("save", nullptr, Text::tr("Keep the rows and their alarms in the project."))} +
                tableOptions(),
            run};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline::control
