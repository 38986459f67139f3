#include "app/commands/tableoptions.h"
#include "models/table/writetable.h"

namespace plumbline {
namespace {

void run(const Arguments &arguments)
{
    ReadOptions options = readOptionsOf(arguments);
    options.withChecksum = false;
    for (const QString &name : arguments.all("text"))
        options.kinds[name] = ColumnKind::Text;
    writeCsv(readTableTelling(arguments.operand(), options), standardOutput());
}

Command describe()
{
    return {"table", "FILE", Text::tr("Print a table as it was understood."),
            tableOptions() << option("text", "COLUMN", Text::tr("Keep this column as text. May be repeated.")), run};
}

const CommandEntry entry(describe);

} // namespace
} // namespace plumbline
