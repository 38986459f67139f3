#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/dimensionstudy.h"
#include "models/studies/dimension/ids.h"
#include "models/table/readtable.h"

#include <QFileInfo>

#include <algorithm>

namespace plumbline {

using namespace dimension;

void DimensionStudy::import(const ShotFiles &files, const Progress &progress)
{
    const Table before = m_data.table();
    bool inputsChanged = false;
    Index delivered = 0;
    if (files.shots) {
        inputsChanged = m_data.merge(*files.shots, progress);
        adoptSizes(*files.shots, false);
        delivered = files.shots->rowCount();
    }
    if (files.curves) {
        const bool curvesMakeShots = m_data.count() == 0 || (m_data.table().origins.empty() && !files.shots);
        if (curvesMakeShots)
            delivered = std::ssize(m_data.admitIds(files.curves->ids));
        inputsChanged |= !m_data.addCurves(*files.curves).empty();
    }
    if (files.settings)
        inputsChanged |= m_data.addSettings(*files.settings);
    if (files.sizes) {
        m_data.addSizes(*files.sizes);
        adoptSizes(*files.sizes, true);
    }
    const bool sizesChanged = noteMeasurements(before);
    if (const Index added = m_data.count() - before.rowCount(); added > 0) {
        m_firstLive = m_data.count();
        followMove(m_data.placeInTime(before.rowCount(), added < delivered));
    }
    m_dataChanged |= inputsChanged && isFitted();
    if (sizesChanged || inputsChanged)
        judgeAgain(progress);
}

/// Moves along all that is kept by a shot's row or number. `order` has the former row of each shot, if any has moved.
void DimensionStudy::followMove(const Rows &order)
{
    if (order.empty())
        return;
    Rows newRows(order.size());
    for (Index row = 0; row < std::ssize(order); ++row)
        newRows[order[row]] = row;
    const auto renumbered = [&](double number) {
        const std::optional<Index> row = m_data.rowOfNumber(number);
        return row ? m_data.numbers()[newRows[*row]] : number;
    };
    for (Size &chosen : m_options.sizes)
        std::transform(chosen.excluded.begin(), chosen.excluded.end(), chosen.excluded.begin(), renumbered);
    for (auto &[sizeName, values] : m_typed) {
        for (const auto &[number, value] : std::exchange(values, {}))
            values[renumbered(number)] = value;
    }
    if (!isFitted())
        return;

    FitBasis basis = *m_basis;
    basis.plan.shotCount = newRows[basis.plan.shotCount - 1] + 1;
    m_basis = std::make_shared<FitBasis>(std::move(basis));
    for (SizeResults &fitted : m_results) {
        for (Series<double> *series : {&fitted.predicted, &fitted.halfWidths, &fitted.risks})
            *series = itemsAt(*series, order, missing);
        fitted.marks = itemsAt(fitted.marks, order, {});
        SizeFit moved = *fitted.fit;
        moved.firstHeldOut = newRows[moved.firstHeldOut];
        fitted.fit = std::make_shared<SizeFit>(std::move(moved));
    }
}

void DimensionStudy::reload(const Progress &progress)
{
    const ShotData before = m_data;
    forgetReplacedTyped();
    bool anyFound = false;
    const auto reloadAll = [&](const std::vector<Origin> &origins, std::optional<Table> ShotFiles::*part) {
        for (const Origin &origin : origins) {
            if (!canReload(origin))
                continue;
            anyFound = true;
            ShotFiles files;
            files.*part = readOrigin(origin, progress);
            import(files, progress);
        }
    };
    reloadAll(before.table().origins, &ShotFiles::shots);
    for (const Origin &origin : before.curves().features.origins) {
        if (!canReload(origin) && !QFileInfo(origin.path).isDir())
            continue;
        anyFound = true;
        CurveReading reading = curveReading();
        reading.options = optionsOf(origin);
        import({.curves = readCurves(origin.path, reading, progress)}, progress);
    }
    reloadAll(before.settings().values.origins, &ShotFiles::settings);
    reloadAll(before.sizeOrigins(), &ShotFiles::sizes);
    if (!anyFound)
        throw Error(Text::tr("None of the files that “%1” was imported from is there any more.").arg(name));
    restoreTyped(progress);
}

/// A measurement that an import has replaced since it was typed is the user's no longer.
void DimensionStudy::forgetReplacedTyped()
{
    for (auto &[sizeName, values] : m_typed) {
        std::erase_if(values, [this, held = m_data.measured(sizeName)](const auto &typed) {
            const std::optional<Index> row = m_data.rowOfNumber(typed.first);
            return !row || !isSame(held[*row], typed.second);
        });
    }
}

void DimensionStudy::restoreTyped(const Progress &progress)
{
    const Table reloaded = m_data.table();
    for (const auto &[sizeName, values] : m_typed) {
        for (const auto &[number, value] : values) {
            if (const Index row = m_data.rowOfNumber(number).value(); m_data.measured(sizeName)[row] != value)
                m_data.setMeasured(sizeName, row, value);
        }
    }
    if (noteMeasurements(reloaded))
        judgeAgain(progress);
}

} // namespace plumbline
