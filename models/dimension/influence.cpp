#include "models/dimension/influence.h"

#include "models/core/parallel.h"

#include <algorithm>

namespace plumbline::dimension {
namespace {

std::vector<Rows> columnsByGroup(const Scaling &scaling, const std::vector<int> &groups)
{
    std::vector<Rows> columns(*std::max_element(groups.begin(), groups.end()) + 1);
    for (Index column = 0; column < scaling.width(); ++column)
        columns[groups[scaling.inputOf(column)]].push_back(column);
    return columns;
}

} // namespace

std::vector<double> importances(const SizeModel &model, const Shots &shots, const Rows &rows,
                                std::span<const double> sizes, const std::vector<int> &groups, const Progress &progress)
{
    const Rows sample = thinned(rows, 720);
    const MatrixF z = model.scaling().scores(shots.inputs, sample);
    const std::vector<double> measured = valuesAt(sizes, sample);
    const auto errorOf = [&](const MatrixF &scores) {
        return (model.sizesOf(scores) - asVector(measured)).norm() / std::sqrt(double(sample.size()));
    };
    Rows dealt = rowRange(0, z.rows());
    Random(1).shuffle(dealt);
    const double plain = errorOf(z);
    const std::vector<Rows> columns = columnsByGroup(model.scaling(), groups);
    std::vector<double> growth(columns.size());
    parallelFor(std::ssize(columns), progress, [&](Index group) {
        if (columns[group].empty())
            return;
        MatrixF mixed = z;
        mixed(Eigen::all, columns[group]) = z(dealt, columns[group]);
        growth[group] = errorOf(mixed) - plain;
    });
    return growth;
}

std::vector<double> pushes(const SizeModel &model, const Shots &shots, Index row, const std::vector<int> &groups)
{
    const std::vector<Rows> columns = columnsByGroup(model.scaling(), groups);
    const Index count = std::ssize(columns);
    MatrixF z = model.scaling().scores(shots.inputs, Rows(count + 1, row));
    const VectorF usual = model.scaling().usualScores();
    for (Index group = 0; group < count; ++group) {
        for (const Index column : columns[group])
            z(group, column) = usual[column];
    }
    const Vector sizes = model.sizesOf(z);
    std::vector<double> result(count);
    for (Index group = 0; group < count; ++group)
        result[group] = columns[group].empty() ? 0 : sizes[count] - sizes[group];
    return result;
}

} // namespace plumbline::dimension
