#pragma once

#include <QHash>
#include <QStringList>
#include <QTemporaryDir>

#include <map>

class QIODevice;
struct lxw_format;
struct lxw_workbook;
struct lxw_worksheet;

namespace plumbline {

class Progress;

struct CellStyle {
    int size = 11;
    bool bold = false;
    bool wraps = false;
    bool ruled = false;
    bool rightAligned = false;
    bool indented = false;
    /// As 0xRRGGBB; 0 is the default.
    unsigned ink = 0;
    unsigned ground = 0;
    /// Excel's code, such as "0.00".
    std::string numberFormat;

    auto operator<=>(const CellStyle &) const = default;
};

using CellFormat = lxw_format *;

/// One sheet, written row by row from the top, so that a million rows need no memory.
class XlsxSheet {
public:
    static constexpr qint64 mostRows = 1048576;
    static constexpr double rowPixels = 20;

    XlsxSheet(lxw_worksheet *sheet, const QString &name) : m_sheet(sheet), m_name(name) {}

    const QString &name() const { return m_name; }
    void skipRows(int count = 1) { m_row += count; }
    /// In lines of text.
    void setRowHeight(double lines);
    /// In characters.
    void setColumnWidth(int column, double width);
    double columnWidth(int column) const;
    /// For a table that fills the sheet: the current row stays in view, heads each printed page, and gets filters.
    void makeHeaderRow(int columns, qint64 rows);
    void hideGrid();

    /// Never a formula, whatever it starts with.
    void text(int column, const QString &text, CellFormat format);
    void mergedText(int first, int last, const QString &text, CellFormat format);
    /// A missing value leaves the cell blank.
    void number(int column, double value, CellFormat format);
    void time(int column, double milliseconds, CellFormat format);
    void link(int column, const XlsxSheet &target, const QString &text);
    void picture(const QByteArray &file, double scale, const QString &description);

private:
    lxw_worksheet *m_sheet;
    QString m_name;
    quint32 m_row = 0;
    QHash<int, double> m_columnWidths;
};

/// An xlsx file in the making, through libxlsxwriter. It belongs to the thread that made it. Failures throw.
class XlsxBook {
public:
    XlsxBook(const QString &title, bool letterPaper);
    ~XlsxBook();
    Q_DISABLE_COPY_MOVE(XlsxBook)

    /// The name is changed as far as Excel's rules demand.
    XlsxSheet addSheet(const QString &wantedName);
    CellFormat format(const CellStyle &style);
    void finish(QIODevice &device, const Progress &progress);

private:
    class DecimalPoints;

    QString path() const;

    std::unique_ptr<DecimalPoints> m_decimalPoints;
    QTemporaryDir m_folder;
    lxw_workbook *m_book = nullptr;
    bool m_letterPaper;
    std::vector<lxw_worksheet *> m_sheets;
    QStringList m_names;
    std::map<CellStyle, CellFormat> m_formats;
};

} // namespace plumbline
