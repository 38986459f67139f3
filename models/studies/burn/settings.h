#pragma once

#include "models/burn/burnmap.h"

#include <QStringList>

namespace plumbline::burn {

/// What a training depends on, besides labels and masks.
struct Options {
    Method method = Method::Auto;
    /// Empty if there is none.
    QString goodClass = QStringLiteral("none");
    /// Images whose file names give the same match show one part.
    QString partPattern;
    Region region;
    quint64 seed = 1;

    template <class A>
    void fields(A &a)
    {
        a("method", method);
        a("goodClass", goodClass);
        a("partPattern", partPattern);
        a("region", region);
        a("seed", seed);
    }
};

/// How findings become areas and verdicts. Changing them needs no new training.
struct Limits {
    int threshold = usualThreshold;
    /// 0 if unknown.
    double millimetresPerPixel = 0;
    /// Classes that pass, besides the good class, while their area is at most `largestAreaPercent`.
    QStringList toleratedClasses;
    double largestAreaPercent = 100;
    /// A part with fewer is not accepted. 0 stands for as many as most parts have.
    int imagesAPart = 0;

    template <class A>
    void fields(A &a)
    {
        a("threshold", threshold);
        a("millimetresPerPixel", millimetresPerPixel);
        a("toleratedClasses", toleratedClasses);
        a("largestAreaPercent", largestAreaPercent);
        a("imagesAPart", imagesAPart);
    }
};

} // namespace plumbline::burn
