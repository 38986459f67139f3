#include "models/studies/dimension/advice.h"

#include "models/core/translate.h"
#include "models/numeric/statistics.h"

#include <algorithm>
#include <cmath>

namespace plumbline::dimension {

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

} // namespace plumbline::dimension
