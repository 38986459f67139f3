#include "models/control/monitor.h"
#include "models/core/archive.h"
#include "models/studies/control/controlstudy.h"

#include <ranges>

namespace plumbline::control {
namespace {

/// Format 2 kept the names of the variables apart, where a refit had replaced the chart of rows that it had dropped.
struct EarlierVariables {
    RowRange rows;
    QStringList names;

    template <class A>
    void fields(A &a)
    {
        a("rows", rows);
        a("names", names);
    }
};

} // namespace

QCborValue ControlStudy::encode(Encoder &encoder) const
{
    return encoder.encode(*this);
}

void ControlStudy::decode(Decoder &decoder, const QCborValue &record)
{
    decoder.decode(record, *this);
    // Before there were guards and products, a stage had one chart, and at most one alarm was open.
    const bool lacksGuards = isFitted() && !m_stages.front().charts;
    if (lacksGuards) {
        for (const auto &[position, stage] : std::views::enumerate(m_stages)) {
            const QCborValue chart = record[QLatin1String("stages")][position][QLatin1String("chart")];
            stage.charts = std::make_shared<const std::vector<Chart>>(1, decoder.decoded<Chart>(chart));
        }
        if (const QCborValue open = record[QLatin1String("openEpisode")]; open.isMap())
            m_openEpisodes = {decoder.decoded<Episode>(open)};
        m_history.alarmSymptoms = std::vector<double>(m_history.alarmRows.size(), int(Symptom::Unknown));
    }
    if (isOldRecord(record))
        migrate(decoder, record);
    if (lacksGuards)
        addGuards();
}

/// Verdicts that were not issued are given again, so that a fault which only the guards see shows at once.
void ControlStudy::addGuards()
{
    for (Stage &stage : m_stages) {
        const auto [from, to] = m_history.positionsOf(stage.settings.baseline);
        BaselineRows rows =
            stage.settings.baselineOf(m_history.rows.slice(from, to), m_history.numbers.slice(from, to).span());
        for (VariableRules &rules : rows.rules)
            rules.mayBeBlank = connection.link.has_value();
        std::vector<Chart> charts = *stage.charts;
        charts.front().addGuards(std::move(rows));
        stage.charts = std::make_shared<const std::vector<Chart>>(std::move(charts));
    }
    judgeStagesFrom(1, {});
}

/// The verdicts of rows that came live count as issued.
void ControlStudy::migrate(Decoder &decoder, const QCborValue &record)
{
    m_history.lastNumber = record[QLatin1String("history")][QLatin1String("lastRow")].toInteger();
    if (!isFitted())
        return;
    const auto earlier = decoder.decoded<std::vector<EarlierVariables>>(record[QLatin1String("earlierVariables")]);
    const auto named = [&](Episode episode) {
        Stage stage = stageAt(episode.first);
        const auto isAbout = [&](const EarlierVariables &one) { return one.rows.contains(episode.first); };
        if (const auto found = std::find_if(earlier.begin(), earlier.end(), isAbout); found != earlier.end())
            stage.settings.variables = found->names;
        episode.severity = episode.peak >= 2 * stage.limit() ? Severity::Major : Severity::Minor;
        return stage.named(episode);
    };
    std::vector<Episode> episodes;
    std::transform(m_history.episodes.begin(), m_history.episodes.end(), std::back_inserter(episodes), named);
    m_history.episodes = std::move(episodes);
    std::ranges::transform(m_openEpisodes, m_openEpisodes.begin(), named);

    for (Index position = 1; position < m_history.count(); ++position) {
        const RowRange dropped{m_history.keyAt(position - 1) + 1, m_history.keyAt(position) - 1};
        if (dropped.isEmpty())
            continue;
        m_history.shelves.add({dropped, dropped.count()});
        m_history.mark(dropped, stageAt(dropped.last).limit());
    }
    issue({m_lastImportedRow + 1});
}

} // namespace plumbline::control
