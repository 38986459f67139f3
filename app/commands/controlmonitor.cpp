#include "app/commands/studyfile.h"
#include "app/commands/tableoptions.h"
#include "models/control/monitor.h"
#include "models/studies/control/controlstudy.h"
#include "models/table/units.h"
#include "models/table/writetable.h"

namespace plumbline::control {
namespace {

struct Counts {
    Index rows = 0;
    Index alarms = 0;
    Index unknown = 0;

    Counts &add(const Table &lines)
    {
        rows += lines.rowCount();
        alarms += std::ranges::count(lines.column(QStringLiteral("alarm")).values, 1);
        const Column &symptoms = lines.column(QStringLiteral("symptom"));
        unknown += std::ranges::count(symptoms.values,
                                      double(symptoms.labels.indexOf(symptomWords()[int(Symptom::UnknownProduct)])));
        return *this;
    }
};

void tellCounts(const Counts &counts)
{
    tell(Text::tr("Rows: %1. Over the limit: %2.").arg(counts.rows).arg(counts.alarms));
    if (counts.unknown > 0)
        tell(Text::tr("Rows that could not be judged, because their product has no baseline: %1.").arg(counts.unknown));
}

/// Piece by piece, so that a file of any length needs little memory.
void monitorOnly(const ControlStudy &study, const QString &path, ReadOptions options, bool restart)
{
    options.withChecksum = false;
    const Stage &stage = study.stages().back();
    Monitor monitor = study.monitor();
    Counts counts;
    const Index &rows = counts.rows;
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
        Verdicts verdicts =
            stage.judge(monitor, piece, numbers.span(), restart ? Judging::Restarting : Judging::Onward, {});
        if (numbers.empty())
            return;
        const Table lines = stage.lines(numbers, std::move(verdicts));
        writeCsv(lines, standardOutput(), rows == 0 ? CsvHeader::With : CsvHeader::Without);
        counts.add(lines);
    });
    if (rows == 0)
        writeCsv(stage.lines(), standardOutput());
    tellCounts(counts);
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
    tellCounts(Counts().add(lines));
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
