#include "widgets/report/figures.h"

#include "widgets/charts/heatgridpainter.h"
#include "widgets/charts/indexedplot.h"
#include "widgets/charts/plotpainter.h"
#include "widgets/common/theme.h"

#include <QBuffer>
#include <QPainter>

namespace plumbline {
namespace {

using namespace Qt::StringLiterals;

constexpr int figureTextSize = 10;
constexpr int tallestFigure = 720;
constexpr int widestOfPair = 400;

bool isCompact(const Block &block)
{
    if (const auto *grid = std::get_if<HeatGrid>(&block))
        return grid->columnNames.size() <= 4 && grid->rowNames.size() <= 10;
    const auto *plot = std::get_if<Plot>(&block);
    if (!plot || plot->x.categories.size() > 5 || plot->y.categories.size() > 12)
        return false;
    const bool runsInOrder = plot->x.scale == Scale::Whole || plot->x.scale == Scale::Time;
    return !runsInOrder || !plot->x.categories.isEmpty() || !plot->y.categories.isEmpty();
}

} // namespace

QFont reportFont(int pixelSize, bool bold)
{
    QFont font;
    font.setFamilies({u"Open Sans"_s, u"DejaVu Sans"_s, chineseFontFamily.toString()});
    font.setPixelSize(pixelSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any spacing turns ligatures off; with them, a search of the PDF for "profile" finds nothing.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 64);
    return bold ? boldFont(font) : font;
}

bool isFigure(const Block &block)
{
    return std::holds_alternative<Plot>(block) || std::holds_alternative<HeatGrid>(block);
}

bool isBlankFigure(const Block &block)
{
    if (const auto *plot = std::get_if<Plot>(&block))
        return IndexedPlot(*plot).isBlank();
    if (const auto *gallery = std::get_if<Gallery>(&block))
        return gallery->pictures.empty();
    return isFigure(block) && isBlank(std::get<HeatGrid>(block));
}

QString figureTitle(const Block &figure)
{
    const auto *plot = std::get_if<Plot>(&figure);
    return plot ? plot->title : std::get<HeatGrid>(figure).title;
}

bool fitSideBySide(const Block &left, const Block &right)
{
    const bool goesWithLeft =
        isFigure(right) && figureTitle(right).isEmpty() && isFigure(left) && figureTitle(left).isEmpty();
    return isCompact(left) && (isCompact(right) || goesWithLeft);
}

QSize figureSize(const Block &figure, int width, double share)
{
    double height = 235 * share;
    if (const auto *grid = std::get_if<HeatGrid>(&figure)) {
        const auto rows = double(grid->rowNames.size());
        height = rows <= 6 ? 70 + 26 * share * rows : 100 + 19 * share * rows;
    } else if (const qsizetype categories = std::get<Plot>(figure).y.categories.size(); categories > 0) {
        height = std::max(80 + 15.0 * double(categories), 120.0);
    }
    return {width, std::min(int(height), tallestFigure)};
}

void paintFigure(QPainter &painter, const Block &figure, QSize size)
{
    painter.setFont(reportFont(figureTextSize));
    if (const auto *plot = std::get_if<Plot>(&figure))
        paintPlot(painter, {{}, size}, IndexedPlot(*plot), {.legendUnderTitle = size.width() <= widestOfPair},
                  lightPalette());
    else
        paintHeatGrid(painter, {{}, size}, std::get<HeatGrid>(figure), lightPalette());
}

QImage galleryImage(const Picture &picture)
{
    constexpr QSize largest(480, 480);
    const QImage &image = picture.image;
    const bool fits = image.size().boundedTo(largest) == image.size();
    return fits ? image : image.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

QByteArray encoded(const QImage &image, const char *format)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    image.save(&buffer, format, qstrcmp(format, "JPEG") == 0 ? 90 : -1);
    return buffer.data();
}

} // namespace plumbline
