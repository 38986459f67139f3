#include "models/studies/dimension/whatif.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/studies/dimension/sizefit.h"
#include "models/studies/dimension/sizeview.h"

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {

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

WhatIf::Values WhatIf::latest() const
{
    const Vector last = m_study.basis().settingsTried.bottomRows(1).transpose();
    return {last.begin(), last.end()};
}

Outlook WhatIf::outlook(const Values &values) const
{
    return outlooksFor(m_models, asVector(values).transpose(), {}).front();
}

WhatIf::Values WhatIf::safest(const Progress &progress) const
{
    if (std::isnan(outlook(latest()).risk))
        throw Error(Text::tr("Give a size a tolerance first; without one there is no risk to lower."));
    const Vector best = safestSettings(m_models, m_study.basis().settingsTried, progress);
    return {best.begin(), best.end()};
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

Plot WhatIf::sweep(const Values &values, const Setting &setting, const QString &size) const
{
    const qsizetype which = m_sizes.indexOf(size);
    if (which < 0)
        return {};
    constexpr Index steps = 48;
    Matrix candidates = asVector(values).transpose().replicate(steps, 1);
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
