#include "models/core/archive.h"

#include "models/studies/burn/burnstudy.h"

#include "models/core/error.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/studies/burn/intake.h"
#include "models/studies/burn/photofile.h"
#include "models/studies/burn/results.h"
#include "models/studies/burn/viewcache.h"

#include <QRegularExpression>

namespace plumbline {

using namespace burn;

namespace {

constexpr qsizetype mostClasses = 30;
constexpr Index fewestInClass = 2;
constexpr Index fewestGoodAlone = 3;

/// The classes that have images, in the study's order. Throws if they cannot be taught.
QStringList taughtClasses(const BurnStudy &study)
{
    QHash<QString, Index> counts;
    for (const EntryPointer &entry : study.album().entries())
        ++counts[entry->label];
    QStringList classes = study.classes();
    classes.removeIf([&](const QString &name) { return !counts.contains(name); });
    if (classes.isEmpty())
        throw Error(Text::tr("No image has a label. Label a few images of each class first."));
    if (classes.size() > mostClasses)
        throw Error(Text::tr("There are %1 classes; the limit is %2.").arg(classes.size()).arg(mostClasses));
    if (classes.size() == 1 && study.options().method == Method::Paper) {
        throw Error(
            Text::tr("All images are of the class “%1”. The published method needs two classes.").arg(classes.first()));
    }
    if (classes.size() == 1 && classes.first() != study.options().goodClass) {
        throw Error(Text::tr("All images are of the class “%1”. Add another class, or make this the good class.")
                        .arg(classes.first()));
    }
    // A rare class may have a single image, once two others have enough to be validated.
    QStringList byCount = classes;
    std::stable_sort(byCount.begin(), byCount.end(), [&](auto &a, auto &b) { return counts[a] > counts[b]; });
    const QString name = byCount.value(1, byCount.first());
    if (const Index fewest = classes.size() == 1 ? fewestGoodAlone : fewestInClass; counts[name] < fewest) {
        throw Error(Text::tr("The class “%1” has too few images: it needs %2, and has %3.")
                        .arg(name, QString::number(fewest), QString::number(counts[name])));
    }
    return classes;
}

/// Brings the entries' stored features up to date, reading only the files that it must.
class Features {
public:
    Features(const Album &album, const Options &options, ViewCache &cache, bool needsCells)
        : m_album(album), m_options(options), m_cache(cache), m_needsCells(needsCells),
          m_settings(QString::fromLatin1(toBytes(std::pair(options.region, options.seed)).toHex()))
    {
        QSet<QString> keys;
        for (const EntryPointer &entry : album.entries()) {
            if (!entry->label.isEmpty())
                keys.insert(keyOf(*entry));
        }
        cache.keepOnly(keys);
    }

    Specimen specimenOf(const Entry &entry) const
    {
        Specimen::Known known{.size = entry.size(), .views = m_cache.find(keyOf(entry))};
        if (entry.region == m_options.region) {
            known.eight = entry.eight;
            known.summaries = entry.summaries;
        }
        return {[this, &entry] { return m_album.photoOf(entry); }, m_options.region, known};
    }

    void store(Specimen &specimen, Entry &entry) const
    {
        entry.eight = specimen.eight();
        entry.summaries = specimen.known().summaries;
        entry.region = m_options.region;
    }

    std::shared_ptr<const Views> viewsOf(const Entry &entry, Specimen &specimen) const
    {
        if (specimen.known().views)
            return specimen.known().views;
        // The copies depend on the image's content, not on which other images there are.
        const Seed seed = m_options.seed ^ entry.checksum.left(16).toULongLong(nullptr, 16);
        auto views = std::make_shared<const Views>(burn::viewsOf(specimen.pixels(), seed));
        if (m_needsCells)
            m_cache.offer(keyOf(entry), views);
        return views;
    }

    void prepareExample(Entry &entry) const
    {
        Specimen specimen = specimenOf(entry);
        store(specimen, entry);
        const bool complete = entry.summaries && entry.summaries->cols() == viewCount && entry.seed == m_options.seed;
        if (m_options.method == Method::Auto && !complete) {
            entry.summaries = std::make_shared<MatrixF>(summariesOf(*viewsOf(entry, specimen)));
            entry.seed = m_options.seed;
        }
    }

private:
    QString keyOf(const Entry &entry) const { return entry.checksum + m_settings; }

    const Album &m_album;
    const Options &m_options;
    ViewCache &m_cache;
    bool m_needsCells;
    QString m_settings;
};

QString partOf(const Entry &entry, const QRegularExpression &pattern)
{
    const QString match = pattern.match(entry.file.section(u'/', -1)).captured();
    return match.isEmpty() ? entry.tags.part : match;
}

Example exampleOf(const Entry &entry, const Lesson &lesson, int label, const QRegularExpression &pattern)
{
    Example example{{label, partOf(entry, pattern), entry.fingerprint}, entry.size(), entry.eight, entry.summaries};
    if (!entry.mask.isEmpty() && lesson.good && lesson.good != label && lesson.method == Method::Auto)
        example.painted = paintedShares(QImage::fromData(entry.mask), entry.size(), lesson.region);
    return example;
}

} // namespace

QStringList BurnStudy::train(const Progress &progress)
{
    QStringList names = taughtClasses(*this);
    Lesson lesson{.classCount = int(names.size()),
                  .method = m_options.method,
                  .region = m_options.region,
                  .seed = m_options.seed};
    if (names.contains(m_options.goodClass))
        lesson.good = int(names.indexOf(m_options.goodClass));

    std::vector<std::shared_ptr<Entry>> entries;
    std::vector<Index> labelled;
    for (const EntryPointer &entry : m_album.entries()) {
        if (!entry->label.isEmpty())
            labelled.push_back(std::ssize(entries));
        entries.push_back(std::make_shared<Entry>(*entry));
    }

    progress.setStage(Text::tr("Describing images"));
    const Features features(m_album, m_options, *m_views, lesson.good.has_value());
    const QRegularExpression pattern(m_options.partPattern);
    lesson.examples.resize(labelled.size());
    parallelFor(std::ssize(labelled), progress.part(0, 0.3), [&](Index i) {
        Entry &entry = *entries[labelled[i]];
        features.prepareExample(entry);
        lesson.examples[i] = exampleOf(entry, lesson, int(std::as_const(names).indexOf(entry.label)), pattern);
    });
    lesson.views = [&](Index example) {
        Specimen specimen = features.specimenOf(*entries[labelled[example]]);
        return features.viewsOf(*entries[labelled[example]], specimen);
    };
    Fit fitted = fit(lesson, progress.part(0.3, 0.9));

    progress.setStage(Text::tr("Classifying images"));
    std::vector<std::optional<Judgement>> heldOut(entries.size());
    for (std::size_t i = 0; i < labelled.size(); ++i)
        heldOut[labelled[i]] = fitted.heldOut[i];
    const QStringList problems = forEachFile(std::ssize(entries), progress.part(0.9, 1), [&](Index i) {
        Entry &entry = *entries[i];
        entry.finding.reset();
        Specimen specimen = features.specimenOf(entry);
        entry.finding = findingOf(fitted.model.inspect(specimen, heldOut[i]));
        if (heldOut[i])
            entry.finding->validatedAs = int(std::as_const(names).indexOf(entry.label));
        features.store(specimen, entry);
    });

    if (names.size() == 1)
        names.append(names.first() == u"defect" ? QStringLiteral("other") : QStringLiteral("defect"));
    const auto masks = std::count_if(lesson.examples.begin(), lesson.examples.end(),
                                     [](const Example &example) { return example.painted.size() > 0; });
    m_album.replace(std::vector<EntryPointer>(entries.begin(), entries.end()));
    m_trainedClasses = names;
    m_training = std::make_shared<const Training>(Training{std::move(fitted.model), fitted.validation, fitted.published,
                                                           m_options, m_lessonDigest, std::ssize(labelled), masks});
    return problems;
}

} // namespace plumbline
