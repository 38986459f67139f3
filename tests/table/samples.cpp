#include "tests/table/samples.h"

#include "models/table/writetable.h"

#include <QBuffer>

#include <zip.h>

namespace plumbline::test {

QByteArray zipOf(const ZipParts &parts)
{
    zip_source_t *memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(memory);
    zip_t *archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    for (const auto &[name, content] : parts) {
        const zip_int64_t index = zip_file_add(archive, name.constData(),
                                               zip_source_buffer(archive, content.constData(), content.size(), 0), 0);
        zip_set_file_compression(archive, index, content.size() < 10'000 ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 4);
    }
    zip_close(archive);
    zip_source_open(memory);
    zip_source_seek(memory, 0, SEEK_END);
    QByteArray bytes(zip_source_tell(memory), Qt::Uninitialized);
    zip_source_seek(memory, 0, SEEK_SET);
    zip_source_read(memory, bytes.data(), bytes.size());
    zip_source_close(memory);
    zip_source_free(memory);
    return bytes;
}

QByteArray workbookOf(const WorkbookParts &parts)
{
    const auto relation = [](const QByteArray &id, const QByteArray &type, const QByteArray &target) -> QByteArray {
        return "<Relationship Id='" + id + "' Type='relationships/" + type + "' Target='" + target + "'/>";
    };
    ZipParts files = {
        {"_rels/.rels", "<Relationships>" + relation("1", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
        {"xl/styles.xml", "<styleSheet>" + parts.styles + "</styleSheet>"},
        {"xl/texts.xml", "<sst>" + parts.sharedTexts + "</sst>"}};
    QByteArray relations = relation("a", "styles", "styles.xml") + relation("b", "sharedStrings", "/xl/texts.xml");
    QByteArray sheets;
    for (const auto &[name, rows] : parts.sheets) {
        const QByteArray id = QByteArray::number(qint64(files.size()));
        files.emplace_back("xl/sheets/" + id + ".xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
        relations += relation(id, "worksheet", "sheets/" + id + ".xml");
        sheets += "<sheet name='" + name + "' r:id='" + id + "'/>";
    }
    files.emplace_back("xl/workbook.xml",
                       "<workbook>" + parts.properties + "<sheets>" + sheets + "</sheets></workbook>");
    files.emplace_back("xl/_rels/workbook.xml.rels", "<Relationships>" + relations + "</Relationships>");
    for (auto &[name, content] : files)
        content = parts.respell(content);
    return zipOf(files);
}

QByteArray sheetOf(const QByteArray &rows)
{
    QByteArray xml;
    for (const QByteArray &row : rows.split('\n')) {
        xml += "<row>";
        for (const QByteArray &cell : row.split(',')) {
            if (cell.startsWith('\''))
                xml += "<c t='inlineStr'><is><t>" + cell.mid(1).replace(';', ',') + "</t></is></c>";
            else
                xml += "<c><v>" + cell + "</v></c>";
        }
        xml += "</row>";
    }
    return xml;
}

Table tableOf(const QByteArray &bytes, const ReadOptions &options)
{
    return readTableBytes(bytes, QStringLiteral("sample"), options);
}

QByteArray csvOf(const Table &table)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writeCsv(table, buffer);
    return buffer.data();
}

} // namespace plumbline::test
