#include "models/live/history.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/project/database.h"
#include "models/project/journal.h"

namespace plumbline {
namespace {

Table tableOf(const JournalEntry &entry, HistoryPart part)
{
    Table table = part == HistoryPart::Results ? entry.lines : entry.arrival.rows;
    if (part == HistoryPart::Data && table.rowCount() == 0)
        table.append({{Column::fromTexts(QStringLiteral("file"), entry.arrival.files)}});
    const Column arrived{QStringLiteral("arrived_at"), std::vector<double>(table.rowCount(), entry.time),
                         ColumnKind::Time};
    table.columns.insert(table.columns.begin(), arrived);
    return table;
}

void forEachEntry(const Journal &journal, const Study &study, const Progress &progress,
                  const std::function<void(const JournalEntry &)> &visit)
{
    const qint64 last = study.connection.journalEntry;
    std::vector<JournalEntry> entries = journal.entriesAfter(0);
    for (; !entries.empty(); entries = journal.entriesAfter(entries.back().number)) {
        for (const JournalEntry &entry : entries) {
            if (entry.number > last)
                return;
            progress.report(double(entry.number) / double(last));
            if (entry.step.isNull() || study.connection.steps.contains(entry.step))
                visit(entry);
        }
    }
}

} // namespace

void readHistory(const QString &journalPath, const Study &study, HistoryPart part, const Progress &progress,
                 const std::function<void(const Table &piece)> &take)
{
    const std::unique_ptr<Database> database = Database::open(journalPath);
    const Journal journal(*database, study.id);
    // Sources differ in their columns, so a first pass finds them all.
    Table header;
    forEachEntry(journal, study, progress.part(0, 0.3), [&](const JournalEntry &entry) {
        for (const Column &column : tableOf(entry, part).columns) {
            if (!column.values.empty() && !header.find(column.name))
                header.columns.push_back({.name = column.name, .kind = column.kind, .unit = column.unit});
        }
    });
    if (header.columns.empty())
        throw Error(Text::tr("“%1” has not received anything live.").arg(study.name));
    forEachEntry(journal, study, progress.part(0.3, 1), [&](const JournalEntry &entry) {
        Table piece = header;
        piece.append(tableOf(entry, part));
        if (piece.rowCount() > 0)
            take(piece);
    });
}

} // namespace plumbline
