#include "models/project/journalentry.h"

#include "models/core/rows.h"

namespace plumbline {
namespace {

bool suits(const Table &all, const Table &more)
{
    return more.rowCount() == 0 || std::all_of(more.columns.begin(), more.columns.end(), [&](const Column &column) {
               const Column *known = all.find(column.name);
               return !known ||
                      (known->name == column.name && known->kind == column.kind && known->unit == column.unit);
           });
}

QStringList append(Table &all, const Table &more)
{
    if (more.rowCount() == 0)
        return {};
    all.append({more.columns});
    return more.names();
}

Table columnsNamed(const Table &all, const QStringList &names)
{
    Table part;
    for (const QString &name : names)
        part.columns.push_back(all.column(name));
    return part;
}

} // namespace

bool JournalPack::add(const JournalEntry &entry)
{
    if (!suits(rows, entry.arrival.rows) || !suits(lines, entry.lines))
        return false;
    const Shape shape{entry.source,
                      entry.step,
                      entry.terms,
                      entry.arrival.folder,
                      append(rows, entry.arrival.rows),
                      append(lines, entry.lines)};
    const auto position = std::find(shapes.begin(), shapes.end(), shape) - shapes.begin();
    if (position == std::ssize(shapes))
        shapes.push_back(shape);
    if (!(entry.arrival.files + entry.malformed + entry.gaps + entry.alarms).isEmpty())
        texts[numbers.size()] = {entry.arrival.files, entry.malformed, entry.gaps, entry.alarms, entry.alarmDetails};
    numbers.append(double(entry.number));
    times.append(entry.time);
    shapeOfEntry.append(double(position));
    rowCounts.append(double(entry.arrival.rows.rowCount()));
    lineCounts.append(double(entry.lines.rowCount()));
    return true;
}

std::vector<JournalEntry> JournalPack::entriesAfter(qint64 number) const
{
    std::vector<std::pair<Table, Table>> tables;
    for (const Shape &shape : shapes)
        tables.emplace_back(columnsNamed(rows, shape.rowColumns), columnsNamed(lines, shape.lineColumns));
    std::vector<JournalEntry> entries;
    for (Index i = 0, rowEnd = 0, lineEnd = 0; i < numbers.size(); ++i) {
        const Index row = std::exchange(rowEnd, rowEnd + Index(rowCounts[i])),
                    line = std::exchange(lineEnd, lineEnd + Index(lineCounts[i]));
        if (numbers[i] <= double(number))
            continue;
        const auto which = std::size_t(shapeOfEntry[i]);
        const Shape &shape = shapes.at(which);
        const Texts said = texts.contains(i) ? texts.at(i) : Texts();
        entries.push_back({qint64(numbers[i]),
                           shape.source,
                           {},
                           times[i],
                           shape.step,
                           {tables[which].first.slice(row, rowEnd), said.files, shape.folder},
                           said.malformed,
                           said.gaps,
                           tables[which].second.slice(line, lineEnd),
                           said.alarms,
                           shape.terms,
                           said.alarmDetails});
    }
    return entries;
}

} // namespace plumbline
