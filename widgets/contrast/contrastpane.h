#pragma once

#include "models/studies/contrast.h"
#include "widgets/common/workspace.h"

class QComboBox;
class QLabel;

namespace plumbline {

class ChartView;
class TableView;

/// Takes the place of a workspace's views while its selection compares groups, or the time before and after a change.
class ContrastPane : public QWidget {
    Q_OBJECT

public:
    explicit ContrastPane(Workspace &workspace);

private:
    void refresh();
    void exportPage();

    Workspace &m_workspace;
    std::optional<Contrast> m_contrast;
    QLabel *m_title;
    QComboBox *m_characteristic;
    Banner *m_finding;
    std::array<ChartView *, 2> m_charts;
    TableView *m_table;
};

} // namespace plumbline
