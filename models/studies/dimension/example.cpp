#include "models/studies/dimension/example.h"

#include "models/core/translate.h"
#include "models/studies/dimension/curvereader.h"

#include <cmath>

namespace plumbline::dimension {
namespace {

using namespace Qt::StringLiterals;

Table emptyTable(const QString &part, std::initializer_list<std::pair<QString, QString>> namesAndUnits)
{
    Table table{{{.name = u"shot"_s, .role = ColumnRole::Id}}, {{.path = part}}};
    for (const auto &[name, unit] : namesAndUnits)
        table.columns.push_back({.name = name, .unit = unit});
    return table;
}

void addRow(Table &table, std::initializer_list<double> values)
{
    for (std::size_t j = 0; j < values.size(); ++j)
        table.columns[j].values.append(std::round(std::data(values)[j] * 1000) / 1000);
    ++table.origins.front().rows;
}

/// Each is 0 at the usual operating point, and about 1 at the edge of what is tried.
struct Process {
    double hold = 0;
    double cooling = 0;
    double mouldTarget = 0;
    double speed = 0;
    double mould = 0;
    double viscosity = 0;
    double leak = 0;

    double packing() const { return hold - 0.45 * viscosity - leak + 0.15 * mould; }
};

void addCurves(Table &curves, double shot, const Process &process, Random &random)
{
    const double filled = 1.2 - 0.2 * process.speed, peak = 420 + 60 * process.packing();
    for (double t = 0; t <= 24; t += t < 2.95 ? 0.1 : 1) {
        const double rise = 1 / (1 + std::exp((filled - t) / 0.12)), after = std::max(0.0, t - filled);
        const double injection = (900 + 70 * process.viscosity + 60 * process.speed) * std::min(1.0, t / filled);
        const double holding = (600 + 60 * process.hold) / (1 + std::exp((t - 7) / 0.3));
        addRow(curves,
               {shot, t, peak * rise * std::exp(-std::pow(after / (7 + 0.6 * process.mould), 2)) + 3 * random.normal(),
                45 + 6 * process.mould + 28 * rise * std::exp(-after / 5) + 0.15 * random.normal(),
                std::lerp(injection, holding, rise) + 6 * random.normal()});
    }
}

} // namespace

Simulation simulateMoulding(Index shots, Seed seed)
{
    Simulation files{
        emptyTable(Text::tr("Simulated machine values"), {{Text::tr("Melt temperature"), u"°C"_s},
                                                          {Text::tr("Cushion"), u"cm³"_s},
                                                          {Text::tr("Dosing time"), u"s"_s},
                                                          {Text::tr("Oil temperature"), u"°C"_s}}),
        emptyTable(Text::tr("Simulated curves"), {{u"t"_s, u"s"_s},
                                                  {Text::tr("Cavity pressure"), u"bar"_s},
                                                  {Text::tr("Cavity temperature"), u"°C"_s},
                                                  {Text::tr("Injection pressure"), u"bar"_s}}),
        emptyTable(Text::tr("Simulated settings"), {{Text::tr("Holding pressure"), u"bar"_s},
                                                    {Text::tr("Cooling time"), u"s"_s},
                                                    {Text::tr("Mould temperature"), u"°C"_s},
                                                    {Text::tr("Injection speed"), u"cm³/s"_s}}),
        emptyTable(Text::tr("Simulated sizes"), {{Text::tr("Length"), u"mm"_s}, {Text::tr("Width"), u"mm"_s}})};
    files.sizes.columns[1].tolerance = {299.85, 300.15};
    files.sizes.columns[2].tolerance = {199.925, 200.075};

    Random random(seed);
    Process process;
    const auto level = [&] { return double(random.below(5) - 2) / 2; };
    for (Index i = 0; i < shots; ++i) {
        const double shot = double(1001 + i);
        if (i % 24 == 0) {
            process = {level(), level(), level(), level(), process.mould, process.viscosity};
            addRow(files.settings, {shot, 600 + 60 * process.hold, 16 + 4 * process.cooling,
                                    45 + 6 * process.mouldTarget, 40 + 8 * process.speed});
        }
        process.mould += 0.3 * (process.mouldTarget - process.mould);
        process.viscosity = 0.97 * process.viscosity + 0.16 * random.normal();
        process.leak = random.uniform() < 0.04 ? random.uniform(1.5, 3.8) : 0;
        addRow(files.machine, {shot, 240 - 1.5 * process.viscosity + 0.8 * random.normal(),
                               4.2 - 0.2 * process.hold - 0.5 * process.leak + 0.1 * random.normal(),
                               2.6 + 0.08 * process.viscosity + 0.05 * random.normal(), 42 + 0.4 * random.normal()});
        addCurves(files.curves, shot, process, random);

        const double length = 300 + 0.065 * process.packing() - 0.035 * process.mould +
                              0.03 * std::tanh(2 * process.cooling) + 0.011 * random.normal();
        const double width = 200 + 0.026 * process.packing() + 0.016 * process.speed * process.mould -
                             0.014 * process.cooling + 0.007 * random.normal();
        if (i % 3 != 2)
            addRow(files.sizes, {shot, i % 250 == 130 ? 0 : length, width});
    }
    return files;
}

std::shared_ptr<DimensionStudy> exampleStudy(const Progress &progress)
{
    const Simulation files = simulateMoulding(720, 1);
    auto study = std::make_shared<DimensionStudy>();
    study->name = Text::tr("Housing sizes");
    study->simulated = true;
    study->import({files.machine, reduceCurves(files.curves, {}, progress.part(0, 0)), files.settings, files.sizes},
                  progress.part(0, 0));
    study->fit(progress);
    return study;
}

} // namespace plumbline::dimension
