// An input's first byte picks the reader and its second the options. A reader may refuse the rest with an Error, but
// must never crash, hang, or give a table that breaks its own rules.

#include "models/core/parallel.h"
#include "models/records/merge.h"
#include "models/table/tablestream.h"
#include "tests/table/samples.h"

#include <cmath>

using namespace plumbline;
using namespace plumbline::test;

namespace {

void require(bool holds, const char *rule)
{
    if (!holds)
        qFatal("Broken rule: %s", rule);
}

void check(const Table &table)
{
    QStringList names = table.names();
    require(names.removeDuplicates() == 0, "names differ");
    for (const Column &column : table.columns) {
        require(column.values.size() == table.rowCount(), "columns have one length");
        for (const double value : column.values) {
            require(!std::isinf(value), "values are finite");
            require(column.kind != ColumnKind::Text || !(value >= double(column.labels.size())), "labels exist");
        }
    }
    csvOf(table);
}

ReadOptions optionsFrom(quint8 bits)
{
    ReadOptions options{.withChecksum = false};
    if (bits & 1)
        options.headerRow = bits >> 6;
    if (bits & 2)
        options.separator = ",; \t"[bits >> 6];
    if (bits & 4)
        options.decimalMark = DecimalMark(bits >> 7);
    if (bits & 8)
        options.dateOrder = DateOrder((bits >> 6) % 3);
    if (bits & 16)
        options.kinds[QStringLiteral("a")] = ColumnKind((bits >> 6) % 3);
    return options;
}

Table streamed(const QByteArray &bytes, const ReadOptions &options)
{
    TableStream stream(QStringLiteral("log"), options);
    Table table;
    const qsizetype step = 1 + bytes.size() / 5;
    for (qsizetype at = 0; at < bytes.size(); at += step)
        table.append(stream.feed(bytes.mid(at, step)).table);
    table.append(stream.finish().table);
    return table;
}

Table read(char reader, const QByteArray &bytes, const ReadOptions &options)
{
    const QByteArrayList parts = bytes.split('\f');
    switch (reader) {
    case 'g':
        return streamed(bytes, options);
    case 'm':
        return mergeTables(tableOf(parts.front(), options), tableOf(parts.back(), options)).table;
    case 'x':
        return tableOf(
            workbookOf({.sheets = {{"a", parts.front()}}, .sharedTexts = parts.value(1), .styles = parts.value(2)}),
            options);
    default:
        return tableOf(bytes, options);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    if (size < 2)
        return 0;
    setThreadCount(1);
    try {
        check(read(data[0], QByteArray(data + 2, qsizetype(size - 2)), optionsFrom(quint8(data[1]))));
    } catch (const Error &error) {
        require(!error.message().isEmpty(), "errors have a message");
    }
    return 0;
}
