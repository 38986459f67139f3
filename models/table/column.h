#pragma once

#include "models/core/series.h"
#include "models/table/tolerance.h"

#include <QStringList>

namespace plumbline {

enum class ColumnKind { Number, Time, Text };

/// What the user, or the file itself, says that a column is for. Studies decide about the Automatic ones.
enum class ColumnRole {
    Automatic,
    Variable,
    Id,
    Time,
    Size,
    Subgroup,
    Ignored,
    Lot,
    Cavity,
    Shift,
    Machine,
    Operator,
    Product
};

/// Every cell is a double, `missing` where blank: a number; a time as the clock on the wall showed it, in milliseconds
/// from 1970-01-01 00:00; or, for text, a position in `labels`.
struct Column {
    QString name;
    Series<double> values;
    ColumnKind kind = ColumnKind::Number;
    QStringList labels;
    QString unit;
    Tolerance tolerance;
    ColumnRole role = ColumnRole::Automatic;
    /// Some cell may be an OffScale reading.
    bool mayBeOffScale = false;

    /// An empty text is a missing value.
    static Column fromTexts(const QString &name, const QStringList &texts);

    /// The cell as it is written to CSV: no rounding, ISO dates, empty if missing. Ids are compared by this.
    QString text(Index row) const;
    /// "name (unit)", for an axis or a header.
    QString title() const;
    /// A row below 0 gives a missing value.
    Column selected(std::span<const Index> rows) const;
    /// The cells as they are written, and no longer as numbers.
    Column asText() const;
    bool isBlank() const;
    /// Throws if both hold values, and of different kinds. Ids and lots become text if only some are numbers.
    void append(const Column &more);
    void dropUnusedLabels();

    template <class A>
    void fields(A &a)
    {
        a("name", name);
        a("values", values);
        a("kind", kind);
        a("labels", labels);
        a("unit", unit);
        a("tolerance", tolerance);
        a("role", role);
        a("mayBeOffScale", mayBeOffScale);
    }
};

} // namespace plumbline
