#pragma once

#include "widgets/common/controls.h"

#include <QWidget>

namespace plumbline {

class DimensionWorkspace;

namespace dimension {

/// One tab of the workspace. It is refreshed only while it shows, and only once there is a size to show.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(DimensionWorkspace &workspace) : m_workspace(workspace) {}
    virtual void refresh() = 0;

protected:
    DimensionWorkspace &m_workspace;
};

Page *makeAccuracyPage(DimensionWorkspace &workspace);
Page *makeCapabilityPage(DimensionWorkspace &workspace);
Page *makeDriversPage(DimensionWorkspace &workspace);
Page *makeComparePage(DimensionWorkspace &workspace);
Page *makeDataPage(DimensionWorkspace &workspace);
Page *makeWhatIfPage(DimensionWorkspace &workspace);

} // namespace dimension
} // namespace plumbline
