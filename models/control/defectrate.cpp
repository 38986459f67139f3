#include "models/control/defectrate.h"

#include "models/numeric/statistics.h"

#include <cmath>

namespace plumbline::control {

DefectRate DefectRate::of(std::span<const double> readings, std::span<const double> lotSizes, double whole)
{
    // Half a defect keeps a baseline without any from expecting none at all.
    double defects = 0.5, parts = 0;
    for (std::size_t row = 0; row < readings.size(); ++row) {
        if (readings[row] >= 0 && lotSizes[row] > 0) {
            defects += whole > 0 ? readings[row] / whole * lotSizes[row] : readings[row];
            parts += lotSizes[row];
        }
    }
    return {whole, defects / std::max(parts, 1.0), median(lotSizes)};
}

double DefectRate::residual(double reading, double lotSize) const
{
    const double size = std::isnan(lotSize) ? usualLotSize : lotSize;
    if (std::isnan(reading) || !(size > 0))
        return missing;
    const double found = whole > 0 ? reading / whole * size : reading, expected = perPart * size;
    const double deviance = (found > 0 ? found * std::log(found / expected) : 0) - (found - expected);
    return std::copysign(std::sqrt(2 * std::max(deviance, 0.0)), found - expected);
}

} // namespace plumbline::control
