#include "models/live/history.h"
#include "app/commands/studyfile.h"
#include "models/table/writetable.h"

namespace plumbline {
namespace {

void printHistory(const Arguments &arguments)
{
    StudyFile file(arguments, nullptr, StudyFile::Need::Fitted);
    CsvHeader header = CsvHeader::With;
    readHistory(
        file.path(), file.study(), arguments.has("results") ? HistoryPart::Results : HistoryPart::Data, {},
        [&](const Table &piece) { writeCsv(piece, standardOutput(), std::exchange(header, CsvHeader::Without)); });
}

Command describe()
{
    return {"history",
            "PROJECT",
            Text::tr("Print every row that a study has received live."),
            {option("results", nullptr, Text::tr("Prints the results as they were given at the time, not the data."))},
            printHistory};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline
