#include "app/commands/selectionoptions.h"
#include "app/commands/studyfile.h"
#include "models/table/writetable.h"

namespace plumbline {
namespace {

void run(const Arguments &arguments)
{
    const RowRange range = rangeOf(arguments);
    StudyFile file(arguments, nullptr, StudyFile::Need::Existing);
    Selection selection = selectionOf(arguments, file.study());
    selection.groupBy.reset();
    selection.change.reset();
    const StudyPointer study = withGivenShifts(arguments, file.study())->narrowed(selection, {});
    CsvHeader header = CsvHeader::With;
    if (arguments.has("parts"))
        writeCsv(study->partResults(), standardOutput());
    else
        study->readResults(range, {}, [&](const Table &piece) {
            writeCsv(piece, standardOutput(), std::exchange(header, CsvHeader::Without));
        });
    for (const QString &sentence : study->absences(range))
        tell(sentence);
}

Command describe()
{
    return {"results", "PROJECT",
            Text::tr("Print a line for each part, row or image, with its measurements and its verdict."),
            rangeOptions() + selectionOptions()
                << option("parts", nullptr, Text::tr("For Burns, a line for each part instead of each image.")),
            run};
}

const CommandEntry entry(describe);

} // namespace

} // namespace plumbline
