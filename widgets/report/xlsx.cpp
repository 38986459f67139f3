#include "widgets/report/xlsx.h"

#include "models/core/translate.h"
#include "widgets/charts/heatgridpainter.h"
#include "widgets/common/theme.h"
#include "widgets/report/figures.h"
#include "widgets/report/flow.h"
#include "widgets/report/listingtext.h"
#include "widgets/report/report.h"
#include "widgets/report/xlsxbook.h"

#include <QPainter>
#include <QRegularExpression>

#include <cmath>

namespace plumbline {
namespace {

// A sheet that reads as a page has a wide column for names, and then narrower ones.
constexpr int lastPageColumn = 6;
constexpr double nameWidth = 32;
constexpr double valueWidth = 15;
const CellStyle headerCell{.bold = true, .wraps = true, .ruled = true, .ground = groundInk};
const CellStyle quietCell{.wraps = true, .ink = mutedInk};

std::string fixedFormat(int decimals)
{
    return decimals > 0 ? "0." + std::string(decimals, '0') : "0";
}

/// In characters; a Chinese one counts as two.
double lengthOf(const QString &text)
{
    return double(text.size() + std::count_if(text.begin(), text.end(), [](QChar c) { return c.unicode() >= 0x2e80; }));
}

/// Excel fits no row to the text of a merged cell.
double linesOf(const QString &text, double width)
{
    double lines = 0;
    for (const QString &line : text.split(u'\n'))
        lines += std::max(std::ceil(lengthOf(line) / width), 1.0);
    return lines;
}

/// Not every spreadsheet program fits a row to its wrapped text.
void fitRow(XlsxSheet &sheet, const Table &table, Index row)
{
    double lines = 1;
    for (int position = 0; position < table.columnCount(); ++position) {
        if (const Column &column = table.columns[position]; column.kind == ColumnKind::Text)
            lines = std::max(lines, linesOf(column.text(row), sheet.columnWidth(position)));
    }
    if (lines > 1)
        sheet.setRowHeight(lines);
}

void writeTable(XlsxBook &book, XlsxSheet &sheet, const Listing &listing, const Table &table, const Progress &progress)
{
    std::vector<CellFormat> formats;
    for (const Column &column : table.columns) {
        const int position = int(formats.size());
        const bool isText = column.kind == ColumnKind::Text;
        CellStyle style{
            .wraps = isText && !listing.workbookOnly, .rightAligned = !isText, .indented = isText && position > 0};
        if (column.kind == ColumnKind::Time)
            style.numberFormat = holdsDatesOnly(column) ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm:ss";
        else if (column.kind == ColumnKind::Number && decimalsOf(listing, position) >= 0)
            style.numberFormat = fixedFormat(decimalsOf(listing, position));
        formats.push_back(book.format(style));
        CellStyle header = headerCell;
        header.rightAligned = !isText;
        header.indented = style.indented;
        sheet.text(position, column.title(), book.format(header));
    }
    sheet.skipRows();
    for (Index row = 0; row < table.rowCount(); ++row, sheet.skipRows()) {
        if (row % 128 == 0)
            progress.report(double(row) / double(table.rowCount()));
        if (!listing.workbookOnly)
            fitRow(sheet, table, row);
        for (int position = 0; position < table.columnCount(); ++position) {
            const Column &column = table.columns[position];
            if (column.kind == ColumnKind::Text)
                sheet.text(position, column.text(row), formats[position]);
            else if (column.kind == ColumnKind::Time)
                sheet.time(position, column.values[row], formats[position]);
            else
                sheet.number(position, column.values[row], formats[position]);
        }
    }
}

double widthFor(const Column &column)
{
    double width = std::max(lengthOf(column.title()) + 4, column.kind == ColumnKind::Time ? 20.0 : 12.0);
    for (const QString &label : column.labels.mid(0, 1000))
        width = std::max(width, lengthOf(label) + 1);
    return std::min(width, 66.0);
}

bool needsOwnSheet(const Listing &listing)
{
    const std::vector<Column> &columns = listing.table.columns;
    const bool hasTimes =
        std::any_of(columns.begin(), columns.end(), [](const Column &c) { return c.kind == ColumnKind::Time; });
    return listing.table.rowCount() > 0 &&
           (listing.workbookOnly || hasTimes || listing.table.rowCount() > 30 || columns.size() > 10);
}

/// Writes a sheet that is read from the top, like a page.
class PageSheet {
public:
    PageSheet(XlsxBook &book, const QString &name) : m_book(book), m_sheet(book.addSheet(name))
    {
        m_sheet.hideGrid();
        for (int column = 0; column < 10; ++column)
            m_sheet.setColumnWidth(column, column == 0 ? nameWidth : valueWidth);
    }

    void line(const QString &text, CellStyle style)
    {
        const double scale = style.size / 11.0;
        style.wraps = true;
        for (const QString &paragraph : text.split(u'\n')) {
            m_sheet.setRowHeight(scale * linesOf(paragraph, (nameWidth + lastPageColumn * valueWidth) / scale));
            m_sheet.mergedText(0, lastPageColumn, paragraph, m_book.format(style));
            m_sheet.skipRows();
        }
    }

    void heading(const QString &text, int size)
    {
        m_sheet.skipRows();
        if (!text.isEmpty())
            line(text, {.size = size, .bold = true, .ruled = size > 13});
    }

    void cover(const Report &report)
    {
        if (const QImage logo = QImage::fromData(report.details.logo, "PNG"); !logo.isNull())
            m_sheet.skipRows(
                place(logo, logo.size().scaled(220, 56, Qt::KeepAspectRatio), report.details.company, "PNG"));
        if (!report.details.company.isEmpty())
            line(report.details.company, quietCell);
        line(report.title(), {.size = 20, .bold = true});
        for (const auto &[name, value] : report.facts().items) {
            m_sheet.text(0, name, m_book.format(quietCell));
            m_sheet.mergedText(1, lastPageColumn, value, m_book.format({}));
            if (value == report.createdText()) {
                const QDateTime onTheWall(report.created.date(), report.created.time(), Qt::UTC);
                m_sheet.time(1, double(onTheWall.toMSecsSinceEpoch()),
                             m_book.format({.numberFormat = "yyyy-mm-dd hh:mm"}));
            }
            m_sheet.skipRows();
        }
    }

    void summary(const Chapter &chapter)
    {
        line(chapter.name, {.size = 15, .bold = true, .ruled = true});
        line(chapter.scope, quietCell);
        callout(chapter.status.verdict, chapter.status.tone, true);
        for (const Figure &figure : chapter.status.figures) {
            m_sheet.text(0, figure.label, m_book.format(quietCell));
            const QRgb ink = toneColor(figure.tone, lightPalette()).rgb();
            numberOrText(figure.value, {.bold = true, .wraps = true, .rightAligned = true, .ink = ink});
            m_sheet.text(2, QStringLiteral(" %1 %2").arg(toneSymbol(figure.tone), figure.detail),
                         m_book.format({.ink = mutedInk}));
            m_sheet.skipRows();
        }
        for (const Caution &caution : chapter.cautions)
            callout(caution.sentence, Tone::Warning);
    }

    void signOff(const SignOff &signOff)
    {
        heading(signOff.title, 15);
        line(signOff.statement, {});
        const auto row = [&](const QString &first, const QStringList &boxes, const CellStyle &style) {
            m_sheet.text(0, first, m_book.format(style));
            for (int box = 0; box < signOff.columns.size(); ++box)
                m_sheet.mergedText(1 + 2 * box, 2 + 2 * box, boxes.value(box), m_book.format(style));
            m_sheet.skipRows();
        };
        row({}, signOff.columns, headerCell);
        for (const QString &role : signOff.roles) {
            m_sheet.setRowHeight(2);
            row(role, {}, {.ruled = true});
        }
    }

    /// Progress is shared out by rows, which is where the time goes.
    void blocks(const std::vector<Block> &blocks, const Progress &progress)
    {
        const auto weightOf = [](const Block &block) {
            const auto *listing = std::get_if<Listing>(&block);
            return listing ? double(listing->table.rowCount() + 1) : 100.0;
        };
        double total = 0;
        for (const Block &block : blocks)
            total += weightOf(block);
        double done = 0;
        for (const Block &block : blocks) {
            m_progress = progress.part(done / total, (done + weightOf(block)) / total);
            m_progress.report(0);
            std::visit(*this, block);
            done += weightOf(block);
        }
    }

    void operator()(const Heading &content) { heading(content.text, 13); }
    void operator()(const Paragraph &paragraph) { callout(paragraph.text, paragraph.tone); }

    void operator()(const Facts &facts)
    {
        for (const auto &[name, value] : facts.items) {
            m_sheet.setRowHeight(std::max(linesOf(name, nameWidth), linesOf(value, lastPageColumn * valueWidth)));
            m_sheet.text(0, name, m_book.format(quietCell));
            m_sheet.mergedText(1, lastPageColumn, {}, m_book.format({}));
            numberOrText(value, {.wraps = true});
            m_sheet.skipRows();
        }
    }

    void operator()(const Listing &listing)
    {
        heading(listing.title, 11);
        const Index rows = listing.table.rowCount();
        if (rows == 0)
            return line(ListingText(listing).remark, quietCell);
        if (!needsOwnSheet(listing))
            return writeTable(m_book, m_sheet, listing, listing.table, m_progress);
        for (Index first = 0; first < rows; first += XlsxSheet::mostRows - 1) {
            const Index end = std::min<Index>(first + XlsxSheet::mostRows - 1, rows);
            const Table part = listing.table.slice(first, end);
            XlsxSheet sheet = m_book.addSheet(listing.title);
            for (int column = 0; column < part.columnCount(); ++column)
                sheet.setColumnWidth(column, widthFor(part.columns[column]));
            sheet.makeHeaderRow(int(part.columnCount()), part.rowCount());
            writeTable(m_book, sheet, listing, part,
                       m_progress.part(double(first) / double(rows), double(end) / double(rows)));
            m_sheet.link(0, sheet, Text::tr("See the sheet “%1”.").arg(sheet.name()));
            m_sheet.skipRows();
        }
    }

    void operator()(const Plot &plot)
    {
        const QSize size = figureSize(plot, 680);
        QImage image(size * 2, QImage::Format_RGB32);
        image.fill(Qt::white);
        image.setDevicePixelRatio(2);
        QPainter painter(&image);
        paintFigure(painter, plot, size);
        painter.end();
        m_sheet.skipRows();
        m_sheet.skipRows(place(image, size * 1.25, plot.title, "PNG"));
    }

    void operator()(const HeatGrid &grid)
    {
        heading(grid.title, 11);
        const bool hasTitles = !grid.rowTitle.isEmpty() && !grid.columnTitle.isEmpty();
        const QString corner =
            hasTitles ? QStringLiteral("%1 ↓   %2 →").arg(grid.rowTitle, grid.columnTitle) : grid.rowTitle;
        Listing listing{
            {}, {{Column::fromTexts(corner, grid.rowNames)}}, std::vector(grid.columnNames.size() + 1, grid.decimals)};
        for (int column = 0; column < grid.columnNames.size(); ++column) {
            std::vector<double> values;
            for (int row = 0; row < grid.rowNames.size(); ++row)
                values.push_back(cellValue(grid, row, column));
            listing.table.columns.push_back({grid.columnNames[column], values});
        }
        writeTable(m_book, m_sheet, listing, listing.table, m_progress);
    }

    void operator()(const Gallery &gallery)
    {
        heading(gallery.title, 11);
        for (const Picture &picture : gallery.pictures) {
            m_progress.check();
            const QSize size = picture.image.size().scaled(210, 130, Qt::KeepAspectRatio);
            m_sheet.mergedText(1, lastPageColumn, picture.caption.simplified(), m_book.format({}));
            // Over rows of the usual height, the only one that the library knows of when it sizes a picture.
            m_sheet.skipRows(picture.image.isNull() ? 1 : place(galleryImage(picture), size, picture.caption, "JPEG"));
        }
    }

private:
    void callout(const QString &text, Tone tone, bool bold = false)
    {
        const QRgb ground = tone == Tone::Neutral ? 0 : toneTint(tone, lightPalette()).rgb();
        line((toneSymbol(tone) + u' ' + text).trimmed(), {.bold = bold, .ground = ground});
    }

    /// Key figures and facts come as text; a plain number or a percentage becomes one again, and looks the same.
    void numberOrText(const QString &value, CellStyle style)
    {
        static const QRegularExpression plainNumber(
            QStringLiteral("^(-?(?:0|[1-9]\\d{0,10})(?:\\.(\\d+))?)(\u00a0%)?$"));
        const QRegularExpressionMatch match = plainNumber.match(QString(value).remove(QChar(0x202f)));
        if (!match.hasMatch() || match.capturedLength(1) > 15)
            return m_sheet.text(1, value, m_book.format(style));
        const bool isPercentage = match.hasCaptured(3);
        style.numberFormat = fixedFormat(int(match.capturedLength(2))) + (isPercentage ? " %" : "");
        m_sheet.number(1, match.captured(1).toDouble() / (isPercentage ? 100 : 1), m_book.format(style));
    }

    /// Returns the rows that it covers.
    int place(QImage image, QSize size, const QString &description, const char *format)
    {
        constexpr int dotsPerMetre = 3780; // 96 to the inch, at which Excel leaves a picture's size alone.
        image.setDotsPerMeterX(dotsPerMetre);
        image.setDotsPerMeterY(dotsPerMetre);
        m_sheet.picture(encoded(image, format), double(size.width()) / image.width(), description);
        return int(std::ceil(size.height() / XlsxSheet::rowPixels));
    }

    XlsxBook &m_book;
    XlsxSheet m_sheet;
    Progress m_progress;
};

} // namespace

void writeXlsx(const Report &report, QIODevice &device, const Progress &progress)
{
    XlsxBook book(report.title(), report.details.paper == Paper::Letter);
    PageSheet summary(book, Text::tr("Summary"));
    summary.cover(report);
    const double share = 0.6 / double(std::max<std::size_t>(report.chapters.size(), 1));
    double done = 0;
    for (const Chapter &chapter : report.chapters) {
        summary.heading({}, 11);
        summary.summary(chapter);
        PageSheet sheet(book, chapter.name);
        sheet.summary(chapter);
        sheet.blocks(chapter.findings, progress.part(done, done + 0.9 * share));
        if (!chapter.audit.empty())
            sheet.heading(Report::auditTitle(), 15);
        sheet.blocks(chapter.audit, progress.part(done + 0.9 * share, done + share));
        done += share;
    }
    summary.signOff(report.signOff());
    progress.report(0.6);
    progress.setStage(Text::tr("Compressing the workbook"));
    book.finish(device, progress);
}

} // namespace plumbline
