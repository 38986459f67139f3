#pragma once

#include "models/report/status.h"

#include <QWidget>

class QHBoxLayout;

namespace plumbline {

/// A row of cards, each with a label, a large value and a few words under it.
class FigureStrip : public QWidget {
    Q_OBJECT

public:
    explicit FigureStrip(QWidget *parent = nullptr);

    void setFigures(const std::vector<Figure> &figures);

private:
    class Card;

    QHBoxLayout *m_layout;
    std::vector<Card *> m_cards;
};

} // namespace plumbline
