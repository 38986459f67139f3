#include "tests/support/gui/driver.h"

#include "widgets/common/banner.h"
#include "widgets/common/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QTabBar>
#include <QTimer>

#include <deque>

namespace plumbline::test {
namespace {

QString plain(QString text)
{
    return text.remove(u'&').remove(u'…');
}

bool isNamed(const QWidget &widget, const QString &name)
{
    const auto *button = qobject_cast<const QAbstractButton *>(&widget);
    return name.isEmpty() || widget.accessibleName() == plain(name) || (button && plain(button->text()) == plain(name));
}

std::deque<std::function<void(QDialog &)>> &answers()
{
    static std::deque<std::function<void(QDialog &)>> waiting;
    return waiting;
}

/// Polls with a timer of its own each time, because an answer may open a further dialog.
void answerWhenOpen()
{
    static QList<QDialog *> beingAnswered;
    if (answers().empty())
        return;
    QTimer::singleShot(10, qApp, answerWhenOpen);
    auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (!dialog || beingAnswered.contains(dialog))
        return;
    const auto answer = answers().front();
    answers().pop_front();
    beingAnswered.append(dialog);
    if (const QString error = messageOf([&] { answer(*dialog); }); !error.isEmpty()) {
        QTest::qFail(qPrintable(error), __FILE__, __LINE__);
        dialog->reject();
    }
    beingAnswered.removeOne(dialog);
}

/// QTest::keyClicks knows only ASCII.
void typeInto(QWidget &field, const QString &text)
{
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Delete);
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, QString(letter), Qt::NoModifier);
}

} // namespace

QWidget *findWidget(QWidget &root, const QString &name, const QMetaObject &type)
{
    QCoreApplication::processEvents();
    for (QWidget *widget : root.findChildren<QWidget *>()) {
        if (type.cast(widget) && widget->isVisible() && isNamed(*widget, name))
            return widget;
    }
    throw Error(u"No visible %1 is named \"%2\""_s.arg(QLatin1String(type.className()), name));
}

void click(QWidget &root, const QString &name)
{
    for (QTabBar *tabs : root.findChildren<QTabBar *>()) {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->isVisible() && plain(tabs->tabText(tab)) == plain(name)) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
                return;
            }
        }
    }
    auto &button = find<QAbstractButton>(root, name);
    // A check box answers only on its mark and its text.
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
}

void type(QWidget &root, const QString &name, const QString &text)
{
    QWidget &field = find(root, name);
    typeInto(field, text);
    QTest::keyClick(&field, Qt::Key_Tab);
}

void choose(QWidget &root, const QString &name, const QString &entry)
{
    auto &list = find<QComboBox>(root, name);
    const int wanted = list.findText(entry, Qt::MatchStartsWith);
    if (wanted < 0)
        throw Error(u"\"%1\" has no entry \"%2\""_s.arg(name, entry));
    for (int steps = std::abs(wanted - list.currentIndex()); steps > 0 && list.currentIndex() != wanted; --steps)
        QTest::keyClick(&list, wanted > list.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
}

void onNextDialog(const std::function<void(QDialog &)> &answer)
{
    answers().push_back(answer);
    if (answers().size() == 1)
        QTimer::singleShot(0, qApp, answerWhenOpen);
}

void pickFile(const QString &path)
{
    onNextDialog([path](QDialog &dialog) {
        auto *name = dialog.findChild<QLineEdit *>(u"fileNameEdit"_s);
        if (!name)
            throw Error(u"\"%1\" is not a file dialog"_s.arg(dialog.windowTitle()));
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

Driver::Driver()
{
    QCoreApplication::setOrganizationName(u"Plumbline"_s);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path(u"settings"_s));
    qputenv("XDG_DATA_HOME", path(u"data"_s).toUtf8());
    QLocale::setDefault(QLocale::c());
    applyTheme(Theme::Light);
    restart();
}

Driver::~Driver()
{
    answers().clear();
}

void Driver::restart()
{
    m_window.reset();
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1366, 768);
    m_window->show();
    QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
}

void Driver::press(const QKeySequence &keys)
{
    // Shortcuts reach only the active window, and without a window manager nothing else activates it.
    m_window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    QTest::keySequence(m_window->focusWidget() ? m_window->focusWidget() : m_window.get(), keys);
}

void Driver::drop(const QStringList &paths)
{
    QList<QUrl> urls;
    for (const QString &path : paths)
        urls.append(QUrl::fromLocalFile(path));
    QMimeData content;
    content.setUrls(urls);
    const QPoint middle = m_window->rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &content, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window.get(), &enter);
    QDropEvent release(middle, Qt::CopyAction, &content, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window.get(), &release);
    waitForJobs();
}

void Driver::waitForJobs()
{
    do {
        QVERIFY(QTest::qWaitFor([&] { return !document().jobs().isBusy(); }, 300'000));
        QTest::qWait(10);
    } while (document().jobs().isBusy());
}

QString Driver::message()
{
    for (const Banner *banner : m_window->findChildren<Banner *>()) {
        if (banner->accessibleName() == u"Message")
            return banner->text();
    }
    return {};
}

void Driver::screenshot(const QString &name)
{
    const QString folder = qEnvironmentVariable("PLUMBLINE_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    QTest::qWait(200);
    QWidget *top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_window.get();
    QVERIFY(top->grab().save(QDir(folder).filePath(name + QStringLiteral(".png"))));
}

} // namespace plumbline::test
