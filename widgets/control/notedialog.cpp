#include "widgets/control/notedialog.h"

#include "widgets/common/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace plumbline::control {

std::optional<QStringList> askForNotes(QWidget *parent, const QString &title, const QString &explanation,
                                       const QList<NoteField> &fields)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 70);
    auto *form = new QFormLayout(&dialog);
    form->addRow(plainLabel(explanation));
    QList<QLineEdit *> lines;
    for (const NoteField &field : fields) {
        lines.append(new QLineEdit(field.text));
        addField(form, field.label, lines.back(), {});
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    const auto allow = [&] {
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!lines[0]->text().trimmed().isEmpty());
    };
    allow();
    QObject::connect(lines[0], &QLineEdit::textChanged, &dialog, allow);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    QStringList texts;
    for (const QLineEdit *line : lines)
        texts.append(line->text().trimmed());
    return texts;
}

} // namespace plumbline::control
