#pragma once

#include "models/studies/burn/burnstudy.h"

#include <QWidget>

class QLabel;

namespace plumbline {
class ChartView;
class HeatGridView;
class TableView;
} // namespace plumbline

namespace plumbline::burn {

/// How far the model can be trusted: its confusion matrix, search grid and learning curve, beside the published method.
class ValidationPage : public QWidget {
    Q_OBJECT

public:
    ValidationPage();

    void setStudy(const BurnStudy &study);

signals:
    /// Both count among the trained classes.
    void cellChosen(int label, int answer);

private:
    QLabel *m_explanation;
    QWidget *m_figures;
    HeatGridView *m_confusion;
    HeatGridView *m_grid;
    ChartView *m_curve;
    TableView *m_methods;
};

} // namespace plumbline::burn
