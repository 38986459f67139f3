#include "models/studies/burn/burnstudy.h"

#include "models/burn/model.h"
#include "models/core/checksum.h"
#include "models/core/format.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/report/section.h"
#include "models/studies/burn/figures.h"
#include "models/studies/burn/overlay.h"
#include "models/studies/burn/parts.h"

#include <map>

namespace plumbline {

using namespace burn;
using namespace Qt::StringLiterals;

namespace {

constexpr Index mostPictures = 24;

Table textTable(const QStringList &names, const QList<QStringList> &rows)
{
    Table table;
    for (qsizetype column = 0; column < names.size(); ++column) {
        QStringList texts;
        for (const QStringList &row : rows)
            texts.append(row[column]);
        table.columns.push_back(Column::fromTexts(names[column], texts));
    }
    return table;
}

Listing classCounts(const BurnStudy &study, Entries entries)
{
    QStringList classes = study.classes() + study.trainedClasses();
    classes.removeDuplicates();
    std::vector<double> taught(classes.size());
    std::vector<double> inspected(classes.size());
    for (const EntryPointer &entry : entries) {
        if (const qsizetype place = classes.indexOf(resultOf(study, *entry).finalClass); place >= 0)
            ++(entry->isExample() ? taught : inspected)[place];
    }
    return {Text::tr("Images by class"),
            {{Column::fromTexts(Text::tr("Class"), classes),
              {Text::tr("Inspected"), inspected},
              {Text::tr("Teaching images"), taught}}},
            {0, 0, 0}};
}

/// A row for each lot, inspector and state of etching.
Listing lots(const BurnStudy &study, Entries inspected)
{
    std::map<QStringList, std::array<qint64, 4>> counts;
    for (const EntryPointer &entry : inspected) {
        const Tags &tags = entry->tags;
        ++counts[{tags.lot, tags.inspector, tags.etched ? Text::tr("Yes") : Text::tr("No")}]
                [int(resultOf(study, *entry).verdict)];
    }
    QList<QStringList> rows;
    for (const auto &[lot, byVerdict] : counts)
        rows.append(lot);
    Table table = textTable({Text::tr("Lot"), Text::tr("Inspector"), Text::tr("Etched")}, rows);
    for (const Verdict verdict : {Verdict::Accept, Verdict::Review, Verdict::Reject}) {
        Column &column = table.columns.emplace_back(Column{verdictName(verdict)});
        for (const auto &[lot, byVerdict] : counts)
            column.values.append(double(byVerdict[int(verdict)]));
    }
    return {Text::tr("Verdicts by lot"), table, std::vector<int>(table.columns.size())};
}

QString captionOf(const Entry &entry, const Result &result)
{
    QStringList parts{verdictName(result.verdict), result.finalClass};
    if (result.areaPercent > 0)
        parts.append(Text::tr("%1 burnt").arg(areaText(result.areaPercent)));
    if (entry.isOverridden())
        parts.append(Text::tr("overridden from %1").arg(entry.decision->modelClass));
    parts.removeAll(QString());
    return entry.file + u'\n' + parts.join(u", "_s);
}

Gallery galleryOf(const BurnStudy &study, Entries flagged, const Progress &progress)
{
    constexpr int side = 400;
    const Index count = std::min(std::ssize(flagged), mostPictures);
    Gallery gallery{count == std::ssize(flagged)
                        ? Text::tr("Flagged images")
                        : Text::tr("The first %1 of %2 flagged images").arg(count).arg(flagged.size()),
                    std::vector<Picture>(count)};
    parallelFor(count, progress, [&](Index i) {
        const Entry &entry = *flagged[i];
        const Viewing viewing = viewingOf(study, entry);
        QImage image = viewing.photo.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        if (viewing.map)
            image = withOverlay(image, *viewing.map, outlineThreshold(study, entry));
        gallery.pictures[i] = {image, captionOf(entry, resultOf(study, entry))};
    });
    return gallery;
}

/// What is needed to find the parts on the shop floor.
Listing flaggedParts(const BurnStudy &study, Entries flagged)
{
    QList<QStringList> rows;
    Column percents{Text::tr("Area (%)")};
    Column squareMillimetres{Text::tr("Area (mm²)")};
    for (const EntryPointer &entry : flagged) {
        const Result result = resultOf(study, *entry);
        rows.append({entry->file, entry->tags.part, entry->tags.lot, verdictName(result.verdict), result.finalClass});
        percents.values.append(result.areaPercent);
        squareMillimetres.values.append(result.areaMm2);
    }
    Table table =
        textTable({Text::tr("Image"), Text::tr("Part"), Text::tr("Lot"), Text::tr("Verdict"), Text::tr("Class")}, rows);
    if (study.training()->model->good) {
        table.columns.push_back(percents);
        if (study.limits().millimetresPerPixel > 0)
            table.columns.push_back(squareMillimetres);
    }
    // As many as a limit can have, and enough for the smallest burn not to read as none.
    std::vector<int> decimals;
    for (const Column &column : table.columns) {
        decimals.push_back(2);
        for (const double area : column.values) {
            if (column.kind == ColumnKind::Number && area > 0)
                decimals.back() = std::max(decimals.back(), decimalsFor(area) - 1);
        }
    }
    return {Text::tr("Flagged parts"), table, decimals};
}

void addInspection(const BurnStudy &study, Entries entries, std::vector<Block> &body, const Progress &progress)
{
    std::vector<EntryPointer> inspected;
    std::vector<EntryPointer> flagged;
    QList<QStringList> overrides;
    for (const EntryPointer &entry : entries) {
        if (!entry->isInspected())
            continue;
        inspected.push_back(entry);
        const auto &decision = entry->decision;
        if (entry->isOverridden()) {
            overrides.append({entry->file, entry->tags.part, decision->modelClass, decision->decidedClass,
                              decision->inspector, formatTime(decision->time)});
        }
        const Verdict verdict = resultOf(study, *entry).verdict;
        if (entry->isOverridden() || verdict == Verdict::Reject || verdict == Verdict::Review)
            flagged.push_back(entry);
    }
    if (!inspected.empty() && study.givesVerdicts())
        body.push_back(lots(study, inspected));
    if (!flagged.empty()) {
        body.push_back(galleryOf(study, flagged, progress));
        body.push_back(flaggedParts(study, flagged));
    }
    if (!overrides.isEmpty()) {
        body.push_back(Listing{Text::tr("Overrides"),
                               textTable({Text::tr("Image"), Text::tr("Part"), Text::tr("Model's answer"),
                                          Text::tr("Inspector's answer"), Text::tr("Inspector"), Text::tr("Time")},
                                         overrides)});
    }
}

/// Whoever signs for a lot must learn that some of its parts were never judged.
void addUnread(const Album &album, const RowRange &range, Section &section)
{
    QList<QStringList> rows;
    for (const Unread &file : album.unreadIn(range))
        rows.append({file.problem});
    if (!rows.isEmpty())
        section.body.push_back(
            Listing{Text::tr("Files that could not be judged"), textTable({Text::tr("Cause")}, rows)});
}

QString regionText(const Region &region)
{
    if (region == Region())
        return Text::tr("The whole image");
    const QString text = region.round
                             ? Text::tr("An ellipse, %1 wide and %2 high, at %3 from the left and %4 from the top")
                             : Text::tr("A rectangle, %1 wide and %2 high, at %3 from the left and %4 from the top");
    return text.arg(formatPercent(region.width, 0), formatPercent(region.height, 0), formatPercent(region.left, 0),
                    formatPercent(region.top, 0));
}

QString methodText(const Model &model)
{
    if (model.method == Method::Paper)
        return Text::tr("Published: an RBF support vector machine on eight colour and texture features");
    if (!model.classifier)
        return Text::tr("Default: each cell's Mahalanobis distance from good images");
    return Text::tr("Default: an RBF support vector machine on the texture and colour of 8 x 8 cells");
}

Facts factsOf(const BurnStudy &study)
{
    const Training &training = *study.training();
    const Validation &validation = training.validation;
    const Limits &limits = study.limits();
    const auto orNone = [](const QString &text) { return text.isEmpty() ? Text::tr("Not set") : text; };
    const std::optional<int> good = training.model->good;
    return {{{Text::tr("Method"), methodText(*training.model)},
             {Text::tr("Labelled images"), formatCount(training.images)},
             {Text::tr("Painted masks"), formatCount(training.masks)},
             {Text::tr("Good class"), orNone(good ? study.trainedClasses()[*good] : QString())},
             {Text::tr("Tolerated classes"), orNone(limits.toleratedClasses.join(u", "_s))},
             {Text::tr("Largest tolerated area"), areaText(limits.largestAreaPercent)},
             {Text::tr("Outline threshold"), Text::tr("%1 on the scale from 0 to 100").arg(limits.threshold)},
             {Text::tr("Scale (mm a pixel)"),
              orNone(limits.millimetresPerPixel > 0 ? formatNumber(limits.millimetresPerPixel) : QString())},
             {Text::tr("Region of interest"), regionText(training.model->region)},
             {Text::tr("Part pattern"), orNone(training.options.partPattern)},
             {Text::tr("C and γ"),
              orNone(training.model->classifier ? u"%1, %2"_s.arg(validation.grid.cost(validation.chosenPoint))
                                                      .arg(validation.grid.gamma(validation.chosenPoint))
                                                : QString())},
             {Text::tr("Seed"), QString::number(training.options.seed)}}};
}

/// A folder's checksum is that of its images' checksums, one a line.
std::vector<Origin> originsOf(const BurnStudy &study, Entries entries)
{
    std::map<int, QByteArrayList> checksums;
    for (const EntryPointer &entry : entries)
        checksums[entry->folder].append(entry->checksum.toLatin1() + '\n');
    std::vector<Origin> origins;
    for (const auto &[folder, lines] : checksums) {
        const QString path = study.album().folderPath(folder);
        origins.push_back({path.isEmpty() ? Text::tr("Simulated") : path, checksum(lines.join()), lines.size()});
    }
    return origins;
}

} // namespace

Section BurnStudy::section(const RowRange &range, const Progress &progress) const
{
    const Entries entries = m_album.entriesIn(range);
    Section section{.status = statusOf(*this, range), .origins = originsOf(*this, entries)};
    if (!entries.empty())
        section.body.push_back(classCounts(*this, entries));
    if (!m_training)
        return section;
    if (const std::vector<PartResult> parts = partsOf(*this, range); haveSeveralImages(parts) && givesVerdicts())
        section.body.push_back(partListing(parts));
    addInspection(*this, entries, section.body, progress);
    addUnread(m_album, range, section);
    section.body.push_back(Listing{Text::tr("Images"), recordsOf(*this, entries), {}, true});

    section.audit = {factsOf(*this), Paragraph{validationText(*this)}, methodListing(*this), confusionGrid(*this)};
    if (m_training->model->classifier) {
        section.audit.push_back(searchGrid(m_training->validation));
        section.audit.push_back(learningCurve(*m_training));
    }
    section.audit.push_back(Paragraph{Text::tr("An image shows only visible tint. Tempering may appear only after an "
                                               "etch, so this is a screening aid.")});
    return section;
}

} // namespace plumbline
