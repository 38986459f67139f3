#pragma once

#include <QString>

#include <vector>

namespace plumbline {

enum class Tone { Neutral, Good, Warning, Alarm };

/// One of the three to five numbers above a chart.
struct Figure {
    QString label;
    QString value;
    /// A few words under the value, such as its likely range.
    QString detail;
    Tone tone = Tone::Neutral;
    /// A sentence that explains the number.
    QString help;
};

/// The answer to "is it all right?".
struct Status {
    Tone tone = Tone::Neutral;
    /// One plain sentence.
    QString verdict;
    std::vector<Figure> figures;
};

} // namespace plumbline
