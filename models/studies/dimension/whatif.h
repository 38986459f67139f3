#pragma once

#include "models/dimension/whatif.h"
#include "models/report/section.h"
#include "models/studies/dimension/dimensionstudy.h"

namespace plumbline::dimension {

/// The sizes that other settings would give. It must not outlive the study.
class WhatIf {
public:
    /// One for each setting.
    using Values = std::vector<double>;

    struct Setting {
        QString name;
        /// Its column in the vectors of settings.
        Index position;
        /// The range tried.
        double lowest;
        double highest;
    };

    explicit WhatIf(const DimensionStudy &study);

    /// Those that varied; none if the study has no model on settings.
    const std::vector<Setting> &settings() const { return m_settings; }
    /// The settings of the last run before the fit.
    Values latest() const;
    Outlook outlook(const Values &values) const;
    /// Throws if no size has a tolerance.
    Values safest(const Progress &progress) const;
    Listing table(const Outlook &outlook) const;
    /// One size's prediction as one setting moves over its range, and the others stay.
    Plot sweep(const Values &values, const Setting &setting, const QString &size) const;

private:
    const DimensionStudy &m_study;
    std::vector<SettingsModel> m_models;
    QStringList m_sizes;
    std::vector<Setting> m_settings;
};

} // namespace plumbline::dimension
