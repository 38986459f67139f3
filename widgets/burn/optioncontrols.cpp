#include "widgets/burn/optioncontrols.h"

#include "models/studies/burn/figures.h"
#include "widgets/burn/classlist.h"
#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace plumbline::burn {
namespace {

using namespace Qt::StringLiterals;

/// Setting the value that it has would wipe out what the user is typing.
template <class SpinBox, class Value>
void showValue(SpinBox *box, Value value)
{
    if (box->value() != value)
        box->setValue(value);
}

} // namespace

OptionControls::OptionControls(Editor &editor) : QObject(&editor), m_editor(editor) {}

void OptionControls::refresh()
{
    for (const auto &update : m_updates)
        update(m_editor.study());
}

void OptionControls::editOptions(const QString &text, const std::function<void(Options &)> &change)
{
    m_editor.edit(text, [change](BurnStudy &study) {
        Options options = study.options();
        change(options);
        study.setOptions(options);
    });
}

void OptionControls::addText(QFormLayout *form, const QString &label, const QString &help,
                             const std::function<QString(const BurnStudy &)> &read,
                             const std::function<void(const QString &)> &write)
{
    auto *field = new QLineEdit;
    addField(form, label, field, help);
    connect(field, &QLineEdit::editingFinished, this, [this, field, read, write] {
        field->setModified(false);
        if (field->text() != read(m_editor.study()))
            write(field->text());
    });
    m_updates.push_back([field, read](const BurnStudy &study) {
        if (!field->isModified())
            field->setText(read(study));
    });
}

void OptionControls::addLimits(QFormLayout *form)
{
    auto *good = new QComboBox;
    addField(form, tr("Good class"), good, tr("The class without burn. Burnt areas and verdicts need one."));
    connect(good, &QComboBox::activated, this, [this](int choice) {
        const QString name = m_editor.study().classes().value(choice - 1);
        editOptions(tr("Choose the good class"), [name](Options &options) { options.goodClass = name; });
    });

    auto *classes = new ClassList(m_editor);
    form->addRow(hintLabel(tr("Tick the classes that may pass:")));
    form->addRow(classes);

    auto *area = new QDoubleSpinBox;
    area->setRange(0, 100);
    area->setSuffix(u" %"_s);
    area->setKeyboardTracking(false);
    addField(form, tr("Largest area"), area, tr("A ticked class of burn is rejected above this share of the region."));
    connect(area, &QDoubleSpinBox::valueChanged, this, [this](double percent) {
        m_editor.edit(
            tr("Change the limits"), [percent](auto &study) { study.limits.largestAreaPercent = percent; }, u"area"_s);
    });

    m_updates.push_back([good, classes, area, shown = QStringList()](const BurnStudy &study) mutable {
        if (const QStringList names = QStringList{tr("Not set")} + study.classes(); names != shown) {
            good->clear();
            good->addItems(shown = names);
        }
        good->setCurrentIndex(int(study.classes().indexOf(study.options().goodClass)) + 1);
        classes->refresh();
        showValue(area, study.limits.largestAreaPercent);
        area->setEnabled(!study.options().goodClass.isEmpty());
    });
}

void OptionControls::addOverlay(QFormLayout *form)
{
    auto *threshold = new QSpinBox;
    threshold->setRange(2 * thresholdStep, 100 - thresholdStep);
    threshold->setSingleStep(thresholdStep);
    threshold->setKeyboardTracking(false);
    addField(form, tr("Threshold"), threshold, tr("Places with at least this score count as burnt. 50 is even odds."));
    connect(threshold, &QSpinBox::valueChanged, this, [this](int value) {
        const int rounded = (value + thresholdStep / 2) / thresholdStep * thresholdStep;
        m_editor.edit(
            tr("Change the threshold"), [rounded](auto &study) { study.limits.threshold = rounded; }, u"threshold"_s);
    });

    auto *scale = new QDoubleSpinBox;
    scale->setDecimals(5);
    scale->setSingleStep(0.005);
    scale->setSuffix(tr(" mm a pixel"));
    scale->setSpecialValueText(tr("Not set"));
    scale->setKeyboardTracking(false);
    addField(form, tr("Scale"), scale, tr("The width of one pixel on the part, for areas in mm²."));
    connect(scale, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        m_editor.edit(
            tr("Change the scale"), [value](auto &study) { study.limits.millimetresPerPixel = value; }, u"scale"_s);
    });

    QPushButton *whole =
        makeButton(tr("Use the whole image"), tr("Removes the region drawn with the viewer's tool."), [this] {
            editOptions(tr("Remove the region of interest"), [](Options &options) { options.region = {}; });
        });
    form->addRow(tr("Region"), whole);

    m_updates.push_back([threshold, scale, whole](const BurnStudy &study) {
        showValue(threshold, study.limits.threshold);
        showValue(scale, study.limits.millimetresPerPixel);
        for (QWidget *field : std::initializer_list<QWidget *>{threshold, scale})
            field->setEnabled(!study.options().goodClass.isEmpty());
        whole->setEnabled(study.options().region != Region());
    });
}

void OptionControls::addRecord(QFormLayout *form)
{
    const QString help = tr("Recorded with each image that is classified from now on.");
    for (const auto &[label, member] : {std::pair(tr("Part"), &Tags::part), std::pair(tr("Lot"), &Tags::lot),
                                        std::pair(tr("Inspector"), &Tags::inspector)}) {
        addText(
            form, label, help, [tag = member](const BurnStudy &study) { return study.tags.*tag; },
            [this, tag = member](const QString &text) {
                m_editor.edit(tr("Change the record"), [tag, text](BurnStudy &study) { study.tags.*tag = text; });
            });
    }
    auto *etched = new QCheckBox(tr("Etched"));
    describe(etched, etched->text(),
             tr("The parts were etched, for example with nital, before they were photographed."));
    form->addRow(QString(), etched);
    connect(etched, &QCheckBox::clicked, this, [this](bool on) {
        m_editor.edit(tr("Change the record"), [on](BurnStudy &study) { study.tags.etched = on; });
    });
    m_updates.push_back([etched](const BurnStudy &study) { etched->setChecked(study.tags.etched); });
}

void OptionControls::addModel(QFormLayout *form)
{
    auto *method = new QComboBox;
    method->addItems({methodName(Method::Auto), methodName(Method::Paper)});
    addField(form, tr("Method"), method,
             tr("The published method uses eight features, and is blind to hue and shape."));
    connect(method, &QComboBox::activated, this, [this](int choice) {
        editOptions(tr("Choose the method"), [choice](Options &options) { options.method = Method(choice); });
    });
    m_updates.push_back([method](const BurnStudy &study) { method->setCurrentIndex(int(study.options().method)); });

    addText(
        form, tr("Part pattern"),
        tr("A regular expression, such as ^[^_]+. Images whose names give the same match are validated as one part."),
        [](const BurnStudy &study) { return study.options().partPattern; },
        [this](const QString &text) {
            editOptions(tr("Change the part pattern"), [text](Options &options) { options.partPattern = text; });
        });
}

} // namespace plumbline::burn
