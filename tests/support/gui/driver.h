#pragma once

#include "app/window/mainwindow.h"
#include "tests/support/support.h"

#include <QTemporaryDir>

class QDialog;

namespace plumbline::test {

/// The visible widget with this accessible name or, for a button, this text. Throws if there is none.
QWidget *findWidget(QWidget &root, const QString &name, const QMetaObject &type);

template <class W = QWidget>
W &find(QWidget &root, QStringView name = {})
{
    return *static_cast<W *>(findWidget(root, name.toString(), W::staticMetaObject));
}

/// A real click on the button, check box or tab with this name.
void click(QWidget &root, const QString &name);
/// Replaces the text of a line edit or spin box, and leaves it with Tab.
void type(QWidget &root, const QString &name, const QString &text);
/// Picks a combo box's entry with the arrow keys.
void choose(QWidget &root, const QString &name, const QString &entry);

/// Runs `answer` on the next modal dialog to open, which it must close. Call this before the action that opens it;
/// several calls answer successive dialogs.
void onNextDialog(const std::function<void(QDialog &)> &answer);
/// Types the path into the next file dialog.
void pickFile(const QString &path);

/// The real window at 1366 x 768, with its settings in a folder of its own.
class Driver {
public:
    Driver();
    ~Driver();
    Q_DISABLE_COPY_MOVE(Driver)

    MainWindow &window() { return *m_window; }
    Document &document() { return m_window->document(); }
    QString path(const QString &name) const { return m_folder.filePath(name); }

    /// The study at this place in the list.
    template <class S>
    const S &study(std::size_t position = 0)
    {
        return dynamic_cast<const S &>(*document().project().studies.at(position));
    }

    void press(const QKeySequence &keys);
    /// Drops the paths on the window, and waits for what follows.
    void drop(const QStringList &paths);
    /// Until no job runs and no event waits.
    void waitForJobs();
    /// The error in the window's banner; empty if there is none.
    QString message();
    /// Closes the window without asking, and opens another.
    void restart();
    /// Saves NAME.png in the folder that PLUMBLINE_SCREENSHOTS names, if it is set.
    void screenshot(const QString &name);

private:
    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace plumbline::test
