#include "models/studies/dimension/verdicts.h"

#include "models/studies/dimension/sizefit.h"
#include "models/table/offscale.h"

namespace plumbline::dimension {
namespace {

using namespace Qt::StringLiterals;

/// An unmeasured part is accepted only while its risk of being scrap is below this.
constexpr double acceptableRisk = 0.03;

constexpr std::pair<QStringView, Index Counts::*> shelfCounts[] = {{u"measured", &Counts::measured},
                                                                   {u"measuredScrap", &Counts::measuredScrap},
                                                                   {u"predictedScrap", &Counts::predictedScrap},
                                                                   {u"unusual", &Counts::unusual},
                                                                   {u"toBeChecked", &Counts::toBeChecked},
                                                                   {u"withoutInputs", &Counts::withoutInputs},
                                                                   {u"offScale", &Counts::offScale},
                                                                   {u"disputed", &Counts::disputed},
                                                                   {u"withoutCurves", &Counts::withoutCurves}};

QString lowerLimitColumn(const QString &size)
{
    return size + u"_lower_limit"_s;
}

QString upperLimitColumn(const QString &size)
{
    return size + u"_upper_limit"_s;
}

Verdict verdictOn(double reading, const Tolerance &limits)
{
    if (!hasReading(reading) || !limits.isSet())
        return Verdict::None;
    if (std::isnan(reading))
        return OffScale::in(reading)->isOutside(limits) ? Verdict::Reject : Verdict::Measure;
    return limits.excludes(reading) ? Verdict::Reject : Verdict::Accept;
}

} // namespace

Verdict verdictOnPrediction(double predicted, double risk, bool isUnusual, const Tolerance &tolerance)
{
    if (!tolerance.isSet())
        return Verdict::None;
    if (tolerance.excludes(predicted))
        return Verdict::Reject;
    return risk < acceptableRisk && !isUnusual ? Verdict::Accept : Verdict::Measure;
}

SizeVerdicts::SizeVerdicts(const ShotData &data, const Options &options, const Predictor &predictor,
                           const QString &size)
    : m_tolerance(predictor.tolerance(options, size)), m_measured(includedSizes(data, options, size))
{
    if (const SizeResults *fitted = named(predictor.results, size))
        m_present = {fitted->predicted, fitted->halfWidths, fitted->risks, fitted->marks};
    const Table &issued = data.ledger().issued;
    if (issued.find(lineColumn(size, Quantity::Predicted))) {
        const auto of = [&](Quantity quantity) { return issued.column(lineColumn(size, quantity)).values; };
        m_issued = {of(Quantity::Predicted),
                    of(Quantity::Low),
                    of(Quantity::High),
                    of(Quantity::Risk),
                    issued.column(u"unusual"_s).values,
                    issued.column(lowerLimitColumn(size)).values,
                    issued.column(upperLimitColumn(size)).values};
    }
    m_disputed = data.earlierReadings().rowsInDoubt(size, data.ledger(), [this](Index row, double earlier) {
        return verdictOn(m_measured[row], tolerance(row)) == Verdict::Accept &&
               verdictOn(earlier, tolerance(row)) == Verdict::Reject;
    });
}

/// A size that had no limits then has had no verdict, and takes those that it has now.
Tolerance SizeVerdicts::tolerance(Index row) const
{
    const double low = at(m_issued.lowerLimits, row), high = at(m_issued.upperLimits, row);
    if (std::isnan(low) && std::isnan(high))
        return m_tolerance;
    return {std::isnan(low) ? std::nullopt : std::optional(low), std::isnan(high) ? std::nullopt : std::optional(high)};
}

Tolerance SizeVerdicts::toleranceOver(Index from, Index to) const
{
    if (from >= to || m_issued.lowerLimits.empty())
        return m_tolerance;
    const Tolerance newest = tolerance(to - 1);
    for (Index row = from; row < to && newest != m_tolerance; ++row) {
        if (tolerance(row) != newest)
            return m_tolerance;
    }
    return newest;
}

Verdict SizeVerdicts::ofMeasurement(Index row) const
{
    if (!hasReading(m_measured[row]))
        return Verdict::None;
    return isDisputed(row) ? Verdict::Measure : verdictOn(m_measured[row], tolerance(row));
}

Verdict SizeVerdicts::verdict(Index row) const
{
    const Verdict found = ofMeasurement(row);
    return found != Verdict::None ? found
                                  : verdictOnPrediction(predicted(row), risk(row), isUnusual(row), tolerance(row));
}

void Counts::add(const ShotData &data, const Options &options, const Predictor &predictor, Index from, Index to)
{
    enum Finding : unsigned char {
        Measured = 1,
        MeasuredScrap = 2,
        PredictedScrap = 4,
        UnusualShot = 8,
        BeyondScale = 16,
        OutsideNow = 32,
        Disputed = 64,
        WithoutInputs = 128
    };
    std::vector<unsigned char> findings(to - from);
    tallies.resize(predictor.results.size());
    for (std::size_t i = 0; i < predictor.results.size(); ++i) {
        const SizeResults &fitted = predictor.results[i];
        const SizeVerdicts size(data, options, predictor, fitted.name);
        const Tolerance limits = predictor.tolerance(options, fitted.name);
        for (Index row = from; row < to; ++row) {
            unsigned char &found = findings[row - from];
            found |= (size.isPredictedScrap(row) ? PredictedScrap : 0) | (size.isUnusual(row) ? UnusualShot : 0);
            const double value = size.measured(row);
            found |=
                limits.excludes(std::isnan(value) ? size.predicted(row) : value) && size.verdict(row) != Verdict::Reject
                    ? OutsideNow
                    : 0;
            if (!hasReading(value)) {
                found |= fitted.has(row, LacksInputs) ? WithoutInputs : 0;
                continue;
            }
            const Verdict verdict = size.ofMeasurement(row);
            found |= Measured | (verdict == Verdict::Reject    ? MeasuredScrap
                                 : size.isDisputed(row)        ? Disputed
                                 : verdict == Verdict::Measure ? BeyondScale
                                                               : 0);
            toBeChecked += fitted.isToBeChecked(value);
            if (std::isnan(value) || fitted.isToBeChecked(value) || fitted.has(row, Seen) ||
                std::isnan(fitted.predicted[row]))
                continue;
            const double guess = fitted.has(row, InFit) ? fitted.fit->heldOutGuess : fitted.fit->model.meanSize();
            tallies[i].add(value, fitted.predicted[row], fitted.halfWidths[row], guess, size.tolerance(row));
        }
    }
    shots += to - from;
    const bool needsCurves = data.curves().count() > 0 && predictor.basis && predictor.uses(Source::Curves);
    for (Index row = from; row < to; ++row) {
        if (needsCurves && data.curveRows()[row] < 0) {
            withoutCurves += !(findings[row - from] & Measured);
        } else if (findings[row - from] & WithoutInputs) {
            ++withoutInputs;
            lastWithoutInputs = row;
        }
    }
    for (const unsigned char found : findings) {
        measured += bool(found & Measured);
        measuredScrap += bool(found & MeasuredScrap);
        predictedScrap += bool(found & PredictedScrap);
        unusual += bool(found & UnusualShot);
        outsideNow += bool(found & OutsideNow);
        disputed += (found & (Disputed | MeasuredScrap)) == Disputed;
        offScale += (found & (BeyondScale | MeasuredScrap)) == BeyondScale;
    }
}

void Counts::add(const Shelves &shelves, RowRange range)
{
    for (const Shelf &shelf : shelves.all())
        shots += shelf.liesWithin(range) && !shelf.tally.empty() ? shelf.count : 0;
    for (const auto &[name, count] : shelfCounts)
        this->*count += shelves.tally(name.toString(), range);
}

std::map<QString, Index> Counts::forShelf() const
{
    std::map<QString, Index> tally;
    for (const auto &[name, count] : shelfCounts)
        tally[name.toString()] = this->*count;
    return tally;
}

Table standingLines(const ShotData &data, const Options &options, const Predictor &predictor, const Rows &rows)
{
    Table lines;
    std::vector<double> unusual(rows.size());
    for (const SizeResults &fitted : predictor.results) {
        const SizeVerdicts size(data, options, predictor, fitted.name);
        int quantity = 0;
        for (const auto valueOf :
             {&SizeVerdicts::predicted, &SizeVerdicts::low, &SizeVerdicts::high, &SizeVerdicts::risk}) {
            std::vector<double> values(rows.size());
            std::transform(rows.begin(), rows.end(), values.begin(), [&](Index row) { return (size.*valueOf)(row); });
            lines.columns.push_back({lineColumn(fitted.name, Quantity(quantity++)), std::move(values)});
        }
        for (std::size_t i = 0; i < rows.size(); ++i)
            unusual[i] = unusual[i] > 0 || size.isUnusual(rows[i]);
    }
    lines.columns.push_back({u"unusual"_s, std::move(unusual)});
    return lines;
}

Table withLimits(Table lines, const Terms &terms)
{
    const Index count = lines.rowCount();
    for (const auto &[size, limits] : terms.limits) {
        lines.columns.push_back({lowerLimitColumn(size), std::vector(count, limits.low.value_or(missing))});
        lines.columns.push_back({upperLimitColumn(size), std::vector(count, limits.high.value_or(missing))});
    }
    return lines;
}

Column verdictColumn(const ShotData &data, const Options &options, const Predictor &predictor, const Rows &rows)
{
    std::vector<Verdict> worst(rows.size());
    for (const Size &chosen : predictor.basis ? predictor.basis->options.sizes : options.sizes) {
        const SizeVerdicts size(data, options, predictor, chosen.name);
        for (std::size_t i = 0; i < rows.size(); ++i)
            worst[i] = std::max(worst[i], size.verdict(rows[i]));
    }
    return verdictColumn(worst);
}

Column verdictColumn(const std::vector<Verdict> &verdicts)
{
    std::vector<double> codes;
    for (const Verdict verdict : verdicts)
        codes.push_back(verdict == Verdict::None ? missing : double(int(verdict) - 1));
    return {u"verdict"_s, std::move(codes), ColumnKind::Text, {u"accept"_s, u"measure"_s, u"reject"_s}};
}

} // namespace plumbline::dimension
