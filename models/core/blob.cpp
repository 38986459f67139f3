#include "models/core/blob.h"

#include "models/core/checksum.h"

#include <map>
#include <mutex>

namespace plumbline {

struct Blob::State {
    explicit State(const QString &sum) : checksum(sum)
    {
        const std::scoped_lock lock(mutex);
        place = all.emplace(checksum, this);
    }
    ~State()
    {
        const std::scoped_lock lock(mutex);
        all.erase(place);
    }
    Q_DISABLE_COPY_MOVE(State)

    static inline std::mutex mutex;
    static inline std::multimap<QString, State *> all;

    const QString checksum;
    std::multimap<QString, State *>::iterator place;
    QByteArray bytes;
    /// Empty while the bytes are in memory.
    Reader reader;
};

Blob::Blob(const QByteArray &bytes) : m_state(std::make_shared<State>(plumbline::checksum(bytes)))
{
    const std::scoped_lock lock(State::mutex);
    m_state->bytes = bytes;
}

Blob::Blob(const QString &checksum, const Reader &reader) : m_state(std::make_shared<State>(checksum))
{
    moveTo(reader);
}

QString Blob::checksum() const
{
    return m_state->checksum;
}

QByteArray Blob::bytes() const
{
    std::unique_lock lock(State::mutex);
    if (!m_state->reader)
        return m_state->bytes;
    const Reader reader = m_state->reader;
    lock.unlock();
    return reader(m_state->checksum);
}

void Blob::moveTo(const Reader &reader) const
{
    const std::scoped_lock lock(State::mutex);
    m_state->reader = reader;
    m_state->bytes.clear();
}

void Blob::bringIntoMemory(const QString &checksum, const std::function<QByteArray()> &read)
{
    std::unique_lock lock(State::mutex);
    if (!State::all.contains(checksum))
        return;
    lock.unlock();
    const QByteArray bytes = read();
    lock.lock();
    for (auto [entry, end] = State::all.equal_range(checksum); entry != end; ++entry) {
        entry->second->bytes = bytes;
        entry->second->reader = nullptr;
    }
}

} // namespace plumbline
