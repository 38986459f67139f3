#pragma once

#include "models/numeric/random.h"
#include "models/report/plot.h"

#include <cmath>

namespace plumbline::test {

/// Simulated sizes shot by shot: a tolerance, a band, a line, a marker for each shot, and crosses for scrap.
inline Plot sizePlot(Index shots)
{
    using namespace Qt::StringLiterals;
    constexpr Range tolerance{84.83, 84.97};
    Random random(1);
    Line predicted{u"Predicted"_s};
    Band interval{u"90 % interval"_s};
    Points measured{u"Measured"_s, {}, {}, Ink::Foreground};
    Points scrap{u"Scrap"_s, {}, {}, Ink::Alarm, Marker::Cross, true};
    for (Index shot = 0; shot < shots; ++shot) {
        const double size = 84.9 + 0.03 * std::sin(9.0 * double(shot) / double(shots)) + 0.01 * random.normal();
        predicted.y.append(size);
        interval.low.append(size - 0.02);
        interval.high.append(size + 0.02);
        measured.y.append(size + 0.012 * random.normal());
        if (measured.y.back() < tolerance.from || measured.y.back() > tolerance.to) {
            scrap.x.append(double(shot + 1));
            scrap.y.append(measured.y.back());
        }
    }
    return {u"Diameter by shot"_s,
            {u"Shot"_s, Scale::Whole},
            {u"Diameter (mm)"_s},
            {Zones{u"Tolerance"_s, Along::Y, {tolerance.from}, {tolerance.to}, Ink::Good},
             Rules{u"Tolerance"_s, Along::Y, {tolerance.from, tolerance.to}, Ink::Good}, interval, predicted, measured,
             scrap}};
}

} // namespace plumbline::test
