#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/records/rowmatch.h"
#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/dimensionstudy.h"
#include "models/table/readtable.h"
#include "models/table/units.h"

#include <QFileInfo>

#include <algorithm>

// How a Dimensions study takes in the files that it is fitted on.

namespace plumbline {

using namespace dimension;

/// The first table of sizes offers all its columns, unless some are marked. Later ones bring only their tolerances.
void DimensionStudy::adoptSizes(const Table &table, bool areAllSizes)
{
    const auto isMarked = [](const Column &column) {
        return column.role == ColumnRole::Size || column.tolerance.isSet();
    };
    const auto isBlank = [&](const Column &column) {
        return table.rowCount() > 0 &&
               std::all_of(column.values.begin(), column.values.end(), [](double value) { return std::isnan(value); });
    };
    const bool takeAll = areAllSizes && std::none_of(table.columns.begin(), table.columns.end(), isMarked);
    Options options = m_options;
    for (const Column &column : table.columns) {
        const Column *ours = m_data.table().find(column.name);
        if (!ours || ours->kind != ColumnKind::Number || ours->role == ColumnRole::Id)
            continue;
        if (Size *known = named(options.sizes, ours->name))
            known->tolerance = known->tolerance.isSet() ? known->tolerance : column.tolerance;
        else if (m_options.sizes.empty() &&
                 (isMarked(column) || (takeAll && ours->role == ColumnRole::Size && !isBlank(column))))
            options.sizes.push_back({ours->name, column.tolerance});
    }
    setOptions(std::move(options));
    for (const Column &column : table.columns) {
        if (isMarked(column))
            m_data.confirmSize(column.name);
    }
}

void DimensionStudy::import(const ShotFiles &given, const TypedSizes &kept, const Progress &progress)
{
    withShotsOf(given, progress, [&](const ShotFiles &files) {
        const Table before = m_data.table();
        bool inputsChanged = false;
        Rows delivered;
        if (files.shots && (files.shots->rowCount() > 0 || given.shots->rowCount() == 0)) {
            std::tie(delivered, inputsChanged) = m_data.merge(*files.shots, progress);
            adoptSizes(inUnitsOf(m_data.table(), *files.shots), false);
        }
        if (files.curves && (m_data.count() == 0 || (m_data.table().origins.empty() && !files.shots)))
            delivered = m_data.admitShotsOf(*files.curves);
        kept.restore(m_data);
        bool sizesChanged = takeMeasurements(before, ShotData::From::File);
        if (const Index added = m_data.count() - before.rowCount(); added > 0) {
            m_firstLive = m_data.count();
            if (const Rows order = m_data.placeInTime(before.rowCount(), added < std::ssize(delivered));
                !order.empty()) {
                Rows newRows(order.size());
                for (Index row = 0; row < std::ssize(order); ++row)
                    newRows[order[row]] = row;
                renumber([&](double number) {
                    const std::optional<Index> row = m_data.rowOfNumber(number);
                    return row ? m_data.numbers()[newRows[*row]] : number;
                });
                m_predictor.follow(order, m_data);
                for (Index &shot : delivered)
                    shot = newRows[shot];
            }
        }
        if (files.curves)
            inputsChanged |= !m_data.addCurves(*files.curves, delivered).empty();
        if (files.settings)
            inputsChanged |= m_data.addSettings(*files.settings, delivered);
        if (files.sizes) {
            makeRowsFor(*files.sizes, delivered);
            const Table unmeasured =
                m_data.table().slice(0, isFitted() ? m_predictor.predictedShots() : m_data.count());
            m_data.addSizes(*files.sizes, delivered, ShotData::From::File);
            adoptSizes(inUnitsOf(m_data.table(), *files.sizes), true);
            kept.restore(m_data);
            sizesChanged |= takeMeasurements(unmeasured, ShotData::From::File);
        }
        m_dataChanged |= inputsChanged && isFitted();
        if (sizesChanged || inputsChanged)
            m_predictor.predictAgain(m_data, m_options, progress);
    });
    recount();
}

/// The model and the issued verdicts are of the rows as they were, so the one must go and the others forbid it.
void DimensionStudy::makeRowsFor(const Table &sizes, Rows &delivered)
{
    if (issuedCount() > 0 || !shelves().all().empty())
        return requireRowsFor(sizes);
    if (m_data.needsPartsFor(sizes) == ShotData::NeedsParts::No)
        return;
    const ShotData before = m_data;
    const std::vector<double> numbers = m_data.addPartsFor(inUnitsOf(m_data.table(), sizes));
    renumber([&](double number) {
        return before.rowOfNumber(number).transform([&](Index row) { return numbers[row]; }).value_or(missing);
    });
    m_predictor = {};
    m_dataChanged = false;
    m_firstLive = m_data.count();
    if (!delivered.empty()) {
        const Index shotsBefore = std::ranges::count_if(
            firstRowsOfRuns(before.ids()), [first = std::ranges::min(delivered)](Index row) { return row < first; });
        const Rows starts = firstRowsOfRuns(m_data.ids());
        delivered = rowRange(starts[std::min(shotsBefore, std::ssize(starts) - 1)], m_data.count());
    }
}

/// Moves along all that is kept by a shot's number. A missing number stands for a shot that is gone.
void DimensionStudy::renumber(const std::function<double(double)> &newNumber)
{
    for (Size &chosen : m_options.sizes) {
        std::transform(chosen.excluded.begin(), chosen.excluded.end(), chosen.excluded.begin(), newNumber);
        std::erase_if(chosen.excluded, [](double number) { return std::isnan(number); });
        std::sort(chosen.excluded.begin(), chosen.excluded.end());
    }
    m_typed.renumber(newNumber);
}

void DimensionStudy::reload(const Progress &progress)
{
    const ShotData before = m_data;
    m_typed.forgetReplaced(m_data);
    bool anyFound = false;
    const auto reloadAll = [&](const std::vector<Origin> &origins, std::optional<Table> ShotFiles::*part) {
        for (const Origin &origin : origins) {
            if (!canReload(origin))
                continue;
            anyFound = true;
            ShotFiles files;
            files.*part = readOrigin(origin, progress);
            import(files, m_typed, progress);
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
}

DimensionStudy DimensionStudy::clear()
{
    DimensionStudy before = *this;
    if (issuedCount() > 0)
        note({.act = Act::Deletion,
              .what = Text::tr("All %1 shots were deleted, %2 of them with issued verdicts.")
                          .arg(formatCount(itemCount()), formatCount(issuedCount()))});
    countIssued(-standingCount(), -1);
    countIssued(-issuedCount(), version());
    m_data = {};
    m_options = {};
    m_predictor = {};
    m_counts = {};
    m_typed = {};
    m_dataChanged = false;
    m_firstLive = 0;
    return before;
}

void DimensionStudy::carryOver(const DimensionStudy &before)
{
    const Options adopted = std::exchange(m_options, before.m_options);
    std::erase_if(m_options.sizes, [&](const Size &chosen) { return !m_data.table().find(chosen.name); });
    for (const Size &chosen : adopted.sizes) {
        if (!m_options.size(chosen.name))
            m_options.sizes.push_back(chosen);
    }
    m_typed = before.m_typed;
    m_typed.forgetReplaced(before.m_data);
    // Typed values differ from the file's, so only the machine values tell which shot is which.
    Table earlier = before.m_data.table();
    std::erase_if(earlier.columns, [](const Column &column) { return column.role == ColumnRole::Size; });
    const bool haveSameRows = !m_data.cavities() == !before.m_data.cavities();
    const Rows matches = earlier.columns.empty() || !haveSameRows ? Rows(before.m_data.count(), -1)
                                                                  : m_data.rowsLike(inUnitsOf(m_data.table(), earlier));
    renumber([&](double number) {
        const std::optional<Index> row = before.m_data.rowOfNumber(number);
        return row && matches[*row] >= 0 ? m_data.numbers()[matches[*row]] : missing;
    });
    m_typed.restore(m_data);
    for (const Column &column : before.m_data.table().columns) {
        if (const Column *ours = m_data.table().find(column.name);
            ours && column.role == ColumnRole::Variable && ours->role == ColumnRole::Automatic)
            m_data.markAsInput(column.name);
    }
}

} // namespace plumbline
