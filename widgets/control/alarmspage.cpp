#include "widgets/control/alarmspage.h"

#include "models/studies/control/controlplots.h"
#include "models/studies/control/controltables.h"
#include "models/studies/control/controlwords.h"
#include "widgets/charts/chartview.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/common/traildialogs.h"
#include "widgets/import/tableview.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

namespace plumbline::control {

AlarmsPage::AlarmsPage(ControlWorkspace &owner)
    : ControlPage(owner), m_list(new TableView), m_empty(hintLabel()), m_summary(plainLabel()),
      m_suspects(new QComboBox), m_contributions(new ChartView), m_trace(new ChartView)
{
    describe(m_list, tr("Alarm list"),
             tr("Click an alarm to see why it was raised. Select several to acknowledge them together."));
    m_list->tableModel().setTint([this](Index line) {
        if (line >= std::ssize(m_positions) || m_positions[line] >= shown().episodeCount() ||
            (shown().acknowledgementOf(episodeOn(line)) && !shown().isOpen(m_positions[line])))
            return QColor();
        return toneColor(episodeOn(line).severity >= Severity::Major ? Tone::Alarm : Tone::Warning, palette());
    });
    m_empty->setAlignment(Qt::AlignCenter);
    auto *splitter = new QSplitter;
    splitter->addWidget(m_list);
    splitter->addWidget(m_detail = makeDetail());
    splitter->addWidget(m_empty);
    splitter->setSizes({440, 560, 1000});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);

    connect(m_list, &TableView::rowSelected, this, &AlarmsPage::choose);
    connect(m_list, &TableView::rowActivated, this, [this](Index line) {
        choose(line);
        if (workspace().hasSource())
            workspace().openSource(m_chosenRow);
        else
            acknowledge();
    });
    connect(m_suspects, &QComboBox::activated, this, &AlarmsPage::showDetail);
    connect(m_contributions, &ChartView::pointClicked, this, [this](double, double, int, qint64 bar) {
        m_suspects->setCurrentIndex(int(bar));
        showDetail();
    });
}

QWidget *AlarmsPage::makeDetail()
{
    describe(m_summary, tr("Alarm summary"));
    describe(m_suspects, tr("Suspect"), tr("The variable whose readings are shown."));
    describe(m_contributions, tr("Contributions"));
    describe(m_trace, tr("Suspect's readings"));
    m_trace->setPlaceholder(tr("There are no readings to show."));
    setWidthInLetters(m_suspects, 8);
    m_openSource = makeButton(tr("Open the source"), tr("Shows the shot or the image on which this alarm began."),
                              [this] { workspace().openSource(m_chosenRow); });
    auto *top = new QHBoxLayout;
    top->addWidget(m_summary, 1);
    top->addWidget(m_openSource);
    top->addWidget(makeButton(tr("Acknowledge…"), tr("Records the cause and the action taken, for the report."),
                              [this] { acknowledge(); }));
    auto *detail = new QWidget;
    auto *grid = new QGridLayout(detail);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addLayout(top, 0, 0, 1, 2);
    grid->addWidget(m_contributions, 1, 0);
    grid->addWidget(m_suspects, 2, 0);
    grid->addWidget(m_trace, 1, 1, 2, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    for (ChartView *view : {m_contributions, m_trace})
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return detail;
}

std::optional<Index> AlarmsPage::chosen() const
{
    const auto found = std::ranges::find(m_positions, shown().episodeAt(m_chosenRow).value_or(-1));
    return found == m_positions.end() ? std::nullopt : std::optional(found - m_positions.begin());
}

void AlarmsPage::refresh()
{
    const Index count = shown().episodeCount();
    m_list->setVisible(count > 0);
    m_empty->setVisible(count == 0);
    if (!shown().isFitted())
        m_empty->clear();
    else if (shown().itemCount() > shown().stages().back().settings.baseline.last)
        m_empty->setText(shown().isNarrowed() ? tr("No alarms among these rows.") : tr("No alarms so far."));
    else if (shown().connection.link)
        m_empty->setText(tr("All results so far are the baseline. New ones will be judged as they come."));
    else
        m_empty->setText(tr("No rows follow the baseline yet. Add some, or connect a live source."));
    m_positions = shown().episodesIn();
    m_list->setListing(alarmListing(shown(), m_positions));
    if (const std::optional<Index> line = chosen(); line && !std::ranges::contains(m_list->selectedRows(), *line))
        m_list->setSelectedRows(std::array{*line});
    showDetail();
}

void AlarmsPage::pick(Index row)
{
    m_chosenRow = row;
    const std::optional<Index> line = chosen();
    m_list->setSelectedRows(line ? std::vector{*line} : std::vector<Index>());
    choose(line.value_or(-1));
    if (line)
        workspace().openSource(row);
}

void AlarmsPage::choose(Index line)
{
    // A line that was just taken out of the selection is not the one to show.
    const std::vector<Index> selected = m_list->selectedRows();
    line = selected.empty() || std::ranges::contains(selected, line) ? line : selected.back();
    m_chosenRow = line < 0 ? 0 : episodeOn(line).first;
    m_suspects->clear();
    if (line >= 0)
        workspace().showAlarm(episodeOn(line));
    showDetail();
}

void AlarmsPage::showDetail()
{
    const std::optional<Index> line = chosen();
    m_detail->setVisible(line.has_value());
    if (!line)
        return;
    const Episode &episode = episodeOn(*line);
    QStringList suspects;
    for (const Suspect &suspect : episode.suspects)
        suspects.append(tr("%1: %2").arg(suspect.name, symptomName(suspect.symptom)));
    setEntries(m_suspects, suspects);
    QStringList summary{tr("%1. %2 The change probably began at %3.")
                            .arg(severityName(episode.severity), alarmSentence(shown(), episode),
                                 shown().history().nameOf(episode.began, episode.beganTime))};
    if (const Acknowledgement *note = shown().acknowledgementOf(episode))
        summary.append(
            note->action.isEmpty()
                ? tr("Acknowledged. Cause: %1.").arg(note->cause.left(80))
                : tr("Acknowledged. Cause: %1. Action: %2.").arg(note->cause.left(80), note->action.left(80)));
    m_summary->setText(summary.join(u'\n'));
    m_openSource->setVisible(workspace().hasSource());
    m_contributions->setPlot(contributionPlot(episode));
    const Suspect &suspect = episode.suspects[m_suspects->currentIndex()];
    const ControlStudy &source = workspace().holding(rowsAround(shown(), episode).within({1, episode.last}));
    const bool hasReadings =
        suspect.symptom != Symptom::UnknownProduct && (source.isNarrowed() || source.history().holds(episode.first));
    m_trace->setPlot(hasReadings ? suspectPlot(source, episode, suspect) : Plot());
}

void AlarmsPage::acknowledge()
{
    // Held here, since live rows replace the study while the dialog is open.
    const auto held = std::static_pointer_cast<const ControlStudy>(workspace().anyShown());
    std::vector<const Episode *> episodes;
    for (const Index line : m_list->selectedRows())
        episodes.push_back(&episodeOn(line));
    // One who selects the whole list does not mean to overwrite what others found.
    if (episodes.size() > 1)
        std::erase_if(episodes, [&](const Episode *episode) { return held->acknowledgementOf(*episode); });
    if (episodes.empty())
        return emit workspace().document().failed(tr("The selected alarms are all acknowledged already."));
    const Acknowledgement *earlier = held->acknowledgementOf(*episodes.front());
    const Acknowledgement note = earlier ? *earlier : Acknowledgement();
    const bool isOne = episodes.size() == 1;
    const std::optional<QStringList> answer =
        askForSignedTexts(this, isOne ? tr("Acknowledge the alarm") : tr("Acknowledge the alarms"),
                          isOne ? alarmSentence(*held, *episodes.front())
                                : tr("The cause and the action are recorded for each of the %1 selected alarms that "
                                     "are not acknowledged yet.")
                                      .arg(episodes.size()),
                          {{tr("Cause"), note.cause}, {tr("Action"), note.action}});
    if (!answer)
        return;
    std::vector<TrailEntry> entries;
    for (const Episode *episode : episodes)
        entries.push_back(held->acknowledgement(*episode, answer->at(0), answer->at(1)));
    workspace().document().record(held->id, std::move(entries));
}

} // namespace plumbline::control
