#pragma once

#include "models/core/series.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace plumbline {

class DimensionWorkspace;

namespace dimension {

class ShotData;

/// The side panel's group that suggests parts to measure, and takes their measurements.
class MeasurePanel : public QObject {
    Q_OBJECT

public:
    explicit MeasurePanel(DimensionWorkspace &workspace);

private:
    void refresh();
    void showSuggestions();
    void showChosenShot();
    /// The row that the fields name, or -1.
    Index typedPart(const ShotData &data, std::optional<Index> chosen) const;
    void chooseTypedShot();
    void record();
    void leaveOutImpossible();
    void toggleLeftOut();

    DimensionWorkspace &m_workspace;
    QLineEdit *m_shot = nullptr;
    QComboBox *m_cavity = nullptr;
    QLineEdit *m_value = nullptr;
    QPushButton *m_record = nullptr;
    QPushButton *m_leaveOutAll = nullptr;
    QPushButton *m_leaveOut = nullptr;
    QListWidget *m_suggestions = nullptr;
    QCheckBox *m_learn = nullptr;
};

} // namespace dimension
} // namespace plumbline
