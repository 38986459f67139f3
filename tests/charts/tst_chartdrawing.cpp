#include "tests/charts/sampleplots.h"
#include "tests/support/support.h"
#include "widgets/charts/chartview.h"
#include "widgets/charts/clipping.h"
#include "widgets/charts/picking.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace plumbline;
using namespace plumbline::test;

namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

QImage shown(ChartView &view, const Plot &plot)
{
    view.resize(800, 400);
    view.setPlot(plot);
    return view.grab().toImage();
}

bool hasInkNear(const QImage &image, QPoint place, Ink ink)
{
    const QColor wanted = inkColor(ink, QApplication::palette());
    for (int y = place.y() - 3; y <= place.y() + 3; ++y) {
        for (int x = place.x() - 3; x <= place.x() + 3; ++x) {
            const QColor found = image.pixelColor(x, y);
            if (qAbs(found.red() - wanted.red()) + qAbs(found.green() - wanted.green()) +
                    qAbs(found.blue() - wanted.blue()) <
                200)
                return true;
        }
    }
    return false;
}

QString labelsOf(const Axis &axis, Range range, double pixels = 400)
{
    QFont font;
    font.setPixelSize(11);
    QStringList labels;
    for (const Tick &tick : ticksFor(axis, range, Along::X, pixels, QFontMetricsF(font)))
        labels.append(tick.label);
    return labels.join(u'|');
}

} // namespace

class TestChartDrawing : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(Theme::Light); }

    void ticksAreRound()
    {
        QCOMPARE(labelsOf({}, {84.83, 85.02}), u"84.85|84.90|84.95|85.00"_s);
        QCOMPARE(labelsOf({}, {-0.31, 0.5}), u"-0.2|0.0|0.2|0.4"_s);
        QCOMPARE(labelsOf({}, {0, 1e30}), u"0|2e+29|4e+29|6e+29|8e+29|1e+30"_s);
        QCOMPARE(labelsOf({{}, Scale::Whole}, {0.7, 3.2}), u"1|2|3"_s);
        QCOMPARE(labelsOf({{}, Scale::Logarithmic}, {0.05, 2000}), u"0.1|1|10|100|1000"_s);
        QCOMPARE(labelsOf({.categories = {u"a"_s, u"b"_s}}, {0.5, 2.5}), u"a|b"_s);
    }

    void noLabelSticksOutOfTheFigure()
    {
        const QFont font;
        for (double end = 1700; end < 1740; ++end) {
            const PlotLayout layout(IndexedPlot({.layers = {Line{{}, {1540, end}, {0, 1}}}}), {}, {0, 0, 680, 200},
                                    font);
            const Tick &last = layout.xTicks.back();
            QVERIFY(layout.x.pixel(last.value) + QFontMetricsF(font).horizontalAdvance(last.label) / 2 <= 680);
        }
    }

    void extremesEqualAPlainSearchAsTheSeriesGrows()
    {
        Random random(7);
        Series<double> values;
        Extremes extremes;
        for (int round = 0; round < 200; ++round) {
            for (Index added = random.below(40); added >= 0; --added)
                values.append(random.uniform() < 0.1 ? missing : random.normal());
            extremes = Extremes(values, std::move(extremes));
            const Index begin = random.below(values.size());
            const Index end = begin + random.below(values.size() - begin + 1);
            Range expected = noRange;
            for (Index i = begin; i < end; ++i)
                expected = {std::fmin(expected.from, values[i]), std::fmax(expected.to, values[i])};
            QVERIFY(extremes.over({begin, end}) == expected);
        }
    }

    void noSpikeOrMarkerIsLostAmongAMillion()
    {
        std::vector<double> values(1000000, 0.0);
        std::vector<double> marks(values.size(), -2.0);
        values[123456] = 5;
        values[777777] = -1;
        marks[500001] = 3;
        ChartView view;
        const QImage image =
            shown(view, {.layers = {Line{{}, {}, values}, Points{{}, {}, marks, Ink::Alarm, Marker::Square, true}}});
        QVERIFY(hasInkNear(image, view.positionOf(123457, 4.9), Ink::Primary));
        QVERIFY(hasInkNear(image, view.positionOf(777778, -0.9), Ink::Primary));
        QVERIFY(hasInkNear(image, view.positionOf(500002, 3), Ink::Alarm));
        QVERIFY(!hasInkNear(image, view.positionOf(300000, 2.5), Ink::Primary));
    }

    void aBlankLeavesAGapAndALonePointShows()
    {
        ChartView view;
        const QImage image = shown(view, {.layers = {Line{{}, {}, {1, 1, missing, 1, missing, 1, 1}}}});
        QVERIFY(hasInkNear(image, view.positionOf(1.5, 1), Ink::Primary));
        QVERIFY(!hasInkNear(image, view.positionOf(3, 1), Ink::Primary));
        QVERIFY(hasInkNear(image, view.positionOf(4, 1), Ink::Primary));
    }

    void aPointBeyondTheRangeIsMarkedAtTheEdge()
    {
        ChartView view;
        const QImage image =
            shown(view, {.y = {.range = Range{0, 2}}, .layers = {Points{{}, {}, {1, 1e30, 1}, Ink::Alarm}}});
        QVERIFY(view.yRange() == (Range{0, 2}));
        QVERIFY(hasInkNear(image, view.positionOf(2, 2) + QPoint(0, 3), Ink::Alarm));
    }

    void anyNumbersGiveAFiniteView()
    {
        const double oddities[] = {0,        1,     1,      -1,        1e30,   -1e30,   1e-310,   1.7e308,
                                   -1.7e308, 1e300, 1e-300, 1 + 1e-15, 1.6e12, missing, infinity, -infinity};
        Random random(3);
        const auto series = [&] {
            Series<double> values;
            for (Index count = random.below(5); count > 0; --count)
                values.append(oddities[random.below(std::ssize(oddities))]);
            return values;
        };
        const auto axis = [&] {
            return Axis{{}, Scale(random.below(4)), {}, QStringList(random.below(9) / 4 % 2 * 2, u"a"_s)};
        };
        ChartView view;
        view.resize(300, 160);
        for (int round = 0; round < 300; ++round) {
            const Along along{int(random.below(2))};
            view.setPlot({{},
                          axis(),
                          axis(),
                          {Line{{}, series(), series()}, Band{{}, series(), series(), series()},
                           Points{.x = series(), .y = series(), .errors = series()}, Bars{{}, series(), series()},
                           Rules{{}, along, series()}, Zones{{}, along, series(), series()}}});
            for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Plus, Qt::Key_Down, Qt::Key_PageDown})
                QTest::keyClick(&view, key);
            QTest::mouseClick(&view, Qt::LeftButton);
            view.grab();
            for (const Range range : {view.xRange(), view.yRange()})
                QVERIFY2(range.from < range.to && std::isfinite(range.to - range.from),
                         qPrintable(QString::number(round)));
            view.resetZoom();
        }
    }

    void theReadoutGivesEveryLayersValue()
    {
        const IndexedPlot plot({{},
                                {u"Shot"_s},
                                {},
                                {Band{u"Interval"_s, {}, {1, 2, 3}, {3, 4.5, 5}}, Line{u"<b>"_s, {}, {2, 3.25, 4}},
                                 Rules{u"Change"_s, Along::X, {3}, {}, {}, {u"Pressure up"_s}}}});
        const PlotLayout layout(plot, {}, {0, 0, 600, 300}, {});
        const std::optional<Pick> pick = pickAt(plot, layout, layout.pixel(2.02, 4));
        QVERIFY(pick);
        QCOMPARE(describe(plot, layout, *pick), QStringList({u"Shot: 2"_s, u"<b>: 3.25"_s, u"Interval: 2 to 4.5"_s}));
        QCOMPARE(describeRules(plot.plot(), layout, layout.pixel(3, 2)), QStringList(u"Change: Pressure up"_s));
    }

    void markupInALabelStaysText()
    {
        const auto withCategory = [](const QString &name) {
            ChartView view;
            return shown(view, {.x = {.categories = {name}}, .layers = {Bars{{}, {}, {1}}}});
        };
        // Read as markup, both would be an "a".
        QVERIFY(withCategory(u"<span>a</span>"_s) != withCategory(u"a"_s));
    }

    void shapesAreCutToTheFrame()
    {
        const QRectF area(0, 0, 10, 10);
        const std::vector<QPolygonF> pieces = clippedLines({QPolygonF({{0, 5}, {4, 25}, {8, 5}})}, area);
        QCOMPARE(pieces,
                 (std::vector{QPolygonF{QPointF(0, 5), QPointF(1, 10)}, QPolygonF{QPointF(7, 10), QPointF(8, 5)}}));
        QCOMPARE(clippedOutline(QPolygonF({{-10, 0}, {10, 20}, {10, 0}}), area).boundingRect(), area);
    }

    void copiesAndSaves()
    {
        const QTemporaryDir folder;
        Plot plot = sizePlot(300);
        plot.title = u"a<b> & 直径\x01"_s;
        ChartView view;
        shown(view, plot);
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(1600, 800));
        view.save(folder.filePath(u"a.png"_s));
        QCOMPARE(QImage(folder.filePath(u"a.png"_s)).size(), QSize(1600, 800));

        view.save(folder.filePath(u"a.svg"_s));
        QXmlStreamReader svg(readFile(folder.filePath(u"a.svg"_s)));
        QString text;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                text += svg.readElementText();
            QVERIFY(svg.name() != u"image");
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        VERIFY_CONTAINS(text, u"a<b> & 直径"_s);
        VERIFY_CONTAINS(errorOf([&] { view.save(folder.filePath(u"none/a.png"_s)); }), u"could not be written"_s);
    }
};

QTEST_MAIN(TestChartDrawing)
#include "tst_chartdrawing.moc"
