#pragma once

#include "models/dimension/capability.h"
#include "models/report/section.h"
#include "models/studies/dimension/dimensionstudy.h"

namespace plumbline::dimension {

/// Where shots lie on a chart: at their ids if those are evenly rising numbers, else side by side at their numbers.
Series<double> shotAxis(const ShotData &data);

/// A step along the rising axis that would leave a hole in a chart.
double longGapIn(std::span<const double> axis);

/// The charts, tables and sentences about one size over a range of shots. It must not outlive the study.
/// Before a fit it shows the measurements alone.
class SizeView {
public:
    SizeView(const DimensionStudy &study, const QString &size, const RowRange &range = {});

    /// How well the size is predicted, in plain words.
    Paragraph accuracy() const;
    Facts scrapCounts() const;
    Plot overTime() const;
    /// These two show only shots that their model had not seen.
    Plot predictedAgainstMeasured() const;
    Plot residuals() const;
    Plot histogram() const;
    Listing capability() const;
    /// Whether the measured sizes meet the usual demand on Ppk, in plain words.
    Paragraph capabilityVerdict() const;
    /// A row for each shot.
    Listing shots() const;
    /// One shot's prediction and measurement, in plain words.
    QString describeShot(Index row) const;
    /// What pushed one shot's size up or down.
    Plot pushes(Index row) const;

private:
    /// With the size's decimals and unit.
    QString format(double value) const;
    template <class Chosen>
    Points pointsWhere(Points points, const Series<double> &values, Chosen isChosen) const;
    Rows heldOutRows() const;
    Axis shotsAxis() const;
    Tally tally() const;
    Rules settingChanges() const;
    /// Of these rows. They break where the ids jump.
    std::pair<Band, Line> predictionLayers(const Rows &rows) const;
    void addPredictions(Plot &plot) const;

    const DimensionStudy &m_study;
    const Column &m_column;
    const SizeResults *m_results;
    Tolerance m_tolerance;
    Series<double> m_axis;
    Series<double> m_trusted;
    SizeVerdicts m_verdicts;
    Index m_from;
    Index m_to;
    int m_decimals;
};

Rules toleranceRules(const Tolerance &tolerance, Along axis);

/// One shot's curve over the band that holds 90 % of the shots.
Plot curvePlot(const ShotData &data, const Channel &channel, Index row);

} // namespace plumbline::dimension
