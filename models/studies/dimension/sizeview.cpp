#include "models/studies/dimension/sizeview.h"

#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/numeric/statistics.h"
#include "models/records/join.h"
#include "models/table/offscale.h"

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {
namespace {

/// Ids that are texts, repeat, jump or start again make no scale.
bool idsMakeScale(const ShotData &data)
{
    const Column ids = data.ids();
    if (ids.values.empty() || ids.kind != ColumnKind::Number || !alwaysRises(ids))
        return false;
    const auto jumps = [gap = longGapIn(ids.values.span())](double a, double b) { return b - a > gap; };
    return std::ranges::adjacent_find(ids.values, jumps) == ids.values.end();
}

} // namespace

double longGapIn(std::span<const double> axis)
{
    const auto count = double(axis.size());
    return std::max(20.0, count / 50) * (axis.back() - axis.front()) / count;
}

Series<double> shotAxis(const ShotData &data)
{
    return idsMakeScale(data) ? data.ids().values : data.numbers();
}

SizeView::SizeView(const DimensionStudy &study, const QString &size, const RowRange &range)
    : m_study(study), m_column(study.data().table().column(size)), m_results(study.results(size)),
      m_axis(shotAxis(study.data())), m_trusted(study.trusted(size)), m_verdicts(study.verdicts(size))
{
    std::tie(m_from, m_to) = study.data().ledger().positionsOf(range);
    m_tolerance = m_verdicts.toleranceOver(m_from, m_to);
    m_decimals = decimalsFor(m_results ? m_results->halfWidths.front() / 2 : robustDeviation(m_trusted.span()));
}

QString SizeView::format(double value) const
{
    return QStringLiteral("%1 %2").arg(formatFixed(value, m_decimals), m_column.unit).trimmed();
}

Axis SizeView::shotsAxis() const
{
    const ShotData &data = m_study.data();
    Axis axis{.title = Text::tr("Shot"), .scale = Scale::Whole, .timeline = m_study.timelineOf(m_axis, data.table())};
    if (axis.timeline.times.empty() && !data.idName().isEmpty() && !idsMakeScale(data))
        axis.timeline = {.places = m_axis, .ids = data.ids()};
    return axis;
}

Rows SizeView::heldOutRows() const
{
    Rows rows = rowRange(m_from, m_results ? m_to : m_from);
    std::erase_if(rows, [&](Index row) { return std::isnan(m_trusted[row]) || m_results->has(row, Seen); });
    return rows;
}

Tally SizeView::tally() const
{
    if (!m_results)
        return {};
    const Index position = m_results - m_study.results().data();
    const bool isAll = m_to - m_from == m_study.data().count();
    return isAll ? m_study.counts().tallies[position] : m_study.countsOver(m_from, m_to).tallies[position];
}

Paragraph SizeView::accuracy() const
{
    if (!m_results)
        return {Text::tr("%1 has no model yet.").arg(m_column.name)};
    const Tally unseen = tally();
    if (unseen.count == 0)
        return {
            Text::tr("No shot in this range has a measurement of %1 that the model had not seen.").arg(m_column.name)};
    const QString error = format(unseen.error()), guess = format(unseen.guessError()),
                  count = formatCount(unseen.count);
    if (!unseen.beatsGuessing()) {
        return {
            Text::tr(
                "%1 is predicted no better than by its mean: the error is %2 on %3 later shots, and %4 for the mean.")
                .arg(m_column.name, error, count, guess),
            Tone::Warning};
    }
    return {Text::tr("%1 is predicted with an error of %2 on %3 later, unseen shots; the mean gives %4. The 90 % "
                     "interval held for %5.")
                .arg(m_column.name, error, count, guess, formatPercent(unseen.coverage(), 0)),
            unseen.intervalsHold() ? Tone::Neutral : Tone::Warning};
}

Facts SizeView::scrapCounts() const
{
    const Tally unseen = tally();
    if (!m_tolerance.isSet() || unseen.count == 0)
        return {};
    return {{{Text::tr("Scrap caught"), formatCount(unseen.caught)},
             {Text::tr("Scrap missed"), formatCount(unseen.missed)},
             {Text::tr("Good parts falsely flagged"), formatCount(unseen.falselyFlagged)}}};
}

Listing SizeView::capability() const
{
    const Capability found = capabilityOf(m_trusted.slice(m_from, m_to).span(), m_tolerance);
    const auto column = [&](const QString &name, double CapabilityIndex::*part) {
        return Column{name, {found.cp.*part, found.cpk.*part, found.pp.*part, found.ppk.*part}};
    };
    return {Text::tr("Capability of %1: %2 measured parts, mean %3, standard deviation %4")
                .arg(m_column.name, formatCount(found.count), format(found.mean), format(found.overallDeviation)),
            {{Column::fromTexts(Text::tr("Index"), QStringLiteral("Cp Cpk Pp Ppk").split(u' ')),
              column(Text::tr("Value"), &CapabilityIndex::value), column(Text::tr("95 % low"), &CapabilityIndex::low),
              column(Text::tr("95 % high"), &CapabilityIndex::high)}},
            {-1, 2, 2, 2}};
}

Paragraph SizeView::capabilityVerdict() const
{
    constexpr double usualMinimum = 1.33;
    if (!m_tolerance.isSet())
        return {Text::tr("Give this size a tolerance to see its capability.")};
    const Capability found = capabilityOf(m_trusted.slice(m_from, m_to).span(), m_tolerance);
    if (std::isnan(found.ppk.value))
        return {Text::tr("Capability needs several measurements that differ.")};
    Index uncounted = 0, disputed = 0;
    for (Index row = m_from; row < m_to; ++row) {
        uncounted += std::isnan(m_trusted[row]) && m_verdicts.ofMeasurement(row) > Verdict::Accept;
        disputed += m_verdicts.isDisputed(row);
    }
    if (disputed > 0) {
        return {Text::tr("%1 cannot be called capable: its Ppk of %2 leaves out earlier readings that were out of "
                         "tolerance: %3. Record the value that is right for each of those parts.")
                    .arg(m_column.name, formatFixed(found.ppk.value, 2), formatCount(disputed)),
                Tone::Warning};
    }
    if (uncounted > 0) {
        return {
            Text::tr(
                "%1 cannot be called capable: its Ppk of %2 leaves out measurements that are to be checked or beyond "
                "the "
                "gauge's scale, and that may be scrap: %3. Measure those parts again, or leave them out with a reason.")
                .arg(m_column.name, formatFixed(found.ppk.value, 2), formatCount(uncounted)),
            Tone::Warning};
    }
    const bool isSure = found.ppk.low >= usualMinimum, isShort = found.ppk.value < usualMinimum;
    const QString sentence =
        isSure    ? Text::tr("%1 is capable: Ppk is %2, and 1.33 is a usual minimum.")
        : isShort ? Text::tr("%1 is not capable: Ppk is %2, and 1.33 is a usual minimum.")
                  : Text::tr("%1 may be capable: Ppk is %2, but it takes more parts to be sure that it is above 1.33.");
    QString text = sentence.arg(m_column.name, formatFixed(found.ppk.value, 2));
    if (found.overallDeviation > 1.5 * found.withinDeviation)
        text += u' ' + Text::tr("The size shifts over time, so Cp and Cpk flatter it.");
    return {text, isSure ? Tone::Good : isShort ? Tone::Warning : Tone::Neutral};
}

Listing SizeView::shots() const
{
    const auto column = [&](const QString &name, auto valueOf) {
        std::vector<double> values(m_to - m_from);
        for (Index row = m_from; row < m_to; ++row)
            values[row - m_from] = valueOf(row);
        return Column{name, std::move(values)};
    };
    Listing listing{
        Text::tr("%1, shot by shot").arg(m_column.name), {{m_study.data().ids(), m_column}}, {-1, m_decimals}, true};
    listing.table.columns.back().name = Text::tr("Measured");
    // An id alone does not name a shot once the counter has started again.
    for (const ColumnRole role : {ColumnRole::Lot, ColumnRole::Time, ColumnRole::Cavity}) {
        if (const Column *context = columnWithRole(m_study.data().table(), role)) {
            listing.table.columns.insert(listing.table.columns.begin() + 1, *context);
            listing.decimals.insert(listing.decimals.begin() + 1, -1);
        }
    }
    listing.table = listing.table.slice(m_from, m_to);
    if (const std::optional<Column> earlier = m_study.data().earlierReadings(m_column.name, m_from, m_to);
        earlier && !earlier->isBlank()) {
        listing.table.columns.emplace_back(*earlier).name = Text::tr("Earlier, not counted");
        listing.decimals.push_back(-1);
    }
    if (!m_results)
        return listing;

    const SizeResults &results = *m_results;
    Column note = column(Text::tr("Note"), [&](Index row) {
        const Verdict measured = m_verdicts.ofMeasurement(row);
        const bool findings[] = {hasReading(m_column.values[row]) && !hasReading(m_verdicts.measured(row)),
                                 results.isToBeChecked(m_verdicts.measured(row)),
                                 m_verdicts.isDisputed(row),
                                 measured == Verdict::Measure,
                                 measured == Verdict::Reject,
                                 m_verdicts.isPredictedScrap(row),
                                 m_verdicts.isUnusual(row),
                                 results.has(row, Seen)};
        const bool *first = std::find(std::begin(findings), std::end(findings), true);
        return first == std::end(findings) ? missing : double(first - findings);
    });
    note.kind = ColumnKind::Text;
    note.labels = {Text::tr("Left out"),
                   Text::tr("To be checked"),
                   Text::tr("Scrap by an earlier reading"),
                   Text::tr("Beyond the scale, or unreadable"),
                   Text::tr("Measured scrap"),
                   Text::tr("Predicted scrap"),
                   Text::tr("Unusual shot"),
                   Text::tr("Seen in training")};
    listing.table.columns.insert(listing.table.columns.end(),
                                 {column(Text::tr("Predicted"), [&](Index row) { return m_verdicts.predicted(row); }),
                                  column(Text::tr("Low"), [&](Index row) { return m_verdicts.low(row); }),
                                  column(Text::tr("High"), [&](Index row) { return m_verdicts.high(row); }),
                                  column(Text::tr("Risk (%)"), [&](Index row) { return 100 * m_verdicts.risk(row); }),
                                  note});
    listing.decimals.insert(listing.decimals.end(), {m_decimals, m_decimals, m_decimals, 1, -1});
    return listing;
}

QString SizeView::describeShot(Index row) const
{
    const QString id = m_study.data().nameOf(row);
    const QString measured =
        !hasReading(m_column.values[row])
            ? QString()
            : Text::tr("Measured: %1.")
                  .arg(std::isnan(m_column.values[row]) ? m_column.text(row) : format(m_column.values[row]));
    if (!m_results)
        return (Text::tr("Shot %1.").arg(id) + u' ' + measured).trimmed();
    const QString predicted = formatFixed(m_verdicts.predicted(row), m_decimals),
                  margin = format(m_verdicts.high(row) - m_verdicts.predicted(row));
    QStringList sentences{m_tolerance.isSet()
                              ? Text::tr("Shot %1 is predicted at %2 ± %3, risk of scrap %4.")
                                    .arg(id, predicted, margin, formatPercent(m_verdicts.risk(row), 0))
                              : Text::tr("Shot %1 is predicted at %2 ± %3.").arg(id, predicted, margin)};
    if (!measured.isEmpty())
        sentences.append(measured);
    if (const std::optional<Column> earlier = m_study.data().earlierReadings(m_column.name, row, row + 1);
        earlier && !earlier->isBlank())
        sentences.append(Text::tr("That is the latest reading, and counts. Earlier: %1.").arg(earlier->text(0)));
    if (m_verdicts.isUnusual(row))
        sentences.append(
            Text::tr("It is unlike anything in training, or follows measurements that the model cannot explain."));
    if (m_results->isToBeChecked(m_verdicts.measured(row)))
        sentences.append(Text::tr("No part could have that measurement, so it is to be checked."));
    else if (m_results->has(row, Failed))
        sentences.append(Text::tr("Nothing in the process data explains its measurement."));
    return sentences.join(u' ');
}

} // namespace plumbline::dimension
