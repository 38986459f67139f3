#include "widgets/report/report.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/records/roles.h"
#include "models/report/timeline.h"
#include "widgets/report/figures.h"

#include <QDir>
#include <QImageReader>

namespace plumbline {
namespace {

QString scopeOf(const Study &study, RowRange range)
{
    const Index count = study.itemCount();
    if (count == 0)
        return study.kind().name();
    const QString items = study.itemsName();
    const QString last = formatCount(std::min(range.last, count));
    const QString covered =
        range.first == 1 && range.last >= count
            ? Text::tr("%1: all %2").arg(items, last)
            : Text::tr("%1 %2 to %3 of %4").arg(items, formatCount(range.first), last, formatCount(count));
    const bool nameTellsKind = study.name.startsWith(study.kind().name());
    return nameTellsKind ? covered : study.kind().name() + QStringLiteral(" · ") + covered;
}

QString selectedSentence(const Study &study, const Selection &selection)
{
    const Table context = study.context();
    const auto times = Shelf::Extent::of(timeColumn(context));
    const QString sentence = Text::tr("Selected: %1. %2: %3 of %4.")
                                 .arg(selection.describe(), study.itemsName(), formatCount(context.rowCount()),
                                      formatCount(study.itemCount()));
    return std::isnan(times.lowest)
               ? sentence
               : sentence + u' ' +
                     Text::tr("They are from %1 to %2.").arg(briefTime(times.lowest), briefTime(times.highest));
}

std::vector<Caution> cautionsOf(const Study &study, const Selection &selection)
{
    std::vector<Caution> cautions;
    if (study.isNarrowed())
        cautions.push_back({Text::tr("Selection"), selectedSentence(study, selection)});
    if (study.isStale()) {
        cautions.push_back({Text::tr("Stale"), Text::tr("These results are stale: the data or the options have changed "
                                                        "since the fit. Fit again before you sign.")});
    }
    if (study.simulated)
        cautions.push_back(
            {Text::tr("Simulated"), Text::tr("This data is simulated. It describes no real part or process.")});
    return cautions;
}

std::vector<Block> sourceBlocks(const std::vector<Origin> &origins)
{
    if (origins.empty())
        return {};
    Facts facts;
    for (const Origin &origin : origins) {
        const QString name =
            origins.size() == 1 ? Text::tr("Source") : Text::tr("Source %1").arg(facts.items.size() + 1);
        QStringList lines{QDir::toNativeSeparators(origin.path)};
        if (origin.rows > 0)
            lines.append(Text::tr("Records read: %1").arg(formatCount(origin.rows)));
        if (!origin.checksum.isEmpty())
            lines.append(Text::tr("SHA-256: %1").arg(origin.checksum));
        facts.items.emplace_back(name, lines.join(u'\n'));
    }
    return {Heading{Text::tr("Data sources")}, facts};
}

/// Paper has no tool tips.
std::vector<Block> glossaryBlocks(const Status &status)
{
    Facts facts;
    for (const Figure &figure : status.figures) {
        if (!figure.help.isEmpty())
            facts.items.emplace_back(figure.label, figure.help);
    }
    if (facts.items.empty())
        return {};
    return {Heading{Text::tr("What the key figures mean")}, facts};
}

/// An auditor must learn of data that never arrived.
std::vector<Block> liveBlocks(const Study &study)
{
    const Connection &connection = study.connection;
    if (connection.source.isEmpty() && connection.gapCount == 0 && connection.malformedCount == 0)
        return {};
    std::vector<Block> blocks{Heading{Text::tr("Live data")},
                              Facts{{{Text::tr("Source"), connection.source},
                                     {Text::tr("Gaps"), formatCount(connection.gapCount)},
                                     {Text::tr("Malformed"), formatCount(connection.malformedCount)}}}};
    Column times{Text::tr("Time"), {}, ColumnKind::Time};
    Column places{Text::tr("%1 before it").arg(study.itemsName())};
    QStringList causes;
    for (const Incident &gap : connection.gaps) {
        times.values.append(gap.time);
        places.values.append(double(gap.afterItem));
        causes.append(gap.text);
    }
    if (!causes.isEmpty())
        blocks.emplace_back(
            Listing{Text::tr("Latest gaps"), {{times, places, Column::fromTexts(Text::tr("Cause"), causes)}}});
    return blocks;
}

/// As pairs, since a sentence of the trail would not fit a table's cell on a page.
std::vector<Block> trailBlocks(const Trail &trail)
{
    constexpr Index mostOnPage = 200;
    if (trail.empty())
        return {};
    Facts facts;
    for (const TrailEntry &entry : trail.slice(std::max<Index>(0, trail.size() - mostOnPage), trail.size())) {
        const QString reason =
            entry.why.isEmpty()
                ? QString()
                : u'\n' + (entry.act == Act::Acknowledgement ? Text::tr("Cause: %1") : Text::tr("Reason: %1"))
                              .arg(entry.why);
        facts.items.emplace_back(formatTime(entry.time).left(16) + u'\n' + entry.who, entry.summary() + reason);
    }
    const QString title = trail.size() > mostOnPage
                              ? Text::tr("Trail: the latest %1 of %2 changes").arg(mostOnPage).arg(trail.size())
                              : Text::tr("Trail of changes");
    return {Heading{title}, facts, Listing{Text::tr("Trail"), trailTable(trail), {}, true}};
}

Chapter composeChapter(const StudyChoice &choice, const Progress &progress)
{
    const StudyPointer view = choice.study->narrowed(choice.selection, progress.part(0, 0));
    const Study &study = *view;
    const RowRange range = study.isNarrowed() ? choice.range.within(study.extent()) : choice.range;
    if (range.first < 1 || range.first > range.last || range.first > std::max<Index>(study.itemCount(), 1)) {
        throw Error(Text::tr("The range holds nothing of the study “%1”, which runs from 1 to %2.")
                        .arg(study.name, formatCount(study.itemCount())));
    }
    Section section = study.report(range, progress);
    Chapter chapter{study.name,
                    study.isNarrowed() ? study.kind().name() : scopeOf(study, range),
                    section.status,
                    cautionsOf(study, choice.selection),
                    {},
                    std::move(section.audit),
                    range};
    for (const QString &characteristic : study.characteristicNames()) {
        if (const std::optional<Contrast> contrast = contrastOf(study, characteristic, choice.selection))
            chapter.findings.append_range(contrast->blocks());
    }
    for (Block &block : section.body) {
        if (Plot *plot = std::get_if<Plot>(&block))
            *plot = onTimeAxis(*plot);
        chapter.findings.push_back(std::move(block));
    }
    std::vector<TrailEntry> trail = choice.trail.toVector();
    if (study.isNarrowed())
        std::erase_if(trail, [keys = choice.study->keysOf(range)](const TrailEntry &entry) {
            return entry.rows.within(keys).isEmpty();
        });
    if (!study.notes.trimmed().isEmpty()) {
        chapter.findings.emplace_back(Heading{Text::tr("Notes")});
        chapter.findings.emplace_back(Paragraph{study.notes.trimmed()});
    }
    for (const std::vector<Block> &blocks :
         {trailBlocks(trail), sourceBlocks(section.origins), liveBlocks(study), glossaryBlocks(section.status)})
        chapter.audit.insert(chapter.audit.end(), blocks.begin(), blocks.end());
    std::erase_if(chapter.findings, isBlankFigure);
    std::erase_if(chapter.audit, isBlankFigure);
    return chapter;
}

} // namespace

bool hasContent(const Study &study)
{
    return study.itemCount() > 0 || study.isFitted();
}

QString selectedLots(const std::vector<StudyChoice> &choices)
{
    QStringList lots;
    for (const StudyChoice &choice : choices) {
        if (const auto found = choice.selection.values.find(ColumnRole::Lot); found != choice.selection.values.end())
            lots += found->second;
    }
    lots.removeDuplicates();
    return lots.join(u", ");
}

Selection withLot(Selection selection, const Study &study, const QString &lot)
{
    if (lot.trimmed().isEmpty() || selection.values.contains(ColumnRole::Lot))
        return selection;
    if (const QStringList lots = study.valuesOf(ColumnRole::Lot); !lots.isEmpty())
        selection.values[ColumnRole::Lot] = lots.contains(lot) ? QStringList(lot) : parseValues(lot);
    return selection;
}

std::vector<Chapter> composeChapters(const std::vector<StudyChoice> &choices, const Progress &progress)
{
    std::vector<Chapter> chapters;
    const double share = 1 / double(std::max<std::size_t>(choices.size(), 1));
    for (const StudyChoice &choice : choices) {
        const double start = share * double(chapters.size());
        progress.report(start);
        chapters.push_back(composeChapter(choice, progress.part(start, start + share)));
    }
    return chapters;
}

Report briefReport(const ReportDetails &details, const Study &study, const Selection &selection,
                   const Contrast &contrast)
{
    Report report{.details = details, .isBrief = true};
    report.details.title = contrast.title;
    std::vector<Block> blocks = contrast.blocks();
    // The title and the finding stand at the head.
    blocks.erase(blocks.begin(), blocks.begin() + 2);
    report.chapters = {{study.name,
                        study.kind().name(),
                        {contrast.finding.tone, contrast.finding.text},
                        cautionsOf(study, selection),
                        blocks}};
    return report;
}

QString Report::title() const
{
    return details.title.trimmed().isEmpty() ? Text::tr("Quality report") : details.title.simplified();
}

Facts Report::facts() const
{
    Facts facts{{{Text::tr("Part"), details.part}, {Text::tr("Lot"), details.lot}, {Text::tr("Date"), createdText()}}};
    std::erase_if(facts.items, [](const auto &item) { return item.second.trimmed().isEmpty(); });
    return facts;
}

QString Report::createdText() const
{
    return created.toString(u"yyyy-MM-dd HH:mm");
}

SignOff Report::signOff() const
{
    const QString zone = created.toOffsetFromUtc(created.offsetFromUtc()).timeZoneAbbreviation();
    return {Text::tr("Sign-off"),
            Text::tr("This report was made with %1 on %2.").arg(program(), createdText() + u' ' + zone),
            {Text::tr("Name"), Text::tr("Date"), Text::tr("Signature")},
            {Text::tr("Prepared by"), Text::tr("Reviewed by"), Text::tr("Approved by")}};
}

QString Report::program()
{
    return (QStringLiteral("Plumbline ") + QCoreApplication::applicationVersion()).trimmed();
}

QString Report::auditTitle()
{
    return Text::tr("Audit record");
}

QByteArray readLogo(const QString &path)
{
    constexpr QSize largest(900, 300);
    QImageReader reader(path);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull()) {
        throw Error(Text::tr("%1 could not be read as a picture: %2.")
                        .arg(QDir::toNativeSeparators(path), reader.errorString()));
    }
    if (image.size().boundedTo(largest) != image.size())
        image = image.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return encoded(image, "PNG");
}

} // namespace plumbline
