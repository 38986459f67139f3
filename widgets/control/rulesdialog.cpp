#include "widgets/control/rulesdialog.h"

#include "models/core/error.h"
#include "models/project/jobrunner.h"
#include "models/studies/control/controlstudy.h"
#include "models/studies/control/findings.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/typednumbers.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace plumbline::control {

RulesDialog::RulesDialog(const ControlStudy &study, QWidget *parent) : QDialog(parent), m_error(new Banner)
{
    setWindowTitle(tr("Limits and rules"));
    describe(m_error, tr("Error"));
    auto *scroller = described<QScrollArea>(tr("Rules of the variables"));
    scroller->setWidget(makeTable(study));
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &RulesDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &RulesDialog::reject);

    auto *column = new QVBoxLayout(this);
    column->addWidget(
        hintLabel(tr("A reading beyond a limit always alarms. A variable that may wander is judged against "
                     "its recent level, so only its limits catch a slow drift.")));
    column->addWidget(scroller, 1);
    column->addWidget(m_error);
    column->addWidget(buttons);
    resize(40 * fontMetrics().height(), sizeHint().height());
}

QWidget *RulesDialog::makeTable(const ControlStudy &study)
{
    auto *table = new QWidget;
    auto *grid = new QGridLayout(table);
    grid->setContentsMargins({});
    const QStringList titles{tr("Variable"), tr("Lower limit"), tr("Upper limit"), tr("May wander"),
                             tr("May be blank")};
    for (int column = 0; column < titles.size(); ++column) {
        QLabel *title = plainLabel(titles[column]);
        title->setWordWrap(false);
        setTextSize(title, 1, true);
        grid->addWidget(title, 0, column);
    }
    const QStringList suggested = study.isFitted() ? unsteadyVariables(study.stages().back()) : QStringList();
    for (const QString &name : study.settings.variables) {
        const auto nameOf = [&](int column) { return tr("%1: %2").arg(name, titles[column]); };
        const Line &line = m_lines.emplace_back(name, described<QLineEdit>(nameOf(1)), described<QLineEdit>(nameOf(2)),
                                                described<QCheckBox>(nameOf(3)), described<QCheckBox>(nameOf(4)));
        const VariableRules rules = study.settings.rulesOf(name);
        line.low->setText(limitText(rules.limits.low));
        line.high->setText(limitText(rules.limits.high));
        line.mayWander->setChecked(rules.mayWander);
        line.mayWander->setText(suggested.contains(name) ? tr("suggested") : QString());
        line.mayWander->setEnabled(study.settings.chart.kind == ChartKind::Auto);
        line.mayBeBlank->setChecked(rules.mayBeBlank);
        const QList<QWidget *> cells{plainLabel(study.history().rows.column(name).title()), line.low, line.high,
                                     line.mayWander, line.mayBeBlank};
        for (int column = 0; column < cells.size(); ++column)
            grid->addWidget(cells[column], int(m_lines.size()), column);
    }
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    return table;
}

void RulesDialog::accept()
{
    const QString error = messageOf([this] {
        for (const Line &line : m_lines) {
            const Tolerance limits{numberIn(line.low->text(), line.low->accessibleName()),
                                   numberIn(line.high->text(), line.high->accessibleName())};
            if (limits.low && limits.high && *limits.low >= *limits.high)
                throw Error(tr("The lower limit of %1 must be below its upper limit.").arg(line.variable));
            m_rules[line.variable] = {line.mayWander->isChecked(), line.mayBeBlank->isChecked(), limits};
        }
    });
    m_error->setMessage(Tone::Alarm, error);
    if (error.isEmpty())
        QDialog::accept();
}

} // namespace plumbline::control
