#include "models/studies/dimension/typedsizes.h"

#include <cmath>

namespace plumbline::dimension {

void TypedSizes::forgetReplaced(const ShotData &data)
{
    for (auto &[size, values] : m_values) {
        std::erase_if(values, [&, held = data.measured(size)](const auto &typed) {
            const std::optional<Index> row = data.rowOfNumber(typed.first);
            return row && !isSame(held[*row], typed.second);
        });
    }
}

void TypedSizes::restore(ShotData &data) const
{
    for (const auto &[size, values] : m_values) {
        for (const auto &[number, value] : values) {
            const std::optional<Index> row = data.rowOfNumber(number);
            if (row && data.table().find(size) && data.measured(size)[*row] != value)
                data.setMeasured(size, *row, value);
        }
    }
}

void TypedSizes::renumber(const std::function<double(double)> &newNumber)
{
    for (auto &[size, values] : m_values) {
        for (const auto &[number, value] : std::exchange(values, {})) {
            if (const double moved = newNumber(number); !std::isnan(moved))
                values[moved] = value;
        }
    }
}

Index TypedSizes::count() const
{
    Index total = 0;
    for (const auto &[size, values] : m_values)
        total += std::ssize(values);
    return total;
}

} // namespace plumbline::dimension
