#include "models/burn/burnmap.h"
#include "models/burn/cellinputs.h"
#include "models/burn/lesson.h"
#include "models/burn/search.h"
#include "models/burn/simd/tallies.h"
#include "models/burn/summary.h"
#include "models/numeric/linalg.h"
#include "models/studies/burn/example.h"
#include "tests/support/support.h"

using namespace plumbline;
using namespace plumbline::burn;

namespace {

QImage imageOf(QSize size, const std::function<QRgb(int, int)> &pixel)
{
    QImage image(size, QImage::Format_RGB32);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            image.setPixel(x, y, pixel(x, y));
    }
    return image;
}

QImage quarterTurned(const QImage &image)
{
    return image.transformed(QTransform().rotate(90));
}

/// Two classes that overlap, one unit either side of zero, so that at best 84.1 % are classified rightly.
Examples overlapping(int count, Seed seed)
{
    Random random(seed);
    Examples examples{.features = MatrixF(2, count), .classCount = 2};
    for (int i = 0; i < count; ++i) {
        examples.features.col(i) << float(random.normal() + (i % 2 ? 1 : -1)), float(random.normal());
        examples.labels.push_back(i % 2);
        examples.parts.push_back(i);
    }
    return examples;
}

} // namespace

class BurnMathsTest : public QObject {
    Q_OBJECT

private slots:
    void eightFeaturesOfACheckerboard()
    {
        // Levels 0 and 15. Along rows and columns every pair differs; along the diagonals none does.
        const auto features =
            eightFeatures(imageOf({17, 17}, [](int x, int y) { return (x + y) % 2 ? 0xFFFFFFFF : 0xFF000000; }));
        const double white = 144.0 / 289;
        const std::array expected{255 * white,
                                  255 * std::sqrt(white * (1 - white)),
                                  255 * std::cbrt(white * (1 - white) * (1 - 2 * white)),
                                  0.5,
                                  std::log(2),
                                  225.0 / 2,
                                  0.0};
        for (std::size_t i = 0; i < expected.size(); ++i)
            COMPARE_NEAR(features[i], expected[i], 1e-9);
        COMPARE_NEAR(features[7], std::accumulate(expected.begin(), expected.end(), 0.0), 1e-9);
    }

    void eightFeaturesOfAPlainTile()
    {
        const QImage image = imageOf({40, 20}, [](int x, int) { return x < 20 ? qRgb(0, 0, 0) : qRgb(30, 60, 120); });
        QCOMPARE(eightFeatures(image, {20, 0, 20, 20}), (EightFeatures{70, 0, 0, 1, 0, 0, 1, 72}));
    }

    void pairsAreCountedAsOneByOne()
    {
        Random random(1);
        for (const QSize size : {QSize(1, 1), QSize(1, 9), QSize(9, 1), QSize(70, 33), QSize(131, 5)}) {
            const auto lowest = int(size.width() > 100 ? 0 : 70 + random.below(60));
            const QImage image = imageOf(size, [&](int, int) {
                const auto grey = int(lowest + random.below(256 - 3 * lowest / 2));
                return qRgb(grey, grey, grey);
            });
            simd::PairCounts expected{};
            const std::array steps{QPoint(1, 0), QPoint(1, 1), QPoint(0, 1), QPoint(-1, 1)};
            for (int pixel = 0; pixel < size.width() * size.height(); ++pixel) {
                const QPoint own(pixel % size.width(), pixel / size.width());
                for (std::size_t way = 0; way < steps.size(); ++way) {
                    if (image.valid(own + steps[way]))
                        ++expected[way][qRed(image.pixel(own)) / 16][qRed(image.pixel(own + steps[way])) / 16];
                }
            }
            const auto *pixels = reinterpret_cast<const QRgb *>(image.constBits());
            QVERIFY(simd::countPairs({pixels, size.width(), size.height(), size.width()}) == expected);
        }
    }

    void mediansAreFoundAmongTies()
    {
        Random random(1);
        for (const Index different : {1, 2, 5, 1000}) {
            VectorF sample = VectorF::NullaryExpr(simd::medianSample, [&] { return -float(random.below(different)); });
            float found = 1;
            simd::findMedians(sample.data(), 1, &found);
            std::sort(sample.begin(), sample.end());
            QCOMPARE(found, sample[simd::medianSample / 2]);
        }
    }

    void smoothingRepeatsTheEdges()
    {
        Random random(1);
        for (const auto &[across, down] : {std::pair(1, 1), {1, 4}, {4, 1}, {2, 2}, {19, 3}}) {
            const MatrixF grid = MatrixF::NullaryExpr(across, down, [&] { return float(random.normal()); });
            const auto blur = [](Index size) {
                MatrixF weights = MatrixF::Zero(size, size);
                for (Index i = 0; i < size; ++i) {
                    for (const Index step : {-1, 0, 0, 1})
                        weights(i, std::clamp<Index>(i + step, 0, size - 1)) += 0.25F;
                }
                return weights;
            };
            const MatrixF expected = productF(productF(blur(across), grid), blur(down), Transpose::Right);
            QVERIFY(smoothed(VectorF(grid.reshaped()), across).isApprox(expected.reshaped(), 1e-5F));
        }
    }

    void whitenedExamplesHaveAVarianceOfOneInAll()
    {
        const Examples examples = overlapping(50, 1);
        for (const double shrinkage : {0.15, 0.6}) {
            const MatrixF white = Scaling::whitened(examples.features, examples.labels, shrinkage)(examples.features);
            COMPARE_NEAR(white.squaredNorm() / 50, 1, 1e-4);
        }
    }

    void summaryIgnoresAQuarterTurn()
    {
        const QImage photo = simulatePart(BurnShape::Line, {200, 104}, 1).photo;
        const VectorF summary = summaryOf(Cells::of(photo));
        QVERIFY((summary - summaryOf(Cells::of(quarterTurned(photo)))).cwiseAbs().maxCoeff() < 0.01F);
        QVERIFY((summary - summaryOf(Cells::of(simulatePart(BurnShape::Spot, {200, 104}, 1).photo))).norm() > 1);
    }

    void aLineOfTheGrainIsItsOwnBackground()
    {
        // Diagonal bands, and one cell that breaks them.
        QImage photo = imageOf({160, 160}, [](int x, int y) {
            const int grey = qRound(128 + 60 * std::sin((x + y) / 12.0));
            return qRgb(grey, grey, grey);
        });
        const Index broken = 10 * 20 + 10;
        const auto offLine = [&] {
            const Cells cells = Cells::of(photo);
            return CellInputs(cells, CellInputs::WithGrain).at({&broken, 1})(3 * mapValues + value::lightness);
        };
        COMPARE_NEAR(Cells::of(photo).grain, std::atan(1), 0.02);
        COMPARE_NEAR(offLine(), 0, 0.03);
        for (int pixel = 0; pixel < 64; ++pixel)
            photo.setPixel(80 + pixel % 8, 80 + pixel / 8, qRgb(20, 20, 20));
        QVERIFY(offLine() < -0.2F);
    }

    void scoresComeFromTheWeightedInputs()
    {
        const Cells cells = Cells::of(simulatePart(BurnShape::Line, {200, 176}, 1).photo);
        const CellInputs inputs(cells, CellInputs::WithGrain);
        std::vector<Index> all(cells.count());
        std::iota(all.begin(), all.end(), 0);
        Random random(1);
        for (const Index count : {CellInputs::Local, CellInputs::WithGrain}) {
            const VectorF weights = VectorF::NullaryExpr(count, [&] { return float(random.normal()); });
            const VectorF sums = productF(inputs.at(all).topRows(count), weights, Transpose::Left);
            const VectorF scores = inputs.scored(
                weights, [](const MatrixF &own, const VectorF &shared) -> VectorF { return own.array() + shared[0]; });
            QVERIFY(scores.isApprox(0.3F * sums + 0.7F * smoothed(sums, cells.across), 1e-4F));
        }
    }

    void anyLittleImageHasAFiniteSummary()
    {
        for (const QSize size : {QSize(16, 16), QSize(17, 301), QSize(129, 23)}) {
            for (const QRgb colour : {0xFF000000, 0xFFFFFFFF})
                QVERIFY(summariesOf(viewsOf(imageOf(size, [&](int, int) { return colour; }), 1), 1).allFinite());
        }
    }

    void nearDuplicatesAndPartsStayInOneFold()
    {
        std::vector<Provenance> photos;
        std::vector<int> labels;
        const auto add = [&](const QImage &photo, int label, const QString &part) {
            photos.push_back({label, part, fingerprintOf(photo)});
            labels.push_back(label);
        };
        for (int i = 0; i < 20; ++i)
            add(simulatePart(BurnShape::None, {144, 144}, i).photo, i % 2,
                i == 1 || i == 18 ? QStringLiteral("a") : QString());
        const QImage first = simulatePart(BurnShape::None, {144, 144}, 0).photo;
        add(quarterTurned(first), 0, {});
        add(first.mirrored().scaled(288, 288, Qt::KeepAspectRatio, Qt::SmoothTransformation), 0, {});

        const std::vector<int> parts = partNumbers(photos);
        QCOMPARE(*std::max_element(parts.begin(), parts.end()) + 1, 19);
        const std::vector<int> folds = foldsByPart(parts, labels, 5);
        QCOMPARE(folds[20], folds[0]);
        QCOMPARE(folds[21], folds[0]);
        QCOMPARE(folds[18], folds[1]);
        QCOMPARE(*std::max_element(folds.begin(), folds.end()), 4);
    }

    void twoPointsLieOnTheMargin()
    {
        const MatrixF points = (MatrixF(1, 2) << -1, 1).finished();
        const Svm svm = Svm::fit(points, std::array{0, 1}, 2, 100, 0.25, {});
        COMPARE_NEAR(svm.weights(0, 0), 1 / (1 - std::exp(-1)), 1e-5);
        COMPARE_NEAR(svm.margins(points)(1, 1), 1, 1e-5);
    }

    void theGridEqualsSeparateFits()
    {
        const Examples examples = overlapping(120, 1);
        const MatrixF probes = overlapping(30, 2).features;
        const SvmGrid grid{{0.125, 2, 32}, {0.1, 1}};
        const auto margins = marginsOverGrid(examples.features, examples.labels, 2, grid, probes, {});
        for (Index point = 0; point < grid.size(); ++point) {
            const Svm alone = Svm::fit(examples.features, examples.labels, 2, grid.cost(point), grid.gamma(point), {});
            QVERIFY((alone.margins(probes) - margins[point]).cwiseAbs().maxCoeff() < 0.1F);
        }
    }

    void confidenceIsCalibratedBeyondTheMatrixLimit()
    {
        const SearchPlan plan{.grid = {{1, 4}, {0.1}},
                              .scaling = [](const MatrixF &features, auto) { return Scaling::standard(features); },
                              .mostExamples = 400};
        const SearchResult result = searchClassifier(overlapping(2000, 1), plan, {});
        QVERIFY(result.classifier.svm.supports.cols() <= 800);
        COMPARE_NEAR(result.validation.confusion.accuracy(), 0.841, 0.03);

        const Examples fresh = overlapping(2000, 2);
        double right = 0;
        double confidence = 0;
        for (Index i = 0; i < 2000; ++i) {
            const Judgement judgement = result.classifier.judge(fresh.features.col(i), {});
            right += judgement.label == fresh.labels[i];
            confidence += judgement.confidence;
        }
        COMPARE_NEAR(right / 2000, 0.841, 0.03);
        COMPARE_NEAR(confidence / 2000, right / 2000, 0.03);
        QCOMPARE(result.classifier.judge(Eigen::Vector2f(0, 30), {}).doubt, Doubt::Unfamiliar);
    }

    void mapsLineUpWithTheirRegion()
    {
        const QSize photo(301, 100);
        const Region region{0.5, 0.2, 0.4, 0.7};
        const QRect frame = region.frame(photo);
        QImage mask(photo, QImage::Format_Grayscale8);
        mask.fill(0);
        const QRect burn(frame.topLeft() + QPoint(80, 16), QSize(24, 32));
        for (int y = burn.top(); y <= burn.bottom(); ++y)
            std::fill_n(mask.scanLine(y) + burn.left(), burn.width(), 255);

        const VectorF odds = paintedShares(mask, photo, region).array() * 20 - 10;
        const BurnMap map = BurnMap::fromOdds(odds, gridSize(frame.size()).width(), cellSide, photo, region);
        const auto outlines = outlinesOf(map.rendered(photo), usualThreshold);
        QCOMPARE(outlines.size(), 1U);
        QCOMPARE(outlines[0].boundingRect().toAlignedRect(), burn);
        COMPARE_NEAR(map.areas()[usualThreshold / thresholdStep] * double(map.regionPixels()), 24 * 32, 25);
        QCOMPARE(map.reduced(4).highestScore(), map.highestScore());
    }

    void anEllipseLeavesNoBackground()
    {
        const QImage photo = imageOf({90, 60}, [](int x, int y) {
            return std::hypot((x - 44.5) / 45, (y - 29.5) / 30) < 1.02 ? qRgb(150, 150, 150) : qRgb(0, 0, 255);
        });
        const Region oval{.round = true};
        QVERIFY(oval.cut(photo).allGray());
        const BurnMap map = BurnMap::fromOdds(VectorF::Constant(12 * 8, 10), 12, cellSide, photo.size(), oval);
        COMPARE_NEAR(double(map.regionPixels()), 3.1416 * 45 * 30, 30);
        COMPARE_NEAR(map.areas()[usualThreshold / thresholdStep], 1, 1e-3);
    }
};

QTEST_GUILESS_MAIN(BurnMathsTest)
#include "tst_burnmaths.moc"
