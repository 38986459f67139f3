#include "models/control/sensor.h"

#include "models/core/series.h"
#include "models/numeric/folds.h"
#include "models/numeric/matrix.h"
#include "models/numeric/statistics.h"

#include <algorithm>

namespace plumbline::control {
namespace {

constexpr double wildInWidths = 25;

/// No measurement is this far from the middle, however often it occurs.
double absurdDistance(double middle, double width)
{
    return 1e6 * std::max({std::abs(middle), width, 1.0});
}

/// The width of all but the rarest of the sorted readings, and of none that are absurd.
double bulkWidth(const std::vector<double> &sorted, double middle)
{
    const Index count = std::ssize(sorted);
    double width = 0;
    for (const Index share : {4, 10, 50}) {
        const Index cut = std::min(std::max<Index>(count / share, 1), (count - 1) / 2);
        const double wider = sorted[count - 1 - cut] - sorted[cut];
        if (share == 4 || wider <= absurdDistance(middle, width))
            width = wider;
    }
    // A coarse sensor may seldom visit its next step, which lies far outside the jitter about its usual one.
    std::vector<double> steps;
    for (const double reading : sorted) {
        if (const double distance = std::abs(reading - middle);
            distance > wildInWidths * width && distance <= std::abs(middle) / 2)
            steps.push_back(distance);
    }
    return steps.size() > 1 ? median(steps) : width;
}

void blankWildReadings(std::span<double> readings, double middle, double width)
{
    const double reach = width > 0 ? wildInWidths * width : absurdDistance(middle, 0);
    for (double &reading : readings) {
        if (!(std::abs(reading - middle) <= reach))
            reading = missing;
    }
}

/// Whether the best split of the sorted readings leaves two groups many of their own deviations apart.
bool fallsIntoTwo(const std::vector<double> &sorted)
{
    const auto count = double(sorted.size());
    const double centre = mean(sorted), total = (asVector(sorted).array() - centre).square().sum();
    double sum = 0, between = 0, apart = 0;
    Index distinct = 1;
    for (std::size_t i = 1; i < sorted.size(); ++i) {
        const auto below = double(i), above = count - below;
        sum += sorted[i - 1] - centre;
        distinct += sorted[i] > sorted[i - 1];
        if (const double explained = sum * sum * count / (below * above);
            explained > between && std::min(below, above) >= std::max(5.0, count / 10)) {
            between = explained;
            apart = -sum * count / (below * above);
        }
    }
    // The few steps of a coarse gauge are not clusters.
    return distinct > 5 && apart > 5.5 * std::sqrt((total - between) / count);
}

/// A PLC sends a setting as a 32-bit float, and a file has it as it was typed.
double roundingOf(double value)
{
    return std::numeric_limits<float>::epsilon() * std::abs(value);
}

void learnStillness(const std::vector<double> &readings, Sensor &sensor)
{
    const Index count = std::ssize(readings);
    std::vector<double> steps;
    for (const Index row : evenlySpread(count - 1, 5000)) {
        if (readings[row + 1] != readings[row])
            steps.push_back(std::abs(readings[row + 1] - readings[row]));
    }
    sensor.resolution = steps.empty() ? 0 : 0.02 * median(steps);
    Stillness stillness;
    Index longest = 0;
    Index repeats = 0;
    for (const double reading : readings) {
        longest = std::max(longest, stillness.add(reading, sensor.resolution));
        repeats += stillness.count > 1;
    }
    // A variable that holds for long stretches, such as a setting, cannot be told from a stuck one.
    if (longest > count / 5)
        return;
    const double repeatChance = double(repeats + 2) / double(count + 2);
    sensor.stuckAfter = std::max({Index(10), 4 * longest, Index(std::log(1e-7) / std::log(repeatChance))});
}

} // namespace

double correlationTime(std::span<const double> readings, double deviation)
{
    const Index batch = (std::ssize(readings) + 999) / 1000;
    const Index count = std::ssize(readings) / batch;
    Vector means = Matrix::Map(readings.data(), batch, count).colwise().mean().transpose();
    means = (means.array() - means.mean()) / deviation;
    const auto covariance = [&](Index lag) { return means.head(count - lag).dot(means.tail(count - lag)); };
    double sum = -covariance(0);
    for (Index lag = 0; lag < count / 2; lag += 2) {
        const double pair = covariance(lag) + covariance(lag + 1);
        if (pair <= 0)
            break;
        sum += 2 * pair;
    }
    return sum * double(batch) / double(count);
}

Sensor Sensor::fit(std::span<double> readings)
{
    std::vector<double> kept = finiteValues(readings);
    Sensor sensor;
    if (kept.size() < 2) {
        std::fill(readings.begin(), readings.end(), missing);
        return sensor;
    }
    std::vector<double> sorted;
    for (const Index row : evenlySpread(std::ssize(kept), 5000))
        sorted.push_back(kept[row]);
    std::sort(sorted.begin(), sorted.end());
    const double middle = sorted[sorted.size() / 2];
    const double width = bulkWidth(sorted, middle);
    blankWildReadings(readings, middle, width);

    kept = finiteValues(readings);
    const double farthest = (asVector(kept).array() - middle).abs().maxCoeff();
    const auto isOneOfTwo = [&](double reading) { return reading == middle || std::abs(reading - middle) == farthest; };
    if (farthest <= 1e-12 * std::abs(middle) ||
        (farthest <= roundingOf(middle) && std::ranges::all_of(kept, isOneOfTwo))) {
        sensor.mean = middle;
        sensor.reach = roundingOf(middle);
        return sensor;
    }
    sensor.mean = plumbline::mean(kept);
    sensor.deviation = standardDeviation(kept);
    sensor.reach = std::max(wildInWidths * width, 3 * farthest);
    sensor.wanders = correlationTime(kept, sensor.deviation) > std::max(10.0, double(kept.size()) / 10);
    std::erase_if(sorted, [&](double reading) { return std::abs(reading - middle) > farthest; });
    sensor.hasTwoClusters = fallsIntoTwo(sorted);
    learnStillness(kept, sensor);
    return sensor;
}

} // namespace plumbline::control
