#include "models/table/workbookreader.h"

#include "models/core/translate.h"
#include "models/table/numbertext.h"
#include "models/table/plainnumber.h"
#include "models/table/readlimits.h"
#include "models/table/timetext.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <deque>

namespace plumbline {
namespace {

constexpr std::size_t mostSheetRows = 1'048'576;

/// 0 if the text is no number.
std::size_t wholeNumber(std::string_view text)
{
    std::size_t value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

struct Relation {
    std::string id;
    std::string type;
    std::string part;
};

std::vector<Relation> relationsOf(const XmlArchive &archive, const std::string &part)
{
    const std::size_t nameStart = part.rfind('/') + 1;
    const std::string folder = part.substr(0, nameStart);
    std::vector<Relation> relations;
    const pugi::xml_document document = archive.read(folder + "_rels/" + part.substr(nameStart) + ".rels", {});
    xml::forChildren(document.document_element(), "Relationship", [&](xml::Node relation) {
        const std::string target(xml::attribute(relation, "Target"));
        const std::string_view type = xml::attribute(relation, "Type");
        const std::string path = target.starts_with('/') ? target.substr(1) : folder + target;
        relations.push_back({std::string(xml::attribute(relation, "Id")), std::string(type.substr(type.rfind('/') + 1)),
                             QDir::cleanPath(QString::fromStdString(path)).toStdString()});
    });
    return relations;
}

std::string partWhere(const std::vector<Relation> &relations, std::string Relation::*member, std::string_view value)
{
    const auto found =
        std::find_if(relations.begin(), relations.end(), [&](const auto &r) { return r.*member == value; });
    return found == relations.end() ? std::string() : found->part;
}

/// Joins the runs of a formatted text, without the phonetic guides of Japanese and Chinese.
std::string plainText(xml::Node rich)
{
    std::string text = xml::textOf(xml::child(rich, "t"));
    xml::forChildren(rich, "r", [&](xml::Node run) { text += xml::textOf(xml::child(run, "t")); });
    return text;
}

/// A cell's attributes, read in one pass.
struct CellTag {
    std::string_view reference;
    std::string_view type;
    std::string_view style;

    explicit CellTag(xml::Node cell)
    {
        for (auto attribute = cell.first_attribute(); attribute; attribute = attribute.next_attribute()) {
            const char *name = attribute.name();
            const char letter = name[0] != 0 && name[1] == 0 ? name[0] : ' ';
            if (letter == 'r')
                reference = attribute.value();
            else if (letter == 't')
                type = attribute.value();
            else if (letter == 's')
                style = attribute.value();
        }
    }

    /// From 1; 0 if the cell does not say.
    std::size_t column() const
    {
        std::size_t column = 0;
        for (const char letter : reference.substr(0, 4)) {
            if (letter >= 'A' && letter <= 'Z')
                column = 26 * column + std::size_t(letter - 'A' + 1);
        }
        return column;
    }
};

std::string asField(std::string_view text)
{
    QByteArray field(text.data(), qsizetype(text.size()));
    field.replace("_x000D_", "").replace('\t', ' ').replace('\r', ' ').replace('\n', ' ');
    return field.isEmpty() ? std::string() : '"' + field.replace('"', "\"\"").toStdString() + '"';
}

/// Some rows of a sheet, one after another, with tabs between their cells.
struct RowTexts {
    struct Row {
        /// From 1; 0 if the row does not say.
        std::size_t number;
        std::size_t end;
        std::size_t cells;
    };
    std::string text;
    std::vector<Row> rows;
};

/// A sheet's rows, each where its number says.
class SheetLines {
public:
    explicit SheetLines(const XmlArchive &archive) : m_archive(archive) {}

    void append(RowTexts run)
    {
        m_archive.requireModestSize(m_bytes += run.text.size());
        const std::string_view text = m_texts.emplace_back(std::move(run.text));
        std::size_t start = 0;
        for (const RowTexts::Row &row : run.rows) {
            const std::size_t number = std::max(row.number, m_lines.size() + 1);
            if (number > mostSheetRows)
                m_archive.throwDamaged(Text::tr("a row lies outside the sheet"));
            m_lines.resize(number);
            m_lines.back() = {text.substr(start, row.end - start), row.cells};
            start = row.end;
        }
    }

    /// Filled rows get one width, as when a spreadsheet saves text.
    void handOver(const std::function<void(std::string_view)> &take) const
    {
        std::size_t width = 0;
        std::size_t filledRows = 0;
        for (const Line &line : m_lines) {
            width = std::max(width, line.cells);
            filledRows += line.cells > 0;
        }
        m_archive.requireModestSize(width * filledRows);
        std::string block;
        for (const Line &line : m_lines) {
            block.append(line.text).append(line.cells > 0 ? width - line.cells : 0, '\t') += '\n';
            if (block.size() > (2 << 20)) {
                take(block);
                block.clear();
            }
        }
        take(block);
    }

private:
    struct Line {
        std::string_view text;
        std::size_t cells = 0;
    };

    const XmlArchive &m_archive;
    std::deque<std::string> m_texts;
    std::vector<Line> m_lines;
    std::size_t m_bytes = 0;
};

} // namespace

/// Spells out the cells of a run of rows.
class WorkbookReader::RowSpeller {
public:
    explicit RowSpeller(const WorkbookReader &book) : m_book(book) {}

    RowTexts spell(xml::Node run) &&
    {
        xml::forChildren(run, "row", [this](xml::Node row) {
            m_spelled.rows.push_back({wholeNumber(xml::attribute(row, "r")), m_spelled.text.size(), 0});
            m_column = 0;
            xml::forChildren(row, "c", [this](xml::Node cell) { addCell(cell); });
        });
        return std::move(m_spelled);
    }

private:
    void addCell(xml::Node cell)
    {
        const CellTag tag(cell);
        m_column = std::max(tag.column(), m_column + 1);
        const xml::Node value = xml::child(cell, "v");
        const std::string_view text = value.child_value();
        if (text.empty())
            putInlineText(xml::child(cell, "is"));
        else if (tag.type.empty() || tag.type == "n")
            putNumber(text, wholeNumber(tag.style));
        else if (tag.type == "s")
            put(sharedText(wholeNumber(text)));
        else if (tag.type == "b")
            put(text == "0" ? "FALSE" : "TRUE");
        else
            put(asField(xml::textOf(value)));
    }

    std::string_view sharedText(std::size_t position) const
    {
        if (position >= m_book.m_sharedTexts.size())
            m_book.m_archive.throwDamaged(plumbline::Text::tr("a cell's text is missing"));
        return m_book.m_sharedTexts[position];
    }

    void putInlineText(xml::Node rich)
    {
        if (rich)
            put(asField(plainText(rich)));
    }

    void putNumber(std::string_view text, std::size_t style)
    {
        const char *end = text.data() + text.size();
        double value = 0;
        if (scanPlainNumber(text.data(), end, '.', value) != end)
            return put(asField(text));
        const Format format = style < m_book.m_styles.size() ? m_book.m_styles[style] : Format::Number;
        if (format == Format::Number)
            return put(text);
        const double time = timeFromSerialDay(value + (m_book.m_countsFrom1904 ? 1462 : 0));
        if (std::isnan(time))
            return put(text);
        char digits[longestValueText];
        const bool isClock = format == Format::Clock && value < 1;
        const std::string_view iso(digits, writeTime(digits, time));
        put(isClock ? iso.substr(iso.find('T') + 1) : iso);
    }

    void put(std::string_view field)
    {
        if (field.empty())
            return;
        if (qint64(m_column) > limits::columns)
            m_book.m_archive.throwDamaged(Text::tr("a cell lies outside the sheet"));
        RowTexts::Row &row = m_spelled.rows.back();
        m_spelled.text.append(m_column - std::max<std::size_t>(row.cells, 1), '\t').append(field);
        row = {row.number, m_spelled.text.size(), m_column};
        // One long shared text in many cells is a bomb too.
        m_book.m_archive.requireModestSize(row.end);
    }

    const WorkbookReader &m_book;
    RowTexts m_spelled;
    /// Of the current cell, from 1.
    std::size_t m_column = 0;
};

WorkbookReader::WorkbookReader(QByteArray bytes, const QString &name, const Progress &progress)
    : m_name(name), m_archive(std::move(bytes), name)
{
    const std::string main = partWhere(relationsOf(m_archive, {}), &Relation::type, "officeDocument");
    const std::vector<Relation> relations = relationsOf(m_archive, main);
    const pugi::xml_document document = m_archive.read(main, progress);
    const std::string_view from1904 = xml::attribute(xml::child(document.document_element(), "workbookPr"), "date1904");
    m_countsFrom1904 = from1904 == "1" || from1904 == "true";
    xml::forChildren(xml::child(document.document_element(), "sheets"), "sheet", [&](xml::Node sheet) {
        progress.check();
        m_sheets.push_back({QString::fromStdString(std::string(xml::attribute(sheet, "name"))),
                            partWhere(relations, &Relation::id, xml::attribute(sheet, "id")),
                            !xml::attribute(sheet, "state").ends_with("idden")});
    });
    if (m_sheets.empty())
        m_archive.throwDamaged(Text::tr("it has no sheets"));
    if (const std::string part = partWhere(relations, &Relation::type, "styles"); m_archive.contains(part))
        readStyles(part, progress);
    if (const std::string part = partWhere(relations, &Relation::type, "sharedStrings"); m_archive.contains(part))
        readSharedTexts(part, progress);
}

void WorkbookReader::readStyles(const std::string &part, const Progress &progress)
{
    // The built-in formats of ECMA-376 part 1, 18.8.30, with those for East Asia.
    std::map<std::size_t, Format> formats;
    for (const auto &[first, last] : {std::pair(14, 22), {27, 36}, {50, 58}}) {
        for (int id = first; id <= last; ++id)
            formats[id] = Format::Date;
    }
    for (const int id : {18, 19, 20, 21, 32, 33, 45, 47})
        formats[id] = Format::Clock;

    const pugi::xml_document document = m_archive.read(part, progress);
    const auto formatFor = [&](xml::Node node) -> Format & {
        return formats[wholeNumber(xml::attribute(node, "numFmtId"))];
    };
    xml::forChildren(xml::child(document.document_element(), "numFmts"), "numFmt", [&](xml::Node own) {
        static const QRegularExpression literal(QStringLiteral(R"("[^"]*"|\[[^\]]*\]|[\\_*].|general)"));
        progress.check();
        const QString code =
            QString::fromUtf8(xml::attribute(own, "formatCode").substr(0, 255)).toLower().remove(literal);
        formatFor(own) = code.contains(u'y') || code.contains(u'd')   ? Format::Date
                         : code.contains(u'h') || code.contains(u's') ? Format::Clock
                                                                      : Format::Number;
    });
    for (const xml::Node style : xml::child(document.document_element(), "cellXfs")) {
        // An AlternateContent element has several spellings of one style.
        const xml::Node spelling = xml::descendant(style, "xf");
        m_styles.push_back(formatFor(spelling ? spelling : style));
    }
}

void WorkbookReader::readSharedTexts(const std::string &part, const Progress &progress)
{
    m_archive.readList(part, {"sst", "si"}, progress, [&](xml::Node run, const InTurn &inTurn) {
        std::vector<std::string> fields;
        xml::forChildren(run, "si", [&](xml::Node rich) { fields.push_back(asField(plainText(rich))); });
        inTurn([&] { std::move(fields.begin(), fields.end(), std::back_inserter(m_sharedTexts)); });
    });
}

QStringList WorkbookReader::sheets() const
{
    QStringList names;
    for (const Sheet &sheet : m_sheets)
        names.append(sheet.name);
    return names;
}

QStringList WorkbookReader::visibleSheets() const
{
    QStringList names;
    for (const Sheet &sheet : m_sheets) {
        if (sheet.isVisible)
            names.append(sheet.name);
    }
    return names;
}

void WorkbookReader::readSheet(const QString &sheet, const Progress &progress,
                               const std::function<void(std::string_view)> &take) const
{
    const qsizetype position = sheets().indexOf(sheet);
    if (position < 0)
        throw Error(Text::tr("%1 has no sheet “%2”. Its sheets are: %3.").arg(m_name, sheet, sheets().join(u", ")));
    SheetLines lines(m_archive);
    const auto takeRows = [&](xml::Node run, const InTurn &inTurn) {
        RowTexts rows = RowSpeller(*this).spell(run);
        inTurn([&] { lines.append(std::move(rows)); });
    };
    m_archive.readList(m_sheets[position].part, {"sheetData", "row"}, progress, takeRows);
    lines.handOver(take);
}

} // namespace plumbline
