#include "models/table/reading.h"

#include "models/core/archive.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/table/bytesource.h"
#include "models/table/qdas.h"
#include "models/table/readtable.h"
#include "models/table/reshape.h"
#include "models/table/textparser.h"
#include "models/table/transcoder.h"
#include "models/table/workbookreader.h"

#include <QDir>

#include <algorithm>

namespace plumbline {
namespace {

using TakePiece = std::function<void(const Table &)>;

/// The other half of a DFD and DFX pair, in whichever case its ending is written.
QString companionOf(const QString &path, const QString &suffix)
{
    const QFileInfo file(path);
    for (const QString &ending : {suffix, suffix.toUpper()}) {
        if (const QString other = file.dir().filePath(file.completeBaseName() + u'.' + ending); QFile::exists(other))
            return other;
    }
    throw Error(Text::tr("%1 is one half of a Q-DAS pair, and needs %2.%3 beside it.")
                    .arg(file.fileName(), file.completeBaseName(), suffix));
}

std::string qdasText(ByteSource &source, const ReadOptions &options)
{
    Transcoder transcoder(source.name(), options.encoding);
    return std::string(transcoder.convert(source.rest()));
}

/// The checksum of a pair is that of both files, the one that was opened first.
Table readQdasFiles(ByteSource &source, const ReadOptions &options, const Progress &progress)
{
    std::vector<QdasFile> files = {{source.name(), qdasText(source, options)}};
    const bool isDescription = source.path().endsWith(u".dfd", Qt::CaseInsensitive);
    if (isDescription || source.path().endsWith(u".dfx", Qt::CaseInsensitive)) {
        source.continueWith(companionOf(source.path(), isDescription ? QStringLiteral("dfx") : QStringLiteral("dfd")));
        const QString name = QFileInfo(source.name()).completeBaseName() +
                             (isDescription ? QStringLiteral(".dfx") : QStringLiteral(".dfd"));
        files.insert(isDescription ? files.end() : files.begin(), {name, qdasText(source, options)});
    }
    Table table = readQdas(files, options, progress);
    for (Column &column : table.columns) {
        if (const auto role = options.roles.find(column.name); role != options.roles.end())
            column.role = role->second;
    }
    return table;
}

bool isWorthTaking(const Table &piece)
{
    return piece.rowCount() > 0 || !piece.notes.isEmpty();
}

void readText(ByteSource &source, const ReadOptions &options, const Progress &progress, Reading &reading,
              const TakePiece &takePiece)
{
    constexpr double scanning = 0.8;
    const bool isPipe = takePiece && source.size() == 0;
    Transcoder transcoder(source.name(), options.encoding);
    TextParser parser(source.name(), options, isPipe ? TextParser::Source::Pipe : TextParser::Source::File);
    if (!takePiece)
        parser.expectBytes(source.size());
    const auto parseBlock = [&] {
        parser.feed(transcoder.convert(source.block()), progress);
        return takePiece ? parser.take(progress.part(0, 0)) : Table();
    };
    for (Table next = parseBlock(); !source.block().empty();) {
        const Table piece = std::exchange(next, {});
        const auto readOn = [&] {
            source.advance();
            next = parseBlock();
        };
        if (!isWorthTaking(piece)) {
            readOn();
        } else if (isPipe) {
            // Its next rows may be long in coming, and must not hold up these or an error.
            takePiece(piece);
            readOn();
        } else {
            together(progress, {[&] { takePiece(piece); }, readOn});
        }
        progress.report((takePiece ? 1 : scanning) * source.fractionRead());
    }
    parser.finish(progress);
    reading.table = parser.take(progress.part(scanning, 1));
    reading.understood = parser.understood();
}

Table readSheet(const WorkbookReader &book, const QString &name, const ReadOptions &options, const Progress &progress,
                ReadOptions &understood)
{
    ReadOptions sheetOptions = options;
    sheetOptions.separator = '\t';
    TextParser parser(name, sheetOptions, TextParser::Source::Sheet);
    book.readSheet(options.sheet, progress.part(0.1, 0.9),
                   [&](std::string_view lines) { parser.feed(lines, progress); });
    parser.finish(progress);
    Table table = parser.take(progress.part(0.9, 1));
    understood = parser.understood();
    return table;
}

bool hasNumbers(const Table &table)
{
    return table.rowCount() > 1 && std::any_of(table.columns.begin(), table.columns.end(),
                                               [](const Column &column) { return column.kind == ColumnKind::Number; });
}

/// Unless the user has named a sheet, the first with a table of numbers, so that a cover sheet is passed over.
void readWorkbook(ByteSource &source, const ReadOptions &options, const Progress &progress, Reading &reading)
{
    WorkbookReader book(source.rest(), source.name(), progress.part(0, 0.1));
    reading.sheets = book.sheets();
    ReadOptions tried = options;
    for (const QString &sheet : options.sheet.isEmpty() ? book.visibleSheets() : QStringList{options.sheet}) {
        tried.sheet = sheet;
        ReadOptions understood;
        Table table = readSheet(book, source.name(), tried, progress, understood);
        if (reading.table.columns.empty() || hasNumbers(table)) {
            reading.table = std::move(table);
            reading.understood = understood;
        }
        if (hasNumbers(reading.table))
            break;
    }
    if (options.sheet.isEmpty() && reading.sheets.size() > 1) {
        reading.table.notes.prepend(Text::tr("Sheet “%1” was read. The workbook's sheets are: %2.")
                                        .arg(reading.understood.sheet, reading.sheets.join(u", ")));
    }
}

TableFormat formatOf(const ByteSource &source, const ReadOptions &options)
{
    if (source.block().startsWith("PK\x03\x04"))
        return TableFormat::Workbook;
    Transcoder transcoder(source.name(), options.encoding);
    const bool isQdas =
        source.path().endsWith(u".dfx", Qt::CaseInsensitive) ||
        startsLikeQdas(transcoder.convert(source.block().first(std::min<qsizetype>(source.block().size(), 4096))));
    return isQdas ? TableFormat::Qdas : TableFormat::Text;
}

} // namespace

void readSource(ByteSource &source, const ReadOptions &options, const Progress &progress, Reading &reading,
                const TakePiece &takePiece)
{
    qint64 rowsTaken = 0;
    const auto pass = [&](const Table &piece) {
        rowsTaken += piece.rowCount();
        takePiece(piece);
    };
    // A file that has to be reshaped is held back until it is whole.
    std::optional<Table> held;
    const TakePiece counting = [&](const Table &piece) {
        if (!held && rowsTaken == 0 && (isLong(piece, options) || (source.size() > 0 && isNewestFirst(piece))))
            held.emplace();
        if (held)
            held->append(piece);
        else
            pass(piece);
    };
    reading.understood = options;
    reading.format = formatOf(source, options);
    if (reading.format == TableFormat::Workbook)
        readWorkbook(source, options, progress, reading);
    else if (reading.format == TableFormat::Qdas)
        reading.table = readQdasFiles(source, options, progress);
    else
        readText(source, options, progress, reading, takePiece ? counting : TakePiece());

    if (held) {
        held->append(reading.table);
        reading.table = std::move(*held);
    }
    if (reading.table.columns.empty() && rowsTaken == 0)
        throw Error(Text::tr("%1 is empty.").arg(source.name()));
    if (rowsTaken == 0 && reading.format != TableFormat::Qdas) {
        reading.table.origins = {{source.path()}};
        reading.understood.shape = isLong(reading.table, options) ? TableShape::Long : TableShape::Wide;
        reading.table = inUsualShape(std::move(reading.table), options);
        reading.table.origins.clear();
    }
    if (takePiece) {
        if (const Table last = std::exchange(reading.table, {}); isWorthTaking(last) || rowsTaken == 0)
            pass(last);
    }
    ReadOptions kept = options;
    kept.sheet = reading.understood.sheet;
    kept.dateOrder = reading.understood.dateOrder;
    reading.table.origins = {{source.path(), source.checksum(), rowsTaken + reading.table.rowCount(), toBytes(kept)}};
    progress.report(1);
}

ReadOptions optionsOf(const Origin &origin)
{
    return fromBytes<ReadOptions>(origin.readOptions);
}

} // namespace plumbline
