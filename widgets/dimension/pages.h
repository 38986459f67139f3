#pragma once

#include "models/report/section.h"
#include "widgets/common/controls.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;

namespace plumbline {

class DimensionWorkspace;
class TableView;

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

/// A new widget with an accessible name and help.
template <class W>
W *described(const QString &name, const QString &help = {})
{
    auto *widget = new W;
    describe(widget, name, help);
    return widget;
}

/// Side by side, each with its share of the width.
QBoxLayout *inRow(std::initializer_list<std::pair<QWidget *, int>> widgets);
/// Leaves the list and its choice alone if it has these entries already.
void setChoices(QComboBox *box, const QStringList &entries);
void showListing(TableView *view, const Listing &listing);

} // namespace dimension
} // namespace plumbline
