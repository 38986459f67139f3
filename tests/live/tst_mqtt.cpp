#include "tests/live/support/broker.h"
#include "tests/live/support/collector.h"
#include "tests/support/support.h"

using namespace plumbline;
using namespace plumbline::test;

namespace {

QByteArrayList messages(int first, int last)
{
    QByteArrayList list;
    for (int n = first; n <= last; ++n)
        list.append("{\"n\": " + QByteArray::number(n) + '}');
    return list;
}

Collector subscribe(const QString &url)
{
    return Collector([url] { return makeMqttSource(Address::parse(url), numberColumns({u"n"_s}), u"test"_s); });
}

bool connects(Collector &collector)
{
    const bool isConnected = collector.pollUntil([&] { return collector.obstacle().isEmpty(); });
    collector.pollAWhile();
    return isConnected;
}

QString refusalOf(const QString &url)
{
    return errorOf([&] {
        Collector collector = subscribe(url);
        connects(collector);
    });
}

/// A self-signed certificate for the IP address; gives the path without ".pem" or ".key".
QString makeCertificate(const QTemporaryDir &folder, const QString &address)
{
    const QString path = folder.filePath(address);
    runTool(u"openssl"_s, u"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=%1 -addext "
                          "subjectAltName=IP:%1"_s.arg(address)
                                  .split(u' ') +
                              QStringList{u"-out"_s, path + u".pem"_s, u"-keyout"_s, path + u".key"_s});
    return path;
}

QByteArray tlsSettings(const QString &certificate)
{
    return u"allow_anonymous true\ncafile %1.pem\ncertfile %1.pem\nkeyfile %1.key\n"_s.arg(certificate).toUtf8();
}

} // namespace

class TestMqtt : public QObject {
    Q_OBJECT

    static void addProtocols()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("5") << QString();
        QTest::newRow("3.1.1") << u"?protocol=3.1.1"_s;
    }

private slots:
    void aKillBeforeStoringLosesNothing_data() { addProtocols(); }
    void aKillBeforeStoringLosesNothing()
    {
        QFETCH(QString, options);
        const Broker broker;
        Collector collector = subscribe(broker.url() + options);
        QVERIFY(connects(collector));
        const QByteArrayList stored = collector.marks;
        broker.publish(messages(1, 50));
        QVERIFY(collector.pollUntilItems(1));

        collector.all = {};
        collector.marks = stored;
        collector.restart();
        QVERIFY(collector.pollUntilItems(50));
        QCOMPARE(collector.column(u"n"_s), sequence(1, 50));
    }

    void aKillBeforeAcknowledgingDoublesNothing_data() { addProtocols(); }
    void aKillBeforeAcknowledgingDoublesNothing()
    {
        QFETCH(QString, options);
        const Broker broker;
        Collector collector = subscribe(broker.url() + options);
        QVERIFY(connects(collector));
        // Equal readings are still two readings.
        for (int round = 1; round <= 3; ++round) {
            broker.publish(QByteArrayList(15, "{\"n\": 7}"));
            QVERIFY(collector.pollUntilItems(15 * round));
            collector.restart();
        }
        QVERIFY(connects(collector));
        QCOMPARE(collector.all.itemCount(), 45);
        QCOMPARE(collector.all.gaps, QStringList());
    }

    void anOutageLosesNothing_data() { addProtocols(); }
    void anOutageLosesNothing()
    {
        QFETCH(QString, options);
        Broker broker;
        Collector collector = subscribe(broker.url() + options);
        QVERIFY(connects(collector));
        broker.publish(messages(1, 100));
        QVERIFY(collector.pollUntilItems(1));
        broker.stop();
        QVERIFY(collector.pollUntil([&] { return collector.obstacle().contains(u"Trying again"); }));
        broker.start();
        broker.publish(messages(101, 200));
        QVERIFY(collector.pollUntilItems(200));
        collector.pollAWhile();
        QCOMPARE(collector.column(u"n"_s), sequence(1, 200));
        QCOMPARE(collector.all.gaps, QStringList());
    }

    void aForgottenSessionIsAGap()
    {
        Broker broker;
        broker.stop();
        Collector collector = subscribe(broker.url());
        collector.pollAWhile();
        VERIFY_CONTAINS(collector.obstacle(), u"Trying again");
        for (int round = 0; round < 2; ++round) {
            broker.start();
            QVERIFY(connects(collector));
            broker.publish(messages(1, 3));
            QVERIFY(collector.pollUntilItems(3 + 3 * round));
            QCOMPARE(collector.all.gaps.size(), round);
            broker.stop();
            broker.forgetSessions();
            QVERIFY(collector.pollUntil([&] { return !collector.obstacle().isEmpty(); }));
        }
    }

    void anOverflowingQueueIsAGap()
    {
        const Broker broker("allow_anonymous true\nmax_queued_messages 30\n");
        Collector collector = subscribe(broker.url());
        QVERIFY(connects(collector));
        collector.close();
        broker.publish(messages(1, 100));
        collector.restart();
        QVERIFY(connects(collector));
        const Index kept = collector.all.itemCount();
        broker.publish(messages(101, 101));
        QVERIFY(collector.pollUntilItems(kept + 1));
        VERIFY_CONTAINS(collector.all.gaps.join(u' '), u"about %1 messages"_s.arg(100 - kept));
    }

    void malformedAndRetainedMessagesAreSkipped()
    {
        const Broker broker;
        broker.publish(messages(99, 99), {u"-r"_s});
        Collector collector = subscribe(broker.url(u"line/#"_s));
        QVERIFY(connects(collector));
        broker.publish(messages(1, 2) + QByteArrayList{"<b>oops"} + messages(3, 4));
        QVERIFY(collector.pollUntilItems(4));
        QCOMPARE(collector.column(u"n"_s), sequence(1, 4));
        QCOMPARE(collector.all.malformed.size(), 1);
        VERIFY_CONTAINS(collector.all.malformed.front(), u"<b>oops");
    }

    void thePasswordIsChecked()
    {
        const QTemporaryDir folder;
        const QString users = folder.filePath(u"users"_s);
        runTool(u"mosquitto_passwd"_s, {u"-c"_s, u"-b"_s, users, u"ann"_s, u"right"_s});
        const Broker broker("password_file " + users.toUtf8() + '\n');
        QCOMPARE(refusalOf(broker.url().replace(u"//"_s, u"//ann:right@"_s)), QString());
        for (const QString &options : {QString(), u"?protocol=3.1.1"_s}) {
            const QString refusal = refusalOf(broker.url().replace(u"//"_s, u"//ann:wrong@"_s) + options);
            VERIFY_CONTAINS(refusal, u"password");
            QVERIFY(!refusal.contains(u"wrong"));
        }
    }

    void theCertificateIsChecked()
    {
        const QTemporaryDir folder;
        const QString ours = makeCertificate(folder, u"127.0.0.1"_s);
        const QString anotherHosts = makeCertificate(folder, u"127.0.0.2"_s);
        const auto url = [](const Broker &broker) { return broker.url().replace(u"mqtt"_s, u"mqtts"_s); };

        const Broker broker(tlsSettings(ours));
        Collector collector = subscribe(url(broker) + u"?ca=%1.pem"_s.arg(ours));
        QVERIFY(connects(collector));
        broker.publish(messages(1, 30), {u"--cafile"_s, ours + u".pem"_s});
        QVERIFY(collector.pollUntilItems(30));
        VERIFY_CONTAINS(refusalOf(url(broker)), u"certificate");
        VERIFY_CONTAINS(refusalOf(url(broker) + u"?ca=%1.pem"_s.arg(anotherHosts)), u"certificate");

        const Broker misnamed(tlsSettings(anotherHosts));
        VERIFY_CONTAINS(refusalOf(url(misnamed) + u"?ca=%1.pem"_s.arg(anotherHosts)), u"certificate");
    }
};

QTEST_GUILESS_MAIN(TestMqtt)
#include "tst_mqtt.moc"
