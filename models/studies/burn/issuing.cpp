#include "models/burn/model.h"
#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/studies/burn/intake.h"
#include "models/studies/burn/results.h"

// How a Burns study keeps the verdicts that it has issued.

namespace plumbline {

using namespace burn;

namespace {

/// Rejects and doubtful images stay in view until somebody has dealt with them, and decisions stay for teaching.
bool mayLeaveMemory(const Entry &entry)
{
    return entry.issued && entry.label.isEmpty() && !entry.decision &&
           (entry.issued->verdict == Verdict::Accept || entry.issued->verdict == Verdict::None);
}

} // namespace

void BurnStudy::issue(Entry &entry, const Issued &answer)
{
    if (entry.decision && !entry.decision->verdict)
        entry.decision->verdict = resultOf(*this, entry).verdict;
    entry.issued = answer;
    if (entry.decision && !entry.earlier)
        entry.issued->modelClass = entry.decision->modelClass;
    countIssued(1, answer.version);
}

Index BurnStudy::issue(const RowRange &range)
{
    Numbers numbers;
    for (const EntryPointer &entry : m_album.entriesIn(range)) {
        if (!entry->issued && entry->finding && entry->isInspected())
            numbers.push_back(entry->number);
    }
    m_album.change(numbers, [this](Entry &entry) { issue(entry, answerOf(*this, entry)); });
    return std::ssize(numbers);
}

/// An inspector's decision is no verdict of the model's, and stays.
Index BurnStudy::reissue(const RowRange &range, const Progress &progress)
{
    std::vector<std::shared_ptr<Entry>> entries;
    for (const EntryPointer &entry : m_album.entriesIn(range)) {
        if (entry->issued && entry->issued->version != version())
            entries.push_back(std::make_shared<Entry>(*entry));
    }
    const QStringList problems = problemOfEachFile(std::ssize(entries), progress, [&](Index i) {
        Specimen specimen(m_album.photoOf(*entries[i]), m_training->model->region);
        entries[i]->finding = findingOf(m_training->model->inspect(specimen));
    });
    std::vector<EntryPointer> judged;
    Index changed = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        // An image whose file is gone keeps its verdict.
        if (!problems[Index(i)].isEmpty())
            continue;
        Entry &entry = *entries[i];
        const Verdict before = resultOf(*this, entry).verdict;
        entry.earlier = entry.earlier.value_or(*entry.issued);
        countIssued(-1, entry.issued->version);
        issue(entry, answerOf(*this, entry));
        changed += resultOf(*this, entry).verdict != before;
        judged.push_back(entries[i]);
    }
    if (judged.empty() && !problems.isEmpty())
        throw Error(problems.front());
    m_album.replace(judged);
    m_receivedSinceTrim += std::ssize(judged);
    return changed;
}

Table BurnStudy::resultsOf(const RowRange &range) const
{
    return resultsTable(*this, m_album.inspectedIn(range));
}

void BurnStudy::noteImages(TrailEntry entry, const Numbers &numbers,
                           const std::function<QString(const Entry &)> &describe)
{
    constexpr qsizetype mostListed = 50;
    QStringList images;
    entry.rows = {itemCount() + 1, 0};
    for (const qint64 number : numbers) {
        const EntryPointer image = m_album.find(number);
        if (const QString text = image ? describe(*image) : QString(); !text.isEmpty()) {
            images.append(text);
            entry.rows = {std::min<Index>(entry.rows.first, number + 1), std::max<Index>(entry.rows.last, number + 1)};
        }
    }
    entry.now = images.mid(0, mostListed).join(u", ");
    if (images.size() > mostListed)
        entry.now = Text::tr("%1, and %2 more").arg(entry.now, formatCount(images.size() - mostListed));
    if (!images.isEmpty())
        note(entry);
}

/// A finding names its class by a number, which a training since may have given to another.
void BurnStudy::recall(const RowRange &range, const Progress &progress)
{
    const Album held = m_album;
    m_album.recall(range, progress);
    Numbers recalled;
    for (const EntryPointer &entry : m_album.entries()) {
        if (!held.find(entry->number))
            recalled.push_back(entry->number);
    }
    m_album.change(recalled, [this](Entry &entry) {
        entry.finding->judgement.label =
            int(std::max<qsizetype>(0, m_trainedClasses.indexOf(entry.issued->modelClass)));
    });
}

void BurnStudy::keepNewest(Index count)
{
    if (m_receivedSinceTrim <= count / 4)
        return;
    m_receivedSinceTrim = 0;
    const qint64 oldestKept = m_album.nextNumber() - count;
    m_album.shelve(
        [&](const Entry &entry) { return entry.number < oldestKept && entry.cameLive && mayLeaveMemory(entry); });
}

Shelves *BurnStudy::shelveBefore(double time)
{
    m_album.shelve([time](const Entry &entry) { return entry.time < time && mayLeaveMemory(entry); });
    return &m_album.shelves();
}

} // namespace plumbline
