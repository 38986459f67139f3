#pragma once

#include "models/burn/eightfeatures.h"
#include "models/burn/region.h"
#include "models/burn/views.h"

#include <functional>
#include <memory>
#include <optional>

namespace plumbline::burn {

/// The region of one photograph, read and described only as far as a model asks, and only once.
class Specimen {
public:
    /// What has been stored about it.
    struct Known {
        QSize size;
        std::optional<EightFeatures> eight;
        std::shared_ptr<const MatrixF> summaries;
        std::shared_ptr<const Views> views;
        std::optional<bool> isGrey;
    };

    Specimen(std::function<QImage()> read, const Region &region, Known known);
    Specimen(const QImage &photo, const Region &region);

    /// Of the whole photograph.
    QSize size() const { return m_known.size; }
    const QImage &pixels();
    const EightFeatures &eight();
    bool isGrey();
    const Cells &cells();
    const std::shared_ptr<const MatrixF> &summaries();

    const Known &known() const { return m_known; }

private:
    std::function<QImage()> m_read;
    Region m_region;
    Known m_known;
    QImage m_pixels;
    std::optional<Cells> m_cells;
};

} // namespace plumbline::burn
