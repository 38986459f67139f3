#include "models/live/livehub.h"
#include "models/project/projectfile.h"
#include "models/studies/burn/burnstudy.h"
#include "tests/live/support/broker.h"
#include "tests/live/support/collector.h"
#include "tests/live/support/line.h"
#include "tests/live/window/pickfrommenu.h"
#include "widgets/common/banner.h"
#include "widgets/live/connectdialog.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVirtualObject>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

using namespace plumbline;
using namespace plumbline::test;

namespace {

/// A session bus of the test's own, on which this stands in for the desktop's notification service.
class Desktop : public QDBusVirtualObject {
public:
    Desktop()
    {
        const QString address = u"unix:path="_s + m_folder.filePath(u"bus"_s);
        m_bus.start(u"dbus-daemon"_s, {u"--session"_s, u"--print-address"_s, u"--address="_s + address});
        m_bus.waitForReadyRead();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
        QDBusConnection connection = QDBusConnection::connectToBus(address, u"desktop"_s);
        connection.registerVirtualObject(u"/org/freedesktop/Notifications"_s, this);
        connection.registerService(u"org.freedesktop.Notifications"_s);
    }

    ~Desktop() override
    {
        m_bus.terminate();
        m_bus.waitForFinished();
    }

    QString introspect(const QString &) const override { return {}; }

    bool handleMessage(const QDBusMessage &call, const QDBusConnection &) override
    {
        if (call.member() == u"Notify" && call.signature() == u"susssasa{sv}i")
            QMetaObject::invokeMethod(this, [this, call] { titles.append(call.arguments().at(3).toString()); });
        return true;
    }

    QStringList titles;

private:
    QTemporaryDir m_folder;
    QProcess m_bus;
};

void capture(QWidget &widget, const QString &name)
{
    if (const QString folder = qEnvironmentVariable("PLUMBLINE_SCREENSHOTS"); !folder.isEmpty())
        widget.grab().save(folder + u'/' + name + u".png"_s);
}

} // namespace

class TestLiveWindow : public QObject {
    Q_OBJECT

    Desktop m_desktop;
    std::optional<Driver> m_driver;

    QWidget &window() { return m_driver->window(); }
    QString phase() { return find<QLabel>(window(), u"Connection"_s).text().mid(2); }
    Index received() { return m_driver->study<Study>().itemCount() - baselineRows; }

    void connectToFile(const QString &path)
    {
        onNextDialog([=](QDialog &dialog) {
            type(dialog, u"File"_s, path);
            capture(dialog, u"live-connect-file"_s);
            click(dialog, u"Connect"_s);
        });
        click(window(), u"Connect"_s);
    }

    void openSavedChart()
    {
        m_driver->document().open(saveChartProject(m_driver->path(u"line.plumb"_s)));
        m_driver->waitForJobs();
    }

private slots:
    void init() { m_driver.emplace(); }
    void cleanup() { m_driver.reset(); }

    void anUnsavedProjectReplaysWithPauseStepAndSpeed()
    {
        m_driver->document().reset({{fittedChart()}});
        m_driver->waitForJobs();
        m_driver->screenshot(u"live-idle"_s);
        pickFile(writeFile(m_driver->path(u"new.csv"_s), csvOf(processRows(0, 2000), true)));
        onNextDialog([&](QDialog &dialog) {
            QTRY_VERIFY(find<QPushButton>(dialog, u"Import"_s).isEnabled());
            click(dialog, u"Import"_s);
        });
        click(window(), u"Replay"_s);
        QTRY_VERIFY(received() >= 2);
        click(window(), u"Pause"_s);
        QCOMPARE(phase(), u"Paused");
        QTest::qWait(200);
        const Index paused = received();
        click(window(), u"Step"_s);
        QTRY_COMPARE(received(), paused + 1);
        m_driver->screenshot(u"live-replay"_s);
        choose(window(), u"Speed"_s, u"Full speed"_s);
        click(window(), u"Resume"_s);
        QTRY_COMPARE(received(), 2000);
        QTRY_COMPARE(phase(), u"Not connected");
        m_driver->press(QKeySequence::Undo);
        QCOMPARE(received(), 0);
    }

    void theRowsAfterTheBaselineReplayInACopy()
    {
        const auto chart = fittedChart();
        chart->settings.exclusions = {{{20, 25}, u"Start-up"_s}};
        chart->fit({});
        chart->append(processRows(0, 300, 0.5), false, {});
        m_driver->document().reset({{chart}});
        m_driver->waitForJobs();
        pickFromMenu(window(), u"Replay"_s, u"The rows after the baseline, in a copy of this study"_s);
        m_driver->waitForJobs();
        choose(window(), u"Speed"_s, u"Full speed"_s);
        QTRY_COMPARE(m_driver->study<Study>(1).itemCount(), chart->itemCount());
        QCOMPARE(m_driver->study<ControlStudy>(1).history().statistics.back(), chart->history().statistics.back());
        QCOMPARE(received(), 300);
    }

    void anAlarmShowsInBannerDesktopAndOverview()
    {
        openSavedChart();
        const QString log = m_driver->path(u"log.csv"_s);
        connectToFile(log);
        QCOMPARE(phase(), u"Waiting");
        writeFile(log, csvOf(processRows(-50, 0, 0.001), true) + "1,2,3,4,5\n");
        QTRY_COMPARE(phase(), u"Live");
        m_desktop.titles.clear();
        appendToFile(log, csvOf(processRows(0, 10, 4), false));
        QTRY_COMPARE(m_desktop.titles, QStringList(u"Alarm in Line 4"_s));
        VERIFY_CONTAINS(find<Banner>(window(), u"Live alarm"_s).text(), u"Line 4");
        QTest::qWait(150);
        VERIFY_CONTAINS(find<QLabel>(window(), u"Connection details"_s).text(), u"Last sample");
        m_driver->screenshot(u"live-alarm"_s);

        onNextDialog([](QDialog &dialog) {
            capture(dialog, u"live-incidents"_s);
            VERIFY_CONTAINS(find<QTableWidget>(dialog).item(0, 3)->text(), u"1,2,3,4,5");
            dialog.reject();
        });
        click(window(), u"Gaps: 0, malformed: 1"_s);

        pickFromMenu(window(), u"More"_s, u"Live overview"_s);
        QWidget &overview = find(window(), u"Live overview"_s);
        QTRY_VERIFY(find<QAbstractButton>(overview, u"Line 4"_s).accessibleDescription().startsWith(u"ALARM"));
        capture(overview, u"live-overview"_s);
        Banner &banner = find<Banner>(window(), u"Live alarm"_s);
        click(banner, u"Dismiss"_s);
        QVERIFY(banner.isHidden());

        click(window(), u"Stop"_s);
        QTRY_COMPARE(phase(), u"Not connected");
        const QString exported = m_driver->path(u"all.csv"_s);
        pickFile(exported);
        pickFromMenu(window(), u"More"_s, u"Export all data received…"_s);
        m_driver->waitForJobs();
        QCOMPARE(readFile(exported).count('\n'), 61);
    }

    void connectingSavesFirstAndReopeningDoesNotConnect()
    {
        m_driver->document().reset({{fittedChart()}});
        m_driver->waitForJobs();
        const Broker broker;
        const QString project = m_driver->path(u"line.plumb"_s);
        onNextDialog([&](QDialog &dialog) {
            choose(dialog, u"Source"_s, u"A Modbus TCP device"_s);
            capture(dialog, u"live-connect-modbus"_s);
            choose(dialog, u"Source"_s, u"An MQTT broker"_s);
            type(dialog, u"Broker"_s, u"127.0.0.1"_s);
            type(dialog, u"Port"_s, QString::number(broker.port()));
            click(dialog, u"Connect"_s);
            const QString error = find<Banner>(dialog, u"Error"_s).text();
            type(dialog, u"Topic"_s, u"line/shots"_s);
            type(dialog, u"Password"_s, u"hunter2"_s);
            type(dialog, u"Field of x1"_s, u"data.first"_s);
            capture(dialog, u"live-connect-mqtt"_s);
            click(dialog, u"Connect"_s);
            VERIFY_CONTAINS(error, u"topic");
        });
        onNextDialog([](QDialog &question) { click(question, u"Save"_s); });
        pickFile(project);
        click(window(), u"Connect"_s);
        QTRY_COMPARE(phase(), u"Live");
        broker.publish({R"({"data": {"first": 10.5}, "x2": 10, "x3": 10})"});
        QTRY_COMPARE(received(), 1);
        QCOMPARE(m_driver->study<ControlStudy>().history().rows.column(u"x1"_s).values.back(), 10.5);
        click(window(), u"Stop"_s);
        QTRY_COMPARE(phase(), u"Not connected");
        m_driver->waitForJobs();
        QVERIFY(!readFile(project).contains("hunter2"));

        broker.publish({R"({"x2": 11})"});
        m_driver->restart();
        m_driver->document().open(project);
        m_driver->waitForJobs();
        QCOMPARE(phase(), u"Not connected");
        QCOMPARE(received(), 1);
        onNextDialog([](QDialog &dialog) { click(dialog, u"Connect"_s); });
        click(window(), u"Connect"_s);
        QTRY_COMPARE(received(), 2);
    }

    void aCamerasLotIsAskedFor()
    {
        BurnStudy study;
        study.tags.lot = u"77"_s;
        ConnectDialog dialog(study, &window());
        dialog.show();
        QCOMPARE(dialog.lot(), u"77"_s);
        type(dialog, u"Lot"_s, u"78"_s);
        QCOMPARE(dialog.lot(), u"78"_s);
        QVERIFY(!ConnectDialog(*fittedChart(), &window()).lot());
    }

    void aModbusMapIsEnteredByKeyboardAndShownAgain()
    {
        const auto chart = fittedChart();
        const auto addressAfter = [&](const QString &keys) {
            ConnectDialog dialog(*chart, &window());
            dialog.show();
            choose(dialog, u"Source"_s, u"A Modbus TCP device"_s);
            find(dialog, u"Device"_s).setFocus();
            for (const QChar key : keys)
                QTest::keyClick(dialog.focusWidget(), key.toLatin1());
            dialog.accept();
            return dialog.source().text();
        };
        const QString expected = u"modbus://plc:502?counter=holding:7:u16:1:0&column=x1@input:10:f32:0.5:0"_s;
        chart->connection.source = addressAfter(u"plc\t\t\t\t\t\t7\t\t\t\ti\t10\tf\t0.5"_s);
        QCOMPARE(chart->connection.source, expected);
        QCOMPARE(addressAfter({}), expected);
    }

    void tenClicksOnConnectMakeOneConnection()
    {
        openSavedChart();
        const QString log = writeFile(m_driver->path(u"log.csv"_s), csvOf(processRows(0, 30), true));
        onNextDialog([&](QDialog &dialog) {
            type(dialog, u"File"_s, log);
            QPushButton &connect = find<QPushButton>(dialog, u"Connect"_s);
            for (int i = 0; i < 10; ++i)
                QTest::mouseClick(&connect, Qt::LeftButton);
        });
        click(window(), u"Connect"_s);
        QTRY_COMPARE(received(), 30);
        QTest::qWait(100);
        QCOMPARE(received(), 30);
        QCOMPARE(m_driver->message(), QString());

        onNextDialog([](QDialog &question) { click(question, u"Cancel"_s); });
        QVERIFY(!window().close());
        QCOMPARE(phase(), u"Live");
    }

    void aMeasurementIsTyped()
    {
        openSavedChart();
        onNextDialog([&](QDialog &dialog) {
            const auto closer = qScopeGuard([&] { dialog.reject(); });
            type(dialog, u"x1"_s, u"10,25"_s);
            type(dialog, u"x2"_s, u"ten"_s);
            click(dialog, u"Add"_s);
            VERIFY_CONTAINS(find<Banner>(dialog, u"Answer"_s).text(), u"“ten” in “x2” is not a number");
            capture(dialog, u"live-type"_s);
            type(dialog, u"x3"_s, u"10"_s);
            type(dialog, u"x2"_s, u"10"_s);
            QTest::keyClick(&dialog, Qt::Key_Return);
            QTRY_COMPARE(received(), 1);
            VERIFY_CONTAINS(find<Banner>(dialog, u"Answer"_s).text(), u"Added");
            for (const QString &answer : {u"x1 is wildly off"_s, u"still over its limit"_s}) {
                type(dialog, u"x1"_s, u"9999"_s);
                click(dialog, u"Add"_s);
                QTRY_VERIFY(dialog.findChild<Banner *>()->text().contains(answer));
            }
        });
        click(window(), u"Type a measurement"_s);
        QCOMPARE(m_driver->study<ControlStudy>().history().rows.column(u"x1"_s).values[baselineRows], 10.25);
    }
};

QTEST_MAIN(TestLiveWindow)
#include "tst_livewindow.moc"
