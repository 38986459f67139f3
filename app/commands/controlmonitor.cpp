#include "app/commands/studyfile.h"
#include "app/commands/tableoptions.h"
#include "models/control/monitor.h"
#include "models/studies/control/controlstudy.h"
#include "models/table/units.h"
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
    QStringList earlierNotes;
    readTableInPieces(path, options, {}, [&](Table piece) {
        piece.origins = {{path}};
        piece = inUnitsOf(study.history().rows, std::move(piece));
        for (const QString &note : piece.notes) {
            if (!earlierNotes.contains(note))
                tell(QStringLiteral("%1: %2").arg(piece.title(), note));
        }
        earlierNotes = piece.notes;
        if (piece.rowCount() == 0 && rows > 0)
            return;
        const Series<double> numbers = numbersFrom(rows + 1, piece.rowCount());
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

void monitorAndSave(StudyFile &file, const Table &table, bool restart)
{
    auto &study = file.study<ControlStudy>();
    const Index before = study.itemCount();
    const Table lines = study.append(table, restart, {});
    const Index added = study.itemCount() - before;
    file.save();
    writeCsv(lines, standardOutput());
    if (added < lines.rowCount())
        tell(Text::tr("Rows that the project already had, and that were passed over: %1.")
                 .arg(lines.rowCount() - added));
    tellCounts(lines.rowCount(), alarmsIn(lines));
    if (added > 0)
        tell(Text::tr("The project has the new rows as its rows %1 to %2.").arg(before + 1).arg(study.itemCount()));
}

void run(const Arguments &arguments)
{
    const QString path = arguments.required("data");
    const ReadOptions options = readOptionsOf(arguments);
    StudyFile file(arguments, &controlKind(), StudyFile::Need::Fitted);
    if (arguments.has("save"))
        monitorAndSave(file, readTableTelling(path, options, file.study<ControlStudy>().history().rows),
                       arguments.has("restart"));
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
