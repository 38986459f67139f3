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
    const auto start = [&](const XmlElement &element) {
        const std::string target(element.attribute("Target"));
        const std::string_view type = element.attribute("Type");
        const std::string path = target.starts_with('/') ? target.substr(1) : folder + target;
        relations.push_back({std::string(element.attribute("Id")), std::string(type.substr(type.rfind('/') + 1)),
                             QDir::cleanPath(QString::fromStdString(path)).toStdString()});
    };
    archive.read(folder + "_rels/" + part.substr(nameStart) + ".rels", {start}, {});
    return relations;
}

std::string partWhere(const std::vector<Relation> &relations, std::string Relation::*member, std::string_view value)
{
    const auto found =
        std::find_if(relations.begin(), relations.end(), [&](const auto &r) { return r.*member == value; });
    return found == relations.end() ? std::string() : found->part;
}

/// Gathers the runs of a formatted text, without the phonetic guides of Japanese and Chinese.
struct RichText {
    std::string text;
    bool inPhonetics = false;

    void start(std::string_view name) { inPhonetics = inPhonetics || name == "rPh"; }
    void end(std::string_view name, std::string_view characters)
    {
        if (name == "t" && !inPhonetics)
            text.append(characters);
        inPhonetics = inPhonetics && name != "rPh";
    }
};

std::string asField(std::string_view text)
{
    QByteArray field(text.data(), qsizetype(text.size()));
    field.replace("_x000D_", "").replace('\t', ' ').replace('\r', ' ').replace('\n', ' ');
    return field.isEmpty() ? std::string() : '"' + field.replace('"', "\"\"").toStdString() + '"';
}

} // namespace

/// Collects a sheet's cells as lines.
class WorkbookReader::SheetText {
public:
    explicit SheetText(const WorkbookReader &book) : m_book(book) {}

    void start(const XmlElement &element)
    {
        m_inline.start(element.name);
        if (element.name == "row") {
            const std::size_t number = wholeNumber(element.attribute("r"));
            if (std::max(number, m_rows.size() + 1) > mostSheetRows)
                m_book.m_archive.throwDamaged(Text::tr("a row lies outside the sheet"));
            m_rows.resize(std::max(number, m_rows.size() + 1), {m_text.size(), 0});
            m_column = 0;
        } else if (element.name == "c") {
            startCell(element);
        }
    }

    void end(std::string_view name, std::string_view text)
    {
        m_inline.end(name, text);
        if (name == "is")
            put(asField(m_inline.text));
        else if (name == "v" && m_type == "s")
            put(sharedText(wholeNumber(text)));
        else if (name == "v" && m_type == "b")
            put(text == "0" ? "FALSE" : "TRUE");
        else if (name == "v" && (m_type.empty() || m_type == "n"))
            putNumber(text);
        else if (name == "v")
            put(asField(text));
    }

    /// Filled rows get one width, as when a spreadsheet saves text.
    void handOver(const std::function<void(std::string_view)> &take) const
    {
        std::size_t width = 0;
        std::size_t filledRows = 0;
        for (const Row &row : m_rows) {
            width = std::max(width, row.cells);
            filledRows += row.cells > 0;
        }
        m_book.m_archive.requireModestSize(width * filledRows);
        std::string lines;
        std::size_t start = 0;
        for (const Row &row : m_rows) {
            lines.append(m_text, start, row.end - start).append(row.cells > 0 ? width - row.cells : 0, '\t') += '\n';
            start = row.end;
            if (lines.size() > (2 << 20)) {
                take(lines);
                lines.clear();
            }
        }
        take(lines);
    }

private:
    struct Row {
        std::size_t end;
        std::size_t cells;
    };

    void startCell(const XmlElement &element)
    {
        std::size_t column = 0;
        for (const char letter : element.attribute("r").substr(0, 4)) {
            if (letter >= 'A' && letter <= 'Z')
                column = 26 * column + std::size_t(letter - 'A' + 1);
        }
        m_column = std::max(column, m_column + 1);
        m_type = element.attribute("t");
        const std::size_t style = wholeNumber(element.attribute("s"));
        m_format = style < m_book.m_styles.size() ? m_book.m_styles[style] : Format::Number;
        m_inline.text.clear();
    }

    std::string_view sharedText(std::size_t position) const
    {
        if (position >= m_book.m_sharedTexts.size())
            m_book.m_archive.throwDamaged(plumbline::Text::tr("a cell's text is missing"));
        return m_book.m_sharedTexts[position];
    }

    void putNumber(std::string_view text)
    {
        double value = 0;
        if (text.empty() ||
            scanPlainNumber(text.data(), text.data() + text.size(), '.', value) != text.data() + text.size())
            return put(asField(text));
        char digits[longestValueText];
        const bool isClock = m_format == Format::Clock && value < 1;
        const double time = timeFromSerialDay(value + (m_book.m_countsFrom1904 ? 1462 : 0));
        if (m_format == Format::Number || std::isnan(time))
            return put(text);
        const std::string_view iso(digits, writeTime(digits, time));
        put(isClock ? iso.substr(iso.find('T') + 1) : iso);
    }

    void put(std::string_view field)
    {
        if (field.empty())
            return;
        if (m_rows.empty() || m_column <= m_rows.back().cells || qint64(m_column) > limits::columns)
            m_book.m_archive.throwDamaged(Text::tr("a cell lies outside the sheet"));
        Row &row = m_rows.back();
        m_text.append(m_column - std::max<std::size_t>(row.cells, 1), '\t').append(field);
        row = {m_text.size(), m_column};
        // One long shared text in many cells is a bomb too.
        m_book.m_archive.requireModestSize(m_text.size());
    }

    const WorkbookReader &m_book;
    std::string m_text;
    std::vector<Row> m_rows;
    /// Of the current cell; the column is counted from 1.
    std::size_t m_column = 0;
    std::string m_type;
    Format m_format = Format::Number;
    RichText m_inline;
};

WorkbookReader::WorkbookReader(QByteArray bytes, const QString &name, const Progress &progress)
    : m_name(name), m_archive(std::move(bytes), name)
{
    const std::string main = partWhere(relationsOf(m_archive, {}), &Relation::type, "officeDocument");
    const std::vector<Relation> relations = relationsOf(m_archive, main);
    const auto start = [&](const XmlElement &element) {
        if (element.name == "workbookPr" && !element.attribute("date1904").empty()) {
            m_countsFrom1904 = element.attribute("date1904") == "1" || element.attribute("date1904") == "true";
        } else if (element.name == "sheet") {
            progress.check();
            m_sheets.push_back({QString::fromStdString(std::string(element.attribute("name"))),
                                partWhere(relations, &Relation::id, element.attribute("id")),
                                !element.attribute("state").ends_with("idden")});
        }
    };
    m_archive.read(main, {start}, progress.part(0, 0));
    if (m_sheets.empty())
        m_archive.throwDamaged(Text::tr("it has no sheets"));
    if (const std::string part = partWhere(relations, &Relation::type, "styles"); m_archive.contains(part))
        readStyles(part, progress.part(0, 0));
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

    bool inCellStyles = false;
    const auto start = [&](const XmlElement &element) {
        static const QRegularExpression literal(QStringLiteral(R"("[^"]*"|\[[^\]]*\]|[\\_*].|general)"));
        const std::size_t id = wholeNumber(element.attribute("numFmtId"));
        inCellStyles = inCellStyles || element.name == "cellXfs";
        if (element.name == "numFmt" && m_styles.empty()) {
            const QString code = QString::fromStdString(std::string(element.attribute("formatCode").substr(0, 255)))
                                     .toLower()
                                     .remove(literal);
            const bool isDate = code.contains(u'y') || code.contains(u'd');
            formats[id] = isDate                                       ? Format::Date
                          : code.contains(u'h') || code.contains(u's') ? Format::Clock
                                                                       : Format::Number;
        } else if (element.name == "xf" && inCellStyles) {
            m_styles.push_back(formats[id]);
        }
    };
    m_archive.read(part, {start, [&](std::string_view name, auto) { inCellStyles &= name != "cellXfs"; }}, progress);
}

void WorkbookReader::readSharedTexts(const std::string &part, const Progress &progress)
{
    RichText rich;
    const auto end = [&](std::string_view name, std::string_view text) {
        rich.end(name, text);
        if (name == "si")
            m_sharedTexts.push_back(asField(std::exchange(rich.text, {})));
    };
    m_archive.read(part, {[&](const XmlElement &element) { rich.start(element.name); }, end}, progress);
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
    SheetText text(*this);
    m_archive.read(m_sheets[position].part,
                   {[&](const XmlElement &element) { text.start(element); },
                    [&](std::string_view name, std::string_view characters) { text.end(name, characters); }},
                   progress);
    text.handOver(take);
}

} // namespace plumbline
