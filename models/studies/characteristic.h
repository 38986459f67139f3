#pragma once

#include "models/table/column.h"

namespace plumbline {

/// One quantity of a study, for comparing groups of items. Its series have a cell for each row of Study::context().
struct Characteristic {
    /// With its unit and its tolerance.
    Column values;
    /// 1 for scrap, an alarm or a reject, 0 for an item that is sound, and missing where that is not known.
    Series<double> isBad;
    /// "Scrap", "Over the limit" or "Rejected".
    QString badName;
    Series<double> numbers;
};

} // namespace plumbline
