#pragma once

#include "models/control/comparison.h"
#include "models/studies/control/history.h"
#include "models/studies/study.h"

#include <map>

namespace plumbline {
struct Merged;
} // namespace plumbline

namespace plumbline::control {

/// What a person found behind an alarm, and did about it.
struct Acknowledgement {
    QString cause;
    QString action;

    template <class A>
    void fields(A &a)
    {
        a("cause", cause);
        a("action", action);
    }
};

/// The variables of the chart that raised the alarms of some dropped rows, once a refit has replaced that chart.
struct EarlierVariables {
    RowRange rows;
    QStringList names;

    template <class A>
    void fields(A &a)
    {
        a("rows", rows);
        a("names", names);
    }
};

/// One table of process data and its control chart, in one stage or several.
class ControlStudy : public Study {
public:
    /// What the next fit will use; the study is stale while they differ from the last stage's.
    ControlSettings settings;
    /// The last run-length study.
    Series<ComparisonCell> comparison;

    /// A simulated moulding machine with a few faults.
    static std::shared_ptr<ControlStudy> example(const Progress &progress);

    const History &history() const { return m_history; }
    const std::vector<Stage> &stages() const { return m_stages; }
    /// All rows up to the last import; later ones came live.
    Table importedRows() const;
    /// The stage that holds this row. The study must be fitted.
    const Stage &stageAt(Index row) const;

    /// Starts afresh with these rows as the baseline, and their measurements as the variables. Keeps the chart options.
    void setData(const Table &table);
    /// The same if there are no rows yet; otherwise adds those that are new, and takes over corrected cells.
    /// Returns whether anything was new.
    bool import(const Table &table, const Progress &progress);
    void reload(const Progress &progress);
    /// Adds and judges the rows, whether or not they were seen before, and returns their lines.
    Table append(const Table &table, bool restart, const Progress &progress);
    /// Where the chart now stands, for judging rows that are not to be kept.
    const Monitor &monitor() const { return m_monitor; }

    /// Fits the settings' stage and judges its rows. Earlier stages keep their limits and alarms, and
    /// rows that a long live run has dropped keep their alarms.
    void fit(const Progress &progress);
    /// Makes the settings those of a new stage that begins with this baseline. Call fit() next.
    void startStage(RowRange baseline);
    /// The same with new rows as that baseline, and their measurements as the variables.
    void startStage(const Table &baseline);
    /// The settings' baseline, and its rows' numbers. Excluded rows are blank, so that subgroups stay in step.
    std::pair<Table, Series<double>> baselineRows(const ControlSettings &of) const;
    /// Leaves these rows out of the settings' baseline, as far as they are in it.
    void exclude(RowRange rows, const QString &reason);
    /// The rows of the sample that ends on this one: the row itself, or its subgroup.
    RowRange sampleEndingAt(Index row) const;
    /// A run-length study, in which Shape::Baseline stands for the settings' baseline.
    std::vector<ComparisonCell> compareCharts(const ComparisonOptions &options, const Progress &progress) const;

    /// In time order; the last may still be going on.
    Index episodeCount() const;
    const Episode &episode(Index position) const;
    /// The name of one of the episode's suspects.
    QString variableName(const Episode &episode, const Suspect &suspect) const;
    bool isInAlarm() const { return m_openEpisode.has_value(); }
    /// The position of the first episode that does not end before this row.
    Index episodeFrom(Index row) const;

    /// By the row on which the alarm began when it was acknowledged, so that none is lost to a refit.
    const std::map<Index, Acknowledgement> &acknowledgements() const { return m_acknowledgements; }
    const Acknowledgement *acknowledgementOf(const Episode &episode) const;
    /// Of the episodes at the positions [from, to).
    Index unacknowledgedAmong(Index from, Index to) const;
    void acknowledge(const Episode &episode, const Acknowledgement &acknowledgement);

    StudyKind kind() const override { return StudyKind::Control; }
    std::shared_ptr<Study> copy() const override;
    QCborValue encode(Encoder &encoder) const override;
    void decode(Decoder &decoder, const QCborValue &record) override;
    Index itemCount() const override { return m_history.lastRow; }
    bool isFitted() const override { return !m_stages.empty(); }
    bool isStale() const override;
    Status status() const override;
    Section report(const RowRange &range, const Progress &progress) const override;
    Table expectedColumns() const override;
    Outcome receive(const Arrival &arrival, const Progress &progress) override;
    void keepNewest(Index count) override;

    template <class A>
    void fields(A &a)
    {
        commonFields(a);
        a("settings", settings);
        a("comparison", comparison);
        a("history", m_history);
        a("stages", m_stages);
        a("monitor", m_monitor);
        a("openEpisode", m_openEpisode);
        a("acknowledgements", m_acknowledgements);
        a("lastImportedRow", m_lastImportedRow);
        a("baselineChanged", m_baselineChanged);
        a("earlierVariables", m_earlierVariables);
    }

private:
    Table includedRows(const ControlSettings &of, RowRange rows) const;
    void adopt(const Merged &merged, const Progress &progress);
    Table judgeNewRows(bool restart, const Progress &progress);
    void judgeStagesFrom(std::size_t first, const Progress &progress);
    void judgeRows(const Stage &stage, RowRange rows, bool mayAlarm, const Progress &progress);
    void closeOpenEpisode();
    void noteEarlierVariables();

    History m_history;
    std::vector<Stage> m_stages;
    Monitor m_monitor;
    std::optional<Episode> m_openEpisode;
    std::map<Index, Acknowledgement> m_acknowledgements;
    /// Later rows came live, so the journal has them and they may be dropped.
    Index m_lastImportedRow = 0;
    bool m_baselineChanged = false;
    /// Oldest first; the first that holds a row counts.
    std::vector<EarlierVariables> m_earlierVariables;
};

} // namespace plumbline::control
