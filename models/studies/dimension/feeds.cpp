#include "models/studies/dimension/dimensionstudy.h"

#include "models/studies/dimension/sizefit.h"

namespace plumbline {

using namespace dimension;

std::vector<Feed> DimensionStudy::feeds() const
{
    return isFitted() ? std::vector{Feed::Predictions, Feed::Errors, Feed::Features} : std::vector<Feed>();
}

Table DimensionStudy::feed(Feed which, Index first, const Progress &progress) const
{
    if (!isFitted() || which == Feed::Area)
        return Study::feed(which, first, progress);
    const Series<double> &numbers = m_data.numbers();
    const Index start = positionAmong(numbers, first + 1);
    const Rows rows = rowRange(start, m_data.count());
    Table table{{m_data.ids().selected(rows)}};
    table.columns.front().role = ColumnRole::Id;
    // A chart that follows the feed keeps this name, so it must not change with the language.
    if (m_data.idName().isEmpty())
        table.columns.front().name = QStringLiteral("Shot");
    if (which == Feed::Features) {
        const Shots shots = basis().plan.shots(m_data, rows);
        for (std::size_t j = 0; j < shots.inputs.size(); ++j) {
            const Input &input = basis().plan.inputs[j];
            const bool isReading =
                input.source == Source::Curves || (input.source == Source::Machine && !input.isSetting);
            if (isReading && input.isPublished() && input.label.isEmpty() && isUsed(results(), j))
                table.columns.push_back({input.name(), shots.inputs[j]});
        }
    }
    for (const SizeResults &fitted : which == Feed::Features ? std::span<const SizeResults>() : results()) {
        std::vector<double> values = valuesAt(fitted.predicted.span(), rows);
        const Series<double> sizes = includedSizes(m_data, m_options, fitted.name);
        for (std::size_t i = 0; i < rows.size() && which == Feed::Errors; ++i)
            values[i] = fitted.has(rows[i], Seen) || fitted.isToBeChecked(sizes[rows[i]]) ? missing
                                                                                          : sizes[rows[i]] - values[i];
        table.columns.push_back(
            {.name = fitted.name, .values = std::move(values), .unit = m_data.table().column(fitted.name).unit});
    }
    Rows items(std::max<Index>(0, itemCount() - first), -1);
    for (const Index row : rows)
        items[Index(numbers[row]) - first - 1] = row - start;
    return items.size() == rows.size() ? table : table.selected(items);
}

} // namespace plumbline
