#pragma once

#include "app/window/projectactions.h"
#include "models/live/livehub.h"
#include "models/project/document.h"

#include <QMainWindow>

class QStackedWidget;

namespace plumbline {

class LiveBar;
class LiveOverview;
class Sidebar;
class StartPage;
class Workspace;

/// One open project: its studies at the left, and the picked one's workspace beside them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document &document() { return m_document; }
    LiveHub &liveHub() { return m_liveHub; }
    ProjectActions &projectActions() { return m_projectActions; }
    /// Null while the start page shows.
    Workspace *currentWorkspace() const;

    void addStudy(const StudyKind &kind);
    void showStudy(QUuid id);
    /// Opens a project, or hands data to the current study; without one, asks which kind to start.
    void takePaths(const QStringList &paths);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// Those that also have a button.
    struct MainActions {
        QAction *open;
        QAction *example;
        QAction *import;
        QAction *report;
        QMenu *newStudy;
    };

    MainActions makeMenus();
    void makeFileMenu(MainActions &actions);
    void makeStudyMenu(MainActions &actions);
    void makeLayout(const MainActions &actions);

    void showCurrentStudy();
    void dropWorkspaces(bool all);
    void showTitle();
    void focusNextPane(int step);
    void chooseImport();
    void paste();
    void exportReport();
    void showOverview();
    /// The current workspace or, on the start page, a new one of the kind that the user picks; null if they cancel.
    Workspace *workspaceForTable();

    Document m_document;
    LiveHub m_liveHub{m_document};
    ProjectActions m_projectActions;
    std::map<QUuid, Workspace *> m_workspaces;
    QList<QAction *> m_studyActions;
    QMenu *m_studyMenu = nullptr;
    Banner *m_message;
    QStackedWidget *m_pages;
    Sidebar *m_sidebar = nullptr;
    LiveBar *m_liveBar = nullptr;
    LiveOverview *m_overview = nullptr;
    StartPage *m_startPage = nullptr;
    bool m_isSafeToClose = false;
};

} // namespace plumbline
