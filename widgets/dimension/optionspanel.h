#pragma once

#include "models/table/tolerance.h"

#include <QObject>

#include <array>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace plumbline {

class DimensionWorkspace;
class SidePanel;

namespace dimension {

class MeasurePanel;

/// Fills the side panel: the data, the sizes and their tolerances, new measurements, and the model.
class OptionsPanel : public QObject {
    Q_OBJECT

public:
    OptionsPanel(DimensionWorkspace &workspace, SidePanel &panel);
    void refresh();

private:
    void addDataGroup(SidePanel &panel);
    void addSizeGroup(SidePanel &panel);
    void addModelGroup(SidePanel &panel);
    void refreshLists();

    void setSizeTicked(const QString &name, bool ticked);
    void setInputTicked(const QString &name, bool ticked);
    void applyTolerance();

    DimensionWorkspace &m_workspace;
    std::array<QLabel *, 4> m_joins{};
    QLabel *m_problems = nullptr;
    QListWidget *m_sizes = nullptr;
    QLabel *m_toleranceTitle = nullptr;
    QLineEdit *m_low = nullptr;
    QLineEdit *m_high = nullptr;
    /// The fields are set only when these change, so that live shots do not disturb typing.
    std::optional<std::pair<QString, Tolerance>> m_shownTolerance;
    QPushButton *m_fit = nullptr;
    MeasurePanel *m_measuring = nullptr;
    QComboBox *m_method = nullptr;
    QCheckBox *m_setAside = nullptr;
    QSpinBox *m_seed = nullptr;
    QListWidget *m_inputs = nullptr;
};

} // namespace dimension
} // namespace plumbline
