#include "widgets/common/formdialog.h"

#include "widgets/common/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace plumbline {

FormDialog::FormDialog(QWidget *parent, const QString &title)
    : QDialog(parent), m_form(new QFormLayout(this)),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::setAcceptable(bool isAcceptable)
{
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isAcceptable);
}

bool FormDialog::ask()
{
    m_form->addRow(m_buttons);
    return exec() == Accepted;
}

std::optional<QStringList> askForTexts(QWidget *parent, const QString &title, const QString &explanation,
                                       const QList<TextField> &fields)
{
    FormDialog dialog(parent, title);
    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 70);
    if (!explanation.isEmpty())
        dialog.form()->addRow(plainLabel(explanation));
    QList<QLineEdit *> lines;
    for (const TextField &field : fields)
        addField(dialog.form(), field.label, lines.emplace_back(new QLineEdit(field.text)), {});
    const auto allow = [&] {
        bool isComplete = true;
        for (qsizetype i = 0; i < lines.size(); ++i)
            isComplete &=
                !lines[i]->text().trimmed().isEmpty() || (i > 0 && fields[i].need == TextField::Need::Optional);
        dialog.setAcceptable(isComplete);
    };
    allow();
    lines[0]->selectAll();
    for (const QLineEdit *line : lines)
        QObject::connect(line, &QLineEdit::textChanged, &dialog, allow);
    if (!dialog.ask())
        return std::nullopt;
    QStringList texts;
    for (const QLineEdit *line : lines)
        texts.append(line->text().trimmed());
    return texts;
}

} // namespace plumbline
