#include "models/live/history.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/project/database.h"
#include "models/project/journal.h"

namespace plumbline {
namespace {

Table withArrivals(Table table, std::vector<double> times)
{
    table.columns.insert(table.columns.begin(), {QStringLiteral("arrived_at"), std::move(times), ColumnKind::Time});
    return table;
}

Table tableOf(const JournalEntry &entry, HistoryPart part)
{
    Table table = part == HistoryPart::Results ? entry.lines : entry.arrival.rows;
    if (part == HistoryPart::Data && table.rowCount() == 0)
        table.append({{Column::fromTexts(QStringLiteral("file"), entry.arrival.files)}});
    return withArrivals(table, std::vector(table.rowCount(), entry.time));
}

/// The same for a pack, all at once; nothing if its entries have to be gone through one by one.
std::optional<Table> tableOf(const JournalPack &pack, const Study &study, qint64 after, HistoryPart part)
{
    const auto isTyped = [](const JournalPack::Shape &shape) { return !shape.step.isNull(); };
    const auto hasFiles = [](const auto &texts) { return !texts.second.files.isEmpty(); };
    if (pack.numbers.front() <= double(after) || pack.numbers.back() > double(study.connection.journalEntry) ||
        std::any_of(pack.shapes.begin(), pack.shapes.end(), isTyped) ||
        std::any_of(pack.texts.begin(), pack.texts.end(), hasFiles))
        return std::nullopt;
    const Series<double> &counts = part == HistoryPart::Results ? pack.lineCounts : pack.rowCounts;
    std::vector<double> times;
    for (Index i = 0; i < counts.size(); ++i)
        times.insert(times.end(), std::size_t(counts[i]), pack.times[i]);
    return withArrivals(part == HistoryPart::Results ? pack.lines : pack.rows, std::move(times));
}

/// Of the entries after `first`. `visit` is also told the last entry of the record that the table is from.
void forEachTable(const Journal &journal, const Study &study, HistoryPart part, qint64 first, const Progress &progress,
                  const std::function<void(const Table &, qint64)> &visit)
{
    const qint64 last = study.connection.journalEntry;
    for (qint64 done = first, before = -1; done < last && std::exchange(before, done) != done;) {
        progress.report(double(done) / double(last));
        for (const Journal::Record &record : journal.recordsAfter(done)) {
            const qint64 after = std::exchange(done, lastEntryOf(record));
            const auto *pack = std::get_if<JournalPack>(&record);
            if (const std::optional<Table> whole = pack ? tableOf(*pack, study, after, part) : std::nullopt) {
                visit(*whole, done);
                continue;
            }
            for (const JournalEntry &entry :
                 pack ? pack->entriesAfter(after) : std::vector{std::get<JournalEntry>(record)}) {
                if (entry.number <= last && (entry.step.isNull() || study.connection.steps.contains(entry.step)))
                    visit(tableOf(entry, part), done);
            }
        }
    }
}

} // namespace

void readHistory(const QString &journalPath, const Study &study, HistoryPart part, const Progress &progress,
                 const std::function<void(const Table &piece)> &take)
{
    const std::unique_ptr<Database> database = Database::open(journalPath);
    const Journal journal(*database, study.id);
    // Sources differ in their columns, so a first pass finds them all. It keeps what fits in about 100 MB.
    Table header;
    std::vector<Table> kept;
    qint64 keptUpTo = 0, room = 12'000'000;
    forEachTable(journal, study, part, 0, progress.part(0, 0.3), [&](const Table &table, qint64 entry) {
        constexpr Index cellsOfColumnItself = 40;
        if (room > 0 || entry == keptUpTo) {
            kept.push_back(table);
            keptUpTo = entry;
            room -= (table.rowCount() + cellsOfColumnItself) * table.columnCount();
        }
        for (const Column &column : table.columns) {
            if (!column.values.empty() && !header.find(column.name))
                header.columns.push_back({.name = column.name, .kind = column.kind, .unit = column.unit});
        }
    });
    if (header.columns.empty())
        throw Error(Text::tr("“%1” has not received anything live.").arg(study.name));
    // Long pieces are written on every core.
    constexpr Index enoughRows = 16'384;
    Table piece = header;
    const auto add = [&](const Table &table, qint64) {
        const auto isOfOtherKind = [&](const Column &column) {
            const Column *known = piece.find(column.name);
            return known && known->kind != column.kind;
        };
        if (table.rowCount() == 0)
            return;
        if (piece.rowCount() > 0 &&
            (piece.rowCount() >= enoughRows || std::any_of(table.columns.begin(), table.columns.end(), isOfOtherKind)))
            take(std::exchange(piece, header));
        piece.append({table.columns});
    };
    for (Table &table : kept) {
        progress.check();
        add(std::exchange(table, {}), 0);
    }
    forEachTable(journal, study, part, keptUpTo, progress.part(0.3, 1), add);
    take(piece);
}

} // namespace plumbline
