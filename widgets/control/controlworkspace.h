#pragma once

#include "models/studies/control/controlstudy.h"
#include "widgets/common/workspace.h"

#include <deque>

class QTabBar;

namespace plumbline {
struct ImportRequest;
} // namespace plumbline

namespace plumbline::control {

class ChartPane;
class ControlPage;

/// What dragging over the chart does.
enum class DragPurpose { Zoom, Baseline, Exclusion, Stage };

/// The window on a Control study: its chart, with a page for each way of looking at it.
class ControlWorkspace : public WorkspaceOf<ControlStudy> {
    Q_OBJECT

public:
    ControlWorkspace(Document &document, QUuid study);

    void chooseImport() override;
    void importPaths(const QStringList &paths) override;
    void importText(const QString &text) override;
    void fit() override;

    DragPurpose drag() const { return m_drag; }
    void setDrag(DragPurpose drag);
    /// Asks for the reason, and refits without these baseline rows.
    void exclude(const std::vector<RowRange> &rows);
    /// Changes the settings and fits, as one step that Undo takes back.
    void refitWith(const QString &text, const std::function<void(ControlStudy &)> &change);
    void showRow(Index row);
    void showAlarm(const Episode &episode);
    /// The shown study with these rows in memory. If they have to be read from the project first, it is without them
    /// for now, and the workspace is refreshed once they are there.
    const ControlStudy &holding(RowRange rows);
    /// Whether the rows are another study's shots or images; `openSource` shows the one behind a row.
    bool hasSource() const;
    void openSource(Index row);

signals:
    void dragChanged(plumbline::control::DragPurpose drag);

protected:
    void refresh() override;
    Status status() const override;

private:
    bool import(ImportRequest request);
    void useRange(RowRange rows);

    QTabBar *m_tabs;
    ChartPane *m_chart;
    QStackedWidget *m_stack;
    std::vector<ControlPage *> m_pages;
    DragPurpose m_drag = DragPurpose::Zoom;
    /// The last two that holding() has read or is reading: one for the chart, and one for an alarm.
    std::deque<std::pair<RowRange, std::shared_ptr<const ControlStudy>>> m_recalled;
    QUuid m_recalledRevision;
};

/// One tab of the workspace.
class ControlPage : public QWidget {
    Q_OBJECT

public:
    explicit ControlPage(ControlWorkspace &workspace) : m_workspace(workspace) {}

    /// Called only while the page is the current one.
    virtual void refresh() = 0;
    virtual bool isUnderChart() const { return true; }
    /// The user has clicked this row on the chart.
    virtual void pick(Index) {}

protected:
    ControlWorkspace &workspace() const { return m_workspace; }
    const ControlStudy &study() const { return m_workspace.study(); }
    const ControlStudy &shown() const { return m_workspace.shown(); }

private:
    ControlWorkspace &m_workspace;
};

} // namespace plumbline::control
