#pragma once

#include "models/studies/dimension/shotdata.h"

namespace plumbline::dimension {

/// The measurements that the user has typed, which outlast a reload of the files.
class TypedSizes {
public:
    /// By size, and then by the shot's number.
    using Values = std::map<QString, std::map<double, double>>;

    TypedSizes(Values values = {}) : m_values(std::move(values)) {}

    void set(const QString &size, double number, double value) { m_values[size][number] = value; }
    /// A measurement that an import has replaced since it was typed is the user's no longer.
    void forgetReplaced(const ShotData &data);
    void restore(ShotData &data) const;
    /// A missing number stands for a shot that is gone.
    void renumber(const std::function<double(double)> &newNumber);
    Index count() const;

    template <class A>
    void fields(A &a)
    {
        a("values", m_values);
    }

private:
    Values m_values;
};

} // namespace plumbline::dimension
