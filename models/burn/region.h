#pragma once

#include <QImage>

// A photograph is an upright QImage of Format_RGB32 throughout.

namespace plumbline::burn {

/// The fewest pixels that a photograph, or its region, may have on a side.
constexpr int smallestSide = 16;

/// The part of each photograph that is judged, in shares of its width and height.
struct Region {
    double left = 0;
    double top = 0;
    double width = 1;
    double height = 1;
    /// The ellipse within the rectangle.
    bool round = false;

    /// The rectangle in pixels: inside the photograph, and at least `smallestSide` each way.
    QRect frame(QSize photo) const;

    /// The frame's pixels. Outside an ellipse they mirror the inside, so that the background leaves no trace.
    QImage cut(const QImage &photo) const;

    bool operator==(const Region &) const = default;
    template <class A>
    void fields(A &a)
    {
        a("left", left);
        a("top", top);
        a("width", width);
        a("height", height);
        a("round", round);
    }
};

/// The columns [first, second) of a row that lie in the ellipse which fills `size`.
std::pair<int, int> ellipseSpan(QSize size, int row);

} // namespace plumbline::burn
