#include "models/live/address.h"
#include "models/live/jsonrows.h"
#include "tests/live/support/collector.h"
#include "tests/support/support.h"

using namespace plumbline;
using namespace plumbline::test;

class TestAddress : public QObject {
    Q_OBJECT

private slots:
    void textParsesToTheSameAddress_data()
    {
        QTest::addColumn<QString>("text");
        for (const QString &text :
             {u"file:/data/线 4/what?#100%.csv"_s, u"file:/data/log.csv?from=end&encoding=GB18030"_s,
              u"folder:/camera?settle=2.5"_s, u"mqtt://broker:1883/plant/+/shots/#"_s,
              u"mqtts://a%40b@[::1]:8883/x%20y?ca=/etc/ca.pem&field=T%20%26%20p@data.0.v"_s,
              u"modbus://plc:502?counter=holding:0:u16&column=p@input:10:f32:0.1:-5"_s})
            QTest::newRow(qPrintable(text)) << text;
    }

    void textParsesToTheSameAddress()
    {
        QFETCH(QString, text);
        QCOMPARE(Address::parse(text).text(), text);
    }

    void partsAreDecoded()
    {
        const Address address = Address::parse(u"mqtts://ann:p%2Fw@broker/line/#?field=a%20b@x.y"_s);
        QCOMPARE(address.port, 8883);
        QCOMPARE(address.user, u"ann");
        QCOMPARE(address.password, u"p/w");
        QCOMPARE(address.path, u"line/#");
        QCOMPARE(address.option(u"field"), u"a b@x.y");
        QCOMPARE(Address::parse(u"file:///data/a%20b.csv"_s).path, u"/data/a b.csv");
    }

    void passwordIsInNoText()
    {
        const Address address = Address::parse(u"mqtt://ann:hunter2@broker/line"_s);
        QCOMPARE(address.text(), u"mqtt://ann@broker:1883/line");
        QCOMPARE(address.name(), u"mqtt://broker:1883/line");
        for (const QString &bad : {u"mqtt://ann:hunter2@broker"_s, u"mqtt://ann:1/hunter2@broker/line"_s,
                                   u"mqtt://ann:hunter2?x@broker/line"_s, u"mqtt://ann:1?hunter2@broker/line"_s,
                                   u"mqt://ann:hunter2@broker/line"_s, u"mqtt://broker/line?password=hunter2"_s}) {
            const QString error = errorOf([&] { Address::parse(bad); });
            QVERIFY2(!error.isEmpty() && !error.contains(u"hunter2"), qPrintable(bad + error));
        }
    }

    void nonsenseIsRefused()
    {
        for (const QString &bad :
             {u"log.csv"_s, u"file:"_s, u"file:a.csv?from=middle"_s, u"folder:a?settle=-1"_s, u"mqtt://h:70000/t"_s,
              u"mqtt://h/a#b"_s, u"mqtt://h/t?ca=ca.pem"_s, u"modbus://plc"_s, u"modbus://plc?column=p@coil:1:u16"_s,
              u"modbus://plc?column=p@holding:65535:f32"_s,
              u"modbus://plc?column=p@input:1:u16&column=p@input:2:u16"_s})
            QVERIFY2(!errorOf([&] { Address::parse(bad); }).isEmpty(), qPrintable(bad));
    }

    void resultsCannotComeBackAsData()
    {
        const auto refusal = [](const QString &target, const QString &source) {
            return errorOf([&] { requirePublishable(Address::parse(target), {Address::parse(source)}); });
        };
        QCOMPARE(refusal(u"mqtt://h/line/out"_s, u"mqtt://h/line/in"_s), QString());
        VERIFY_CONTAINS(refusal(u"mqtt://h/line/out"_s, u"mqtt://h/line/#"_s), u"come back");
        VERIFY_CONTAINS(refusal(u"mqtt://h/line"_s, u"mqtt://h/line/+"_s), u"line/alarms");
        VERIFY_CONTAINS(refusal(u"file:a"_s, u"file:b"_s), u"MQTT");
    }

    void jsonFieldsBecomeCells()
    {
        Table columns = numberColumns({u"a"_s, u"b"_s});
        columns.columns.push_back({.name = u"id"_s, .kind = ColumnKind::Text});
        columns.columns.push_back({.name = u"t"_s, .kind = ColumnKind::Time});
        JsonRows rows(columns, {u"b@data.1.v"_s});
        rows.add(R"({"A": 0.1, "data": [{}, {"v": "2.5"}], "id": 9007199254740993, "t": "2021-10-05T10:33:00Z"})");
        rows.add(R"([{"a": NaN, "id": "x"}, {"a": true, "t": 1633429980}])");
        const Table table = rows.take();
        QCOMPARE(table.rowCount(), 3);
        QCOMPARE(jsonOfRow(table, 0), R"({"a":0.1,"b":2.5,"id":"9007199254740993","t":"2021-10-05T10:33:00"})");
        QCOMPARE(jsonOfRow(table, 1), R"({"a":null,"b":null,"id":"x","t":null})");
        QCOMPARE(jsonOfRow(table, 2), R"({"a":1,"b":null,"id":null,"t":"2021-10-05T10:33:00"})");
    }

    void jsonTimesComeOnTheirColumnsClock()
    {
        JsonRows rows({{{.name = u"t"_s, .kind = ColumnKind::Time, .unit = u"UTC+02:00"_s}}}, {});
        rows.add(R"([{"t": "2021-10-31T02:30+01:00"}, {"t": 1635643800}])");
        const Column times = rows.take().columns.front();
        QCOMPARE(times.text(0), u"2021-10-31T03:30:00");
        QCOMPARE(times.text(1), u"2021-10-31T03:30:00");
    }

    void malformedJsonAddsNothing()
    {
        JsonRows rows(numberColumns({u"a"_s, u"b"_s}), {});
        for (const QByteArray &bad :
             QByteArrayList{"", "7", "{\"a\": 1", "[]", "{}", R"({"c": 1})", R"({"a": 1, "b": "hot"})", R"({"a": [1]})",
                            R"({"a": "1,234"})", R"([{"a": 1}, 2])"})
            QVERIFY2(!errorOf([&] { rows.add(bad); }).isEmpty(), bad.constData());
        rows.add(R"({"b": "0,435", "a": 3})");
        const Table table = rows.take();
        QCOMPARE(table.rowCount(), 1);
        QCOMPARE(jsonOfRow(table, 0), R"({"a":3,"b":0.435})");
    }
};

QTEST_GUILESS_MAIN(TestAddress)
#include "tst_address.moc"
