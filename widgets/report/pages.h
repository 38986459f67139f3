#pragma once

#include "widgets/report/flow.h"
#include "widgets/report/report.h"

#include <QPageSize>

namespace plumbline {

/// A report set on pages. The preview and the PDF paint the same ones, on any thread.
class Pages {
public:
    static constexpr int pixelsPerInch = 96;

    Pages(const Report &report, const Progress &progress);

    int count() const { return int(m_pages.size()); }
    const QPageSize &paper() const { return m_paper; }
    /// In pixels.
    QSizeF size() const;
    void paint(QPainter &painter, int page) const;

private:
    struct Page {
        Flow strips;
        /// Whose page it is, and that study's cautions.
        QString subject;
    };

    Strip header(int page, double width) const;
    Strip footer(int page, double width) const;

    QPageSize m_paper;
    QString m_identity;
    QString m_imprint;
    std::vector<Page> m_pages;
};

} // namespace plumbline
