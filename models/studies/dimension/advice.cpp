#include "models/studies/dimension/advice.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/numeric/statistics.h"
#include "models/studies/dimension/ids.h"
#include "models/studies/dimension/roles.h"
#include "models/studies/dimension/sizeview.h"

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {
namespace {

Rows curvesWithoutShot(const ShotData &data)
{
    Rows rows = rowRange(0, data.curves().count());
    const Rows shots = matchIds(data.curves().ids, data.ids());
    std::erase_if(rows, [&](Index row) { return shots[row] >= 0; });
    return rows;
}

Rows shotsWithoutCurves(const ShotData &data)
{
    Rows rows = rowRange(0, data.curves().count() > 0 ? data.count() : 0);
    std::erase_if(rows, [&](Index row) { return data.curveRows()[row] >= 0; });
    return rows;
}

Rows shotsBeforeSettings(const ShotData &data)
{
    Rows rows = rowRange(0, data.settings().count() > 0 ? data.count() : 0);
    const Rows changes = data.settings().inForce(data.ids(), rows).changes;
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
            measured[row] = measured[row] || !std::isnan(column.values[row]);
    }
    const QString none = Text::tr("None"), all = formatCount(data.count());
    const Index withCurves = data.count() - std::ssize(shotsWithoutCurves(data));
    const Index withSizes = std::count(measured.begin(), measured.end(), true);
    return {
        {{Text::tr("Shots"), data.idName().isEmpty() ? Text::tr("%1, with no id").arg(all)
                                                     : Text::tr("%1, by “%2”").arg(all, data.idName())},
         {Text::tr("Curves"), data.curves().count() == 0
                                  ? none
                                  : Text::tr("%1 shots, %2 sensors")
                                        .arg(formatCount(withCurves), formatCount(std::ssize(data.curves().channels)))},
         {Text::tr("Settings"), data.settings().count() == 0
                                    ? none
                                    : Text::tr("Changes logged: %1").arg(formatCount(data.settings().count()))},
         {Text::tr("Sizes"), withSizes == 0 ? none : Text::tr("%1 of %2 shots").arg(formatCount(withSizes), all)}}};
}

QStringList joinProblems(const ShotData &data)
{
    QStringList lines;
    addIdList(lines, Text::tr("Shots without curves: %1 (%2)."), data.ids(), shotsWithoutCurves(data));
    addIdList(lines, Text::tr("Curves without a shot: %1 (%2)."), data.curves().ids, curvesWithoutShot(data));
    addIdList(lines, Text::tr("Shots before the first logged settings: %1 (%2)."), data.ids(),
              shotsBeforeSettings(data));
    if (const Table &waiting = data.waitingSizes(); waiting.rowCount() > 0)
        addIdList(lines, Text::tr("Sizes without a shot: %1 (%2)."), waiting.columns.front(),
                  rowRange(0, waiting.rowCount()));
    QStringList measured;
    for (const Column &column : data.table().columns) {
        if (looksMeasured(data.table(), column))
            measured.append(column.name);
    }
    if (!measured.isEmpty())
        lines.append(Text::tr("These are no inputs, because they seem to be measured on the part: %1.")
                         .arg(measured.join(u", ")));
    lines += data.table().notes + data.curves().features.notes + data.settings().values.notes;
    lines.removeDuplicates();
    return lines;
}

std::vector<Suggestion> partsToMeasure(const DimensionStudy &study, Index count)
{
    constexpr Index recentShots = 100, leastApart = 4;
    const Index end = study.data().count(), first = std::max<Index>(0, end - recentShots);
    std::vector<double> worth(end - first, missing);
    std::vector<QString> reasons(end - first);
    for (const SizeResults &size : study.results()) {
        const Series<double> measured = study.data().measured(size.name);
        const double usualWidth = median(size.halfWidths.slice(first, end).span());
        Index since = 0;
        for (Index row = first; row < end; ++row) {
            since = std::isnan(measured[row]) ? since + 1 : 0;
            const double risk = std::isnan(size.risks[row]) ? 0 : size.risks[row];
            const std::pair<double, QString> cases[] = {
                {1.2 * size.has(row, Unusual), Text::tr("It is an unusual shot.")},
                {6 * risk * (1 - risk), Text::tr("%1 may be out of tolerance.").arg(size.name)},
                {std::min(1.0, size.halfWidths[row] / usualWidth - 1),
                 Text::tr("The model is unsure of %1.").arg(size.name)},
                {double(since) / recentShots, Text::tr("It is next in turn.")}};
            for (const auto &[value, reason] : cases) {
                if (since > 0 && !(-value >= worth[row - first])) {
                    worth[row - first] = -value;
                    reasons[row - first] = reason;
                }
            }
        }
    }
    // Neighbouring parts would teach much the same.
    std::vector<Suggestion> chosen;
    for (const Index i : risingOrder(worth)) {
        const auto isNear = [&](const Suggestion &other) { return std::abs(other.row - first - i) < leastApart; };
        if (std::ssize(chosen) < count && std::none_of(chosen.begin(), chosen.end(), isNear))
            chosen.push_back({first + i, reasons[i]});
    }
    return chosen;
}

WhatIf::WhatIf(const DimensionStudy &study) : m_study(study)
{
    for (const SizeResults &size : study.results()) {
        if (size.fit->onSettings) {
            m_models.push_back({&*size.fit->onSettings, study.tolerance(size.name)});
            m_sizes.append(size.name);
        }
    }
    if (m_models.empty())
        return;
    const FitBasis &basis = study.basis();
    const Rows inputs = basis.plan.settings();
    for (Index j = 0; j < std::ssize(inputs); ++j) {
        const double lowest = basis.settingsTried.col(j).minCoeff(), highest = basis.settingsTried.col(j).maxCoeff();
        if (lowest < highest)
            m_settings.push_back({basis.plan.inputs[inputs[j]].name(), j, lowest, highest});
    }
}

Vector WhatIf::latest() const
{
    return m_study.basis().settingsTried.bottomRows(1).transpose();
}

Outlook WhatIf::outlook(const Vector &values) const
{
    return outlooksFor(m_models, values.transpose(), {}).front();
}

Vector WhatIf::safest(const Progress &progress) const
{
    if (std::isnan(outlook(latest()).risk))
        throw Error(Text::tr("Give a size a tolerance first; without one there is no risk to lower."));
    return safestSettings(m_models, m_study.basis().settingsTried, progress);
}

Listing WhatIf::table(const Outlook &outlook) const
{
    std::vector<double> values, low, high, risks;
    int decimals = 0;
    for (std::size_t i = 0; i < outlook.sizes.size(); ++i) {
        const Prediction &size = outlook.sizes[i];
        values.push_back(size.value);
        low.push_back(size.value - size.halfWidth);
        high.push_back(size.value + size.halfWidth);
        risks.push_back(100 * outlook.risks[i]);
        decimals = std::max(decimals, decimalsFor(size.halfWidth));
    }
    return {Text::tr("Sizes at these settings"),
            {{Column::fromTexts(Text::tr("Size"), m_sizes),
              {Text::tr("Predicted"), values},
              {Text::tr("Low"), low},
              {Text::tr("High"), high},
              {Text::tr("Risk (%)"), risks}}},
            {-1, decimals, decimals, decimals, 1}};
}

Plot WhatIf::sweep(const Vector &values, const Setting &setting, const QString &size) const
{
    const qsizetype which = m_sizes.indexOf(size);
    if (which < 0)
        return {};
    constexpr Index steps = 48;
    Matrix candidates = values.transpose().replicate(steps, 1);
    candidates.col(setting.position).setLinSpaced(setting.lowest, setting.highest);
    std::vector<double> predicted, low, high;
    for (const Outlook &outlook : outlooksFor(std::span(m_models).subspan(which, 1), candidates, {})) {
        const Prediction &prediction = outlook.sizes.front();
        predicted.push_back(prediction.value);
        low.push_back(prediction.value - prediction.halfWidth);
        high.push_back(prediction.value + prediction.halfWidth);
    }
    const Series<double> x(std::span<const double>(asSpan(candidates.col(setting.position))));
    return {{},
            {setting.name},
            {m_study.data().table().column(size).title()},
            {Band{Text::tr("90 % interval"), x, low, high}, Line{Text::tr("Predicted"), x, predicted},
             toleranceRules(m_models[which].tolerance, Along::Y),
             Points{Text::tr("These settings"),
                    {values[setting.position]},
                    {outlook(values).sizes[which].value},
                    Ink::Foreground,
                    Marker::Diamond,
                    true}}};
}

} // namespace plumbline::dimension
