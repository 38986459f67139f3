#pragma once

#include "models/live/source.h"

namespace plumbline::test {

/// Polls a source as a Receiver does, and keeps all that it delivers, also over restarts.
class Collector {
public:
    explicit Collector(std::function<std::unique_ptr<Source>()> open);

    /// As after a kill: the source is dropped without another poll, and a new one recalls its marks.
    void restart();
    void close() { m_source.reset(); }
    /// Gives up after 20 seconds. The poll that satisfies the condition is the last.
    bool pollUntil(const std::function<bool()> &condition);
    bool pollUntilItems(Index count);
    /// Long enough for anything that is on its way.
    void pollAWhile(int milliseconds = 100);

    QString obstacle() const { return m_source->obstacle(); }
    std::vector<double> column(const QString &name) const;

    Delivery all;
    QByteArrayList marks;

private:
    void poll();

    std::function<std::unique_ptr<Source>()> m_open;
    std::unique_ptr<Source> m_source;
};

/// An empty table of number columns.
Table numberColumns(const QStringList &names);
/// first, first + 1, ..., last.
std::vector<double> sequence(int first, int last);
void appendToFile(const QString &path, const QByteArray &bytes);

} // namespace plumbline::test
