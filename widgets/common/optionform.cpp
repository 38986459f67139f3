#include "widgets/common/optionform.h"

#include "models/core/translate.h"
#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace plumbline {

OptionForm::OptionForm(Workspace &workspace) : m_workspace(workspace) {}

template <class T>
void OptionForm::write(const QString &label, const Option<T> &option, const T &value, bool merges)
{
    const Study &study = *m_workspace.anyStudy();
    if (value != option.read(study))
        m_workspace.document().edit(
            study.id, plumbline::Text::tr("Change “%1”").arg(label),
            [option, value](Study &copy) { option.write(copy, value); }, merges ? label : QString());
}

template <class T, class Show>
void OptionForm::showChanges(const Option<T> &option, Show show)
{
    onRefresh([this, option, show, shown = std::optional<T>()]() mutable {
        if (const T value = option.read(*m_workspace.anyStudy()); std::exchange(shown, value) != value)
            show(value);
    });
}

QComboBox *OptionForm::addChoice(const QString &label, const QString &help, const QStringList &entries,
                                 const Option<int> &option)
{
    auto *list = new QComboBox;
    list->addItems(entries);
    addField(this, label, list, help);
    connect(list, &QComboBox::activated, this, [=, this](int entry) { write(label, option, entry); });
    showChanges(option, [list](int entry) { list->setCurrentIndex(entry); });
    return list;
}

QComboBox *OptionForm::addName(const QString &label, const QString &help, const QString &none,
                               const std::function<QStringList()> &names, const Option<QString> &option)
{
    auto *list = new QComboBox;
    addField(this, label, list, help);
    connect(list, &QComboBox::activated, this,
            [=, this](int entry) { write(label, option, names().value(entry - 1)); });
    onRefresh([=, this] {
        setEntries(list, QStringList(none) + names());
        list->setCurrentIndex(int(names().indexOf(option.read(*m_workspace.anyStudy()))) + 1);
    });
    return list;
}

QDoubleSpinBox *OptionForm::addNumber(const QString &label, const QString &help, const Scale &scale,
                                      const Option<double> &option)
{
    auto *field = new QDoubleSpinBox;
    field->setDecimals(scale.decimals);
    field->setRange(scale.lowest, scale.highest);
    field->setSingleStep(scale.step);
    field->setStepType(scale.step > 0 ? QAbstractSpinBox::DefaultStepType : QAbstractSpinBox::AdaptiveDecimalStepType);
    field->setKeyboardTracking(false);
    addField(this, label, field, help);
    const auto show = [field](double value) {
        const QSignalBlocker quiet(field);
        field->setValue(value);
    };
    connect(field, &QDoubleSpinBox::valueChanged, this, [=, this](double value) {
        write(label, option, value, true);
        // The study may have rounded it.
        show(option.read(*m_workspace.anyStudy()));
    });
    showChanges(option, show);
    return field;
}

QCheckBox *OptionForm::addSwitch(const QString &label, const QString &help, const Option<bool> &option)
{
    auto *box = described<QCheckBox>(label, help);
    box->setText(label);
    addRow(box);
    connect(box, &QCheckBox::clicked, this, [=, this](bool on) { write(label, option, on); });
    showChanges(option, [box](bool on) { box->setChecked(on); });
    return box;
}

QLineEdit *OptionForm::addText(const QString &label, const QString &help, const Option<QString> &option)
{
    auto *field = new QLineEdit;
    addField(this, label, field, help);
    connect(field, &QLineEdit::editingFinished, this, [=, this] { write(label, option, field->text()); });
    showChanges(option, [field](const QString &text) { field->setText(text); });
    return field;
}

void OptionForm::enableWhile(QWidget *field, const std::function<bool()> &applies)
{
    onRefresh([=, this] {
        field->setEnabled(applies());
        if (QWidget *label = labelForField(field))
            label->setEnabled(applies());
    });
}

void OptionForm::onRefresh(const std::function<void()> &show)
{
    connect(&m_workspace, &Workspace::refreshed, this, show);
}

} // namespace plumbline
