#include "widgets/report/xlsxbook.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/progress.h"
#include "models/core/translate.h"

#include <QFile>
#include <QRegularExpression>

#include <xlsxwriter.h>

#include <clocale>
#include <cmath>
#include <future>
#include <thread>

namespace plumbline {
namespace {

using namespace Qt::StringLiterals;

[[noreturn]] void fail(const QString &cause)
{
    throw Error(Text::tr("The workbook could not be made: %1").arg(cause));
}

[[noreturn]] void failForTemporaryFiles()
{
    fail(Text::tr("The folder for temporary files, %1, is full or cannot be written to.")
             .arg(QDir::toNativeSeparators(QDir::tempPath())));
}

void require(lxw_error error)
{
    if (error == LXW_ERROR_CREATING_TMPFILE || error == LXW_ERROR_CREATING_XLSX_FILE ||
        error == LXW_ERROR_ZIP_FILE_OPERATION)
        failForTemporaryFiles();
    if (error != LXW_NO_ERROR)
        fail(QString::fromUtf8(lxw_strerror(error)));
}

QByteArray plainLine(const QString &text, qsizetype longest)
{
    static const QRegularExpression unprintable(uR"(\p{Cc})"_s);
    return QString(text).replace(unprintable, u" "_s).left(longest).toUtf8();
}

} // namespace

/// libxlsxwriter prints numbers by the C locale, which Qt sets from the user's on Unix. Decimal commas ruin the file.
class XlsxBook::DecimalPoints {
#ifdef Q_OS_UNIX
public:
    ~DecimalPoints() { freelocale(uselocale(m_earlier)); }

private:
    locale_t m_earlier = uselocale(newlocale(LC_ALL_MASK, "C", nullptr));
#endif
};

void XlsxSheet::setRowHeight(double lines)
{
    constexpr double tallest = 409;
    require(worksheet_set_row(m_sheet, m_row, std::min(lines * LXW_DEF_ROW_HEIGHT, tallest), nullptr));
}

void XlsxSheet::setColumnWidth(int column, double width)
{
    require(worksheet_set_column(m_sheet, column, column, width, nullptr));
    m_columnWidths[column] = width;
}

double XlsxSheet::columnWidth(int column) const
{
    return m_columnWidths.value(column, LXW_DEF_COL_WIDTH);
}

void XlsxSheet::makeHeaderRow(int columns, qint64 rows)
{
    worksheet_freeze_panes(m_sheet, m_row + 1, 0);
    require(worksheet_repeat_rows(m_sheet, m_row, m_row));
    require(worksheet_autofilter(m_sheet, m_row, 0, m_row + rows, columns - 1));
}

void XlsxSheet::hideGrid()
{
    worksheet_gridlines(m_sheet, LXW_HIDE_ALL_GRIDLINES);
}

void XlsxSheet::text(int column, const QString &text, CellFormat format)
{
    constexpr qsizetype longestText = 32767;
    // Excel reads "_x0041_" as the letter A.
    QByteArray bytes = QString(text).replace(u"_x"_s, u"_x005F_x"_s).left(longestText).toUtf8();
    if (!bytes.startsWith("<r>") || !bytes.endsWith("</r>"))
        return require(worksheet_write_string(m_sheet, m_row, column, bytes.constData(), format));
    // libxlsxwriter would copy this into the file as markup, but escapes it when given in two runs.
    QByteArray head("<");
    lxw_rich_string_tuple runs[] = {{nullptr, head.data()}, {nullptr, bytes.data() + 1}};
    lxw_rich_string_tuple *list[] = {&runs[0], &runs[1], nullptr};
    require(worksheet_write_rich_string(m_sheet, m_row, column, list, format));
}

void XlsxSheet::mergedText(int first, int last, const QString &content, CellFormat format)
{
    require(worksheet_merge_range(m_sheet, m_row, first, m_row, last, "", format));
    text(first, content, format);
}

void XlsxSheet::number(int column, double value, CellFormat format)
{
    if (std::isfinite(value))
        require(worksheet_write_number(m_sheet, m_row, column, value, format));
    else
        text(column, std::isnan(value) ? QString() : formatNumber(value), format);
}

void XlsxSheet::time(int column, double milliseconds, CellFormat format)
{
    constexpr double daysTo1970 = 25569;
    constexpr double firstOfMarch1900 = 61; // Excel's calendar is wrong before it.
    const double days = milliseconds / 86400e3 + daysTo1970;
    if (days < firstOfMarch1900)
        text(column, formatTime(milliseconds), format);
    else
        number(column, days, format);
}

void XlsxSheet::link(int column, const XlsxSheet &target, const QString &label)
{
    const QByteArray address = u"internal:'%1'!A1"_s.arg(target.name()).toUtf8();
    require(worksheet_write_url(m_sheet, m_row, column, address.constData(), nullptr));
    text(column, label, m_sheet->default_url_format);
}

void XlsxSheet::picture(const QByteArray &file, double scale, const QString &description)
{
    QByteArray alternative = plainLine(description, 250);
    lxw_image_options options{.x_scale = scale, .y_scale = scale, .description = alternative.data()};
    const auto *bytes = reinterpret_cast<const unsigned char *>(file.constData());
    require(worksheet_insert_image_buffer_opt(m_sheet, m_row, 0, bytes, file.size(), &options));
}

XlsxBook::XlsxBook(const QString &title, bool letterPaper)
    : m_decimalPoints(std::make_unique<DecimalPoints>()), m_letterPaper(letterPaper)
{
    if (!m_folder.isValid())
        failForTemporaryFiles();
    // The library's scratch files have no names, and must not depend on our folder, which a cancelled export removes.
    QByteArray folder = QFile::encodeName(QDir::tempPath());
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = folder.data()};
    m_book = workbook_new_opt(QFile::encodeName(path()).constData(), &options);
    if (!m_book)
        throw std::bad_alloc();
    QByteArray titleBytes = plainLine(title, 250);
    lxw_doc_properties properties{.title = titleBytes.data()};
    workbook_set_properties(m_book, &properties);
}

XlsxBook::~XlsxBook()
{
    if (!m_book)
        return;
    // Only finishing the workbook would close these.
    for (lxw_worksheet *sheet : m_sheets)
        std::fclose(sheet->optimize_tmpfile);
    lxw_workbook_free(m_book);
}

XlsxSheet XlsxBook::addSheet(const QString &wantedName)
{
    static const QRegularExpression forbidden(uR"([\[\]:*?/\\'!#"%\p{Cc}\x{10000}-\x{10ffff}])"_s);
    const QString plain = QString(wantedName).replace(forbidden, u" "_s).simplified();
    const QString stem = plain.isEmpty() ? Text::tr("Table") : plain;
    QString name = stem.left(LXW_SHEETNAME_MAX).trimmed();
    for (int number = 2; (m_names + QStringList(u"History"_s)).contains(name, Qt::CaseInsensitive); ++number)
        name = u"%1 (%2)"_s.arg(stem.left(LXW_SHEETNAME_MAX - 6).trimmed(), QString::number(number));

    lxw_worksheet *sheet = workbook_add_worksheet(m_book, name.toUtf8().constData());
    if (!sheet)
        failForTemporaryFiles();
    m_sheets.push_back(sheet);
    m_names.append(name);
    constexpr int letter = 1;
    constexpr int a4 = 9;
    worksheet_set_paper(sheet, m_letterPaper ? letter : a4);
    worksheet_fit_to_pages(sheet, 1, 0);
    require(worksheet_set_footer(sheet, "&L&A&R&P / &N"));
    return {sheet, name};
}

CellFormat XlsxBook::format(const CellStyle &style)
{
    CellFormat &format = m_formats[style];
    if (format)
        return format;
    format = workbook_add_format(m_book);
    format_set_font_size(format, style.size);
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    if (style.bold)
        format_set_bold(format);
    if (style.wraps)
        format_set_text_wrap(format);
    if (style.ruled)
        format_set_bottom(format, LXW_BORDER_THIN);
    format_set_align(format, style.rightAligned ? LXW_ALIGN_RIGHT : LXW_ALIGN_LEFT);
    format_set_indent(format, style.indented ? 1 : 0);
    if (style.ink)
        format_set_font_color(format, style.ink & 0xffffff);
    if (style.ground)
        format_set_bg_color(format, style.ground & 0xffffff);
    if (!style.numberFormat.empty())
        format_set_num_format(format, style.numberFormat.c_str());
    return format;
}

QString XlsxBook::path() const
{
    return m_folder.filePath(u"report.xlsx"_s);
}

void XlsxBook::finish(QIODevice &device, const Progress &progress)
{
    // The library does not notice a full disk under its own files.
    for (lxw_worksheet *sheet : m_sheets) {
        if (std::fflush(sheet->optimize_tmpfile) != 0 || std::ferror(sheet->optimize_tmpfile))
            failForTemporaryFiles();
    }
    // Compressing can take many seconds and cannot be interrupted, so it has a thread that Cancel leaves behind.
    std::packaged_task compress([book = std::exchange(m_book, nullptr)] {
        [[maybe_unused]] const DecimalPoints decimalPoints;
        return workbook_close(book);
    });
    std::future<lxw_error> compressed = compress.get_future();
    std::thread(std::move(compress)).detach();
    while (compressed.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        progress.check();
    require(compressed.get());
    QFile file(path());
    if (!file.open(QIODevice::ReadOnly))
        failForTemporaryFiles();
    device.write(file.readAll());
}

} // namespace plumbline
