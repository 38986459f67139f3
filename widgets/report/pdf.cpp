#include "widgets/report/pdf.h"

#include "widgets/report/figures.h"
#include "widgets/report/pages.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QRawFont>
#include <QRegularExpression>

namespace plumbline {
namespace {

/// The ordinary Chinese characters, by the glyph that the font draws them with.
QHash<quint32, char16_t> charactersByGlyph(const QRawFont &font)
{
    QString characters;
    for (char16_t code = 0x4e00; code < 0xa000; ++code)
        characters.append(code);
    const QList<quint32> glyphs = font.glyphIndexesForString(characters);
    QHash<quint32, char16_t> result;
    for (qsizetype i = 0; i < glyphs.size(); ++i)
        result.insert(glyphs[i], characters[i].unicode());
    result.remove(0);
    return result;
}

/// Qt names each glyph by the lowest code that it has, which for 一, 页 or 长 is that of a dictionary radical. The page
/// would look right, but a search would miss those words. The codes are of equal length, so nothing in the file moves.
void nameGlyphsAsTyped(QByteArray &pdf)
{
    static const QRegularExpression radical(QStringLiteral("<(2[EF][0-9A-F]{2})>(?=[^\\[\\n]*\\])"));
    QRawFont font;
    QHash<quint32, char16_t> characters;
    for (qsizetype begin = 0; (begin = pdf.indexOf(" beginbfrange\n", begin + 1)) >= 0;) {
        const QString table = QString::fromLatin1(pdf.mid(begin, pdf.indexOf("endbfrange", begin) - begin));
        for (const QRegularExpressionMatch &match : radical.globalMatch(table)) {
            if (!font.isValid()) {
                font = QRawFont::fromFont(QFont(chineseFontFamily.toString()));
                characters = charactersByGlyph(font);
            }
            const QChar code(match.captured(1).toUShort(nullptr, 16));
            const char16_t typed = characters.value(font.glyphIndexesForString(code).value(0), code.unicode());
            pdf.replace(begin + match.capturedStart(1), 4, QByteArray::number(typed, 16).toUpper());
        }
    }
}

} // namespace

void writePdf(const Report &report, QIODevice &device, const Progress &progress)
{
    const Pages pages(report, progress.part(0, 0.3));
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    QPdfWriter writer(&pdf);
    writer.setTitle(report.title());
    writer.setCreator(Report::program());
    writer.setResolution(Pages::pixelsPerInch);
    writer.setPageLayout({pages.paper(), QPageLayout::Portrait, {}});
    QPainter painter(&writer);
    for (int page = 0; page < pages.count(); ++page) {
        progress.report(0.3 + 0.7 * page / pages.count());
        if (page > 0)
            writer.newPage();
        pages.paint(painter, page);
    }
    painter.end();
    nameGlyphsAsTyped(pdf.buffer());
    device.write(pdf.data());
}

} // namespace plumbline
