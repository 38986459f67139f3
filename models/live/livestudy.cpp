#include "models/live/livestudy.h"

#include "models/project/document.h"

namespace plumbline {

LiveStudy::LiveStudy(Document &document, QUuid id)
    : m_document(document), m_id(id), m_receiver(new Receiver([this](Receiver::Report report) {
          m_reports.post([this, report = std::move(report)] { read(report); });
      }))
{
    m_receiver->moveToThread(&m_thread);
    m_commands.moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_receiver, &QObject::deleteLater);
    m_thread.start();
    followEdit();
}

LiveStudy::~LiveStudy()
{
    m_receiver->abort();
    // Behind the commands already sent, one of which may be moving the journal to a newly saved file.
    send([this](Receiver &) { m_thread.quit(); });
    m_thread.wait();
}

void LiveStudy::send(const std::function<void(Receiver &)> &command)
{
    m_commands.post([receiver = m_receiver, command] { receiver->attempt([&] { command(*receiver); }); });
}

void LiveStudy::followEdit()
{
    const StudyPointer study = m_document.project().find(m_id);
    if (study == m_known.lock() && study)
        return;
    m_known = study;
    ++m_edit;
    if (study)
        send([study, edit = m_edit](Receiver &receiver) { receiver.adopt(study, edit); });
    else
        stop();
}

void LiveStudy::useFile(const QString &path)
{
    send([=](Receiver &receiver) { receiver.useFile(path); });
}

void LiveStudy::follow()
{
    send([](Receiver &receiver) { receiver.follow(); });
}

void LiveStudy::start(const QString &source, const std::optional<LiveStatus::Replay> &replay)
{
    ++m_run;
    m_status = {.phase = Phase::Waiting, .source = source, .replay = replay};
    emit statusChanged();
}

void LiveStudy::connectTo(const QList<Address> &sources, const std::optional<Address> &publishTo)
{
    QStringList names;
    for (const Address &source : sources)
        names.append(source.name());
    start(names.join(u", "), std::nullopt);
    send([=, run = m_run](Receiver &receiver) { receiver.connectTo(sources, publishTo, run); });
}

void LiveStudy::replay(const Arrival &all, const QString &name, ReplayPace pace, QUuid step)
{
    start(name, LiveStatus::Replay{pace, std::max<Index>(all.rows.rowCount(), all.files.size())});
    send([=, run = m_run](Receiver &receiver) { receiver.replay(all, pace, step, run); });
}

void LiveStudy::addTyped(const Table &row, QUuid step)
{
    send([=](Receiver &receiver) { receiver.addTyped(row, step); });
}

void LiveStudy::setPace(ReplayPace pace)
{
    if (!m_status.replay)
        return;
    m_status.replay->pace = pace;
    send([pace](Receiver &receiver) {
        if (ReplaySource *replay = receiver.replaySource())
            replay->setPace(pace);
    });
    emit statusChanged();
}

void LiveStudy::step()
{
    if (!m_status.replay)
        return;
    m_status.replay->pace.isPaused = true;
    send([](Receiver &receiver) {
        if (ReplaySource *replay = receiver.replaySource())
            replay->step();
    });
    emit statusChanged();
}

void LiveStudy::stop()
{
    if (m_status.isRunning())
        send([](Receiver &receiver) { receiver.stop(); });
}

void LiveStudy::read(const Receiver::Report &report)
{
    m_receiver->reportWasRead();
    // A value that does not descend from the latest edit is dropped: the receiver is making it again from that edit.
    if (report.edit == m_edit && report.study != m_known.lock()) {
        m_known = report.study;
        m_document.absorb(report.study);
    }
    const bool wasRunning = m_status.isRunning();
    if (report.run == m_run) {
        m_status.phase = report.phase;
        m_status.obstacle = report.obstacle;
        if (wasRunning && !m_status.isRunning()) {
            m_status.failure = report.failure;
            m_status.replay.reset();
        }
    }
    if (!report.update.isTyped)
        m_status.noteSamples(report.update.received);
    emit received(report.update);
    emit statusChanged();
    if (!report.failure.isEmpty())
        emit failed(report.failure);
    if (wasRunning && !m_status.isRunning())
        emit stopped();
}

} // namespace plumbline
