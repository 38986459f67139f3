#include "models/live/replaysource.h"

#include <cmath>

namespace plumbline {
namespace {

/// Each delivery is stored, so it should not carry the labels of the whole table.
Table withOwnLabels(Table rows)
{
    for (Column &column : rows.columns) {
        if (column.kind != ColumnKind::Text)
            continue;
        QStringList texts;
        for (Index row = 0; row < column.values.size(); ++row)
            texts.append(column.text(row));
        const Column compact = Column::fromTexts(column.name, texts);
        column.values = compact.values;
        column.labels = compact.labels;
    }
    return rows;
}

} // namespace

ReplaySource::ReplaySource(Arrival all, ReplayPace pace)
    : m_all(std::move(all)), m_count(std::max<Index>(m_all.rows.rowCount(), m_all.files.size())), m_pace(pace),
      m_due(pace.isPaused ? 0 : 1)
{
    m_all.rows.origins.clear();
    m_all.rows.notes.clear();
    m_sincePoll.start();
}

void ReplaySource::setPace(ReplayPace pace)
{
    m_pace = pace;
    m_due = std::fmod(m_due, 1);
    m_sincePoll.start();
}

void ReplaySource::step()
{
    if (!std::exchange(m_pace.isPaused, true))
        m_due = 0;
    ++m_due;
}

Delivery ReplaySource::poll()
{
    const double most = m_all.files.isEmpty() ? 20'000 : 4;
    if (!m_pace.isPaused)
        m_due = std::min(m_due + m_pace.itemsPerSecond * 1e-9 * double(m_sincePoll.nsecsElapsed()), most);
    m_sincePoll.start();
    const Index count = std::min(Index(m_due), m_count - m_delivered);
    if (count == 0)
        return {};
    m_due -= double(count);
    const Index first = std::exchange(m_delivered, m_delivered + count);
    return {{withOwnLabels(m_all.rows.slice(first, m_delivered)), m_all.files.mid(first, count), m_all.folder}};
}

} // namespace plumbline
