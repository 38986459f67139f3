#pragma once

#include "widgets/charts/chartframe.h"
#include "widgets/charts/chartview.h"
#include "widgets/charts/picking.h"

#include <QImage>

class QToolButton;

namespace plumbline {

enum class DragKind { ZoomX, ZoomBox, Pan, Select };

struct Drag {
    DragKind kind = DragKind::ZoomX;
    QPointF start;
    QPointF last;
    /// Far enough not to be a click.
    bool hasMoved = false;
    /// The value under the press, which a following chart may carry away from its pixel.
    double startX = 0;
};

/// Shared by the files that make up ChartView.
struct ChartView::State {
    IndexedPlot plot;
    /// As it was set, with x in rows even where `plot` has it in time.
    Plot given;
    Viewport zoom;
    /// These two are in the given plot's x.
    std::optional<double> followWindow;
    std::optional<double> highlightedX;

    bool selecting = false;
    /// The first end of a range that is being selected by keyboard.
    std::optional<double> selectionStart;
    std::optional<Drag> drag;
    std::optional<QPointF> pointer;
    std::optional<Pick> keyCursor;

    // Kept until the plot, the zoom or the size changes, so that moving the pointer redraws only the overlay.
    std::optional<PlotLayout> layout;
    QImage picture;
    bool isPictureCurrent = false;

    /// Made on the first paint: most charts of a project are on pages that are never opened.
    std::unique_ptr<ChartFrame> frame;
    QToolButton *resetButton = nullptr;
};

} // namespace plumbline
