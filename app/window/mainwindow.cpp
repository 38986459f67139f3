#include "app/window/mainwindow.h"

#include "app/window/jobbar.h"
#include "app/window/sidebar.h"
#include "app/window/startpage.h"
#include "app/window/studylist.h"
#include "app/window/workspaces.h"
#include "models/studies/catalogue/catalogue.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/filedialogs.h"
#include "widgets/common/traildialogs.h"
#include "widgets/common/workspace.h"
#include "widgets/live/livebar.h"
#include "widgets/live/liveoverview.h"
#include "widgets/live/notifier.h"
#include "widgets/report/reportdialog.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QCloseEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QImageReader>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace plumbline {
namespace {

constexpr QStringView geometryKey = u"window/geometry";

QStringList localPaths(const QMimeData &content)
{
    QStringList paths;
    for (const QUrl &url : content.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

bool looksLikeImages(const QString &path)
{
    const QFileInfo file(path);
    return file.isDir() || QImageReader::supportedImageFormats().contains(file.suffix().toLower().toUtf8());
}

/// Null if Tab stops nowhere within the pane.
QWidget *firstTabStop(QWidget *pane)
{
    QWidget *window = pane->window();
    for (QWidget *stop = window->nextInFocusChain(); stop != window; stop = stop->nextInFocusChain()) {
        if (pane->isAncestorOf(stop) && stop->focusPolicy() & Qt::TabFocus && stop->isEnabled() && stop->isVisible())
            return stop;
    }
    return nullptr;
}

void focusFirstIn(QWidget *pane)
{
    if (QWidget *stop = firstTabStop(pane))
        stop->setFocus(Qt::TabFocusReason);
}

} // namespace

MainWindow::MainWindow() : m_projectActions(m_liveHub, this), m_message(new Banner), m_pages(new QStackedWidget)
{
    setWindowIcon(QIcon(QStringLiteral(":/icons/plumbline.svg")));
    setAcceptDrops(true);
    makeLayout(makeMenus());

    connect(&m_document, &Document::failed, this,
            [this](const QString &text) { m_message->setMessage(Tone::Alarm, text); });
    connect(&m_projectActions, &ProjectActions::succeeded, this,
            [this](const QString &text) { m_message->setMessage(Tone::Good, text); });
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, m_message, &Banner::clear);
    connect(&m_document, &Document::fileStateChanged, this, &MainWindow::showTitle);
    connect(&m_document, &Document::fileStateChanged, m_message, [this, path = QString()]() mutable {
        // What went wrong with the former file is over.
        if (std::exchange(path, m_document.path()) != m_document.path())
            m_message->clear();
    });
    connect(&m_document, &Document::projectChanged, this, [this] { dropWorkspaces(false); });
    connect(&m_document, &Document::projectReplaced, this, [this] {
        m_message->clear();
        dropWorkspaces(true);
    });
    connect(&m_sidebar->studies(), &StudyList::currentStudyChanged, this, &MainWindow::showCurrentStudy);

    showCurrentStudy();
    showTitle();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 30)));
}

MainWindow::~MainWindow()
{
    // The views refer to the document, which goes before the window's children do.
    delete takeCentralWidget();
    delete statusBar();
}

void MainWindow::makeLayout(const MainActions &actions)
{
    m_sidebar = new Sidebar(m_liveHub, actions.newStudy, {actions.import, actions.report});
    m_studyMenu->addActions(m_sidebar->studies().actions());

    m_startPage = new StartPage({actions.import, actions.open, actions.example});
    m_startPage->setRecentProjects(m_projectActions.recentProjects());
    connect(&m_projectActions, &ProjectActions::recentProjectsChanged, m_startPage,
            [this] { m_startPage->setRecentProjects(m_projectActions.recentProjects()); });
    connect(m_startPage, &StartPage::kindChosen, this, &MainWindow::addStudy);
    connect(m_startPage, &StartPage::projectChosen, &m_projectActions, &ProjectActions::open);
    m_pages->addWidget(m_startPage);

    describe(m_message, tr("Message"));
    m_message->addWidget(makeButton(tr("Dismiss"), tr("Hides this message."), [this] { m_message->clear(); }));

    m_liveBar = new LiveBar(m_liveHub, [this](const auto &done) { m_projectActions.save(done); });
    connect(m_liveBar, &LiveBar::studyRequested, this, &MainWindow::showStudy);
    connect(m_liveBar, &LiveBar::overviewRequested, this, &MainWindow::showOverview);
    new Notifier(m_liveHub, m_liveBar);

    auto *column = new QVBoxLayout;
    column->addWidget(m_projectActions.recoveryOffer());
    column->addWidget(m_message);
    column->addWidget(m_liveBar);
    column->addWidget(m_pages, 1);
    setCentralWidget(new QWidget);
    auto *row = new QHBoxLayout(centralWidget());
    row->setContentsMargins(8, 8, 8, 0);
    row->setSpacing(8);
    row->addWidget(m_sidebar);
    row->addLayout(column, 1);
    statusBar()->addPermanentWidget(new JobBar(m_document.jobs()), 1);
    statusBar()->insertWidget(0, new QWidget, 1);
}

Workspace *MainWindow::currentWorkspace() const
{
    return qobject_cast<Workspace *>(m_pages->currentWidget());
}

void MainWindow::addStudy(const StudyKind &kind)
{
    const std::shared_ptr<Study> study = makeStudy(kind);
    m_document.addStudy(study, tr("Add a study"));
    showStudy(study->id);
    focusFirstIn(currentWorkspace());
}

void MainWindow::focusNextPane(int step)
{
    if (!currentWorkspace())
        return;
    QList<QWidget *> panes = QList<QWidget *>{&m_sidebar->studies(), m_liveBar} + currentWorkspace()->panes();
    panes.removeIf([](QWidget *pane) { return !firstTabStop(pane); });
    const auto current =
        std::find_if(panes.begin(), panes.end(), [this](QWidget *pane) { return pane->isAncestorOf(focusWidget()); });
    const qsizetype next = current == panes.end() ? 0 : current - panes.begin() + step + panes.size();
    setAttribute(Qt::WA_KeyboardFocusChange);
    focusFirstIn(panes[next % panes.size()]);
}

void MainWindow::showStudy(QUuid id)
{
    m_sidebar->studies().setCurrentStudy(id);
}

void MainWindow::showCurrentStudy()
{
    const StudyPointer study = m_sidebar->studies().currentStudy();
    m_sidebar->setVisible(study != nullptr);
    m_liveBar->setStudy(study ? study->id : QUuid());
    for (QAction *action : std::as_const(m_studyActions))
        action->setEnabled(study != nullptr);
    if (!study) {
        m_pages->setCurrentWidget(m_startPage);
        return;
    }
    if (!m_workspaces.contains(study->id)) {
        Workspace *workspace = m_workspaces[study->id] = makeWorkspace(m_document, *study);
        m_pages->addWidget(workspace);
        connect(workspace, &Workspace::revealRequested, this, [this](QUuid other, const QString &id) {
            if (!m_document.project().find(other))
                return;
            showStudy(other);
            currentWorkspace()->reveal(id);
        });
    }
    m_pages->setCurrentWidget(m_workspaces.at(study->id));
}

void MainWindow::dropWorkspaces(bool all)
{
    if (all)
        m_pages->setCurrentWidget(m_startPage);
    std::erase_if(m_workspaces, [&](const auto &entry) {
        const bool goes = all || !m_document.project().find(entry.first);
        if (goes)
            delete entry.second;
        return goes;
    });
}

void MainWindow::showTitle()
{
    setWindowTitle(m_projectActions.projectName() + QStringLiteral("[*] — Plumbline"));
    setWindowModified(m_document.isModified());
}

Workspace *MainWindow::workspaceForTable()
{
    if (currentWorkspace())
        return currentWorkspace();
    QMessageBox question(QMessageBox::Question, tr("Import"), tr("What would you like to do with this table?"),
                         QMessageBox::Cancel, this);
    const QPushButton *predict = question.addButton(tr("&Predict part sizes"), QMessageBox::AcceptRole);
    const QPushButton *chart = question.addButton(tr("Run a c&ontrol chart"), QMessageBox::AcceptRole);
    question.exec();
    if (question.clickedButton() == predict || question.clickedButton() == chart)
        addStudy(question.clickedButton() == predict ? dimensionKind() : controlKind());
    return currentWorkspace();
}

void MainWindow::takePaths(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    if (paths.front().endsWith(u".plumb", Qt::CaseInsensitive)) {
        m_projectActions.open(paths.front());
        return;
    }
    if (!currentWorkspace() && std::all_of(paths.begin(), paths.end(), looksLikeImages))
        addStudy(burnKind());
    if (Workspace *workspace = workspaceForTable())
        workspace->importPaths(paths);
}

void MainWindow::chooseImport()
{
    if (currentWorkspace())
        currentWorkspace()->chooseImport();
    else
        takePaths(askForFiles(this, tr("Import"), {}));
}

void MainWindow::paste()
{
    const QMimeData *content = QGuiApplication::clipboard()->mimeData();
    if (!content || (!content->hasUrls() && content->text().trimmed().isEmpty())) {
        m_message->setMessage(Tone::Warning, tr("There is nothing to paste. Copy cells in a spreadsheet first."));
        return;
    }
    if (const QStringList paths = localPaths(*content); !paths.isEmpty()) {
        takePaths(paths);
        return;
    }
    const QString text = content->text();
    if (Workspace *workspace = workspaceForTable())
        workspace->importText(text);
}

void MainWindow::exportReport()
{
    if (askForReasons(this, m_document))
        ReportDialog(m_document, this).exec();
}

void MainWindow::showOverview()
{
    if (!m_overview) {
        m_overview = new LiveOverview(m_liveHub, centralWidget());
        connect(m_overview, &LiveOverview::studyRequested, this, [this](QUuid id) {
            showStudy(id);
            activateWindow();
        });
    }
    m_overview->show();
    m_overview->activateWindow();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    QSettings().setValue(geometryKey, saveGeometry());
    if (!m_isSafeToClose) {
        m_projectActions.afterSafeToLeave([this] {
            m_isSafeToClose = true;
            // After a save, this event is long gone.
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
    }
    event->setAccepted(m_isSafeToClose);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localPaths(*event->mimeData()).isEmpty()) {
        // A move would let the file manager delete the user's file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // The program that the files came from waits until this returns, so any dialog opens afterwards.
    QMetaObject::invokeMethod(
        this, [this, paths = localPaths(*event->mimeData())] { takePaths(paths); }, Qt::QueuedConnection);
}

} // namespace plumbline
