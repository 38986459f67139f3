#include "models/live/registermap.h"
#include "models/table/clocks.h"
#include "tests/live/support/broker.h"
#include "tests/live/support/collector.h"
#include "tests/support/support.h"

#include <QModbusTcpServer>

#include <set>

using namespace plumbline;
using namespace plumbline::test;

namespace {

/// A real Modbus server on loopback, with its cycle counter in holding register 0.
class Plc : public QModbusTcpServer {
public:
    Plc()
    {
        setMap({{QModbusDataUnit::HoldingRegisters, {QModbusDataUnit::HoldingRegisters, 0, 20}},
                {QModbusDataUnit::InputRegisters, {QModbusDataUnit::InputRegisters, 0, 20}}});
        setServerAddress(1);
        setConnectionParameter(NetworkAddressParameter, u"127.0.0.1"_s);
        setConnectionParameter(NetworkPortParameter, m_port);
        connectDevice();
    }

    void finishCycle(quint16 count)
    {
        setData(QModbusDataUnit::InputRegisters, 3, count);
        setData(QModbusDataUnit::HoldingRegisters, 0, count);
    }

    Collector read(const QString &options = u"counter=holding:0:u16&column=n@input:3:u16"_s) const
    {
        const Address address = Address::parse(u"modbus://127.0.0.1:%1?poll=0.01&"_s.arg(m_port) + options);
        return Collector(
            [address] { return makeModbusSource(address, {{{.name = u"time"_s, .kind = ColumnKind::Time}}}); });
    }

    std::set<int> functionsAsked;
    std::function<void()> afterRequest;

protected:
    QModbusResponse processRequest(const QModbusPdu &request) override
    {
        functionsAsked.insert(request.functionCode());
        const QModbusResponse response = QModbusTcpServer::processRequest(request);
        if (afterRequest)
            afterRequest();
        return response;
    }

private:
    int m_port = freePort();
};

bool seesCounter(Collector &collector)
{
    return collector.pollUntil([&] { return !collector.marks.isEmpty(); });
}

} // namespace

class TestModbus : public QObject {
    Q_OBJECT

private slots:
    void wordsBecomeNumbers()
    {
        const auto value = [](const QString &place, std::vector<quint16> words,
                              WordOrder order = WordOrder::HighFirst) {
            return Register::parse(u"input:0:"_s + place).value(words, order);
        };
        QCOMPARE(value(u"u16"_s, {0xfffe}), 65534.0);
        QCOMPARE(value(u"i16:0.5:10"_s, {0xfffe}), 9.0);
        QCOMPARE(value(u"u32"_s, {1, 2}), 65538.0);
        QCOMPARE(value(u"i32"_s, {0xfffe, 0xffff}, WordOrder::LowFirst), -2.0);
        QCOMPARE(value(u"f32"_s, {0xc020, 0}), -2.5);
        QCOMPARE(value(u"f64"_s, {0, 0, 0, 0x3ff8}, WordOrder::LowFirst), 1.5);
        QVERIFY(std::isnan(value(u"f32"_s, {0x7f80, 0})));
    }

    void eachCycleGivesOneRowAndNothingIsWritten()
    {
        Plc plc;
        plc.setData(QModbusDataUnit(QModbusDataUnit::HoldingRegisters, 10, {0, 0x4020, 250}));
        Collector collector = plc.read(u"counter=holding:0:u16&words=low-first&column=n@input:3:u16"
                                       "&column=p@holding:10:f32&column=t@holding:12:i16:0.1"_s);
        QVERIFY(seesCounter(collector));
        for (quint16 cycle = 1; cycle <= 3; ++cycle) {
            plc.finishCycle(cycle);
            QVERIFY(collector.pollUntilItems(cycle));
            collector.restart();
            collector.pollAWhile();
        }
        QCOMPARE(collector.column(u"n"_s), sequence(1, 3));
        QCOMPARE(collector.column(u"p"_s), std::vector(3, 2.5));
        QCOMPARE(collector.column(u"t"_s), std::vector(3, 25.0));
        QCOMPARE(collector.all.gaps, QStringList());
        QCOMPARE(plc.functionsAsked, (std::set<int>{QModbusPdu::ReadHoldingRegisters, QModbusPdu::ReadInputRegisters}));
    }

    void aRowNeverMixesTwoCycles()
    {
        Plc plc;
        Collector collector = plc.read(u"counter=holding:0:u16&column=c@holding:0:u16&column=n@input:3:u16"_s);
        QVERIFY(seesCounter(collector));
        int requests = 0;
        plc.afterRequest = [&] { plc.finishCycle(quint16(++requests / 7)); };
        QVERIFY(collector.pollUntilItems(6));
        QCOMPARE(collector.column(u"n"_s), collector.column(u"c"_s));
    }

    void missedCyclesAreAGapButAWrapIsNot()
    {
        Plc plc;
        plc.finishCycle(65535);
        Collector collector = plc.read();
        QVERIFY(seesCounter(collector));
        plc.finishCycle(0);
        QVERIFY(collector.pollUntilItems(1));
        plc.disconnectDevice();
        QVERIFY(collector.pollUntil([&] { return !collector.obstacle().isEmpty(); }));
        plc.finishCycle(5);
        QVERIFY(plc.connectDevice());
        QVERIFY(collector.pollUntilItems(2));
        QCOMPARE(collector.obstacle(), QString());
        QCOMPARE(collector.all.gaps, QStringList(u"The cycle counter went from 0 to 5; cycles not seen: 4."_s));
    }

    void withoutACounterEachPollIsARow()
    {
        Plc plc;
        plc.finishCycle(9);
        Collector collector = plc.read(u"column=n@input:3:u16"_s);
        QVERIFY(collector.pollUntilItems(3));
        QCOMPARE(collector.column(u"n"_s), std::vector(3, 9.0));
        COMPARE_NEAR(collector.column(u"time"_s).back(), wallClockNow(), 60e3);
    }

    void aMissingRegisterIsNamed()
    {
        const Plc plc;
        Collector collector = plc.read(u"column=n@holding:500:f32"_s);
        VERIFY_CONTAINS(errorOf([&] { collector.pollUntilItems(1); }), u"from 500 to 501");
    }
};

QTEST_GUILESS_MAIN(TestModbus)
#include "tst_modbus.moc"
