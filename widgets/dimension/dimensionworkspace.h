#pragma once

#include "models/studies/dimension/dimensionstudy.h"
#include "widgets/common/workspace.h"

class QComboBox;
class QTabWidget;

namespace plumbline {

namespace dimension {
class Page;
class PartsPage;
} // namespace dimension

/// Which parts are scrap, and why. Its tabs and its side panel are about one size, and one shot, at a time.
class DimensionWorkspace : public WorkspaceOf<DimensionStudy> {
    Q_OBJECT

public:
    DimensionWorkspace(Document &document, QUuid study);

    void chooseImport() override;
    void importPaths(const QStringList &paths) override;
    void importText(const QString &text) override;
    void fit() override;
    void reveal(const QString &id) override;

    /// Empty while no size has been chosen.
    QString shownSize() const;
    /// Null while that size has no model.
    const dimension::SizeResults *shownResults() const { return study().results(shownSize()); }
    /// Does nothing for a column that is not a chosen size.
    void showSize(const QString &name);
    /// Its row in the study, and in that which is shown.
    std::optional<Index> chosenShot() const;
    std::optional<Index> chosenShownShot() const { return shown().data().rowOfNumber(m_chosenNumber); }
    void chooseShot(const dimension::ShotData &among, Index row);
    /// Also opens the shot's page, and takes back a selection that hides it.
    void revealShot(Index row);
    void changeOptions(const QString &text, const std::function<void(dimension::Options &)> &change);
    void changeShownSize(const QString &text, const std::function<void(dimension::Size &)> &change);

signals:
    void shotChosen();

protected:
    void refresh() override;
    Status status() const override { return shown().statusOn(shownSize()); }

private:
    void refreshPage();

    QTabWidget *m_tabs;
    QComboBox *m_sizeChoice;
    dimension::PartsPage *m_parts;
    dimension::Page *m_dataPage;
    QString m_wantedSize;
    /// A shot keeps its number while rows before it are forgotten.
    double m_chosenNumber = missing;
};

} // namespace plumbline
