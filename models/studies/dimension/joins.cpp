#include "models/studies/dimension/joins.h"

#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/records/join.h"
#include "models/studies/dimension/inputs.h"
#include "models/table/offscale.h"

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {
namespace {

Rows shotsWithoutCurves(const ShotData &data)
{
    Rows rows = rowRange(0, data.curves().count() > 0 ? data.count() : 0);
    std::erase_if(rows, [&](Index row) { return data.curveRows()[row] >= 0 || data.partsOfShot(row).first != row; });
    return rows;
}

Rows shotsBeforeSettings(const ShotData &data)
{
    Rows rows = rowRange(0, data.settings().count() > 0 ? data.count() : 0);
    const Rows changes = data.settings().inForce(data.places(), rows).changes;
    std::erase_if(rows, [&](Index row) { return changes[row] >= 0; });
    return rows;
}

void addIdList(QStringList &lines, const QString &sentence, const Column &ids, const Rows &rows)
{
    constexpr std::size_t mostListed = 12;
    QStringList listed;
    for (const Index row : std::span(rows).first(std::min(mostListed, rows.size())))
        listed.append(ids.text(row));
    if (rows.size() > mostListed)
        listed.append(QStringLiteral("…"));
    if (!rows.empty())
        lines.append(sentence.arg(formatCount(std::ssize(rows)), listed.join(u", ")));
}

} // namespace

Facts joinSummary(const ShotData &data)
{
    std::vector<bool> measured(data.count());
    for (const Column &column : data.table().columns) {
        for (Index row = 0; row < data.count() && column.role == ColumnRole::Size; ++row)
            measured[row] = measured[row] || hasReading(column.values[row]);
    }
    const Index shots = data.cavities() ? std::ssize(firstRowsOfRuns(data.ids())) : data.count();
    const QString none = Text::tr("None"), all = formatCount(shots);
    const Index withCurves = shots - std::ssize(shotsWithoutCurves(data));
    const Index withSizes = std::count(measured.begin(), measured.end(), true);
    return {
        {{Text::tr("Shots"), data.idName().isEmpty() ? Text::tr("%1, with no id").arg(all)
                                                     : Text::tr("%1, by “%2”").arg(all, data.idName())},
         {Text::tr("Curves"), data.curves().count() == 0
                                  ? none
                                  : Text::tr("%1 shots; sensors: %2")
                                        .arg(formatCount(withCurves), formatCount(std::ssize(data.curves().channels)))},
         {Text::tr("Settings"),
          data.settings().count() == 0 ? none : Text::tr("%1 logged").arg(formatCount(data.settings().count()))},
         {Text::tr("Sizes"), withSizes == 0
                                 ? none
                                 : (data.hasSeveralCavities() ? Text::tr("%1 of %2 parts") : Text::tr("%1 of %2 shots"))
                                       .arg(formatCount(withSizes), formatCount(data.count()))}}};
}

QStringList unjoinedData(const ShotData &data)
{
    QStringList lines;
    addIdList(lines, Text::tr("Curves without a shot: %1 (%2)."), data.curves().ids, data.looseCurves());
    if (const Table &waiting = data.waitingSizes(); waiting.rowCount() > 0)
        addIdList(lines, Text::tr("Sizes without a shot: %1 (%2)."), waiting.columns.front(),
                  rowRange(0, waiting.rowCount()));
    for (const auto &[file, ids] : data.unclearSizes()) {
        addIdList(lines,
                  Text::tr("Sizes that could be those of several days' shots, or are of an unknown cavity, and so were "
                           "not joined: %1 (%2)."),
                  ids, rowRange(0, ids.values.size()));
        lines.back() += u' ' + Text::tr("Add a column of times to %1, and import it again.").arg(file);
    }
    return lines + data.settings().values.notes;
}

QStringList joinProblems(const ShotData &data)
{
    QStringList lines;
    addIdList(lines, Text::tr("Shots without curves: %1 (%2)."), data.ids(), shotsWithoutCurves(data));
    addIdList(lines, Text::tr("Shots before the first logged settings: %1 (%2)."), data.ids(),
              shotsBeforeSettings(data));
    lines += unjoinedData(data);
    QStringList measured;
    for (const Column &column : data.table().columns) {
        if (looksMeasured(data.table(), column))
            measured.append(column.name);
    }
    if (!measured.isEmpty())
        lines.append(Text::tr("These are no inputs, because they seem to be measured on the part: %1.")
                         .arg(measured.join(u", ")));
    lines += data.table().notes + data.curves().features.notes;
    lines.removeDuplicates();
    return lines;
}

} // namespace plumbline::dimension
