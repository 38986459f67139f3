#include "models/studies/burn/example.h"

#include "models/core/parallel.h"
#include "models/core/translate.h"
#include "models/studies/burn/photofile.h"

namespace plumbline::burn {
namespace {

using namespace Qt::StringLiterals;

/// How strongly the tint lies at a pixel, from 0 to 1.
using Tint = std::function<double(double x, double y)>;

double softEdge(double distance)
{
    return std::clamp(3 * (1.17 - distance), 0.0, 1.0);
}

Tint tintOf(BurnShape shape, QSize size, Random &random)
{
    const double x0 = random.uniform(0.2, 0.8) * size.width();
    const double y0 = random.uniform(0.2, 0.8) * size.height();
    const double radius = random.uniform(11, 22);
    const double stretch = random.uniform(1, 1.5);
    const double phase = random.uniform(0, 6);
    switch (shape) {
    case BurnShape::None:
        break;
    case BurnShape::Spot:
        return [=](double x, double y) { return softEdge(std::hypot((x - x0) / stretch, y - y0) / radius); };
    case BurnShape::Line:
        return
            [=](double x, double y) { return softEdge(std::abs(y - y0 - std::sin(x / 30 + phase)) / (radius / 2.5)); };
    case BurnShape::Full:
        return [=](double x, double y) { return 0.8 + 0.2 * std::sin(x / 23 + phase) * std::sin(y / 11 + x0); };
    }
    return [](double, double) { return 0.0; };
}

} // namespace

SimulatedPart simulatePart(BurnShape shape, QSize size, Seed seed)
{
    // What straw, brown, purple and blue oxide do to red, green and blue.
    constexpr std::array<std::array<double, 3>, 4> oxides{
        {{0.04, -0.06, -0.34}, {-0.12, -0.28, -0.46}, {-0.2, -0.38, -0.14}, {-0.4, -0.26, 0.0}}};
    Random random(seed);
    const Tint tint = tintOf(shape, size, random);
    const auto &oxide = oxides[random.below(oxides.size())];
    const double strength = random.uniform(0.55, 1);
    const double brightness = random.uniform(130, 185);
    const double glare = random.uniform(0.2, 0.8) * size.width();
    const std::array balance{random.uniform(0.97, 1.01), 1.0, random.uniform(1, 1.04)};

    SimulatedPart part{QImage(size, QImage::Format_RGB32), QImage(size, QImage::Format_Grayscale8)};
    double groove = 0;
    for (int y = 0; y < size.height(); ++y) {
        groove = 0.4 * groove + 0.05 * random.normal();
        double scratch = 0;
        auto *row = reinterpret_cast<QRgb *>(part.photo.scanLine(y));
        uchar *painted = part.mask.scanLine(y);
        for (int x = 0; x < size.width(); ++x) {
            scratch = 0.95 * scratch + random.uniform(-0.025, 0.025);
            const double fromGlare = (x - glare) / size.width();
            const double grey = brightness * (1 + groove + scratch - 0.4 * fromGlare * fromGlare);
            const double cover = tint(x, y);
            const auto colour = [&](int c) {
                return std::clamp(int(grey * balance[c] * (1 + strength * cover * oxide[c])), 0, 255);
            };
            row[x] = qRgb(colour(0), colour(1), colour(2));
            painted[x] = cover >= 0.5 ? 255 : 0;
        }
    }
    return part;
}

std::shared_ptr<BurnStudy> exampleStudy(const Progress &progress)
{
    constexpr Index taught = 48;
    constexpr Index painted = 16;
    constexpr Index inspected = 24;
    const auto shapeOf = [](Index i) { return BurnShape(i < taught ? i % 4 : i % 3 == 1 ? i / 3 % 3 + 1 : 0); };
    std::vector<SimulatedPart> parts(taught + inspected);
    parallelFor(std::ssize(parts), progress.part(0, 0.1),
                [&](Index i) { parts[i] = simulatePart(shapeOf(i), {192, 144}, i + 1); });

    auto study = std::make_shared<BurnStudy>();
    study->name = Text::tr("Ground shafts");
    study->simulated = true;
    study->setLimits({.millimetresPerPixel = 0.05, .toleratedClasses = {u"spot"_s}, .largestAreaPercent = 3});
    study->tags.lot = u"L-0412"_s;
    for (Index i = 0; i < std::ssize(parts); ++i) {
        if (i == taught)
            study->train(progress.part(0.15, 0.95));
        const QString label = i < taught ? study->classes().at(int(shapeOf(i))) : QString();
        const QString file = i < taught ? u"%1/sample_%2.jpg"_s.arg(label).arg(i + 1) : u"shaft_%1.jpg"_s.arg(i + 53);
        study->addPacked(file, encodeImage(parts[i].photo, "jpeg"), label);
        if (i < painted)
            study->setMask({i}, parts[i].mask);
    }
    return study;
}

} // namespace plumbline::burn
