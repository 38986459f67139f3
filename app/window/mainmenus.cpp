#include "app/window/help.h"
#include "app/window/mainwindow.h"
#include "app/window/preferences.h"
#include "app/window/sidebar.h"
#include "app/window/studylist.h"
#include "app/window/trailview.h"
#include "app/window/workspaces.h"
#include "models/studies/catalogue/catalogue.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/traildialogs.h"
#include "widgets/common/workspace.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QDir>
#include <QMenuBar>

namespace plumbline {
namespace {

QAction *addCommand(QMenu *menu, const QString &text, const QKeySequence &keys, const QString &help,
                    const std::function<void()> &run)
{
    QAction *action = menu->addAction(text, keys, menu, run);
    action->setStatusTip(help);
    return action;
}

/// Qt opens it with the Menu key alone, which many keyboards lack.
void openContextMenu()
{
    if (QWidget *focused = QApplication::focusWidget()) {
        const QPoint middle = focused->rect().center();
        QCoreApplication::postEvent(
            focused, new QContextMenuEvent(QContextMenuEvent::Keyboard, middle, focused->mapToGlobal(middle)));
    }
}

} // namespace

MainWindow::MainActions MainWindow::makeMenus()
{
    MainActions actions{};
    makeFileMenu(actions);

    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = m_document.undoStack().createUndoAction(edit, tr("&Undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction *redo = m_document.undoStack().createRedoAction(edit, tr("&Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    edit->addActions({undo, redo});
    edit->addSeparator();
    addCommand(edit, tr("&Paste data…"), QKeySequence::Paste, tr("Imports cells copied from a spreadsheet."),
               [this] { paste(); });
    addCommand(edit, tr("Your &name…"), {}, tr("The name under which the trail records your changes."),
               [this] { askForUserName(this); });
    addCommand(edit, tr("&More actions"), Qt::SHIFT | Qt::Key_F10,
               tr("Opens the context menu of the chart, table or list that has the focus."), openContextMenu);

    makeStudyMenu(actions);

    QMenu *view = menuBar()->addMenu(tr("&View"));
    addCommand(view, tr("Live &overview"), Qt::CTRL | Qt::Key_L, tr("Shows every live study in large letters."),
               [this] { showOverview(); });
    m_studyActions +=
        {addCommand(view, tr("&Next pane"), Qt::Key_F6, tr("Moves between the studies, the views and the options."),
                    [this] { focusNextPane(1); }),
         addCommand(view, tr("&Previous pane"), Qt::SHIFT | Qt::Key_F6, {}, [this] { focusNextPane(-1); })};
    addPreferenceMenus(
        view, [this] { m_message->setMessage(Tone::Neutral, tr("The language changes when Plumbline next starts.")); });

    QMenu *help = menuBar()->addMenu(tr("&Help"));
    addCommand(help, tr("&Manual"), QKeySequence::HelpContents, tr("Opens the page on this workspace."), [this] {
        const StudyPointer study = m_sidebar->studies().currentStudy();
        showManual(this, study ? QString(study->kind().page) : QStringLiteral("README.md"));
    });
    addCommand(help, tr("&About Plumbline"), {}, tr("Shows the version and the licence."), [this] { showAbout(this); });
    return actions;
}

void MainWindow::makeFileMenu(MainActions &actions)
{
    ProjectActions &project = m_projectActions;
    QMenu *file = menuBar()->addMenu(tr("&File"));
    addCommand(file, tr("&New project"), QKeySequence::New, tr("Closes this project and starts an empty one."),
               [&project] { project.startNew(); });
    actions.open = addCommand(file, tr("&Open a project…"), QKeySequence::Open, tr("Opens a .plumb file."),
                              [&project] { project.chooseAndOpen(); });
    QMenu *recent = file->addMenu(tr("Open &recent"));
    connect(file, &QMenu::aboutToShow, recent, [recent, &project] {
        recent->clear();
        for (const QString &path : project.recentProjects())
            recent->addAction(plainMenuText(QDir::toNativeSeparators(path)), &project,
                              [&project, path] { project.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    actions.example =
        addCommand(file, tr("Open the simulated e&xample"), {}, tr("Fills all three workspaces with simulated data."),
                   [&project] { project.openExample(); });
    file->addSeparator();
    addCommand(file, tr("&Save"), QKeySequence::Save, tr("Saves data, models and results in one file."),
               [&project] { project.save(); });
    addCommand(file, tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, tr("Saves the project under another name."),
               [&project] { project.saveAs(); });
    addCommand(file, tr("Save a &copy…"), {},
               tr("Saves a copy elsewhere. The project, and any live recording, go on in the present file."),
               [&project] { project.saveCopy(); });
    m_studyActions.append(addCommand(file, tr("Arc&hive old rows…"), {},
                                     tr("Moves the rows received before a date to a project of their own."),
                                     [&project] { project.archive(); }));
    file->addSeparator();
    actions.import = addCommand(file, tr("&Import…"), Qt::CTRL | Qt::Key_I, tr("Reads your own files into a study."),
                                [this] { chooseImport(); });
    actions.report =
        addCommand(file, tr("Re&port…"), Qt::CTRL | Qt::Key_P,
                   tr("Previews a report, and exports it as PDF, HTML or xlsx."), [this] { exportReport(); });
    m_studyActions.append(actions.report);
    file->addSeparator();
    addCommand(file, tr("&Quit"), Qt::CTRL | Qt::Key_Q, tr("Closes Plumbline."), [this] { close(); });
}

void MainWindow::makeStudyMenu(MainActions &actions)
{
    m_studyMenu = menuBar()->addMenu(tr("&Study"));
    actions.newStudy = m_studyMenu->addMenu(tr("&New study"));
    for (const StudyKind *kind : studyKinds())
        addCommand(actions.newStudy, kind->name(), {}, kind->purpose(), [this, kind] {
            addStudy(*kind);
        })->setIcon(iconOf(*kind));
    const auto step = [this](int by) {
        StudyList &list = m_sidebar->studies();
        list.setCurrentRow((list.currentRow() + by + list.count()) % list.count());
    };
    m_studyActions +=
        {addCommand(m_studyMenu, tr("&Fit"), Qt::Key_F5, tr("Fits the model to the study's data."),
                    [this] { currentWorkspace()->fit(); }),
         addCommand(m_studyMenu, tr("&Judge again…"), {},
                    tr("Lets the present model and limits judge parts whose verdicts were issued earlier."),
                    [this] { askToJudgeAgain(this, m_document, m_sidebar->studies().currentStudy()->id); }),
         addCommand(m_studyMenu, tr("&Trail…"), {}, tr("Lists who changed what in this study, when and why."),
                    [this] { showTrail(this, m_document.project(), *m_sidebar->studies().currentStudy()); }),
         addCommand(m_studyMenu, tr("Ne&xt study"), Qt::CTRL | Qt::Key_PageDown, {}, [step] { step(1); }),
         addCommand(m_studyMenu, tr("&Previous study"), Qt::CTRL | Qt::Key_PageUp, {}, [step] { step(-1); })};
    m_studyMenu->addSeparator();
}

} // namespace plumbline
