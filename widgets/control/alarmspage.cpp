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
    describe(m_list, tr("Alarm list"), tr("Click an alarm to see why it was raised."));
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->tableModel().setTint([this](Index position) {
        const bool open = position < shown().episodeCount() && !shown().acknowledgementOf(shown().episode(position));
        return open ? toneColor(Tone::Alarm, palette()) : QColor();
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
    connect(m_list, &TableView::rowActivated, this, [this](Index position) {
        choose(position);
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
    m_trace->setPlaceholder(tr("These rows are old, and not in memory. A report shows them."));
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
    const Index position = shown().episodeFrom(m_chosenRow);
    const bool found = position < shown().episodeCount() && shown().episode(position).first <= m_chosenRow;
    return found ? std::optional(position) : std::nullopt;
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
    m_list->setListing(alarmListing(shown(), 0, count));
    if (const std::optional<Index> position = chosen(); position && m_list->selectedRows() != std::vector{*position})
        m_list->setSelectedRows(std::array{*position});
    showDetail();
}

void AlarmsPage::pick(Index row)
{
    m_chosenRow = row;
    const std::optional<Index> position = chosen();
    choose(position.value_or(-1));
    refresh();
    if (position)
        workspace().openSource(row);
}

void AlarmsPage::choose(Index position)
{
    m_chosenRow = position < 0 ? 0 : shown().episode(position).first;
    m_suspects->clear();
    if (position >= 0)
        workspace().showRow(m_chosenRow);
    showDetail();
}

void AlarmsPage::showDetail()
{
    const std::optional<Index> position = chosen();
    m_detail->setVisible(position.has_value());
    if (!position)
        return;
    const Episode &episode = shown().episode(*position);
    QStringList suspects;
    for (const Suspect &suspect : episode.suspects)
        suspects.append(tr("%1: %2").arg(suspect.name, symptomName(suspect.symptom)));
    setEntries(m_suspects, suspects);
    QStringList summary{
        tr("%1 The change probably began at %2.")
            .arg(alarmSentence(shown(), episode), shown().history().nameOf(episode.began, episode.beganTime))};
    if (const Acknowledgement *note = shown().acknowledgementOf(episode))
        summary.append(tr("Acknowledged. Cause: %1. Action: %2.").arg(note->cause.left(80), note->action.left(80)));
    m_summary->setText(summary.join(u'\n'));
    m_openSource->setVisible(workspace().hasSource());
    m_contributions->setPlot(contributionPlot(episode));
    m_trace->setPlot(shown().isNarrowed() || shown().history().holds(episode.first)
                         ? suspectPlot(shown(), episode, episode.suspects[m_suspects->currentIndex()])
                         : Plot());
}

void AlarmsPage::acknowledge()
{
    const Episode episode = shown().episode(chosen().value());
    const Acknowledgement *earlier = shown().acknowledgementOf(episode);
    const Acknowledgement note = earlier ? *earlier : Acknowledgement();
    const std::optional<QStringList> answer =
        askForSignedTexts(this, tr("Acknowledge the alarm"), alarmSentence(shown(), episode),
                          {{tr("Cause"), note.cause}, {tr("Action"), note.action}});
    if (answer)
        workspace().document().record(shown().id, shown().acknowledgement(episode, answer->at(0), answer->at(1)));
}

} // namespace plumbline::control
