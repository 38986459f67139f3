#include "widgets/report/pages.h"

#include "models/core/translate.h"
#include "widgets/common/theme.h"
#include "widgets/report/blockflow.h"

#include <QPainter>

namespace plumbline {
namespace {

constexpr QMarginsF margins(64, 72, 56, 68);
const TextStyle smallPrint{9, false, mutedInk};

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · ")).simplified();
}

QColor accent()
{
    return inkColor(Ink::Primary, lightPalette());
}

Strip masthead(const Report &report, double width)
{
    Strip strip;
    const QImage logo = QImage::fromData(report.details.logo, "PNG");
    double textWidth = width;
    if (!logo.isNull()) {
        const QSizeF size = QSizeF(logo.size()).scaled(170, 54, Qt::KeepAspectRatio);
        strip.parts.emplace_back([=](QPainter &painter) {
            painter.setRenderHint(QPainter::LosslessImageRendering);
            painter.drawImage(QRectF(QPointF(width - size.width(), 0), size), logo);
        });
        strip.height = size.height();
        textWidth -= size.width() + 20;
    }
    const double top = strip.addText(report.details.company.simplified(), {12, true, mutedInk}, {}, textWidth);
    strip.addText(report.title(), {26, true}, {0, top}, textWidth);
    strip.addRule(strip.height + 10, width, accent(), 2);
    return strip;
}

Strip identification(const Facts &facts, double width)
{
    Strip strip{.spaceBefore = 9};
    double left = 0;
    for (const auto &[name, value] : facts.items) {
        const double top = strip.addText(name, smallPrint, {left, 0}, width / 3);
        strip.addText(value, {12}, {left, top}, width / 3 - 12);
        left += width / 3;
    }
    return strip;
}

Strip figureCards(std::span<const Figure> figures, double cardWidth)
{
    constexpr double gap = 6;
    constexpr double padding = 8;
    const double room = cardWidth - gap - 2 * padding;
    const auto leftOf = [&](const Figure &figure) { return double(&figure - figures.data()) * cardWidth; };
    Strip strip{.spaceBefore = gap, .keepWithNext = true};
    for (const Figure &figure : figures)
        strip.addText(figure.label, smallPrint, {leftOf(figure) + padding, 6}, room);
    const double top = strip.height;
    for (const Figure &figure : figures) {
        const QString value = (toneSymbol(figure.tone) + u' ' + figure.value).trimmed();
        TextStyle style{17, true, toneColor(figure.tone, lightPalette())};
        while (style.size > 11 && style.widthOf(value) > room)
            --style.size;
        const QPointF corner(leftOf(figure) + padding, top + 17 - style.size);
        strip.addText(figure.detail, smallPrint, {corner.x(), strip.addText(value, style, corner, room + 1)}, room);
    }
    strip.height += 7;
    for (const Figure &figure : figures)
        strip.addGround({leftOf(figure), 0, cardWidth - gap, strip.height}, groundInk);
    return strip;
}

Strip chapterTitle(const QString &name, const QString &scope, int size, double width)
{
    Strip strip{.spaceBefore = 24, .keepWithNext = true};
    const TextStyle scopeStyle{10, false, mutedInk};
    constexpr double scopeWidth = 300;
    strip.addText(name, {size, true}, {}, width - scopeWidth);
    strip.addLines({scope}, scopeStyle, {0, (size - scopeStyle.size) * 1.09}, width, Qt::AlignRight);
    return strip;
}

void appendVerdict(Flow &flow, const Chapter &chapter, double width)
{
    if (!chapter.status.verdict.isEmpty())
        flow.push_back(callout(chapter.status.verdict, chapter.status.tone, {12, true}, width));
    flow.back().keepWithNext = true;
    const std::span figures(chapter.status.figures);
    const std::size_t across = std::clamp<std::size_t>(figures.size(), 3, 5);
    for (std::size_t first = 0; first < figures.size(); first += across)
        flow.push_back(figureCards(figures.subspan(first, std::min(across, figures.size() - first)),
                                   (width + 6) / double(across)));
    for (const Caution &caution : chapter.cautions) {
        flow.back().keepWithNext = true;
        flow.push_back(callout(caution.sentence, Tone::Warning, {10}, width));
    }
    flow.back().keepWithNext = false;
}

Flow chapterOpening(const Chapter &chapter, double width)
{
    Flow flow{chapterTitle(chapter.name, chapter.scope, 20, width)};
    flow.back().addRule(flow.back().height + 5, width, accent(), 2);
    appendVerdict(flow, chapter, width);
    return flow;
}

void appendPartTitle(Flow &flow, const QString &title, double width)
{
    appendHeading(flow, title, {15, true}, width, 28);
    flow.back().addRule(flow.back().height + 4, width, accent(), 1);
}

void appendSignOff(Flow &flow, const SignOff &signOff, double width)
{
    // Signatures never stand on a page with nothing else.
    flow.back().keepWithNext = true;
    appendPartTitle(flow, signOff.title, width);
    appendHeading(flow, signOff.statement, {}, width, 7);
    constexpr double roleWidth = 96;
    const double boxWidth = (width - roleWidth + 14) / double(signOff.columns.size());
    Strip strip;
    for (const QString &role : signOff.roles) {
        const double line = strip.height + 32;
        strip.addText(role, {}, {0, line - 14}, roleWidth);
        double left = roleWidth;
        for (const QString &column : signOff.columns) {
            strip.addGround({left, line, boxWidth - 14, 0.7}, mutedInk);
            strip.addText(column, smallPrint, {left, line + 1}, boxWidth);
            left += boxWidth;
        }
    }
    flow.push_back(strip);
}

/// A single study needs none: its charts follow its verdict, and the sign-off ends them.
bool hasOwnCover(const Report &report)
{
    return report.chapters.size() != 1;
}

Flow cover(const Report &report, const std::vector<int> &firstPages, double width)
{
    Flow flow{masthead(report, width), identification(report.facts(), width)};
    for (std::size_t i = 0; i < report.chapters.size(); ++i) {
        const Chapter &chapter = report.chapters[i];
        const QString page = i < firstPages.size() ? Text::tr("Page %1").arg(firstPages[i]) : QString();
        flow.push_back(chapterTitle(chapter.name, dotted({chapter.scope, page}), 15, width));
        appendVerdict(flow, chapter, width);
    }
    if (hasOwnCover(report))
        appendSignOff(flow, report.signOff(), width);
    return flow;
}

void appendChapterBody(Flow &flow, const Chapter &chapter, double width, const Progress &progress)
{
    appendBlocks(flow, chapter.findings, width, progress);
    if (!chapter.audit.empty())
        appendPartTitle(flow, Report::auditTitle(), width);
    appendBlocks(flow, chapter.audit, width, progress);
}

QString subjectOf(const Chapter &chapter)
{
    QStringList parts{chapter.name};
    for (const Caution &caution : chapter.cautions)
        parts.append(caution.mark);
    return dotted(parts);
}

} // namespace

Pages::Pages(const Report &report, const Progress &progress)
    : m_paper(report.details.paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4),
      m_identity(dotted({report.details.company, report.title(), report.details.part, report.details.lot})),
      m_imprint(dotted({Report::program(), report.createdText()}))
{
    const QSizeF body = size().shrunkBy(margins);
    const auto addPages = [&](const Flow &flow, const QString &subject) {
        for (Flow &strips : paginate(flow, body.height()))
            m_pages.push_back({std::move(strips), subject});
    };
    const bool hasCover = hasOwnCover(report);
    std::vector<int> firstPages;
    if (hasCover)
        addPages(cover(report, firstPages, body.width()), {});
    for (const Chapter &chapter : report.chapters) {
        progress.report(double(firstPages.size()) / double(report.chapters.size()));
        Flow flow = hasCover ? chapterOpening(chapter, body.width()) : cover(report, {}, body.width());
        appendChapterBody(flow, chapter, body.width(), progress);
        if (!hasCover && !report.isBrief)
            appendSignOff(flow, report.signOff(), body.width());
        firstPages.push_back(count() + 1);
        addPages(flow, subjectOf(chapter));
    }
    if (hasCover) {
        // Set again, now that the page numbers are known. They are short enough to move nothing.
        const std::vector<Flow> numbered = paginate(cover(report, firstPages, body.width()), body.height());
        for (std::size_t page = 0; page < numbered.size(); ++page)
            m_pages[page].strips = numbered[page];
    }
}

QSizeF Pages::size() const
{
    return m_paper.size(QPageSize::Inch) * pixelsPerInch;
}

void Pages::paint(QPainter &painter, int page) const
{
    const QRectF body = QRectF({}, size()).marginsRemoved(margins);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (page > 0)
        header(page, body.width()).paint(painter, {body.left(), 36});
    QPointF corner = body.topLeft();
    for (const Strip &strip : m_pages[page].strips) {
        strip.paint(painter, corner + QPointF(0, strip.spaceBefore));
        corner.ry() += strip.spaceBefore + strip.height;
    }
    footer(page, body.width()).paint(painter, {body.left(), body.bottom() + 14});
}

Strip Pages::header(int page, double width) const
{
    const QFontMetricsF metrics(smallPrint.font());
    const QString subject = metrics.elidedText(m_pages[page].subject, Qt::ElideLeft, width / 2);
    Strip strip;
    strip.addLines({metrics.elidedText(m_identity, Qt::ElideMiddle, width - smallPrint.widthOf(subject) - 24)},
                   smallPrint, {}, width);
    strip.addLines({subject}, smallPrint, {}, width, Qt::AlignRight);
    return strip;
}

Strip Pages::footer(int page, double width) const
{
    Strip strip;
    strip.addRule(1, width);
    strip.addLines({m_imprint}, smallPrint, {0, 5}, width);
    strip.addLines({Text::tr("Page %1 of %2").arg(page + 1).arg(count())}, smallPrint, {0, 5}, width, Qt::AlignRight);
    return strip;
}

} // namespace plumbline
