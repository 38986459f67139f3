#include "widgets/report/flow.h"

#include "widgets/report/figures.h"

#include <QPainter>
#include <QTextLayout>

namespace plumbline {
namespace {

/// The room needed by a strip and by those that must follow it on the same page.
double groupHeight(const Flow &flow, std::size_t first)
{
    double height = 0;
    for (std::size_t i = first; i < flow.size() && (i == first || flow[i - 1].keepWithNext); ++i)
        height += flow[i].spaceBefore + flow[i].height;
    return height;
}

std::vector<Flow> cutIntoPages(const Flow &flow, double height)
{
    std::vector<Flow> pages(1);
    double used = 0;
    const auto place = [&](Strip strip) {
        if (pages.back().empty())
            strip.spaceBefore = 0;
        used += strip.spaceBefore + strip.height;
        pages.back().push_back(std::move(strip));
    };
    for (std::size_t i = 0; i < flow.size(); ++i) {
        const bool startsGroup = i == 0 || !flow[i - 1].keepWithNext;
        const double needed = startsGroup ? groupHeight(flow, i) : flow[i].spaceBefore + flow[i].height;
        if (used > 0 && used + needed > height) {
            pages.emplace_back();
            used = 0;
            if (flow[i].reminder)
                place(*flow[i].reminder);
        }
        place(flow[i]);
    }
    return pages;
}

} // namespace

QFont TextStyle::font() const
{
    return reportFont(size, bold);
}

double TextStyle::widthOf(const QString &text) const
{
    return QFontMetricsF(font()).horizontalAdvance(text);
}

QStringList TextStyle::wrap(const QString &text, double width) const
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QStringList lines;
    for (const QString &paragraph : text.split(u'\n')) {
        const QString plain = QString(paragraph).replace(u'\t', u' ').remove(u'\r');
        QTextLayout layout(plain, font());
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines.append(plain.mid(line.textStart(), line.textLength()).trimmed());
        }
        layout.endLayout();
    }
    return lines;
}

double Strip::addLines(const QStringList &lines, const TextStyle &style, QPointF corner, double width,
                       Qt::Alignment alignment)
{
    parts.emplace_back([=](QPainter &painter) {
        painter.setFont(style.font());
        painter.setPen(style.color);
        // On a set baseline, for Chinese glyphs come from a font of another height.
        double baseline = corner.y() + style.size * 1.09;
        for (const QString &line : lines) {
            const double indent = alignment & Qt::AlignRight ? width - style.widthOf(line) : 0;
            painter.drawText(QPointF(corner.x() + indent, baseline), line);
            baseline += style.lineHeight();
        }
    });
    const double bottom = corner.y() + double(lines.size()) * style.lineHeight();
    height = std::max(height, bottom);
    return bottom;
}

double Strip::addText(const QString &text, const TextStyle &style, QPointF corner, double width,
                      Qt::Alignment alignment)
{
    // A strip cannot be split, so it must not outgrow a page.
    constexpr qsizetype mostLines = 10;
    QStringList lines = text.isEmpty() ? QStringList() : style.wrap(text, width);
    if (lines.size() > mostLines) {
        lines.resize(mostLines);
        lines.back() = QStringLiteral("…");
    }
    return addLines(lines, style, corner, width, alignment);
}

void Strip::addGround(const QRectF &rect, const QColor &color)
{
    parts.insert(parts.begin(), [=](QPainter &painter) { painter.fillRect(rect, color); });
}

void Strip::addRule(double y, double width, const QColor &color, double thickness)
{
    parts.emplace_back([=](QPainter &painter) { painter.fillRect(QRectF(0, y - thickness, width, thickness), color); });
    height = std::max(height, y);
}

void Strip::paint(QPainter &painter, QPointF corner) const
{
    for (const Paint &part : parts) {
        painter.save();
        painter.translate(corner);
        part(painter);
        painter.restore();
    }
}

void appendText(Flow &flow, const QString &text, const TextStyle &style, double width, double spaceBefore)
{
    const QStringList lines = style.wrap(text, width);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        Strip &strip = flow.emplace_back();
        strip.spaceBefore = i == 0 ? spaceBefore : 0;
        strip.keepWithNext = i + 1 < lines.size() && (i == 0 || i + 2 == lines.size());
        strip.addLines({lines[i]}, style, {}, width);
    }
}

void appendHeading(Flow &flow, const QString &text, const TextStyle &style, double width, double spaceBefore)
{
    appendText(flow, text, style, width, spaceBefore);
    flow.back().keepWithNext = true;
}

std::vector<Flow> paginate(const Flow &flow, double height)
{
    std::vector<Flow> best = cutIntoPages(flow, height);
    for (const double share : {0.9, 0.8}) {
        Flow tighter;
        for (const Strip &strip : flow)
            tighter.push_back(strip.squeezed ? strip.squeezed(share) : strip);
        if (std::vector<Flow> pages = cutIntoPages(tighter, height); pages.size() < best.size())
            best = std::move(pages);
    }
    return best;
}

} // namespace plumbline
