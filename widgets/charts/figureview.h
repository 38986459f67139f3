#pragma once

#include <QWidget>

class QMenu;

namespace plumbline {

/// What charts and heat grids share: they can be copied, and saved as PNG or SVG, in light colours for paper.
class FigureView : public QWidget {
    Q_OBJECT

public:
    /// What to say while there is nothing to show.
    void setPlaceholder(const QString &text);

    /// At twice the widget's size, to stay sharp on a slide.
    QImage toImage() const;
    void copy() const;
    /// As SVG if the name ends in .svg, else as PNG. Throws, leaving an earlier file whole.
    void save(const QString &path) const;

protected:
    explicit FigureView(QWidget *parent);

    virtual QString title() const = 0;
    virtual void paintFigure(QPainter &painter, const QRectF &bounds, const QPalette &palette) const = 0;
    virtual void addMenuActions(QMenu &) {}

    QRectF figureBounds() const;
    QFont figureFont() const;
    void paintPlaceholder(QPainter &painter) const;
    void paintFocusFrame(QPainter &painter) const;
    /// A box of plain text beside a point, kept inside the widget. The first line is bold.
    void paintReadout(QPainter &painter, QPointF anchor, const QStringList &lines) const;

    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void askToSave(const QString &suffix, const QString &filter);

    QString m_placeholder;
};

} // namespace plumbline
