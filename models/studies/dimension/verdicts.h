#pragma once

#include "models/dimension/tally.h"
#include "models/studies/dimension/predictor.h"

namespace plumbline::dimension {

/// Ordered so that the worst of a part's sizes is the part's.
enum class Verdict { None, Accept, Measure, Reject };

/// For a part that has not been measured.
Verdict verdictOnPrediction(double predicted, double risk, bool isUnusual, const Tolerance &tolerance);
/// "accept", "measure" and "reject".
Column verdictColumn(const std::vector<Verdict> &verdicts);

/// What stands for one size of each shot in memory: the prediction and the limits that were issued, or else the present
/// ones. A copy keeps all that it needs.
class SizeVerdicts {
public:
    SizeVerdicts(const ShotData &data, const Options &options, const Predictor &predictor, const QString &size);

    /// Missing before a fit.
    double predicted(Index row) const { return isIssued(row) ? m_issued.predicted[row] : at(m_present.predicted, row); }
    double low(Index row) const
    {
        return isIssued(row) ? m_issued.low[row] : predicted(row) - at(m_present.halfWidths, row);
    }
    double high(Index row) const
    {
        return isIssued(row) ? m_issued.high[row] : predicted(row) + at(m_present.halfWidths, row);
    }
    double risk(Index row) const { return isIssued(row) ? m_issued.risks[row] : at(m_present.risks, row); }
    bool isUnusual(Index row) const
    {
        return isIssued(row) ? m_issued.unusual[row] == 1
                             : row < m_present.marks.size() && m_present.marks[row] & Unusual;
    }
    Tolerance tolerance(Index row) const;
    /// That of the shots at [from, to) if they all have the same, and else the present one.
    Tolerance toleranceOver(Index from, Index to) const;
    /// Blank if there is no measurement, or the user has left it out. It may be OffScale.
    double measured(Index row) const { return m_measured[row]; }

    bool isPredictedScrap(Index row) const { return tolerance(row).excludes(predicted(row)); }
    /// It was out of tolerance, a file or a line has since said that it is not, and nobody has said which is right.
    bool isDisputed(Index row) const { return std::ranges::binary_search(m_disputed, row); }
    /// A measurement counts until a person excludes it, even if the model takes it for a failed one.
    Verdict ofMeasurement(Index row) const;
    /// The measurement's, or else the prediction's.
    Verdict verdict(Index row) const;

private:
    static double at(const Series<double> &values, Index row) { return row < values.size() ? values[row] : missing; }
    bool isIssued(Index row) const { return !std::isnan(at(m_issued.predicted, row)); }

    struct {
        Series<double> predicted, low, high, risks, unusual, lowerLimits, upperLimits;
    } m_issued;
    struct {
        Series<double> predicted, halfWidths, risks;
        Series<unsigned char> marks;
    } m_present;
    Tolerance m_tolerance;
    Series<double> m_measured;
    Rows m_disputed;
};

/// Over a range of shots. A shot is scrap if any of its sizes is.
struct Counts {
    Index shots = 0;
    Index measured = 0;
    Index measuredScrap = 0;
    Index predictedScrap = 0;
    Index unusual = 0;
    /// Measurements that no part could have.
    Index toBeChecked = 0;
    /// Unmeasured shots whose predictions suffer from blank inputs, and the position of the last in memory.
    Index withoutInputs = 0;
    std::optional<Index> lastWithoutInputs;
    /// Parts that read beyond the gauge's scale or not as a number, and may or may not be in tolerance.
    Index offScale = 0;
    /// See SizeVerdicts::isDisputed.
    Index disputed = 0;
    /// Unmeasured shots that lack the curves which the model needs.
    Index withoutCurves = 0;
    /// Shots in memory that passed under earlier limits, and that the present ones would reject.
    Index outsideNow = 0;
    /// For each size, of the present model on the shots in memory.
    std::vector<Tally> tallies;

    /// The shots at the positions [from, to).
    void add(const ShotData &data, const Options &options, const Predictor &predictor, Index from, Index to);
    void add(const Shelves &shelves, RowRange range);
    std::map<QString, Index> forShelf() const;
};

/// The lines of `predict` as they now stand for these shots, without their ids.
Table standingLines(const ShotData &data, const Options &options, const Predictor &predictor, const Rows &rows);
/// What is stored when such lines are issued: with the limits beside them.
Table withLimits(Table lines, const Terms &terms);
/// A column of "accept", "measure" and "reject" for these shots.
Column verdictColumn(const ShotData &data, const Options &options, const Predictor &predictor, const Rows &rows);

} // namespace plumbline::dimension
