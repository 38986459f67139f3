#pragma once

#include "widgets/burn/editor.h"
#include "widgets/burn/imagecanvas.h"

class QComboBox;
class QLabel;
class QLayout;
class QSlider;

namespace plumbline::burn {

/// One image with its tools above and what is known of it below.
class ImageViewer : public QWidget {
    Q_OBJECT

public:
    explicit ImageViewer(Editor &editor);

    ImageCanvas *canvas() const { return m_canvas; }
    /// Null shows nothing. The file is read, and its map computed, in the background.
    void setEntry(const EntryPointer &entry);
    /// Adds the keys for zoom and overlay to a widget that holds this one.
    void addShortcuts(QWidget *scope);

signals:
    void stepRequested(int images);
    void overlayToggled(bool shown);
    void fileUnreadable();

private:
    /// What a scene was made from.
    struct Source {
        qint64 number = -1;
        QString path;
        QString checksum;
        const Training *training = nullptr;
        std::optional<int> threshold;
        QByteArray mask;

        bool operator==(const Source &) const = default;
    };

    QLayout *makeTools();
    void load();
    void describeEntry();

    Editor &m_editor;
    EntryPointer m_entry;
    Source m_source;
    std::optional<Viewing> m_viewing;
    ImageCanvas *m_canvas;
    QComboBox *m_overlay;
    QComboBox *m_tool;
    QSlider *m_brush;
    QLabel *m_title;
    QLabel *m_details;
    QLabel *m_features;
};

} // namespace plumbline::burn
