#include "widgets/report/pagepreview.h"

#include "models/project/jobrunner.h"
#include "widgets/common/theme.h"
#include "widgets/report/pages.h"

#include <QPainter>
#include <QScrollBar>

namespace plumbline {
namespace {

constexpr int gap = 14;
constexpr int widestPage = 1000;

} // namespace

PagePreview::PagePreview(JobRunner &jobs, QWidget *parent) : QAbstractScrollArea(parent), m_jobs(jobs)
{
    setAccessibleName(tr("Preview"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumWidth(320);
    verticalScrollBar()->setSingleStep(40);
}

void PagePreview::setPages(std::shared_ptr<const Pages> pages)
{
    m_pages = std::move(pages);
    invalidate();
}

void PagePreview::setMessage(const QString &message)
{
    m_message = message;
    m_drawn.clear();
    setPages(nullptr);
}

int PagePreview::pageCount() const
{
    return m_pages ? m_pages->count() : 0;
}

QRect PagePreview::pageRect(int page) const
{
    const int width = std::clamp(viewport()->width() - 2 * gap, 1, widestPage);
    const int height = qRound(width * m_pages->size().height() / m_pages->size().width());
    return {(viewport()->width() - width) / 2, gap + page * (height + gap), width, height};
}

void PagePreview::invalidate()
{
    ++m_generation;
    for (auto &entry : m_drawn)
        entry.second.isCurrent = false;
    verticalScrollBar()->setRange(0, m_pages ? std::max(pageRect(pageCount()).top() - viewport()->height(), 0) : 0);
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void PagePreview::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    const QRect view = viewport()->rect();
    painter.fillRect(view, blend(palette().color(QPalette::WindowText), palette().color(QPalette::Window), 0.12));
    if (!m_pages)
        painter.drawText(view.adjusted(gap, 0, -gap, 0), Qt::AlignCenter | Qt::TextWordWrap, m_message);
    for (int page = 0; page < pageCount(); ++page) {
        const QRect place = pageRect(page).translated(0, -verticalScrollBar()->value());
        if (!place.intersects(view.adjusted(0, -place.height(), 0, place.height()))) {
            m_drawn.erase(page);
            continue;
        }
        painter.fillRect(place, Qt::white);
        painter.drawImage(place, m_drawn[page].image);
        if (!m_drawn[page].isCurrent && !m_isDrawing)
            draw(page);
    }
}

void PagePreview::resizeEvent(QResizeEvent *)
{
    invalidate();
}

void PagePreview::draw(int page)
{
    m_isDrawing = true;
    const auto render = [pages = m_pages, page, size = pageRect(page).size() * devicePixelRatio()](const Progress &) {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::white);
        QPainter painter(&image);
        const double scale = size.width() / pages->size().width();
        painter.scale(scale, scale);
        pages->paint(painter, page);
        return image;
    };
    m_jobs.run({.owner = this}, render, [this, page, generation = m_generation](const QImage &image) {
        m_drawn[page] = {image, generation == m_generation};
        m_isDrawing = false;
        viewport()->update();
    });
}

} // namespace plumbline
