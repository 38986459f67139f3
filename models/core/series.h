#pragma once

#include "models/core/memory.h"

#include <cstddef>
#include <limits>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace plumbline {

using Index = std::ptrdiff_t;

/// A blank cell, or a result that could not be computed.
inline constexpr double missing = std::numeric_limits<double>::quiet_NaN();

/// A sequence whose items never change once added. Copies share their memory, and appending to the newest copy extends
/// it in place without disturbing the others, so undo steps, running jobs and live rows cost no copy of a long column.
template <class T>
class Series {
public:
    using value_type = T;

    Series() = default;
    Series(std::vector<T> items) { adopt(std::move(items)); }
    Series(std::initializer_list<T> items) { adopt(items); }
    explicit Series(std::span<const T> items) { adopt({items.begin(), items.end()}); }

    Index size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    const T *data() const { return m_first; }
    const T *begin() const { return m_first; }
    const T *end() const { return m_first + m_size; }
    const T &operator[](Index index) const { return m_first[index]; }
    const T &front() const { return m_first[0]; }
    const T &back() const { return m_first[m_size - 1]; }
    std::span<const T> span() const { return {m_first, std::size_t(m_size)}; }
    std::vector<T> toVector() const { return {begin(), end()}; }

    /// Items [from, to), sharing memory with this.
    Series slice(Index from, Index to) const
    {
        Series part = *this;
        part.m_first += from;
        part.m_size = to - from;
        return part;
    }

    void append(const T &item) { append(std::span<const T>(&item, 1)); }
    void append(const Series &more)
    {
        if (empty())
            *this = more;
        else
            append(more.span());
    }
    void append(std::span<const T> more)
    {
        if (!extendInPlace(more))
            moveToRoomFor(m_size + m_size / 2 + std::ssize(more), more);
    }

    /// Before appending many items piece by piece, which would otherwise move all of them over and over.
    void expect(Index more) { moveToRoomFor(m_size + more, {}); }

private:
    struct Buffer {
        std::mutex mutex;
        std::vector<T> items;
    };

    void adopt(std::vector<T> items)
    {
        m_buffer = std::make_shared<Buffer>();
        m_buffer->items = std::move(items);
        m_first = m_buffer->items.data();
        m_size = Index(m_buffer->items.size());
    }

    void moveToRoomFor(Index count, std::span<const T> more)
    {
        std::vector<T> grown;
        reserveInLargePages(grown, std::size_t(count));
        grown.insert(grown.end(), begin(), end());
        grown.insert(grown.end(), more.begin(), more.end());
        adopt(std::move(grown));
    }

    bool extendInPlace(std::span<const T> more)
    {
        if (!m_buffer)
            return more.empty();
        const std::scoped_lock lock(m_buffer->mutex);
        std::vector<T> &items = m_buffer->items;
        if (end() != items.data() + items.size() || items.capacity() - items.size() < more.size())
            return false;
        for (const T &item : more)
            items.push_back(item);
        m_size += Index(more.size());
        return true;
    }

    std::shared_ptr<Buffer> m_buffer;
    const T *m_first = nullptr;
    Index m_size = 0;
};

} // namespace plumbline
