#include "models/core/translate.h"
#include "models/studies/control/controlstudy.h"

#include <array>
#include <cmath>

namespace plumbline::control {
namespace {

constexpr Index rowCount = 1400;
constexpr RowRange baseline{1, 800};
constexpr Index blockedNozzle = 310;
constexpr RowRange failingHeater{930, 990};
constexpr RowRange wornRing{1120, 1170};
constexpr RowRange frozenFlowMeter{1290, 1330};

Table simulatedMachine()
{
    Table table{{{Text::tr("Time"), {}, ColumnKind::Time},
                 {.name = Text::tr("Melt temperature"), .unit = QStringLiteral("°C")},
                 {.name = Text::tr("Injection pressure"), .unit = QStringLiteral("bar")},
                 {.name = Text::tr("Cushion"), .unit = QStringLiteral("mm")},
                 {.name = Text::tr("Fill time"), .unit = QStringLiteral("s")},
                 {.name = Text::tr("Coolant flow"), .unit = QStringLiteral("l/min")}},
                {{Text::tr("Simulated"), {}, rowCount}}};
    constexpr double firstShot = 1'709'532'000'000; // 2024-03-04 06:00
    Random random(7);
    double heat = 0;
    double flow = 0;
    for (Index row = 1; row <= rowCount; ++row) {
        heat = 0.6 * heat + 0.8 * random.normal() - (failingHeater.contains(row) ? 1.4 : 0);
        const double viscosity = -0.6 * heat + 0.8 * random.normal();
        const double cushion = (wornRing.contains(row) ? 3 : 1) * random.normal();
        flow = frozenFlowMeter.contains(row) ? flow : 0.4 * flow + random.normal();
        const std::array cells{firstShot + 25'000 * double(row - 1),
                               232 + 0.8 * heat,
                               840 + 9 * viscosity + 3 * random.normal() + (row == blockedNozzle ? 45 : 0),
                               4.2 + 0.08 * cushion,
                               1.35 + 0.012 * viscosity + 0.008 * random.normal(),
                               18 + 0.3 * flow};
        for (std::size_t i = 0; i < cells.size(); ++i)
            table.columns[i].values.append(std::round(cells[i] * 1000) / 1000);
    }
    return table;
}

} // namespace

std::shared_ptr<ControlStudy> ControlStudy::example(const Progress &progress)
{
    auto study = std::make_shared<ControlStudy>();
    study->name = Text::tr("Moulding machine");
    study->simulated = true;
    study->setData(simulatedMachine());
    study->settings.baseline = baseline;
    study->settings.chart.arl0 = 500;
    study->exclude({blockedNozzle, blockedNozzle}, Text::tr("Cold slug in the nozzle"));
    study->fit(progress);
    const TrailEntry found =
        study->acknowledgement(study->episode(study->episodeAt(failingHeater.last).value()),
                               Text::tr("Heater band of zone 3 failed"), Text::tr("Replaced the band"));
    study->acknowledge(found);
    study->note(found);
    return study;
}

} // namespace plumbline::control
