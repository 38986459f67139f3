#pragma once

#include <QAbstractScrollArea>
#include <QImage>

#include <map>
#include <memory>

namespace plumbline {

class JobRunner;
class Pages;

/// A report's pages, one under another. Only those in view are drawn, and off the GUI thread.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PagePreview(JobRunner &jobs, QWidget *parent = nullptr);

    void setPages(std::shared_ptr<const Pages> pages);
    /// In place of any pages.
    void setMessage(const QString &message);
    int pageCount() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Drawn {
        QImage image;
        /// Until it is, the old picture stays, so that typing a title does not make the page blink.
        bool isCurrent = false;
    };

    QRect pageRect(int page) const;
    void invalidate();
    void draw(int page);

    JobRunner &m_jobs;
    std::shared_ptr<const Pages> m_pages;
    QString m_message;
    std::map<int, Drawn> m_drawn;
    int m_generation = 0;
    bool m_isDrawing = false;
};

} // namespace plumbline
