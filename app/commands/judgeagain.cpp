#include "app/commands/studyfile.h"

namespace plumbline {
namespace {

void run(const Arguments &arguments)
{
    const QString reason = arguments.required("reason");
    const RowRange range = rangeOf(arguments);
    StudyFile file(arguments, nullptr, StudyFile::Need::Fitted);
    file.study().judgeAgain(range, reason, {});
    file.save();
    tell(file.study().changes().back().what);
    tell(file.study().status());
}

Command describe()
{
    return {"judge-again", "PROJECT",
            Text::tr("Judge earlier parts by the present model and limits, and keep both answers."), rangeOptions(),
            run};
}

const CommandEntry entry(describe);

} // namespace

} // namespace plumbline
