#include "models/studies/dimension/curvereader.h"
#include "models/studies/dimension/dimensionstudy.h"
#include "tests/dimension/tables.h"

using namespace plumbline;
using namespace plumbline::test;

class TestDimensionPublic : public QObject {
    Q_OBJECT

private slots:
    void capWeightIsForecastFromUncleanedShots()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QString folder = sharedPath(u"data/moulding/cap_disturb/"_s), weight = u"weight"_s;
        const auto read = [&](const char *name) { return readTable(folder + QLatin1String(name)); };
        DimensionStudy study;
        study.import({read("machine.csv"), dimension::readCurves(folder + u"curves.csv"_s, {}, {}),
                      read("settings.csv"), read("sizes.csv")},
                     {});
        study.setOptions({.sizes = {{weight}}});
        study.fit({});
        const dimension::Tally unseen = study.counts().tallies[0];
        QVERIFY(unseen.error() < unseen.guessError() / 2);
        // The scale read about 0 for the parts that missed it.
        const Series<double> measured = study.data().measured(weight);
        for (Index row = 0; row < measured.size(); ++row)
            QCOMPARE(study.results(weight)->has(row, dimension::Failed), measured[row] < 1);
    }
};

QTEST_GUILESS_MAIN(TestDimensionPublic)
#include "tst_dimensionpublic.moc"
