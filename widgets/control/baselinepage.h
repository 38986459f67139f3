#pragma once

#include "widgets/control/controlworkspace.h"

class QLabel;
class QPushButton;

namespace plumbline {
class TableView;
} // namespace plumbline

namespace plumbline::control {

/// What the fit found in the baseline, with its outliers and the rows excluded from it.
class BaselinePage : public ControlPage {
    Q_OBJECT

public:
    explicit BaselinePage(ControlWorkspace &workspace);

    void refresh() override;
    void pick(Index row) override;

private:
    void excludeOutliers();
    void includeAgain();
    void enableButtons();

    QLabel *m_findings;
    TableView *m_outliers;
    TableView *m_exclusions;
    QPushButton *m_exclude;
    QPushButton *m_include;
};

} // namespace plumbline::control
