#pragma once

#include "models/studies/control/controlsettings.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;

namespace plumbline {
class Banner;
} // namespace plumbline

namespace plumbline::control {

class ControlStudy;

/// Asks for each variable's limits, and whether it may wander or stay blank.
class RulesDialog : public QDialog {
    Q_OBJECT

public:
    RulesDialog(const ControlStudy &study, QWidget *parent);

    /// Once accepted.
    const std::map<QString, VariableRules> &rules() const { return m_rules; }

    void accept() override;

private:
    struct Line {
        QString variable;
        QLineEdit *low;
        QLineEdit *high;
        QCheckBox *mayWander;
        QCheckBox *mayBeBlank;
    };

    QWidget *makeTable(const ControlStudy &study);

    std::vector<Line> m_lines;
    Banner *m_error;
    std::map<QString, VariableRules> m_rules;
};

} // namespace plumbline::control
