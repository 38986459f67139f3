#include "app/commands/studyfile.h"
#include "app/language.h"
#include "models/table/writetable.h"

namespace plumbline {
namespace {

void run(const Arguments &arguments)
{
    const RowRange range = rangeOf(arguments);
    StudyFile file(arguments, nullptr, StudyFile::Need::Existing);
    // Other programs read these headers.
    useLanguage(Language::English);
    writeCsv(trailTable(file.project().trailOf(file.study(), range)), standardOutput());
}

Command describe()
{
    return {"trail", "PROJECT", Text::tr("Print who changed what in a study, when and why."), rangeOptions(), run};
}

const CommandEntry entry(describe);

} // namespace

} // namespace plumbline
