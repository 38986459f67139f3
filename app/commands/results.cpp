#include "app/commands/studyfile.h"
#include "models/table/writetable.h"

namespace plumbline {
namespace {

void run(const Arguments &arguments)
{
    const RowRange range = rangeOf(arguments);
    StudyFile file(arguments, nullptr, StudyFile::Need::Existing);
    CsvHeader header = CsvHeader::With;
    file.study().readResults(range, {}, [&](const Table &piece) {
        writeCsv(piece, standardOutput(), std::exchange(header, CsvHeader::Without));
    });
    for (const QString &sentence : file.study().absences(range))
        tell(sentence);
}

Command describe()
{
    return {"results", "PROJECT",
            Text::tr("Print a line for each part, row or image, with its measurements and its verdict."),
            rangeOptions(), run};
}

const CommandEntry entry(describe);

} // namespace

} // namespace plumbline
