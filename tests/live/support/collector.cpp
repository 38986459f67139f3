#include "tests/live/support/collector.h"

#include "tests/support/support.h"

#include <numeric>

namespace plumbline::test {

Collector::Collector(std::function<std::unique_ptr<Source>()> open) : m_open(std::move(open)), m_source(m_open()) {}

void Collector::restart()
{
    close();
    m_source = m_open();
    for (auto mark = marks.crbegin(); mark != marks.crend() && m_source->recall(*mark);)
        ++mark;
}

void Collector::poll()
{
    QTest::qWait(1);
    const Delivery delivery = m_source->poll();
    all.arrival.rows.append(delivery.arrival.rows);
    all.arrival.files += delivery.arrival.files;
    all.malformed += delivery.malformed;
    all.gaps += delivery.gaps;
    if (!delivery.mark.isEmpty())
        marks.append(delivery.mark);
}

bool Collector::pollUntil(const std::function<bool()> &condition)
{
    for (const QDeadlineTimer deadline(20'000); !condition() && !deadline.hasExpired();)
        poll();
    return condition();
}

bool Collector::pollUntilItems(Index count)
{
    return pollUntil([&] { return all.itemCount() >= count; });
}

void Collector::pollAWhile(int milliseconds)
{
    const QDeadlineTimer end(milliseconds);
    int polls = 0;
    pollUntil([&] { return ++polls > 10 && end.hasExpired(); });
}

std::vector<double> Collector::column(const QString &name) const
{
    return all.arrival.rows.column(name).values.toVector();
}

Table numberColumns(const QStringList &names)
{
    Table table;
    for (const QString &name : names)
        table.columns.push_back({name});
    return table;
}

std::vector<double> sequence(int first, int last)
{
    std::vector<double> values(last - first + 1);
    std::iota(values.begin(), values.end(), first);
    return values;
}

void appendToFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::Append) || file.write(bytes) != bytes.size())
        throw Error(file.errorString());
}

} // namespace plumbline::test
