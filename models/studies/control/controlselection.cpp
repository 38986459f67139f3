#include "models/core/memory.h"
#include "models/core/translate.h"
#include "models/studies/control/controlstudy.h"

#include <ranges>

// What a selection and a comparison of groups need of a Control study.

namespace plumbline::control {

RowRange ControlStudy::extent() const
{
    const Series<double> &numbers = m_history.numbers;
    return isNarrowed() ? RowRange{Index(numbers.front()), Index(numbers.back())} : Study::extent();
}

void ControlStudy::keepOnly(const Rows &positions)
{
    if (m_history.numbers[positions.back()] != double(itemCount()))
        closeOpenEpisodes();
    m_history.keepOnly(positions);
}

QStringList ControlStudy::characteristicNames() const
{
    return isFitted() ? m_stages.back().settings.variables : settings.variables;
}

Characteristic ControlStudy::characteristic(const QString &variable) const
{
    std::vector<double> isOver;
    reserveInLargePages(isOver, std::size_t(m_history.count()));
    for (const Stage &stage : m_stages) {
        const auto [from, to] = m_history.positionsOf({stage.settings.baseline.last + 1, rowsOf(stage).last});
        isOver.resize(from, missing);
        isOver.append_range(
            m_history.statistics.span().subspan(from, to - from) |
            std::views::transform([](double statistic) { return statistic == statistic ? 0 : missing; }));
    }
    isOver.resize(m_history.count(), missing);
    for (Index alarm = 0; alarm < m_history.alarmRows.size(); ++alarm)
        isOver[m_history.positionOf(Index(m_history.alarmRows[alarm]))] =
            std::isnan(m_history.alarmStatistics[alarm]) ? missing : 1;
    return {m_history.rows.column(variable), std::move(isOver), Text::tr("Over the limit"), m_history.numbers};
}

} // namespace plumbline::control
