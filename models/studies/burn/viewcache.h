#pragma once

#include "models/burn/views.h"

#include <QHash>
#include <QSet>

#include <memory>
#include <mutex>

namespace plumbline::burn {

/// Keeps the cells of teaching images from one training to the next, as far as memory allows. Training sweeps its
/// images over and over, so once it is full it keeps what it has: dropping the oldest would never give a hit.
class ViewCache {
public:
    std::shared_ptr<const Views> find(const QString &key) const
    {
        const std::scoped_lock lock(m_mutex);
        return m_views.value(key);
    }

    void offer(const QString &key, const std::shared_ptr<const Views> &views)
    {
        constexpr Index mostCells = 1'450'000; // 1.2 GB
        const std::scoped_lock lock(m_mutex);
        if (m_cells + views->front().count() <= mostCells && !m_views.contains(key)) {
            m_views.insert(key, views);
            m_cells += views->front().count();
        }
    }

    void keepOnly(const QSet<QString> &keys)
    {
        const std::scoped_lock lock(m_mutex);
        m_views.removeIf([&](const auto &item) { return !keys.contains(item.key()); });
        m_cells = 0;
        for (const auto &views : std::as_const(m_views))
            m_cells += views->front().count();
    }

private:
    mutable std::mutex m_mutex;
    QHash<QString, std::shared_ptr<const Views>> m_views;
    Index m_cells = 0;
};

} // namespace plumbline::burn
