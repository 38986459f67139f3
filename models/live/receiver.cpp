#include "models/live/receiver.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/project/jobrunner.h"
#include "models/project/replay.h"
#include "models/records/roles.h"
#include "models/table/clocks.h"
#include "models/table/readtable.h"

#include <QFileInfo>
#include <QSysInfo>
#include <QThread>

namespace plumbline {
namespace {

/// In milliseconds. A short rest gathers rows into fewer writes; the longest one bounds the delay of an alarm.
constexpr int shortRest = 5;
constexpr int longestRest = 20;
constexpr QStringView typedSource = u"typed";

bool lacksColumns(const Study &study, const Arrival &arrival)
{
    return arrival.rows.rowCount() > 0 &&
           std::ranges::any_of(study.expectedColumns().columns, [&](const Column &column) {
               return roleOf(column) <= ColumnRole::Ignored && !arrival.rows.find(column.name);
           });
}

} // namespace

Receiver::Receiver(std::function<void(Report)> send) : m_send(std::move(send))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] { attempt([this] { work(); }); });
}

void Receiver::attempt(const std::function<void()> &action)
{
    const QString failure = messageOf(action);
    if (failure.isEmpty() && !m_progress.isCancelled())
        return;
    // A source must not be polled again after a delivery that was not stored.
    m_timer.stop();
    m_intakes.clear();
    m_typed.clear();
    m_publisher.reset();
    if (m_file)
        m_file->lock.release();
    report({}, failure);
}

void Receiver::adopt(const StudyPointer &study, quint64 edit)
{
    m_study = study;
    m_edit = edit;
    m_timer.start(0);
}

void Receiver::useFile(const QString &path)
{
    if (m_file && m_file->path == QFileInfo(path).canonicalFilePath() && !m_file->database->hasMoved())
        return;
    auto file = std::make_unique<JournalFile>(path, m_study->id);
    if (m_file && m_file->lock.isClaimed()) {
        m_file->lock.release();
        file->lock.claim(m_study->name);
    }
    if (m_file && m_lastEntry > file->journal.lastEntry())
        file->database->write([&] { file->journal.copyFrom(m_file->journal); });
    m_lastEntry = file->journal.lastEntry();
    m_lastPacked.reset();
    m_file = std::move(file);
    inheritJournal();
    m_timer.start(0);
}

void Receiver::follow()
{
    if (!m_file || m_file->lock.isClaimed())
        return;
    m_lastEntry = m_file->journal.lastEntry();
    m_isFollowing = true;
    m_timer.start(0);
}

void Receiver::inheritJournal()
{
    const Connection &connection = m_study->connection;
    if (connection.journalOwner.isNull() || connection.journalOwner == m_study->id || m_lastEntry > 0)
        return;
    const Journal original(*m_file->database, connection.journalOwner);
    m_file->database->write([&] { m_file->journal.copyFrom(original, connection.journalEntry); });
    m_lastEntry = m_file->journal.lastEntry();
}

void Receiver::claim()
{
    if (!m_file)
        throw Error(Text::tr("The project's file cannot be opened, so nothing can be stored. Save it again."));
    m_file->lock.claim(m_study->name);
    m_lastEntry = m_file->journal.lastEntry();
    m_timer.start(0);
}

std::unique_ptr<Source> Receiver::open(const Address &address) const
{
    switch (address.scheme) {
    case Scheme::File:
        return withoutImportedRows(makeFileSource(address, m_study->expectedColumns()), *m_study);
    case Scheme::Folder:
        return withoutImportedRows(makeFolderSource(address, m_study->kind().files), *m_study);
    case Scheme::Replay:
        return std::make_unique<ReplaySource>(
            Arrival{readTable(address.path, {.encoding = address.option(u"encoding")}, m_progress)},
            ReplayPace{address.number(u"speed", ReplayPace().itemsPerSecond)});
    case Scheme::Mqtt:
        return makeMqttSource(address, m_study->expectedColumns(),
                              QSysInfo::machineHostName() + m_study->connection.session + m_study->id.toString());
    case Scheme::Modbus:
        return makeModbusSource(address, m_study->expectedColumns());
    }
    return nullptr;
}

void Receiver::connectTo(const QList<Address> &sources, const std::optional<Address> &publishTo, quint64 run)
{
    m_run = run;
    claim();
    for (const Address &address : sources) {
        if (address.scheme != Scheme::Folder && m_study->expectedColumns().columns.empty())
            throw Error(Text::tr("“%1” takes files, not rows. Connect it to a folder.").arg(m_study->name));
        std::unique_ptr<Source> source = open(address);
        if (const QString curves = address.option(u"curves"); !curves.isEmpty())
            source = withCurveFiles(std::move(source), QFileInfo(curves).absoluteFilePath(), *m_study);
        m_file->journal.recall(address.name(), [&](const QByteArray &mark) { return source->recall(mark); });
        m_intakes.push_back({std::move(source), address.name()});
    }
    if (publishTo) {
        m_publisher = std::make_unique<Publisher>(*publishTo, m_file->journal, m_lastEntry);
        publish();
    }
    m_addresses.emplace(sources.front().text(), publishTo ? publishTo->text() : QString());
}

void Receiver::replay(const Arrival &all, ReplayPace pace, QUuid step, quint64 run)
{
    m_run = run;
    claim();
    m_intakes.push_back({std::make_unique<ReplaySource>(all, pace), QStringLiteral("replay"), step});
}

void Receiver::addTyped(const Table &row, QUuid step)
{
    claim();
    m_typed.push_back({row, step});
}

ReplaySource *Receiver::replaySource() const
{
    return m_intakes.empty() ? nullptr : dynamic_cast<ReplaySource *>(m_intakes.front().source.get());
}

void Receiver::stop()
{
    m_intakes.clear();
    bool isAllPublished = true;
    if (m_publisher) {
        const QDeadlineTimer patience(2000);
        for (publish(); !m_publisher->isDone() && !patience.hasExpired(); publish())
            QThread::msleep(1);
        isAllPublished = m_publisher->isDone();
        store(m_publisher->lastBookmark());
    }
    m_publisher.reset();
    if (m_file && m_file->lock.isClaimed())
        pack(Journal::packLength / 16);
    if (m_file && m_typed.empty())
        m_file->lock.release();
    report(
        {},
        isAllPublished
            ? QString()
            : Text::tr("The last results are stored, but could not be published. The next connection will send them."));
}

void Receiver::publish()
{
    m_publisher->poll(m_study->name, m_file->journal, m_lastEntry);
    if (const std::optional<JournalEntry> bookmark = m_publisher->takeBookmark())
        store(*bookmark);
}

qint64 Receiver::nextEntry() const
{
    return std::max(m_lastEntry, m_study->connection.journalEntry) + 1;
}

void Receiver::store(JournalEntry entry)
{
    entry.number = nextEntry();
    m_file->journal.append(entry);
    m_lastEntry = entry.number;
}

/// One pack at a time, so that a backlog from an earlier Plumbline holds up no row for long.
void Receiver::pack(qint64 fewest)
{
    if (!m_lastPacked)
        m_lastPacked = m_file->journal.lastPacked();
    if (m_lastEntry - *m_lastPacked >= fewest)
        m_lastPacked = m_file->journal.pack(*m_lastPacked);
}

void Receiver::work()
{
    constexpr int mostUnread = 16;
    if (!m_file)
        return;
    if (m_unread >= mostUnread)
        return m_timer.start(shortRest);

    const Connection &connection = m_study->connection;
    if (m_addresses && *m_addresses != std::pair(connection.source, connection.publish)) {
        const std::shared_ptr<Study> connected = m_study->continued();
        std::tie(connected->connection.source, connected->connection.publish) = *m_addresses;
        m_study = connected;
    }
    if (m_study->isFitted() && m_study->connection.journalEntry < m_lastEntry) {
        const Advanced advanced = advance(*m_study, m_file->journal, m_progress);
        const Index before = std::exchange(m_study, advanced.study)->itemCount();
        report(m_isFollowing ? LiveUpdate{m_study->itemCount() - before, {.alarms = advanced.alarms}} : LiveUpdate());
        return m_timer.start(0);
    }
    m_isFollowing = false;

    const Index count = m_study->isFitted() ? pollAll() : 0;
    if (m_publisher)
        publish();
    if (m_intakes.empty() && m_file->lock.isClaimed())
        return stop();
    if (!m_intakes.empty())
        pack(Journal::packLength);
    if (state() != m_reportedState)
        report();
    constexpr Index backlog = 1000;
    if (!m_intakes.empty())
        m_timer.start(count >= backlog ? 0 : count > 0 ? shortRest : std::min(2 * m_timer.interval() + 1, longestRest));
}

Index Receiver::pollAll()
{
    const auto isUndone = [this](QUuid step) { return !step.isNull() && !m_study->connection.steps.contains(step); };
    for (; !m_typed.empty(); m_typed.pop_front()) {
        const Typed &typed = m_typed.front();
        if (isUndone(typed.step))
            continue;
        const QString failure = messageOf([&] { receive({{typed.row}}, typedSource.toString(), typed.step); });
        if (!failure.isEmpty())
            report({}, failure);
    }
    std::erase_if(m_intakes, [&](const Intake &intake) { return intake.source->hasEnded() || isUndone(intake.step); });
    Index count = 0;
    for (const Intake &intake : m_intakes) {
        const Delivery delivery = intake.source->poll();
        count += delivery.itemCount();
        if (!delivery.isEmpty())
            receive(delivery, intake.name, intake.step);
    }
    return count;
}

void Receiver::receive(const Delivery &delivery, const QString &source, QUuid step)
{
    JournalEntry entry{.number = nextEntry(),
                       .source = source,
                       .mark = delivery.mark,
                       .time = wallClockNow(),
                       .step = step,
                       .arrival = delivery.arrival,
                       .malformed = delivery.malformed,
                       .gaps = delivery.gaps};
    LiveUpdate update{.received = delivery.itemCount(), .gaps = delivery.gaps, .isTyped = source == typedSource};
    std::shared_ptr<Study> next = m_study->continued();
    try {
        update.outcome = applyEntry(*next, entry, m_progress);
    } catch (const Error &error) {
        // The wrong source is for the user to put right, but one bad delivery must not hold up all that follow it.
        if (!step.isNull() || lacksColumns(*m_study, entry.arrival))
            throw;
        next = m_study->continued();
        passOverEntry(*next, entry, error.message());
        update.gaps.append(next->connection.gaps.back().text);
    }
    entry.lines = update.outcome.lines;
    entry.alarms = update.outcome.alarms;
    entry.alarmDetails = update.outcome.alarmDetails;
    entry.terms = update.outcome.terms;
    store(std::move(entry));
    m_study = next;

    update.malformed = delivery.malformed + update.outcome.problems;
    report(std::move(update));
}

std::pair<Phase, QString> Receiver::state() const
{
    if (m_intakes.empty())
        return {Phase::Idle, {}};
    if (!m_study->isFitted())
        return {Phase::Waiting, Text::tr("The study has no model. Fit it, and the data will follow.")};
    for (const Intake &intake : m_intakes) {
        if (const QString obstacle = intake.source->obstacle(); !obstacle.isEmpty())
            return {Phase::Waiting, obstacle};
    }
    return {Phase::Live, m_publisher ? m_publisher->obstacle() : QString()};
}

void Receiver::report(LiveUpdate update, const QString &failure)
{
    m_reportedState = state();
    ++m_unread;
    m_send({m_edit, m_run, m_study, m_reportedState.first, m_reportedState.second, failure, std::move(update)});
}

} // namespace plumbline
