#pragma once

#include "widgets/control/controlworkspace.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace plumbline {
class ChartView;
class TableView;
} // namespace plumbline

namespace plumbline::control {

/// Sets up a run-length study, and shows its results one process at a time.
class RunLengthPage : public ControlPage {
    Q_OBJECT

public:
    explicit RunLengthPage(ControlWorkspace &workspace);

    void refresh() override;
    bool isUnderChart() const override { return false; }

private:
    QLayout *makeForm();
    void showOptions(const ComparisonOptions &options);
    ComparisonOptions chosenOptions() const;
    void simulate();

    QComboBox *m_shape;
    QLineEdit *m_dimensions;
    QLineEdit *m_correlations;
    QLineEdit *m_shifts;
    QLineEdit *m_spreads;
    QSpinBox *m_runs;
    QComboBox *m_process;
    ChartView *m_byShift;
    ChartView *m_bySpread;
    TableView *m_table;
};

} // namespace plumbline::control
