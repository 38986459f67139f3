#pragma once

#include "widgets/control/controlworkspace.h"

class QAbstractButton;
class QFormLayout;

namespace plumbline::control {

/// Fills the side panel with a Control study's settings.
class ControlPanel : public QObject {
    Q_OBJECT

public:
    ControlPanel(ControlWorkspace &workspace, SidePanel &panel);

    void refresh();
    void showDrag(DragPurpose drag);

private:
    /// Shows the settings in one control.
    using Shower = std::function<void(const ControlSettings &)>;

    void addBaselineGroup(QFormLayout *form);
    void addChartGroup(QFormLayout *form);
    void addVariableList(QFormLayout *form);
    void addTickButtons(QFormLayout *form);
    void addSubgroupGroup(QFormLayout *form);
    void addExpertGroup(QFormLayout *form);

    void addRowField(QFormLayout *form, const QString &label, Index RowSpan::*end, const QString &help);
    QWidget *addNumber(QFormLayout *form, const QString &label, double ChartOptions::*option, double lowest,
                       double highest, int decimals, const QString &help);
    QWidget *addSwitch(QFormLayout *form, const QString &label, bool ChartOptions::*option, const QString &help);
    QWidget *addList(QFormLayout *form, const QString &label, std::vector<double> ChartOptions::*option,
                     const QString &whenEmpty, const QString &help);
    void enableFor(const std::vector<ChartKind> &kinds, QFormLayout *form, QWidget *field);
    void change(const QString &field, const std::function<void(ControlSettings &)> &change);

    ControlWorkspace &m_workspace;
    std::vector<Shower> m_showers;
    std::map<DragPurpose, QAbstractButton *> m_dragButtons;
    QAbstractButton *m_reload;
    /// What the controls show, so that live rows do not disturb the user's typing.
    std::optional<std::pair<ControlSettings, QStringList>> m_shown;
    bool m_isShowing = false;
};

} // namespace plumbline::control
