#include "models/burn/specimen.h"

#include "models/burn/summary.h"

namespace plumbline::burn {

Specimen::Specimen(std::function<QImage()> read, const Region &region, Known known)
    : m_read(std::move(read)), m_region(region), m_known(std::move(known))
{
}

Specimen::Specimen(const QImage &photo, const Region &region)
    : Specimen([photo] { return photo; }, region, {photo.size()})
{
}

const QImage &Specimen::pixels()
{
    if (m_pixels.isNull())
        m_pixels = m_region.cut(m_read());
    return m_pixels;
}

const EightFeatures &Specimen::eight()
{
    if (!m_known.eight)
        m_known.eight = eightFeatures(pixels());
    return *m_known.eight;
}

bool Specimen::isGrey()
{
    if (!m_known.isGrey)
        m_known.isGrey = pixels().allGray();
    return *m_known.isGrey;
}

const Cells &Specimen::cells()
{
    if (m_known.views)
        return m_known.views->front();
    if (!m_cells)
        m_cells = Cells::of(pixels());
    return *m_cells;
}

const std::shared_ptr<const MatrixF> &Specimen::summaries()
{
    if (!m_known.summaries)
        m_known.summaries = std::make_shared<MatrixF>(summaryOf(cells()));
    return m_known.summaries;
}

} // namespace plumbline::burn
