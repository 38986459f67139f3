#include "widgets/live/livebar.h"

#include "models/core/format.h"
#include "models/live/linkedchart.h"
#include "models/live/livehub.h"
#include "models/project/document.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/live/alarmbanner.h"
#include "widgets/live/incidentsdialog.h"
#include "widgets/live/replaycontrols.h"
#include "widgets/live/statustext.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace plumbline {

LiveBar::LiveBar(LiveHub &hub, LiveActions::Save save)
    : m_hub(hub), m_actions(hub, std::move(save), this), m_alarm(new AlarmBanner(hub)), m_offer(new Banner),
      m_line(new QWidget), m_row(new QHBoxLayout(m_line)), m_phase(plainLabel()), m_detail(hintLabel()),
      m_replayControls(new ReplayControls)
{
    describe(m_phase, tr("Connection"));
    describe(m_detail, tr("Connection details"));
    setTextSize(m_phase, 1, true);
    m_phase->setWordWrap(false);
    m_detail->setWordWrap(false);
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_row->setContentsMargins(4, 0, 0, 0);
    m_row->addWidget(m_phase);
    m_row->addWidget(m_detail, 1);
    m_incidents = addButton(tr("Gaps and malformed data"), tr("Lists what is missing, and what could not be read."),
                            [this](const StudyPointer &study) { showIncidents(*study, this); });
    m_row->addWidget(m_replayControls);
    m_connect = addButton(tr("Connect…"), tr("Takes data from a file, folder, broker or PLC as it comes."),
                          [this](const StudyPointer &study) { m_actions.connectStudy(*study); });
    m_replay = addButton(tr("Replay…"), tr("Feeds in earlier data as if it were live. Undo takes it out again."),
                         [this](const StudyPointer &study) { m_actions.replay(*study); });
    m_stop = addButton(tr("Stop"), tr("Disconnects. All that has arrived is kept."),
                       [this](const StudyPointer &study) { m_hub.stop(study->id); });
    m_type = addButton(tr("Type a measurement…"), tr("Adds a row by hand."),
                       [this](const StudyPointer &study) { m_actions.typeMeasurements(*study); });
    addMenus();
    addOffer();

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_line);
    layout->addWidget(m_offer);
    layout->addWidget(m_alarm);

    m_nextRefresh.setSingleShot(true);
    connect(&m_nextRefresh, &QTimer::timeout, this, &LiveBar::refresh);
    connect(&hub, &LiveHub::statusChanged, this, &LiveBar::refreshSoon);
    connect(&hub.document(), &Document::studyChanged, this, [this](QUuid, Document::Change change) {
        if (change == Document::Change::Edited)
            refresh();
    });
    connect(&m_actions, &LiveActions::studyRequested, this, &LiveBar::studyRequested);
    connect(m_alarm, &AlarmBanner::studyRequested, this, &LiveBar::studyRequested);
    connect(m_replayControls, &ReplayControls::paceChosen, this, [this](ReplayPace pace) {
        m_hub.setPace(m_study, pace);
        refresh();
    });
    connect(m_replayControls, &ReplayControls::stepRequested, this, [this] {
        m_hub.step(m_study);
        refresh();
    });
    refresh();
}

QPushButton *LiveBar::addButton(const QString &text, const QString &help,
                                const std::function<void(const StudyPointer &)> &action)
{
    QPushButton *button = makeButton(text, help, [this, action] {
        // Held here, since live rows replace the project's value while a dialog is open.
        if (const StudyPointer held = study())
            action(held);
        refresh();
    });
    m_row->addWidget(button);
    return button;
}

void LiveBar::addMenus()
{
    m_replayChoice = new QMenu(this);
    m_replayChoice->addAction(tr("A table of new rows…"), this, [this] { m_actions.replay(*study()); });
    m_replayChoice->addAction(tr("The rows after the baseline, in a copy of this study"), this,
                              [this] { m_actions.rehearse(study()); });

    const auto addMenu = [this](const QString &text, const QString &help) {
        auto *button = new QPushButton(text);
        describe(button, text, help);
        button->setMenu(new QMenu(button));
        m_row->addWidget(button);
        return button;
    };
    m_chart = addMenu(tr("Chart in Control"), tr("Makes a control chart of this study's results, which stays live."));
    connect(m_chart->menu(), &QMenu::aboutToShow, this, [this] {
        m_chart->menu()->clear();
        for (const Feed feed : study()->feeds())
            m_chart->menu()->addAction(feedName(feed), this, [this, feed] { m_actions.chartInControl(study(), feed); });
    });

    QMenu *more =
        addMenu(tr("More"), tr("The overview of all live studies, and all that this one has received."))->menu();
    more->addAction(tr("Live overview"), this, &LiveBar::overviewRequested);
    const QList<QAction *> exports{more->addAction(tr("Export all data received…"), this,
                                                   [this] { m_actions.exportHistory(study(), HistoryPart::Data); }),
                                   more->addAction(tr("Export all live results…"), this,
                                                   [this] { m_actions.exportHistory(study(), HistoryPart::Results); })};
    connect(more, &QMenu::aboutToShow, this, [this, exports] {
        for (QAction *action : exports)
            action->setEnabled(study()->connection.journalEntry > 0 && !m_hub.journalPath().isEmpty());
    });
}

void LiveBar::addOffer()
{
    describe(m_offer, tr("Offer to reconnect"));
    m_offer->addWidget(makeButton(tr("Reconnect…"), tr("Shows the last address, and connects to it if you agree."),
                                  [this] { m_connect->click(); }));
    m_offer->addWidget(makeButton(tr("Not now"), tr("Leaves the study disconnected."), [this] {
        m_settled.insert(m_study);
        refresh();
    }));
    connect(&m_hub.document(), &Document::projectReplaced, this, [this] { m_settled.clear(); });
    connect(&m_hub, &LiveHub::statusChanged, this, [this](QUuid id) {
        if (const LiveStatus status = m_hub.status(id); status.isRunning() && !status.replay)
            m_settled.insert(id);
    });
}

StudyPointer LiveBar::study() const
{
    return m_hub.document().project().find(m_study);
}

void LiveBar::setStudy(QUuid study)
{
    m_study = study;
    m_alarm->setCurrentStudy(study);
    refresh();
}

void LiveBar::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    refreshSoon();
}

void LiveBar::refreshSoon()
{
    constexpr int soon = 100;
    if (!m_nextRefresh.isActive() || m_nextRefresh.remainingTime() > soon)
        m_nextRefresh.start(soon);
}

void LiveBar::refresh()
{
    const StudyPointer study = this->study();
    const LiveStatus status = m_hub.status(m_study);
    m_line->setVisible(study && (study->isFitted() || status.isRunning()));
    const bool wasLive = !m_line->isHidden() && !study->connection.source.isEmpty() && !status.isActive() &&
                         !m_settled.contains(m_study);
    m_offer->setMessage(
        Tone::Warning,
        wasLive ? tr("This study took live data from %1, and is not connected now.").arg(study->connection.source)
                : QString());
    if (m_line->isHidden())
        return;
    const Tone tone = phaseTone(status);
    QPalette colours;
    colours.setColor(QPalette::WindowText,
                     tone == Tone::Neutral ? palette().placeholderText().color() : toneColor(tone, palette()));
    m_phase->setPalette(colours);
    m_phase->setText((status.isActive() ? QStringLiteral("● ") : QStringLiteral("○ ")) + phaseText(status));
    showButtons(*study, status);
    m_row->activate();
    const QString detail = detailOf(*study, status);
    m_detail->setText(m_detail->fontMetrics().elidedText(detail, Qt::ElideMiddle, m_detail->width()));
    m_detail->setToolTip(plainToolTip(detail));
    // The age of the last sample goes on, and the theme may change.
    m_nextRefresh.start(1000);
}

void LiveBar::showButtons(const Study &study, const LiveStatus &status)
{
    const bool isOwn = !study.connection.link && !status.isWatchedElsewhere;
    m_incidents->setText(incidentsText(study.connection));
    m_incidents->setVisible(!m_incidents->text().isEmpty());
    m_replayControls->setVisible(status.replay.has_value());
    if (status.replay)
        m_replayControls->showPace(status.replay->pace);
    m_connect->setVisible(isOwn && !status.isRunning());
    m_replay->setVisible(isOwn && !status.isRunning());
    m_replay->setMenu(study.canRehearse() ? m_replayChoice : nullptr);
    m_stop->setVisible(isOwn && status.isRunning());
    m_type->setVisible(isOwn && !status.replay && study.kind().files != StudyKind::Files::Images);
    m_chart->setVisible(!study.feeds().empty());
}

QString LiveBar::detailOf(const Study &study, const LiveStatus &status) const
{
    QStringList parts;
    if (status.replay)
        parts.append(tr("%1 of %2").arg(formatCount(status.received), formatCount(status.replay->total)));
    else if (status.isActive())
        parts.append(ageText(status));
    if (const std::optional<Link> &link = study.connection.link) {
        const StudyPointer source = m_hub.document().project().find(link->study);
        parts.append(source ? tr("Follows “%1”").arg(source->name)
                            : tr("The study that this chart followed was deleted."));
    } else if (status.isWatchedElsewhere) {
        parts.append(tr("Another program takes the data, and this window follows it."));
    } else if (status.isRunning()) {
        parts.append(status.obstacle.isEmpty() ? status.source : status.obstacle);
    } else if (!status.failure.isEmpty()) {
        parts.append(status.failure);
    }
    return parts.join(u"  ·  ");
}

} // namespace plumbline
