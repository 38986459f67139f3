#include "models/studies/dimension/dimensionstudy.h"

#include "models/core/archive.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/fitting.h"
#include "models/studies/dimension/sizefit.h"
#include "models/table/offscale.h"

#include <algorithm>
#include <cmath>

namespace plumbline {

using namespace dimension;

namespace {

QString toleranceText(const Tolerance &tolerance)
{
    const auto text = [](double limit) { return QString::number(limit, 'g', 12); };
    if (tolerance.low && tolerance.high)
        return Text::tr("%1 to %2").arg(text(*tolerance.low), text(*tolerance.high));
    return tolerance.low    ? Text::tr("at least %1").arg(text(*tolerance.low))
           : tolerance.high ? Text::tr("at most %1").arg(text(*tolerance.high))
                            : Text::tr("none");
}

/// The measurements that `after` leaves out and `before` does not.
std::vector<TrailEntry> exclusionsOf(const ShotData &data, const Size &before, const Size &after)
{
    std::vector<TrailEntry> entries;
    for (const double number : after.excluded) {
        const std::optional<Index> row = data.rowOfNumber(number);
        if (!row || std::binary_search(before.excluded.begin(), before.excluded.end(), number))
            continue;
        entries.push_back({.act = Act::Exclusion,
                           .what = Text::tr("The measurement of %1 on shot %2, which reads %3, is left out.")
                                       .arg(after.name, data.nameOf(*row), data.table().column(after.name).text(*row)),
                           .rows = data.ledger().keysAt({*row})});
    }
    return entries;
}

} // namespace

QCborValue DimensionStudy::encode(Encoder &encoder) const
{
    return encoder.encode(*this);
}

void DimensionStudy::decode(Decoder &decoder, const QCborValue &record)
{
    decoder.decode(record, *this);
    if (isOldRecord(record)) {
        const QCborValue old = record[QLatin1String("data")];
        m_data.migrate(decoder.decoded<Table>(old[QLatin1String("table")]),
                       decoder.decoded<Series<double>>(old[QLatin1String("numbers")]));
        m_typed = decoder.decoded<TypedSizes::Values>(record[QLatin1String("typed")]);
    }
    const Index shots = m_data.count();
    const auto isWhole = [&](const SizeResults &size) {
        return size.fit && size.learner && size.predicted.size() == shots && size.halfWidths.size() == shots &&
               size.risks.size() == shots && size.marks.size() == shots;
    };
    if (m_data.table().rowCount() != shots || m_data.curveRows().size() != shots ||
        !std::all_of(results().begin(), results().end(), isWhole) || results().empty() == isFitted())
        throw Error(Text::tr("The study “%1” is damaged.").arg(name));
    // In an old record, the verdicts of shots that came live count as issued.
    if (isOldRecord(record) && m_firstLive < shots)
        issue({Index(m_data.numbers()[m_firstLive])});
    recount();
}

bool DimensionStudy::isStale() const
{
    return isFitted() && (m_dataChanged || !m_options.fitsLike(basis().options));
}

SizeResults &DimensionStudy::fittedResults(const QString &sizeName)
{
    if (!results(sizeName) || isStale())
        throw Error(Text::tr("Fit the model of “%1” first.").arg(sizeName));
    return *named(m_predictor.results, sizeName);
}

Series<double> DimensionStudy::trusted(const QString &sizeName) const
{
    std::vector<double> values = includedSizes(m_data, m_options, sizeName).toVector();
    if (const SizeResults *fitted = results(sizeName)) {
        for (double &value : values)
            value = fitted->isToBeChecked(value) ? missing : value;
    }
    return values;
}

CurveReading DimensionStudy::curveReading() const
{
    return {m_data.idName(), m_data.curves().cycle};
}

Counts DimensionStudy::countsOver(Index from, Index to) const
{
    Counts counts;
    counts.add(m_data, m_options, m_predictor, from, to);
    return counts;
}

void DimensionStudy::recount()
{
    m_counts = countsOver(0, isFitted() ? m_predictor.predictedShots() : m_data.count());
    m_counts.add(shelves(), {});
}

void DimensionStudy::setOptions(Options options, const QString &reason)
{
    for (Size &chosen : options.sizes) {
        const Column &column = m_data.table().column(chosen.name);
        if (column.kind != ColumnKind::Number || column.role == ColumnRole::Id)
            throw Error(
                Text::tr("“%1” cannot be a size, because it is not a column of measured numbers.").arg(column.name));
        const auto &[low, high] = chosen.tolerance;
        if (low && high && *low >= *high)
            throw Error(Text::tr("The lower limit of “%1” must be below its upper limit.").arg(column.name));
        chosen.name = column.name;
        std::sort(chosen.excluded.begin(), chosen.excluded.end());
        m_data.markAsSize(chosen.name, chosen.tolerance);
    }
    for (const Size &former : m_options.sizes) {
        if (!named(options.sizes, former.name))
            m_data.unmarkSize(former.name);
    }
    for (const Size &chosen : options.sizes) {
        const Size *known = size(chosen.name);
        const Size before = known ? *known : Size{chosen.name};
        if (chosen.tolerance != before.tolerance)
            beginVersion({Act::Limit, Text::tr("Tolerance of %1").arg(chosen.name), toleranceText(before.tolerance),
                          toleranceText(chosen.tolerance), reason});
        for (TrailEntry &entry : exclusionsOf(m_data, before, chosen)) {
            entry.why = reason;
            note(entry);
        }
        for (const TrailEntry &entry : exclusionsOf(m_data, chosen, before))
            note({.act = Act::Reversal, .what = entry.what, .why = reason, .rows = entry.rows});
    }
    for (const Size &former : m_options.sizes) {
        if (!options.size(former.name) && results(former.name))
            note({Act::Deletion, Text::tr("%1 is no longer among the sizes.").arg(former.name), {}, {}, reason});
    }
    std::swap(m_options, options);
    m_predictor.updateRisks(options, m_options);
    recount();
}

void DimensionStudy::useAsInput(const QString &column)
{
    if (const Column &found = m_data.table().column(column); size(found.name) || found.role == ColumnRole::Id)
        throw Error(Text::tr("“%1” cannot be an input, because it is a size or the id.").arg(found.name));
    m_data.markAsInput(column);
    m_options.ignored.removeAll(column);
    m_dataChanged |= isFitted();
}

void DimensionStudy::setLearning(bool learn, const Progress &progress)
{
    m_options.learn = learn;
    m_predictor.predictAgain(m_data, m_options, progress);
    recount();
}

void DimensionStudy::measure(const QString &sizeName, Index row, double value, const Progress &progress)
{
    const Table before = m_data.table();
    m_data.setMeasured(sizeName, row, value);
    m_typed.set(sizeName, m_data.numbers()[row], value);
    if (takeMeasurements(before, ShotData::From::File))
        m_predictor.predictAgain(m_data, m_options, progress);
    recount();
}

/// A measurement that takes the place of another goes in the trail. For a line's, the journal has both.
bool DimensionStudy::takeMeasurements(const Table &before, ShotData::From from)
{
    constexpr qsizetype mostListed = 20;
    for (const Size &chosen :
         from == ShotData::From::File ? std::span<const Size>(m_options.sizes) : std::span<const Size>()) {
        const Column *earlier = before.find(chosen.name), &now = m_data.table().column(chosen.name);
        Rows rows;
        QStringList listed;
        for (Index row = 0; earlier && row < earlier->values.size(); ++row) {
            if (!hasReading(earlier->values[row]) || isSameCell(earlier->values[row], now.values[row]))
                continue;
            rows.push_back(row);
            if (listed.size() < mostListed || chosen.tolerance.excludes(earlier->values[row]) ||
                std::isnan(earlier->values[row]))
                listed.append(Text::tr("shot %1 from %2 to %3")
                                  .arg(m_data.nameOf(row), earlier->text(row),
                                       hasReading(now.values[row]) ? now.text(row) : Text::tr("none")));
        }
        if (std::ssize(rows) > listed.size())
            listed.append(Text::tr("%1 in all").arg(formatCount(std::ssize(rows))));
        if (!rows.empty())
            note({.act = Act::Correction,
                  .what = Text::tr("Measurements of %1 changed").arg(chosen.name),
                  .now = listed.join(u", "),
                  .rows = m_data.ledger().keysAt(rows)});
    }
    const Predictor::Remeasured found = m_predictor.noteMeasurements(before, m_data);
    m_dataChanged |= found.touchesFit;
    return found.any;
}

void DimensionStudy::fit(const Progress &progress)
{
    m_predictor = fitSizes(m_data, m_options, progress);
    QStringList names;
    for (const Size &chosen : m_options.sizes)
        m_data.confirmSize(names.emplace_back(chosen.name));
    m_dataChanged = false;
    m_firstLive = m_data.count();
    beginVersion({.act = Act::Fit,
                  .what = (m_data.hasSeveralCavities() ? Text::tr("Models of %1 on %2 parts.")
                                                       : Text::tr("Models of %1 on %2 shots."))
                              .arg(names.join(u", "), formatCount(m_data.count()))});
    recount();
}

void DimensionStudy::compareModels(const QString &sizeName, const Progress &progress)
{
    SizeResults &fitted = fittedResults(sizeName);
    fitted.comparison = compareRivals(m_data, basis(), fitted, progress);
}

void DimensionStudy::tryWithoutSensors(const QString &sizeName, const Progress &progress)
{
    SizeResults &fitted = fittedResults(sizeName);
    fitted.errorsWithout = errorsWithoutSensors(m_data, basis(), fitted, progress);
}

} // namespace plumbline
