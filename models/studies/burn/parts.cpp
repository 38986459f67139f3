#include "models/studies/burn/parts.h"

#include "models/core/error.h"
#include "models/core/translate.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <ranges>

namespace plumbline::burn {
namespace {

QString partNameOf(const BurnStudy &study, const Entry &entry, const QRegularExpression &pattern)
{
    const qsizetype slash = entry.file.lastIndexOf(u'/');
    if (const QString matched =
            pattern.pattern().isEmpty() ? QString() : pattern.match(entry.file.mid(slash + 1)).captured();
        !matched.isEmpty())
        return matched;
    const QString folder = entry.file.left(std::max<qsizetype>(slash, 0));
    return folder.isEmpty() || study.classes().contains(folder) ? entry.tags.part : folder;
}

QString viewNameOf(const Entry &entry, const QString &part)
{
    static const QRegularExpression edges(QStringLiteral("^[ _.-]+|[ _.-]+$"));
    const QString base = QFileInfo(entry.file).completeBaseName(), rest = QString(base).remove(part).remove(edges);
    return rest.isEmpty() ? base : rest;
}

/// That which at least half of the parts have, and two or more.
Index usualImageCount(const std::vector<PartResult> &parts)
{
    std::map<Index, Index> partsWith;
    for (const PartResult &part : parts)
        ++partsWith[std::ssize(part.images)];
    for (const auto &[images, count] : partsWith | std::views::reverse) {
        if (count > 1 && 2 * count >= std::ssize(parts))
            return images;
    }
    return 0;
}

Column textsOf(const QString &name, const std::vector<PartResult> &parts,
               const std::function<QString(const PartResult &)> &cell)
{
    return Column::fromTexts(name, parts | std::views::transform(cell) | std::ranges::to<QStringList>());
}

} // namespace

QString PartResult::sentence() const
{
    constexpr qsizetype mostNamed = 6;
    QStringList named = flagged.mid(0, mostNamed);
    if (flagged.size() > mostNamed)
        named.append(Text::tr("%1 more").arg(flagged.size() - mostNamed));
    const QString last = named.isEmpty() ? QString() : named.takeLast();
    QStringList facts{verdictName(verdict).toLower(),
                      named.isEmpty() ? last : Text::tr("%1 and %2").arg(named.join(u", "), last),
                      expected > 0 ? Text::tr("%1 of %2 seen").arg(images.size()).arg(expected)
                                   : Text::tr("%1 seen").arg(images.size())};
    facts.removeAll(QString());
    return Text::tr("%1: %2").arg(name, facts.join(u", "));
}

std::vector<PartResult> partsOf(const BurnStudy &study, RowRange range)
{
    const std::vector<EntryPointer> entries = study.album().inspectedIn(range);
    const QRegularExpression pattern(study.options().partPattern);
    QStringList names;
    for (const EntryPointer &entry : entries)
        names.append(partNameOf(study, *entry, pattern));
    if (std::ranges::all_of(names, &QString::isEmpty))
        return {};
    std::vector<PartResult> parts;
    QHash<std::pair<QString, QString>, std::size_t> places;
    for (const auto &[entry, given] : std::views::zip(entries, std::as_const(names))) {
        const QString name = given.isEmpty() ? entry->file : given;
        const std::size_t place = places.value({entry->tags.lot, name}, parts.size());
        if (place == parts.size()) {
            places.insert({entry->tags.lot, name}, place);
            parts.push_back({name, entry->tags.lot});
        }
        PartResult &part = parts[place];
        const Verdict verdict = resultOf(study, *entry).verdict;
        if (verdict > part.verdict)
            part.flagged.clear();
        part.verdict = std::max(part.verdict, verdict);
        if (verdict == part.verdict && verdict > Verdict::Accept)
            part.flagged.append(viewNameOf(*entry, name));
        part.images.push_back(entry->number);
    }
    const Index expected = study.limits().imagesAPart > 0 ? study.limits().imagesAPart
                           : range == RowRange()          ? usualImageCount(parts)
                                                          : usualImageCount(partsOf(study));
    const Series<Shelf> &shelves = study.shelves().all();
    for (PartResult &part : parts) {
        // Its other images may be on a shelf, where only accepted ones go.
        if (shelves.empty() || part.images.front() > shelves.back().rows.last)
            part.expected = expected;
        if (part.isIncomplete() && part.verdict == Verdict::Accept)
            part.verdict = Verdict::Review;
    }
    return parts;
}

bool haveSeveralImages(const std::vector<PartResult> &parts)
{
    return std::ranges::any_of(parts,
                               [](const PartResult &part) { return part.images.size() > 1 || part.isIncomplete(); });
}

Listing partListing(const std::vector<PartResult> &parts)
{
    return {Text::tr("Verdicts by part"),
            {{textsOf(Text::tr("Part"), parts, &PartResult::name), textsOf(Text::tr("Lot"), parts, &PartResult::lot),
              textsOf(Text::tr("Verdict"), parts, [](auto &part) { return verdictName(part.verdict); }),
              textsOf(Text::tr("Finding"), parts, &PartResult::sentence)}}};
}

} // namespace plumbline::burn

plumbline::Table plumbline::BurnStudy::partResults() const
{
    using namespace Qt::StringLiterals;
    BurnStudy whole = *this;
    whole.recall({}, {});
    const std::vector<burn::PartResult> parts = burn::partsOf(whole);
    if (parts.empty())
        throw Error(Text::tr("No inspected image of “%1” belongs to a named part. Give a part pattern, or a subfolder "
                             "for each part.")
                        .arg(name));
    return {{burn::textsOf(u"part"_s, parts, &burn::PartResult::name),
             burn::textsOf(u"verdict"_s, parts, [](auto &part) { return burn::verdictCode(part.verdict); }),
             burn::textsOf(u"images"_s, parts, [](auto &part) { return QString::number(part.images.size()); }),
             burn::textsOf(u"expected"_s, parts,
                           [](auto &part) { return part.expected > 0 ? QString::number(part.expected) : QString(); }),
             burn::textsOf(u"lot"_s, parts, &burn::PartResult::lot),
             burn::textsOf(u"flagged"_s, parts, [](auto &part) { return part.flagged.join(u' '); })}};
}
