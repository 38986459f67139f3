#pragma once

#include "widgets/control/controlworkspace.h"

namespace plumbline {
class TableView;
} // namespace plumbline

namespace plumbline::control {

/// The study's table, with the rows over the limit tinted.
class RowsPage : public ControlPage {
    Q_OBJECT

public:
    explicit RowsPage(ControlWorkspace &workspace);

    void refresh() override;
    void pick(Index row) override;

private:
    TableView *m_view;
};

} // namespace plumbline::control
