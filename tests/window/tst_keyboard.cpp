#include "app/window/studylist.h"
#include "tests/support/gui/driver.h"
#include "widgets/common/sidepanel.h"
#include "widgets/common/workspace.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFocusFrame>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>

using namespace plumbline;
using namespace plumbline::test;

namespace {

/// Qt's own parts of a control, such as a tab bar's arrows, are named and reached through it.
bool isPartOfAnother(const QWidget &widget)
{
    const QWidget *parent = widget.parentWidget();
    return qobject_cast<const QTabBar *>(parent) || qobject_cast<const QComboBox *>(parent) ||
           qobject_cast<const QLineEdit *>(parent) || qobject_cast<const QAbstractSpinBox *>(parent) ||
           qobject_cast<const QAbstractItemView *>(parent);
}

bool isControl(const QWidget &widget)
{
    const std::array types{
        "QAbstractButton",   "QComboBox",      "QSlider", "QAbstractSpinBox",      "QLineEdit",
        "QAbstractItemView", "QPlainTextEdit", "QTabBar", "plumbline::FigureView", "plumbline::burn::ImageCanvas"};
    return widget.isVisible() && widget.isEnabled() && !isPartOfAnother(widget) &&
           std::any_of(types.begin(), types.end(), [&](const char *type) { return widget.inherits(type); });
}

QString nameOf(const QWidget &widget)
{
    if (const auto *button = qobject_cast<const QAbstractButton *>(&widget);
        button && widget.accessibleName().isEmpty())
        return button->text();
    return qobject_cast<const QTabWidget *>(widget.parentWidget()) && widget.inherits("QTabBar")
               ? widget.parentWidget()->accessibleName()
               : widget.accessibleName();
}

bool showsFocus(QWidget &widget)
{
    const auto rings = widget.window()->findChildren<QFocusFrame *>();
    return !widget.visibleRegion().isEmpty() && std::any_of(rings.begin(), rings.end(), [&](const QFocusFrame *ring) {
        return ring->widget() == &widget && ring->isVisible();
    });
}

/// Presses Tab, and then Shift+Tab, all the way round the window. Gives a line for each fault.
QStringList faultsOf(QWidget &window)
{
    constexpr int mostPresses = 300;
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        return {u"The window cannot be activated"_s};
    QStringList faults;
    const auto note = [&](const QWidget &widget, const char *fault) {
        faults.append(u"%1 “%2” in %3 %4"_s.arg(QLatin1String(widget.metaObject()->className()), nameOf(widget),
                                                QLatin1String(widget.parent()->metaObject()->className()),
                                                QLatin1String(fault)));
    };
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
        QSet<QWidget *> reached;
        for (int presses = 0;; ++presses) {
            if (presses == mostPresses)
                return {u"Tab is trapped in “%1”"_s.arg(window.windowTitle())};
            QWidget *before = window.focusWidget();
            QTest::keyClick(before ? before : &window, key);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
            QWidget *stop = window.focusWidget();
            // A page of the manual takes a press for each of its links.
            if (stop == before)
                continue;
            if (reached.contains(stop))
                break;
            reached.insert(stop);
            if (nameOf(*stop).isEmpty())
                note(*stop, "has no name");
            if (!showsFocus(*stop))
                note(*stop, "does not show the focus");
        }
        for (QWidget *widget : window.findChildren<QWidget *>()) {
            // One of a group of radio buttons takes the focus for all.
            if (widget->window() == &window && isControl(*widget) && !reached.contains(widget) &&
                !widget->inherits("QRadioButton"))
                note(*widget, "is not reached by Tab");
        }
    }
    faults.removeDuplicates();
    return faults;
}

void unfoldOptions(QWidget &root)
{
    for (const SidePanel *panel : root.findChildren<SidePanel *>()) {
        for (QToolButton *header : panel->findChildren<QToolButton *>()) {
            if (header->arrowType() == Qt::RightArrow)
                QTest::keyClick(header, Qt::Key_Space);
        }
    }
    QCoreApplication::processEvents();
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

    Driver m_driver;
    QStringList m_faults;

    MainWindow &window() { return m_driver.window(); }

    /// Walks the window on each of the tabs that show, and on each of the tabs within those.
    void walkTabs(QList<QTabBar *> outer = {})
    {
        m_driver.waitForJobs();
        QList<QTabBar *> bars = window().findChildren<QTabBar *>();
        bars.removeIf([&](QTabBar *bar) { return !bar->isVisible() || outer.contains(bar); });
        if (bars.isEmpty()) {
            m_faults += faultsOf(window());
            return;
        }
        QTabBar *bar = *std::min_element(bars.begin(), bars.end(), [this](QTabBar *a, QTabBar *b) {
            return a->mapTo(&window(), QPoint()).y() < b->mapTo(&window(), QPoint()).y();
        });
        outer.append(bar);
        for (int tab = bar->count() - 1; tab >= 0; --tab) {
            bar->setCurrentIndex(tab);
            walkTabs(outer);
        }
    }

    /// Walks the dialog that `open` opens, with each choice of its first list, and leaves it with Esc.
    void walkDialog(const std::function<void()> &open)
    {
        bool wasOpened = false;
        onNextDialog([&](QDialog &dialog) {
            wasOpened = true;
            QTest::qWait(300);
            unfoldOptions(dialog);
            m_faults += faultsOf(dialog);
            auto *list = dialog.findChild<QComboBox *>();
            for (int entry = 1; list && dialog.inherits("plumbline::ConnectDialog") && entry < list->count(); ++entry) {
                QTest::keyClick(list, Qt::Key_Down);
                m_faults += faultsOf(dialog);
            }
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Escape);
            if (dialog.isVisible()) {
                m_faults.append(u"Esc does not close “%1”"_s.arg(dialog.windowTitle()));
                dialog.reject();
            }
        });
        open();
        QVERIFY(wasOpened);
    }

    void walkDialogOf(const QString &button)
    {
        walkDialog([&] { QTest::keyClick(&find<QAbstractButton>(window(), button), Qt::Key_Space); });
    }

    void showStudy(std::size_t position) { window().showStudy(m_driver.study<Study>(position).id); }

private slots:
    void cleanup()
    {
        m_faults.removeDuplicates();
        for (const QString &fault : std::as_const(m_faults))
            qWarning().noquote() << fault;
        QCOMPARE(std::exchange(m_faults, {}).size(), 0);
    }

    void theWalkFindsFaults()
    {
        QWidget form;
        const auto field = [&](const QString &name, int place) {
            auto *edit = new QPlainTextEdit(&form);
            edit->setAccessibleName(name);
            edit->setTabChangesFocus(true);
            edit->setGeometry(0, 50 * place, 100, 40);
            return edit;
        };
        field({}, 0);
        field(u"Skipped"_s, 1)->setFocusPolicy(Qt::ClickFocus);
        field(u"Sound"_s, 2);
        form.show();
        QCOMPARE(faultsOf(form), (QStringList{u"QPlainTextEdit “” in QWidget has no name"_s,
                                              u"QPlainTextEdit “Skipped” in QWidget is not reached by Tab"_s}));
    }

    void anEmptyStudyOffersItsImportFirst()
    {
        m_faults += faultsOf(window());
        for (const QString &kind : {u"Dimensions"_s, u"Burns"_s, u"Control"_s}) {
            find(window(), kind).setFocus();
            m_driver.press(Qt::Key_Return);
            QVERIFY(window().currentWorkspace()->isAncestorOf(window().focusWidget()));
            m_faults += faultsOf(window());
            m_driver.press(QKeySequence::Undo);
        }
    }

    void everyControlOfTheWorkspacesIsNamedAndReached()
    {
        window().projectActions().openExample();
        m_driver.waitForJobs();
        for (std::size_t position = 0; position < 3; ++position) {
            showStudy(position);
            unfoldOptions(window());
            if (position == 2)
                QTest::keyClick(&find(window(), u"Alarm list"_s), Qt::Key_Down);
            walkTabs();
        }
    }

    void soIsEveryControlOfTheDialogs()
    {
        const QString table = writeFile(m_driver.path(u"shots.csv"_s), "shot,a\n1,5\n2,3\n");
        showStudy(2);
        for (const QString &button : {u"Acknowledge…"_s, u"Connect…"_s, u"Type a measurement…"_s, u"Report…"_s})
            walkDialogOf(button);
        walkDialog([&] { m_driver.drop({table}); });
        showStudy(1);
        walkDialogOf(u"Add…"_s);
        showStudy(0);
        walkDialog([&] { m_driver.drop({table}); });
        m_driver.press(QKeySequence::HelpContents);
        QWidget *manual = find(window(), u"Manual"_s).window();
        m_faults += faultsOf(*manual);
        manual->close();
    }

    void contextMenusNeedNoMenuKey()
    {
        for (const auto &[name, entry] :
             {std::pair(u"Sizes by shot"_s, u"PNG"_s), std::pair(u"Table of shots"_s, u"CSV"_s)}) {
            QString entries;
            QTimer closer;
            closer.callOnTimeout([&] {
                if (auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget())) {
                    for (const QAction *action : menu->actions())
                        entries += action->text();
                    menu->close();
                }
            });
            closer.start(10);
            find(window(), name).setFocus();
            m_driver.press(Qt::SHIFT | Qt::Key_F10);
            QTRY_VERIFY(entries.contains(entry));
        }
    }

    void oneKeyGoesFromPaneToPane()
    {
        find<StudyList>(window()).setFocus();
        QStringList stops;
        for (int pane = 0; pane < 5; ++pane) {
            m_driver.press(Qt::Key_F6);
            stops.append(nameOf(*window().focusWidget()));
        }
        QCOMPARE(stops, (QStringList{u"Connect"_s, u"Find"_s, u"Views"_s, u"Data"_s, u"Studies"_s}));
    }
};

QTEST_MAIN(KeyboardTest)
#include "tst_keyboard.moc"
