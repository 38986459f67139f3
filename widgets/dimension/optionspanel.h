#pragma once

#include "models/table/tolerance.h"

#include <QObject>

#include <array>
#include <functional>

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

struct Options;
struct Size;

/// Fills the side panel: the data, the sizes and their tolerances, new measurements, and the model.
class OptionsPanel : public QObject {
    Q_OBJECT

public:
    OptionsPanel(DimensionWorkspace &workspace, SidePanel &panel);
    void refresh();

private:
    void addDataGroup(SidePanel &panel);
    void addSizeGroup(SidePanel &panel);
    void addMeasureGroup(SidePanel &panel);
    void addModelGroup(SidePanel &panel);
    void refreshLists();
    void refreshMeasuring();

    void change(const QString &text, const std::function<void(Options &)> &action);
    void changeShownSize(const QString &text, const std::function<void(Size &)> &action);
    void setSizeTicked(const QString &name, bool ticked);
    void applyTolerance();
    void recordMeasurement();
    void toggleLeftOut();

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
    QLineEdit *m_shot = nullptr;
    QLineEdit *m_value = nullptr;
    QPushButton *m_record = nullptr;
    QPushButton *m_leaveOut = nullptr;
    QListWidget *m_suggestions = nullptr;
    QCheckBox *m_learn = nullptr;
    QComboBox *m_method = nullptr;
    QCheckBox *m_setAside = nullptr;
    QSpinBox *m_seed = nullptr;
    QListWidget *m_inputs = nullptr;
};

} // namespace dimension
} // namespace plumbline
