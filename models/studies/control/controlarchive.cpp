#include "models/control/monitor.h"
#include "models/core/archive.h"
#include "models/studies/control/controlstudy.h"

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
    if (isOldRecord(record))
        migrate(decoder, record);
}

/// The verdicts of rows that came live count as issued.
void ControlStudy::migrate(Decoder &decoder, const QCborValue &record)
{
    m_history.lastNumber = record[QLatin1String("history")][QLatin1String("lastRow")].toInteger();
    if (!isFitted())
        return;
    const auto earlier = decoder.decoded<std::vector<EarlierVariables>>(record[QLatin1String("earlierVariables")]);
    const auto named = [&](const Episode &episode) {
        Stage stage = stageAt(episode.first);
        const auto isAbout = [&](const EarlierVariables &one) { return one.rows.contains(episode.first); };
        if (const auto found = std::find_if(earlier.begin(), earlier.end(), isAbout); found != earlier.end())
            stage.settings.variables = found->names;
        return stage.named(episode);
    };
    std::vector<Episode> episodes;
    std::transform(m_history.episodes.begin(), m_history.episodes.end(), std::back_inserter(episodes), named);
    m_history.episodes = std::move(episodes);
    if (m_openEpisode)
        m_openEpisode = named(*m_openEpisode);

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
