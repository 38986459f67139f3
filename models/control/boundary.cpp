#include "models/control/boundary.h"

#include "models/control/chartoptions.h"
#include "models/control/sensor.h"
#include "models/core/series.h"
#include "models/numeric/folds.h"

#include <map>

namespace plumbline::control {
namespace {

constexpr Index gridSide = 120;

/// A side of a grid cell, by the numbers of the nodes at its ends.
using Side = std::pair<Index, Index>;

/// Marching squares: joins the sides of each cell on which the height changes sign.
std::multimap<Side, Side> crossings(const Vector &heights)
{
    std::multimap<Side, Side> joins;
    for (Index node = 0; node + gridSide + 1 < heights.size(); ++node) {
        if (node % gridSide == gridSide - 1)
            continue;
        const Index above = node + gridSide;
        std::vector<Side> crossed;
        for (const Side &side : {Side{node, node + 1}, {node + 1, above + 1}, {above, above + 1}, {node, above}}) {
            if ((heights[side.first] > 0) != (heights[side.second] > 0))
                crossed.push_back(side);
        }
        for (std::size_t i = 0; i + 1 < crossed.size(); i += 2) {
            joins.emplace(crossed[i], crossed[i + 1]);
            joins.emplace(crossed[i + 1], crossed[i]);
        }
    }
    return joins;
}

Boundary traced(const Samples &nodes, const Vector &heights)
{
    Boundary boundary;
    const auto addPoint = [&](const Side &side) {
        const double share = heights[side.first] / (heights[side.first] - heights[side.second]);
        boundary.x.push_back(std::lerp(nodes(side.first, 0), nodes(side.second, 0), share));
        boundary.y.push_back(std::lerp(nodes(side.first, 1), nodes(side.second, 1), share));
    };
    for (std::multimap<Side, Side> joins = crossings(heights); !joins.empty();) {
        addPoint(joins.begin()->first);
        for (auto join = joins.begin(); join != joins.end();) {
            const auto [from, to] = *join;
            joins.erase(join);
            auto back = joins.lower_bound(to);
            joins.erase(back->second == from ? back : std::next(back));
            addPoint(to);
            join = joins.find(to);
        }
        boundary.x.push_back(missing);
        boundary.y.push_back(missing);
    }
    return boundary;
}

} // namespace

Boundary Boundary::of(Matrix baseline, const SvddOptions &options, const Progress &progress)
{
    Eigen::RowVector2d means;
    Eigen::RowVector2d deviations;
    for (const Index j : {0, 1}) {
        const Sensor sensor = Sensor::fit(asSpan(baseline.col(j)));
        means[j] = sensor.mean;
        deviations[j] = sensor.deviation;
    }
    std::vector<Index> whole = evenlySpread(baseline.rows(), 3000);
    std::erase_if(whole, [&](Index row) { return baseline.row(row).hasNaN(); });
    if (std::ssize(whole) < fewestBaselineSamples || deviations.minCoeff() == 0)
        return {};
    const Samples points = (baseline(whole, Eigen::all).rowwise() - means) * deviations.cwiseInverse().asDiagonal();
    const Svdd sphere = Svdd::fit(points, options, progress);

    const Eigen::RowVector2d low = points.colwise().minCoeff().array() - 1;
    const Eigen::RowVector2d step = ((points.colwise().maxCoeff() - low).array() + 1) / double(gridSide - 1);
    Samples nodes(gridSide * gridSide, 2);
    for (Index row = 0; row < gridSide; ++row) {
        for (Index column = 0; column < gridSide; ++column)
            nodes.row(row * gridSide + column) << low[0] + step[0] * double(column), low[1] + step[1] * double(row);
    }
    // A little beyond the radius, because a narrow kernel leaves much of the inside level with the edge.
    const Vector heights = sphere.distancesSquared(nodes).array() - sphere.radiusSquared() - 2 * options.tolerance;
    return traced((nodes * deviations.asDiagonal()).rowwise() + means, heights);
}

} // namespace plumbline::control
