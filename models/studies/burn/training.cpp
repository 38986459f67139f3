#include "models/core/archive.h"

#include "models/studies/burn/burnstudy.h"

#include "models/burn/fit.h"
#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/parallel.h"
#include "models/core/translate.h"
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
constexpr Index fewestOverrides = 5;

using EditedEntries = std::vector<std::shared_ptr<Entry>>;

/// Cameras delete and overwrite their files, and an override of such an image must not hold up all training.
bool canTeach(const Album &album, const Entry &entry)
{
    if (entry.label.isEmpty() || entry.isExample())
        return entry.isExample();
    try {
        return !album.bytesOf(entry).isEmpty();
    } catch (const Error &) {
        return false;
    }
}

/// A model of good images alone is far better than one that has seen a burn or two, so the first overrides of its
/// answers are left out. Returns how many.
Index holdBackFirstOverrides(EditedEntries &teaching, const Options &options)
{
    const auto isDefective = [&](const auto &entry) { return entry->label != options.goodClass; };
    const auto isDefectiveExample = [&](const auto &entry) { return isDefective(entry) && entry->isExample(); };
    const Index defective = std::count_if(teaching.begin(), teaching.end(), isDefective);
    if (options.method == Method::Paper || defective >= fewestOverrides ||
        std::ssize(teaching) - defective < fewestGoodAlone ||
        std::any_of(teaching.begin(), teaching.end(), isDefectiveExample))
        return 0;
    return Index(std::erase_if(teaching, isDefective));
}

/// The classes that have images, in the study's order. Throws if they cannot be taught.
QStringList taughtClasses(const BurnStudy &study, const EditedEntries &teaching)
{
    QHash<QString, Index> counts;
    for (const auto &entry : teaching)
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
            known.isGrey = entry.isGrey;
            known.summaries = entry.summaries;
        }
        return {[this, &entry] { return m_album.photoOf(entry); }, m_options.region, known};
    }

    void store(Specimen &specimen, Entry &entry) const
    {
        entry.eight = specimen.eight();
        entry.isGrey = specimen.isGrey();
        entry.summaries = specimen.known().summaries;
        entry.region = m_options.region;
    }

    std::shared_ptr<const Views> viewsOf(const Entry &entry, Specimen &specimen) const
    {
        if (specimen.known().views)
            return specimen.known().views;
        auto views = std::make_shared<const Views>(burn::viewsOf(specimen.pixels(), seedOf(entry)));
        if (m_needsCells)
            m_cache.offer(keyOf(entry), views);
        return views;
    }

    void prepareExample(Entry &entry) const
    {
        Specimen specimen = specimenOf(entry);
        store(specimen, entry);
        const bool complete =
            entry.summaries && entry.summaries->cols() == summaryCount && entry.seed == m_options.seed;
        if (m_options.method == Method::Auto && !complete) {
            entry.summaries = std::make_shared<MatrixF>(summariesOf(*viewsOf(entry, specimen), seedOf(entry)));
            entry.seed = m_options.seed;
        }
    }

private:
    QString keyOf(const Entry &entry) const { return entry.checksum + m_settings; }
    /// The copies depend on the image's content, not on which other images there are.
    Seed seedOf(const Entry &entry) const { return m_options.seed ^ entry.checksum.left(16).toULongLong(nullptr, 16); }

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
    example.isGrey = entry.isGrey;
    if (!entry.mask.isEmpty() && lesson.good && lesson.good != label && lesson.method == Method::Auto)
        example.painted = paintedShares(QImage::fromData(entry.mask), entry.size(), lesson.region);
    return example;
}

/// Gives an entry that the new model cannot read its earlier finding, under the new numbers of the classes. Throws
/// `problem` if that would lose the record of an inspection.
void carryOver(Entry &entry, const QStringList &before, const QStringList &now, const QString &problem)
{
    if (!entry.finding)
        return;
    const int label = int(now.indexOf(before.at(entry.finding->judgement.label)));
    if (label >= 0) {
        entry.finding->judgement.label = label;
        entry.finding->validatedAs.reset();
    } else if (entry.label.isEmpty() && !entry.decision) {
        throw Error(problem);
    } else {
        entry.finding.reset();
    }
}

} // namespace

QStringList BurnStudy::train(const Progress &progress)
{
    EditedEntries entries;
    EditedEntries teaching;
    for (const EntryPointer &entry : m_album.entries()) {
        progress.check();
        entries.push_back(std::make_shared<Entry>(*entry));
        if (canTeach(m_album, *entry))
            teaching.push_back(entries.back());
    }
    const Index heldBack = holdBackFirstOverrides(teaching, m_options);
    QStringList names = taughtClasses(*this, teaching);
    const auto labelOf = [&names](const Entry &entry) { return int(std::as_const(names).indexOf(entry.label)); };
    Lesson lesson{.classCount = int(names.size()),
                  .method = m_options.method,
                  .region = m_options.region,
                  .seed = m_options.seed};
    if (names.contains(m_options.goodClass))
        lesson.good = int(names.indexOf(m_options.goodClass));
    if (names.size() == 1) {
        names.append(names.first() == u"defect" ? QStringLiteral("other") : QStringLiteral("defect"));
        // So that it can be tolerated, and given by an inspector.
        if (!m_classes.contains(names.last()))
            addClass(names.last());
    }

    progress.setStage(Text::tr("Describing images"));
    const Features features(m_album, m_options, *m_views, lesson.good.has_value());
    const QRegularExpression pattern(m_options.partPattern);
    lesson.examples.resize(teaching.size());
    parallelFor(std::ssize(teaching), progress.part(0, 0.3), [&](Index i) {
        features.prepareExample(*teaching[i]);
        lesson.examples[i] = exampleOf(*teaching[i], lesson, labelOf(*teaching[i]), pattern);
    });
    lesson.views = [&](Index example) {
        Specimen specimen = features.specimenOf(*teaching[example]);
        return features.viewsOf(*teaching[example], specimen);
    };
    Fit fitted = fit(lesson, progress.part(0.3, 0.9));

    progress.setStage(Text::tr("Classifying images"));
    QHash<qint64, std::optional<Judgement>> heldOut;
    for (std::size_t i = 0; i < teaching.size(); ++i)
        heldOut.insert(teaching[i]->number, fitted.heldOut[i]);
    QStringList problems(std::ssize(entries));
    parallelFor(std::ssize(entries), progress.part(0.9, 1), [&, problem = problems.data()](Index i) {
        Entry &entry = *entries[i];
        const std::optional<Judgement> given = heldOut.value(entry.number);
        try {
            // The overlay of an issued verdict stays that of the model which gave it.
            if (entry.issued && entry.label.isEmpty() && entry.finding &&
                std::as_const(names).contains(std::as_const(m_trainedClasses).at(entry.finding->judgement.label)))
                return carryOver(entry, m_trainedClasses, names, {});
            Specimen specimen = features.specimenOf(entry);
            const Inspection inspection = fitted.model.inspect(specimen, given);
            features.store(specimen, entry);
            entry.finding = findingOf(inspection);
            if (given)
                entry.finding->validatedAs = labelOf(entry);
        } catch (const Error &error) {
            problem[i] = error.message();
            carryOver(entry, m_trainedClasses, names, problem[i]);
        }
    });
    problems.removeAll(QString());
    if (heldBack > 0) {
        problems.prepend(Text::tr("The model still learns from good images alone. It learns classes once %1 defective "
                                  "images are labelled; there are %2.")
                             .arg(fewestOverrides)
                             .arg(heldBack));
    }

    const auto masks = std::count_if(lesson.examples.begin(), lesson.examples.end(),
                                     [](const Example &example) { return example.painted.size() > 0; });
    m_album.replace(std::vector<EntryPointer>(entries.begin(), entries.end()));
    m_trainedClasses = names;
    m_training = std::make_shared<const Training>(Training{std::make_shared<Model>(std::move(fitted.model)),
                                                           fitted.validation, fitted.published, m_options,
                                                           m_lessonDigest, std::ssize(teaching), masks});
    beginVersion({.act = Act::Fit,
                  .what = Text::tr("Trained on %1 images of the classes %2.")
                              .arg(formatCount(std::ssize(teaching)), names.join(u", "))});
    return problems;
}

} // namespace plumbline
