#include "widgets/report/blockflow.h"

#include "widgets/common/theme.h"
#include "widgets/report/figures.h"
#include "widgets/report/tableflow.h"

#include <QPainter>

namespace plumbline {
namespace {

constexpr double gutter = 14;

Strip figureRow(const std::vector<Block> &figures, double width, double share = 1)
{
    const double step = (width + gutter) / double(figures.size());
    Strip strip{.spaceBefore = 12, .squeezed = [=](double less) { return figureRow(figures, width, less); }};
    for (const Block &figure : figures)
        strip.height = std::max<double>(strip.height, figureSize(figure, int(step - gutter), share).height());
    for (const Block &figure : figures) {
        const double left = step * double(strip.parts.size());
        strip.parts.emplace_back(
            [figure, left, size = QSize(int(step - gutter), int(strip.height))](QPainter &painter) {
                painter.translate(left, 0);
                paintFigure(painter, figure, size);
            });
    }
    return strip;
}

Strip pictureRow(std::span<const Picture> pictures, double side)
{
    Strip strip{.spaceBefore = 8};
    double tallest = 0;
    const auto sizeOf = [&](const Picture &picture) {
        return QSizeF(picture.image.size()).scaled(side, side, Qt::KeepAspectRatio);
    };
    for (const Picture &picture : pictures)
        tallest = std::max(tallest, picture.image.isNull() ? 0 : sizeOf(picture).height());
    double left = 0;
    for (const Picture &picture : pictures) {
        const QRectF place(QPointF(left, tallest - sizeOf(picture).height()), sizeOf(picture));
        strip.parts.emplace_back(
            [place, image = galleryImage(picture)](QPainter &painter) { painter.drawImage(place, image); });
        strip.addText(picture.caption, {9}, {left, tallest + 3}, side);
        left += side + gutter;
    }
    return strip;
}

struct Typesetter {
    Flow &flow;
    double width;
    const Progress &progress;

    void operator()(const Heading &heading) const { appendHeading(flow, heading.text, {13, true}, width, 18); }
    void operator()(const Facts &facts) const { appendFacts(flow, facts, width); }
    void operator()(const Paragraph &paragraph) const
    {
        if (paragraph.tone == Tone::Neutral)
            appendText(flow, paragraph.text, {}, width, 6);
        else
            flow.push_back(callout(paragraph.text, paragraph.tone, {}, width));
    }
    void operator()(const Listing &listing) const
    {
        if (!listing.workbookOnly)
            appendTable(flow, listing, width, progress);
    }
    void operator()(const Gallery &gallery) const
    {
        constexpr std::size_t across = 4;
        appendCaption(flow, gallery.title, width);
        const std::span pictures(gallery.pictures);
        for (std::size_t first = 0; first < pictures.size(); first += across) {
            progress.check();
            const auto row = pictures.subspan(first, std::min(across, pictures.size() - first));
            flow.push_back(pictureRow(row, (width + gutter) / across - gutter));
        }
    }
    void operator()(const auto &figure) const { flow.push_back(figureRow({figure}, width)); }
};

/// A heading with a few words under it must not stay behind when its chart moves to the next page.
bool isIntroduced(const std::vector<Block> &blocks, std::size_t i)
{
    return i >= 2 && isFigure(blocks[i]) && std::holds_alternative<Heading>(blocks[i - 2]) &&
           (std::holds_alternative<Paragraph>(blocks[i - 1]) || std::holds_alternative<Facts>(blocks[i - 1]));
}

} // namespace

void appendBlocks(Flow &flow, const std::vector<Block> &blocks, double width, const Progress &progress)
{
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        progress.check();
        if (isIntroduced(blocks, i))
            flow.back().keepWithNext = true;
        if (i + 1 < blocks.size() && fitSideBySide(blocks[i], blocks[i + 1])) {
            flow.push_back(figureRow({blocks[i], blocks[i + 1]}, width));
            ++i;
        } else {
            std::visit(Typesetter{flow, width, progress}, blocks[i]);
        }
    }
}

Strip callout(const QString &text, Tone tone, const TextStyle &style, double width)
{
    const QPalette palette = lightPalette();
    const double padding = style.size * 0.55;
    const double indent = toneSymbol(tone).isEmpty() ? 12 : 18 + style.size;
    Strip strip{.spaceBefore = 7};
    strip.addText(toneSymbol(tone), {style.size, false, toneColor(tone, palette)}, {11, padding}, indent);
    strip.addText(text, style, {indent, padding}, width - indent - 10);
    strip.height += padding;
    strip.addGround({0, 0, 3, strip.height},
                    tone == Tone::Neutral ? inkColor(Ink::Primary, palette) : toneColor(tone, palette));
    strip.addGround({0, 0, width, strip.height}, toneTint(tone, palette));
    return strip;
}

} // namespace plumbline
