#pragma once

#include "models/control/comparison.h"
#include "models/studies/control/history.h"
#include "models/studies/control/kind.h"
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
    QString who;
    /// As in a Time column.
    double time = 0;

    template <class A>
    void fields(A &a)
    {
        a("cause", cause);
        a("action", action);
        a("who", who);
        a("time", time);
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
    /// The stage that holds this row. The study must be fitted.
    const Stage &stageAt(Index row) const;

    /// Starts afresh with these rows as the baseline, and their measurements as the variables. Keeps the chart options.
    void setData(const Table &table);
    /// The same if there are no rows yet; otherwise adds those that are new, and takes over corrected cells.
    /// Returns whether anything was new.
    bool import(const Table &table, const Progress &progress);
    void reload(const Progress &progress);
    /// Adds the file's new rows, judges them, and issues their verdicts. Returns a line for each row of the file, which
    /// is blank but for its number if the study had the row already.
    Table append(const Table &table, bool restart, const Progress &progress);
    /// Where the chart now stands, for judging rows that are not to be kept.
    const Monitor &monitor() const { return *m_monitor; }

    /// Fits the settings' stage and judges its rows. Earlier stages keep their limits and alarms, and issued verdicts
    /// stand.
    void fit(const Progress &progress);
    /// Subgroups of a fixed size are counted off from the baseline, so it must not begin or end within one.
    RowRange inWholeSubgroups(RowRange rows) const;
    void setBaseline(RowRange rows);
    /// Makes the settings those of a new stage that begins with this baseline. Call fit() next.
    void startStage(RowRange baseline);
    /// Makes the file's rows the baseline, adding those that are new, and says what became of the rows that were here.
    /// If rows have been watched since the present baseline, this starts a stage. Call fit() next.
    QStringList takeBaseline(const Table &file, const Progress &progress);
    /// The settings' baseline, with the excluded rows blank.
    Table baselineRows(const ControlSettings &of) const;
    /// Asks for one false alarm a week, if the rows have times and that is rarer than the ARL0.
    void preferWeeklyFalseAlarms();
    /// Leaves these rows out of the settings' baseline, as far as they are in it.
    void exclude(RowRange rows, const QString &reason);
    void includeAgain(const Exclusion &exclusion);
    /// The rows of the sample that ends on this one: the row itself, or its subgroup.
    RowRange sampleEndingAt(Index row) const;
    /// A run-length study, in which Shape::Baseline stands for the settings' baseline.
    std::vector<ComparisonCell> compareCharts(const ComparisonOptions &options, const Progress &progress) const;

    /// Their positions go by their last rows, and those that are still going on come last.
    Index episodeCount() const;
    const Episode &episode(Index position) const;
    bool isOpen(Index position) const { return position >= m_history.episodes.size(); }
    bool isInAlarm() const { return !m_openEpisodes.empty(); }
    /// The positions of those that touch these rows, by their first rows.
    std::vector<Index> episodesIn(RowRange rows = {}) const;
    /// The position of the one that this row belongs to; of several, the one that began last.
    std::optional<Index> episodeAt(Index row) const;
    /// A copy for looking at, with the shelved ones among these rows back in memory. It must not be edited or saved.
    std::shared_ptr<const ControlStudy> withRows(RowRange rows, const Progress &progress) const;

    /// By the row on which the alarm began when it was acknowledged, so that none is lost to a refit.
    const std::map<Index, Acknowledgement> &acknowledgements() const { return m_acknowledgements; }
    const Acknowledgement *acknowledgementOf(const Episode &episode) const;
    /// The entry for the trail, and for acknowledge().
    TrailEntry acknowledgement(const Episode &episode, const QString &cause, const QString &action) const;

    const StudyKind &kind() const override { return controlKind(); }
    std::shared_ptr<Study> continued() const override { return std::make_shared<ControlStudy>(*this); }
    QCborValue encode(Encoder &encoder) const override;
    void decode(Decoder &decoder, const QCborValue &record) override;
    Index itemCount() const override { return m_history.lastNumber; }
    bool isFitted() const override { return !m_stages.empty(); }
    bool isStale() const override;
    Status status() const override;
    Index issue(const RowRange &range) override;
    Table context() const override { return m_history.context(bookmarks.shiftStarts); }
    QList<ColumnRole> contextRolesHeld() const override
    {
        return m_history.contextRolesHeld(!bookmarks.shiftStarts.empty());
    }
    RowRange extent() const override;
    QStringList characteristicNames() const override;
    Characteristic characteristic(const QString &variable) const override;
    bool shows(const TrailEntry &entry) const override;
    void acknowledge(const TrailEntry &entry) override;
    Table expectedColumns() const override;
    Outcome receive(const Arrival &arrival, const Progress &progress) override;
    Table importedRows() const override;
    bool endsWithImportedRows() const override { return m_lastImportedRow == itemCount(); }
    std::optional<std::pair<Index, QString>> unacknowledgedAlarms(Index from, Index count) const override;
    bool canRehearse() const override;
    Rehearsal rehearsal(const Progress &progress) const override;
    void keepNewest(Index count) override;
    const Shelves &shelves() const override { return m_history.shelves; }

    template <class A>
    void fields(A &a)
    {
        commonFields(a);
        a("settings", settings);
        a("comparison", comparison);
        a("history", m_history);
        a("stages", m_stages);
        a("monitor", m_monitor);
        a("openEpisodes", m_openEpisodes);
        a("acknowledgements", m_acknowledgements);
        a("lastImportedRow", m_lastImportedRow);
        a("baselineChanged", m_baselineChanged);
    }

private:
    Section section(const RowRange &range, const Progress &progress) const override;
    Table resultsOf(const RowRange &range) const override;
    Index reissue(const RowRange &range, const Progress &progress) override;
    void recall(const RowRange &range, const Progress &progress) override { m_history.recall(range, progress); }
    Shelves *shelveBefore(double time) override;
    void keepOnly(const Rows &positions) override;

    void beginStage(RowRange baseline);
    void excludeAllBut(Rows positions, const QString &reason);
    void adopt(const Merged &merged, const Progress &progress);
    /// Shelves the issued rows before this position that no baseline needs, if they are more than `fewest`.
    void shelveUpTo(Index end, Index fewest);

    /// The rows that a stage covers.
    RowRange rowsOf(const Stage &stage) const;
    Table judgeNewRows(bool restart, const Progress &progress);
    Outcome judgeAndIssue(const Arrival &arrival, bool restart, const Progress &progress);
    void judgeStagesFrom(Index row, const Progress &progress);
    void closeOpenEpisodes();
    /// Keeps the alarms of replayed rows as another chart raised them, from the position `from` on.
    void adoptIssuedAlarms(const Table &lines, Index from, std::vector<Episode> episodes, Index ended);
    /// The verdicts that stand for the rows at the positions [from, to).
    Table linesAt(Index from, Index to) const;
    Index issueOpenRows(RowRange rows);
    void migrate(Decoder &decoder, const QCborValue &record);
    void addGuards();

    History m_history;
    std::vector<Stage> m_stages;
    std::shared_ptr<const Monitor> m_monitor;
    std::vector<Episode> m_openEpisodes;
    std::map<Index, Acknowledgement> m_acknowledgements;
    /// Later rows came live.
    Index m_lastImportedRow = 0;
    bool m_baselineChanged = false;
};

} // namespace plumbline::control
