#include "models/studies/burn/parts.h"

#include "models/core/error.h"
#include "models/core/translate.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace plumbline::burn {
namespace {

/// An inspected image, or a file that could not be read.
struct Photograph {
    QString file;
    const Tags *tags = nullptr;
    /// Null for a file that could not be read.
    const Entry *entry = nullptr;
    bool isWanted = false;
    QString part;
};

QString partNameOf(const BurnStudy &study, const Photograph &photograph, const QRegularExpression &pattern)
{
    const QString &file = photograph.file;
    const qsizetype slash = file.lastIndexOf(u'/');
    if (const QString matched = pattern.pattern().isEmpty() ? QString() : pattern.match(file.mid(slash + 1)).captured();
        !matched.isEmpty())
        return matched;
    const QString folder = file.left(std::max<qsizetype>(slash, 0));
    return folder.isEmpty() || study.classes().contains(folder) ? photograph.tags->part : folder;
}

QString viewNameOf(const QString &file, const QString &part)
{
    static const QRegularExpression edges(QStringLiteral("^[ _.-]+|[ _.-]+$"));
    const QString base = QFileInfo(file).completeBaseName(), rest = QString(base).remove(part).remove(edges);
    return rest.isEmpty() ? base : rest;
}

/// A second photograph of tooth 2, such as "tooth2 (1)", must not stand in for that of tooth 3. A name which most parts
/// have is a view of its own.
void countViews(std::vector<PartResult> &parts, const std::vector<QSet<QString>> &views)
{
    QHash<QString, Index> partsWith;
    for (const QString &view : views | std::views::join)
        ++partsWith[view];
    for (auto [part, names] : std::views::zip(parts, views)) {
        part.seen = std::ranges::count_if(names, [&](const QString &name) {
            if (partsWith[name] > std::max<Index>(1, std::ssize(parts) / 2))
                return true;
            return std::ranges::none_of(
                std::views::iota(qsizetype(1), std::max<qsizetype>(name.size(), 1)),
                [&](qsizetype end) { return !name[end].isDigit() && names.contains(name.left(end)); });
        });
    }
}

/// That which at least half of the parts have, and two or more.
Index usualImageCount(const std::vector<PartResult> &parts)
{
    std::map<Index, Index> partsWith;
    for (const PartResult &part : parts)
        ++partsWith[part.seen];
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
                      expected > 0 ? Text::tr("%1 of %2 seen").arg(seen).arg(expected) : Text::tr("%1 seen").arg(seen)};
    facts.removeAll(QString());
    return Text::tr("%1: %2").arg(name, facts.join(u", "));
}

std::vector<PartResult> partsOf(const BurnStudy &study, RowRange range)
{
    const Album &album = study.wholeAlbum();
    const std::vector<EntryPointer> entries = album.inspectedIn({}), wanted = study.album().inspectedIn(range);
    const std::vector<Unread> unread = album.unreadIn({}), wantedUnread = study.album().unreadIn(range);
    std::vector<Photograph> photographs;
    for (const EntryPointer &entry : entries) {
        photographs.push_back({entry->file, &entry->tags, entry.get(),
                               std::ranges::binary_search(wanted, entry->number, {}, &Entry::number)});
    }
    for (const Unread &file : unread) {
        if (!file.file.isEmpty())
            photographs.push_back(
                {file.file, &file.tags, nullptr, std::ranges::contains(wantedUnread, file.path, &Unread::path)});
    }
    const QRegularExpression pattern(study.options().partPattern);
    for (Photograph &photograph : photographs)
        photograph.part = partNameOf(study, photograph, pattern);
    if (std::ranges::all_of(photographs, &QString::isEmpty, &Photograph::part))
        return {};

    std::vector<PartResult> parts;
    std::vector<QSet<QString>> views;
    std::vector<bool> isWanted;
    QHash<std::pair<QString, QString>, std::size_t> places;
    for (const Photograph &photograph : photographs) {
        const QString name = photograph.part.isEmpty() ? photograph.file : photograph.part,
                      view = viewNameOf(photograph.file, name);
        const std::size_t place = places.value({photograph.tags->lot, name}, parts.size());
        if (place == parts.size()) {
            places.insert({photograph.tags->lot, name}, place);
            parts.push_back({name, photograph.tags->lot});
            views.emplace_back();
            isWanted.push_back(false);
        }
        PartResult &part = parts[place];
        isWanted[place] = isWanted[place] || photograph.isWanted;
        const Verdict verdict = photograph.entry ? resultOf(study, *photograph.entry).verdict : Verdict::Review;
        if (verdict > part.verdict)
            part.flagged.clear();
        part.verdict = std::max(part.verdict, verdict);
        if (verdict == part.verdict && verdict > Verdict::Accept)
            part.flagged.append(view);
        if (photograph.entry) {
            part.images.push_back(photograph.entry->number);
            views[place].insert(view);
        }
    }
    countViews(parts, views);
    const Index expected = study.limits().imagesAPart > 0 ? study.limits().imagesAPart : usualImageCount(parts);
    const Series<Shelf> &shelves = album.shelves().all();
    std::vector<PartResult> chosen;
    for (std::size_t place = 0; place < parts.size(); ++place) {
        PartResult &part = parts[place];
        // Its other images may be on a shelf, where only accepted ones go.
        if (shelves.empty() || part.images.empty() || part.images.front() > shelves.back().rows.last)
            part.expected = expected;
        if (part.isIncomplete() && part.verdict == Verdict::Accept)
            part.verdict = Verdict::Review;
        if (isWanted[place])
            chosen.push_back(std::move(part));
    }
    return chosen;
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
             burn::textsOf(u"images"_s, parts, [](auto &part) { return QString::number(part.seen); }),
             burn::textsOf(u"expected"_s, parts,
                           [](auto &part) { return part.expected > 0 ? QString::number(part.expected) : QString(); }),
             burn::textsOf(u"lot"_s, parts, &burn::PartResult::lot),
             burn::textsOf(u"flagged"_s, parts, [](auto &part) { return part.flagged.join(u' '); })}};
}
