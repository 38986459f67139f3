#pragma once

#include "widgets/burn/editor.h"

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace plumbline::burn {

class FilterBar;
class ImageViewer;
class ThumbnailGrid;

/// Filters, thumbnails, the viewer, and the keys that label.
class Browser : public QWidget {
    Q_OBJECT

public:
    explicit Browser(Editor &editor);

    void refresh();
    void showPicked(const QString &name, const Numbers &numbers);
    /// Clears the filters if they hide it.
    void reveal(qint64 number);
    /// Those that pass the filters, in their order.
    const std::vector<EntryPointer> &shown() const;
    Numbers selected() const;

signals:
    void fileUnreadable();

private:
    QWidget *makeLabelBar();
    void makeClassButtons();
    void showCurrent();
    void editSelected(const QString &text, const std::function<void(BurnStudy &, const Numbers &)> &change);
    void label(const QString &className);
    void confirm();

    Editor &m_editor;
    FilterBar *m_filters;
    ThumbnailGrid *m_grid;
    ImageViewer *m_viewer;
    QHBoxLayout *m_classButtons;
    QPushButton *m_confirm = nullptr;
    QLabel *m_position;
    QStringList m_classes;
};

} // namespace plumbline::burn
