#pragma once

#include "models/numeric/random.h"
#include "models/records/selection.h"
#include "tests/dimension/tables.h"
#include "tests/support/support.h"

namespace plumbline::test {

inline constexpr Index shotsADay = 48;
inline constexpr double cavityOffsets[] = {0.01, 0.03, -0.01, 0};

/// A shot every half hour from Monday 2026-12-07 06:00, and a lot a day: Time, Shot, Lot, Mould and Hold.
inline Table weekOfShots(Index days = 7)
{
    Random random(1);
    Table shots{{{u"Time"_s, {}, ColumnKind::Time}, {u"Shot"_s}, {}, {u"Mould"_s}, {u"Hold"_s}},
                {{.path = u"shots.csv"_s}}};
    QStringList lots;
    for (Index shot = 0; shot < days * shotsADay; ++shot) {
        shots.columns[0].values.append(parseTypedTime(u"2026-12-07 06:00"_s) + 1'800'000 * double(shot));
        shots.columns[1].values.append(double(5001 + shot));
        lots.append(u"L%1"_s.arg(70 + shot / shotsADay));
        shots.columns[3].values.append(std::round(6000 + 100 * random.normal()) / 100);
        shots.columns[4].values.append(std::round(6000 + 60 * random.normal()) / 10);
    }
    shots.columns[2] = Column::fromTexts(u"Lot"_s, lots);
    return shots;
}

/// The same with a row for each of four cavities, and its Length. Cavity 3 makes scrap all Tuesday night.
inline Table weekOfParts(Index days = 7)
{
    Random random(2);
    const Table shots = weekOfShots(days);
    Rows rows;
    Column cavities{u"Cavity"_s}, lengths{u"Length"_s};
    for (Index shot = 0; shot < shots.rowCount(); ++shot) {
        for (int cavity = 0; cavity < 4; ++cavity) {
            const bool isShort = cavity == 2 && shot >= 80 && shot < 96;
            rows.push_back(shot);
            cavities.values.append(cavity + 1);
            lengths.values.append(
                std::round(1e4 * (50 + cavityOffsets[cavity] - 0.1 * isShort -
                                  0.008 * (shots.columns[3].values[shot] - 60) + 0.002 * random.normal())) /
                1e4);
        }
    }
    Table parts = shots.selected(rows);
    parts.columns.insert(parts.columns.end(), {cavities, lengths});
    return parts;
}

inline Table sizesOf(const Table &parts)
{
    return withColumns(parts, {u"Shot"_s, u"Cavity"_s, u"Length"_s});
}

inline Selection tuesdayNight()
{
    return {parseTypedTime(u"2026-12-08 22:00"_s), parseTypedTime(u"2026-12-09 06:00"_s)};
}

} // namespace plumbline::test
