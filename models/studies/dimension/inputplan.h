#pragma once

#include "models/studies/dimension/shotdata.h"

namespace plumbline::dimension {

enum class Source { Machine, Settings, Curves, SinceChange };

/// One number that a model is given for each shot.
struct Input {
    Source source = Source::Machine;
    QString column;
    /// Where the column was at the fit; it is looked for there first.
    Index position = 0;
    /// For a column of text, the input is 1 where it has this label, and else 0.
    QString label;
    /// A machine value counts as a setting if it only ever changes in steps, and no settings were logged.
    bool isSetting = false;
    /// Some machines log 0 for "no value".
    bool zeroIsBlank = false;

    QString name() const;
    /// The sensor, machine value or setting that it comes from.
    QString sensor() const;
    /// The paper averages each curve, and has no other feature of it.
    bool isPublished() const;

    template <class A>
    void fields(A &a)
    {
        a("source", source);
        a("column", column);
        a("position", position);
        a("label", label);
        a("isSetting", isSetting);
        a("zeroIsBlank", zeroIsBlank);
    }
};

/// How a fit turned a study's data into inputs; later shots are treated in the same way.
struct InputPlan {
    std::vector<Input> inputs;
    /// The shots that there were at the fit.
    Index shotCount = 0;
    /// The usual rise of the id from shot to shot; 0 if ids do not tell the order.
    double idStep = 0;

    static InputPlan of(const ShotData &data, const QStringList &ignored);

    Shots shots(const ShotData &data, const Rows &rows) const;
    QStringList sensors() const;
    /// Each input's position among the sensors.
    std::vector<int> sensorOfInputs() const;
    std::vector<bool> publishedInputs() const;
    /// The positions of the settings among the inputs.
    Rows settings() const;

    template <class A>
    void fields(A &a)
    {
        a("inputs", inputs);
        a("shotCount", shotCount);
        a("idStep", idStep);
    }
};

} // namespace plumbline::dimension
