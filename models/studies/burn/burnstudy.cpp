#include "models/core/archive.h"

#include "models/studies/burn/burnstudy.h"

#include "models/burn/model.h"
#include "models/core/checksum.h"
#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/studies/burn/photofile.h"
#include "models/studies/burn/results.h"
#include "models/studies/burn/viewcache.h"
#include "models/table/clocks.h"

#include <QRegularExpression>

namespace plumbline {

using namespace burn;
using namespace Qt::StringLiterals;

namespace {

Numbers numbersWhere(const Album &album, const std::function<bool(const Entry &)> &holds)
{
    Numbers numbers;
    for (const EntryPointer &entry : album.entries()) {
        if (holds(*entry))
            numbers.push_back(entry->number);
    }
    return numbers;
}

QString orNone(const QString &text)
{
    return text.isEmpty() ? Text::tr("Not set") : text;
}

} // namespace

bool Training::isClassifier() const
{
    return model->classifier.has_value();
}

BurnStudy::BurnStudy() : m_classes{u"none"_s, u"spot"_s, u"line"_s, u"full"_s}, m_views(std::make_shared<ViewCache>())
{
}

QCborValue BurnStudy::encode(Encoder &encoder) const
{
    return encoder.encode(*this);
}

void BurnStudy::decode(Decoder &decoder, const QCborValue &record)
{
    decoder.decode(record, *this);
    if (isOldRecord(record))
        migrate();
}

void BurnStudy::decodeModel(Decoder &decoder, const QCborValue &record)
{
    QCborMap members = record.toMap();
    members.remove(QLatin1String("album"));
    decode(decoder, members);
}

/// Classes count by their order of appearance, so that renaming one leaves the model fresh.
void BurnStudy::noteLesson()
{
    QByteArray lesson;
    QStringList seen;
    for (const EntryPointer &entry : m_album.entries()) {
        if (entry->label.isEmpty())
            continue;
        if (!seen.contains(entry->label))
            seen.append(entry->label);
        lesson += QByteArray::number(seen.indexOf(entry->label)) + entry->checksum.toLatin1() + entry->mask +
                  entry->tags.part.toUtf8() + '\n';
    }
    Options options = m_options;
    options.goodClass = QString::number(seen.indexOf(options.goodClass));
    m_lessonDigest = checksum(lesson + toBytes(options));
}

void BurnStudy::remove(const Numbers &numbers)
{
    noteImages(
        {.act = Act::Deletion, .what = Text::tr("Inspected images removed")}, numbers, [this](const Entry &entry) {
            const QStringList facts{verdictName(resultOf(*this, entry).verdict),
                                    entry.tags.lot.isEmpty() ? QString() : Text::tr("lot %1").arg(entry.tags.lot)};
            return entry.isInspected()
                       ? u"%1 (%2)"_s.arg(entry.file, facts.filter(QRegularExpression(u"."_s)).join(u", "))
                       : QString();
        });
    const QSet<qint64> unwanted(numbers.begin(), numbers.end());
    for (const qint64 number : unwanted) {
        const EntryPointer entry = m_album.find(number);
        if (!entry || !entry->issued)
            continue;
        countIssued(-1, entry->issued->version);
        if (resultOf(*this, *entry).verdict > Verdict::Accept)
            m_album.keepVerdictOf(*entry);
    }
    m_album.removeIf([&](const Entry &entry) { return unwanted.contains(entry.number); });
    noteLesson();
}

void BurnStudy::decide(Entry &entry, const QString &className, double time) const
{
    const QString modelClass = entry.decision ? entry.decision->modelClass : resultOf(*this, entry).modelClass;
    entry.decision = Decision{modelClass, className, tags.inspector.isEmpty() ? userName() : tags.inspector,
                              1000 * std::floor(time / 1000)};
    if (entry.issued)
        entry.decision->verdict = resultOf(*this, entry).verdict;
}

void BurnStudy::setLabel(const Numbers &numbers, const QString &label)
{
    if (!label.isEmpty() && !m_classes.contains(label))
        addClass(label);
    const QString what =
        label.isEmpty() ? Text::tr("Decisions taken back") : Text::tr("Images classed as “%1”").arg(label);
    noteImages({.act = Act::Override, .what = what, .who = tags.inspector}, numbers, [&](const Entry &entry) {
        const Result before = resultOf(*this, entry);
        const bool changes = label.isEmpty()
                                 ? entry.decision.has_value()
                                 : entry.isInspected() && (label != before.finalClass || before.needsReview);
        return changes ? Text::tr("%1 (was “%2”)").arg(entry.file, before.finalClass) : QString();
    });
    m_album.change(numbers, [&, now = wallClockNow()](Entry &entry) {
        if (label.isEmpty())
            entry.decision.reset();
        else if (entry.isInspected())
            decide(entry, label, now);
        entry.label = label;
    });
    noteLesson();
}

void BurnStudy::confirm(const Numbers &numbers)
{
    noteImages({.act = Act::Override,
                .what = Text::tr("Doubtful images confirmed"),
                .why = Text::tr("Reviewed"),
                .who = tags.inspector},
               numbers, [this](const Entry &entry) {
                   const Result result = resultOf(*this, entry);
                   return result.needsReview ? u"%1 (%2)"_s.arg(entry.file, result.modelClass) : QString();
               });
    m_album.change(numbers, [&, now = wallClockNow()](Entry &entry) {
        if (entry.isInspected() && !entry.decision)
            decide(entry, resultOf(*this, entry).modelClass, now);
    });
}

void BurnStudy::setMask(const Numbers &numbers, const QImage &mask)
{
    const QImage grey = mask.convertToFormat(QImage::Format_Grayscale8);
    bool isPainted = false;
    for (int y = 0; y < grey.height() && !isPainted; ++y)
        isPainted = std::any_of(grey.scanLine(y), grey.scanLine(y) + grey.width(), [](uchar value) { return value; });
    m_album.change(numbers, [&](Entry &entry) { entry.mask = isPainted ? encodeImage(grey, "png") : QByteArray(); });
    noteLesson();
}

void BurnStudy::setTags(const Numbers &numbers, const Tags &imageTags)
{
    noteImages({.act = Act::Correction, .what = Text::tr("Images moved to lot “%1”").arg(imageTags.lot)}, numbers,
               [&](const Entry &entry) {
                   return entry.issued && entry.tags.lot != imageTags.lot
                              ? Text::tr("%1 (was “%2”)").arg(entry.file, entry.tags.lot)
                              : QString();
               });
    m_album.change(numbers, [&](Entry &entry) { entry.tags = imageTags; });
    noteLesson();
}

void BurnStudy::setOptions(const Options &options)
{
    const QRegularExpression pattern(options.partPattern);
    if (!pattern.isValid()) {
        throw Error(Text::tr("The part pattern “%1” is no regular expression: %2.")
                        .arg(options.partPattern, pattern.errorString()));
    }
    if (!options.goodClass.isEmpty() && !m_classes.contains(options.goodClass)) {
        throw Error(
            Text::tr("There is no class “%1”. The classes are: %2.").arg(options.goodClass, m_classes.join(u", "_s)));
    }
    if (isFitted() && options.goodClass != m_options.goodClass)
        beginVersion({Act::Limit, Text::tr("Good class"), orNone(m_options.goodClass), orNone(options.goodClass)});
    m_options = options;
    noteLesson();
}

void BurnStudy::setLimits(const Limits &limits)
{
    const auto texts = [](const Limits &of) {
        return QStringList{orNone(of.toleratedClasses.join(u", ")), u"%1 %"_s.arg(of.largestAreaPercent),
                           QString::number(of.threshold), QString::number(of.millimetresPerPixel)};
    };
    const QStringList names{Text::tr("Tolerated classes"), Text::tr("Largest tolerated area"),
                            Text::tr("Outline threshold"), Text::tr("Scale (mm a pixel)")};
    const QStringList before = texts(m_limits), after = texts(limits);
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (before[i] != after[i])
            beginVersion({Act::Limit, names[i], before[i], after[i]});
    }
    if (limits.imagesAPart != m_limits.imagesAPart)
        note({Act::Limit, Text::tr("Images of a part"), QString::number(m_limits.imagesAPart),
              QString::number(limits.imagesAPart)});
    m_limits = limits;
}

void BurnStudy::addClass(const QString &className)
{
    if (className.trimmed().isEmpty())
        throw Error(Text::tr("A class needs a name."));
    if (m_classes.contains(className))
        throw Error(Text::tr("There is a class “%1” already.").arg(className));
    m_classes.append(className);
}

void BurnStudy::renameClass(const QString &from, const QString &to)
{
    if (from == to)
        return;
    addClass(to);
    m_classes.removeLast();
    const auto rename = [&](QString &className) { className = className == from ? to : className; };
    for (QStringList *names : {&m_classes, &m_trainedClasses, &m_limits.toleratedClasses})
        std::for_each(names->begin(), names->end(), rename);
    rename(m_options.goodClass);
    const auto mentionsIt = [&](const Entry &entry) {
        return entry.label == from || entry.decision || (entry.issued && entry.issued->modelClass == from);
    };
    m_album.change(numbersWhere(m_album, mentionsIt), [&](Entry &entry) {
        rename(entry.label);
        if (entry.issued)
            rename(entry.issued->modelClass);
        if (entry.decision) {
            rename(entry.decision->modelClass);
            rename(entry.decision->decidedClass);
        }
    });
}

void BurnStudy::removeClass(const QString &className)
{
    m_album.change(numbersWhere(m_album, [&](const Entry &entry) { return entry.label == className; }),
                   [](Entry &entry) { entry.label.clear(); });
    m_classes.removeAll(className);
    m_limits.toleratedClasses.removeAll(className);
    if (m_options.goodClass == className)
        m_options.goodClass.clear();
    noteLesson();
}

} // namespace plumbline
