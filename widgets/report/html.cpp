#include "widgets/report/html.h"

#include "models/core/translate.h"
#include "widgets/charts/svg.h"
#include "widgets/common/theme.h"
#include "widgets/report/figures.h"
#include "widgets/report/listingtext.h"
#include "widgets/report/report.h"

#include <QFile>

namespace plumbline {
namespace {

using namespace Qt::StringLiterals;

constexpr int figureWidth = 680;

/// Markup that is safe to write out. A QString given to the functions below is always text, and is escaped.
struct Html {
    QString markup;

    Html() = default;
    Html(const QString &text) : markup(text.toHtmlEscaped()) {}
    static Html trusted(const QString &markup)
    {
        Html html;
        html.markup = markup;
        return html;
    }
    Html &operator+=(const Html &more)
    {
        markup += more.markup;
        return *this;
    }
    friend Html operator+(Html left, const Html &right) { return left += right; }
};

using Attributes = std::initializer_list<std::pair<const char *, QString>>;

Html openingTag(const char *name, Attributes attributes)
{
    QString tag = u'<' + QString::fromLatin1(name);
    for (const auto &[key, value] : attributes) {
        if (!value.isEmpty())
            tag += u" %1=\"%2\""_s.arg(QString::fromLatin1(key), value.toHtmlEscaped());
    }
    return Html::trusted(tag + u'>');
}

Html element(const char *name, const Html &content, Attributes attributes = {})
{
    return openingTag(name, attributes) + content + Html::trusted(u"</%1>"_s.arg(QString::fromLatin1(name)));
}

Html division(const QString &style, const Html &content)
{
    return element("div", content, {{"class", style}});
}

Html picture(const QByteArray &bytes, const QString &type, const QString &description)
{
    const QString source = u"data:image/%1;base64,%2"_s.arg(type, QString::fromLatin1(bytes.toBase64()));
    return openingTag("img", {{"src", source}, {"alt", description}});
}

QString toneClass(Tone tone)
{
    return QStringList{u"neutral"_s, u"good"_s, u"warning"_s, u"alarm"_s}.at(int(tone));
}

Html callout(const QString &text, Tone tone, const QString &style = {})
{
    return division(u"callout %1 %2"_s.arg(toneClass(tone), style).trimmed(),
                    element("i", toneSymbol(tone)) + element("span", text));
}

Html figureHtml(const Block &figure, QSize size)
{
    const QByteArray svg = toSvg(size, {}, [&](QPainter &painter) { paintFigure(painter, figure, size); });
    return element("figure", Html::trusted(QString::fromUtf8(svg.mid(svg.indexOf("<svg")))),
                   {{"role", u"img"_s}, {"aria-label", figureTitle(figure)}});
}

Html caption(const QString &title)
{
    return title.isEmpty() ? Html() : element("h5", title);
}

struct BlockWriter {
    Html operator()(const Heading &heading) const { return element("h4", heading.text); }
    Html operator()(const Paragraph &paragraph) const
    {
        return paragraph.tone == Tone::Neutral ? element("p", paragraph.text) : callout(paragraph.text, paragraph.tone);
    }
    Html operator()(const Facts &facts) const
    {
        Html items;
        for (const auto &[name, value] : facts.items)
            items += element("div", element("dt", name) + element("dd", value));
        return element("dl", items);
    }
    Html operator()(const Listing &listing) const
    {
        if (listing.workbookOnly)
            return {};
        const ListingText text(listing);
        const auto row = [&](const char *cell, auto textOf) {
            Html cells;
            for (const ListingText::TextColumn &column : text.columns)
                cells += element(cell, textOf(column), {{"class", column.isNumeric ? u"number"_s : QString()}});
            return element("tr", cells) + u"\n"_s;
        };
        Html rows;
        for (Index i = 0; i < text.rowCount; ++i)
            rows += row("td", [i](const auto &column) { return column.cells[i]; });
        const Html head = element("thead", row("th", [](const auto &column) { return column.header; }));
        const Html table = division(u"scrolls"_s, element("table", head + element("tbody", rows)));
        return caption(listing.title) + (text.rowCount > 0 ? table : Html()) + division(u"quiet"_s, text.remark);
    }
    Html operator()(const Gallery &gallery) const
    {
        Html items;
        for (const Picture &item : gallery.pictures) {
            const Html image =
                item.image.isNull() ? Html() : picture(encoded(galleryImage(item), "JPEG"), u"jpeg"_s, item.caption);
            items += element("figure", image + element("figcaption", item.caption));
        }
        return caption(gallery.title) + division(u"gallery"_s, items);
    }
    Html operator()(const auto &figure) const { return figureHtml(figure, figureSize(figure, figureWidth)); }
};

Html blocksHtml(const std::vector<Block> &blocks, const Progress &progress)
{
    Html html;
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        progress.check();
        if (i + 1 < blocks.size() && fitSideBySide(blocks[i], blocks[i + 1])) {
            const QSize size =
                figureSize(blocks[i], figureWidth / 2).expandedTo(figureSize(blocks[i + 1], figureWidth / 2));
            html += division(u"pair"_s, figureHtml(blocks[i], size) + figureHtml(blocks[i + 1], size));
            ++i;
        } else {
            html += std::visit(BlockWriter(), blocks[i]) + u"\n"_s;
        }
    }
    return html;
}

Html summaryHtml(const Chapter &chapter, const Html &name)
{
    Html html = division(u"title"_s, element("h2", name) + division(u"quiet"_s, chapter.scope));
    if (!chapter.status.verdict.isEmpty())
        html += callout(chapter.status.verdict, chapter.status.tone, u"verdict"_s);
    Html cards;
    for (const Figure &figure : chapter.status.figures) {
        const Html value = element("strong", (toneSymbol(figure.tone) + u' ' + figure.value).trimmed());
        cards += element("div", division(u"quiet"_s, figure.label) + value + division(u"quiet"_s, figure.detail),
                         {{"class", toneClass(figure.tone)}, {"title", figure.help}});
    }
    html += division(u"cards"_s, cards);
    for (const Caution &caution : chapter.cautions)
        html += callout(caution.sentence, Tone::Warning);
    return html;
}

Html signOffHtml(const SignOff &signOff)
{
    Html html = element("h3", signOff.title) + element("p", signOff.statement);
    for (const QString &role : signOff.roles) {
        Html boxes = element("span", role);
        for (const QString &column : signOff.columns)
            boxes += division(u"quiet"_s, column);
        html += division(u"signature"_s, boxes);
    }
    return element("footer", html);
}

Html headHtml(const Report &report)
{
    QFile file(u":/report/report.css"_s);
    file.open(QIODevice::ReadOnly);
    QString style = QString::fromUtf8(file.readAll());
    const QPalette palette = lightPalette();
    for (const Tone tone : {Tone::Neutral, Tone::Good, Tone::Warning, Tone::Alarm})
        style += u".%1 { --tone: %2; --tint: %3 }\n"_s.arg(toneClass(tone), toneColor(tone, palette).name(),
                                                           toneTint(tone, palette).name());
    style += u"@page { size: %1 }\n"_s.arg(report.details.paper == Paper::Letter ? u"letter" : u"A4");
    return openingTag("meta", {{"charset", u"utf-8"_s}}) +
           openingTag("meta", {{"name", u"viewport"_s}, {"content", u"width=device-width"_s}}) +
           element("title", report.title()) + element("style", Html::trusted(style));
}

} // namespace

void writeHtml(const Report &report, QIODevice &device, const Progress &progress)
{
    const ReportDetails &details = report.details;
    const Html logo = details.logo.isEmpty() ? Html() : picture(details.logo, u"png"_s, details.company);
    Html body = element("header",
                        element("div", division(u"quiet"_s, details.company) + element("h1", report.title())) + logo) +
                division(u"identity"_s, BlockWriter()(report.facts()));
    Html sections;
    for (std::size_t i = 0; i < report.chapters.size(); ++i) {
        progress.report(double(i) / double(report.chapters.size()));
        const Chapter &chapter = report.chapters[i];
        const QString anchor = u"study%1"_s.arg(i + 1);
        body += summaryHtml(chapter, element("a", chapter.name, {{"href", u'#' + anchor}}));
        const bool isAlone = report.chapters.size() == 1;
        Html content = (isAlone ? Html() : summaryHtml(chapter, chapter.name)) + blocksHtml(chapter.findings, progress);
        if (!chapter.audit.empty())
            content += element("h3", Report::auditTitle()) + blocksHtml(chapter.audit, progress);
        sections += element("section", content, {{"id", anchor}, {"class", isAlone ? QString() : u"chapter"_s}});
    }
    const Html page =
        element("head", headHtml(report)) + element("body", body + sections + signOffHtml(report.signOff()));
    const QString language = Text::tr("en", "the code of the report's language");
    device.write("<!DOCTYPE html>\n" + element("html", page, {{"lang", language}}).markup.toUtf8() + '\n');
}

} // namespace plumbline
