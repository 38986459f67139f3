#include "widgets/burn/optioncontrols.h"

#include "models/core/translate.h"
#include "models/studies/burn/figures.h"
#include "widgets/burn/classlist.h"
#include "widgets/common/controls.h"
#include "widgets/common/optionform.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>

namespace plumbline::burn {
namespace {

void enableWithGoodClass(Editor &editor, OptionForm &form, QWidget *field)
{
    form.enableWhile(field, [&editor] { return !editor.study().options().goodClass.isEmpty(); });
}

Option<double> limitOption(double Limits::*member)
{
    return optionOf<BurnStudy>([member](const BurnStudy &study) { return study.limits().*member; },
                               [member](BurnStudy &study, double value) {
                                   Limits limits = study.limits();
                                   limits.*member = value;
                                   study.setLimits(limits);
                               });
}

void addLimits(Editor &editor)
{
    OptionForm &form = editor.addOptions(Text::tr("Classes and limits"));
    form.addName(
        Text::tr("Good class"), Text::tr("The class without burn. Burnt areas and verdicts need one."),
        Text::tr("Not set"), [&editor] { return editor.study().classes(); },
        checkedOption<QString, BurnStudy>(&Options::goodClass));
    form.addRow(hintLabel(Text::tr("Tick the classes that may pass:")));
    form.addRow(new ClassList(editor));
    QDoubleSpinBox *area = form.addNumber(
        Text::tr("Largest area"), Text::tr("A ticked class of burn is rejected above this share of the region."),
        {0, 100, 2}, limitOption(&Limits::largestAreaPercent));
    area->setSuffix(QStringLiteral(" %"));
    enableWithGoodClass(editor, form, area);
}

void addArea(Editor &editor)
{
    OptionForm &form = editor.addOptions(Text::tr("Burnt area"));
    QDoubleSpinBox *threshold = form.addNumber(
        Text::tr("Threshold"), Text::tr("Places with at least this score count as burnt. 50 is even odds."),
        {2 * thresholdStep, 100 - thresholdStep, 0, thresholdStep},
        optionOf<BurnStudy>([](const BurnStudy &study) { return double(study.limits().threshold); },
                            [](BurnStudy &study, double score) {
                                Limits limits = study.limits();
                                limits.threshold = qRound(score / thresholdStep) * thresholdStep;
                                study.setLimits(limits);
                            }));
    QDoubleSpinBox *scale =
        form.addNumber(Text::tr("Scale"), Text::tr("The width of one pixel on the part, for areas in mm²."),
                       {0, 99, 5, 0.005}, limitOption(&Limits::millimetresPerPixel));
    scale->setSuffix(Text::tr(" mm a pixel"));
    scale->setSpecialValueText(Text::tr("Not set"));
    enableWithGoodClass(editor, form, threshold);
    enableWithGoodClass(editor, form, scale);

    QPushButton *whole = makeButton(
        Text::tr("Use the whole image"), Text::tr("Removes the region drawn with the viewer's tool."), [&editor] {
            editor.edit(Text::tr("Remove the region of interest"), [](BurnStudy &study) { setRegion(study, {}); });
        });
    form.addRow(Text::tr("Region"), whole);
    form.enableWhile(whole, [&editor] { return editor.study().options().region != Region(); });
}

void addRecord(Editor &editor, const std::function<Numbers()> &selected)
{
    OptionForm &form = editor.addOptions(Text::tr("Inspection record"), Workspace::Start::Folded);
    const QString help = Text::tr("Recorded with each image that is classified from now on.");
    form.addText(Text::tr("Part"), help, optionOf<QString>(&BurnStudy::tags, &Tags::part));
    QDoubleSpinBox *images = form.addNumber(
        Text::tr("Images of a part"), Text::tr("A part with fewer images than this is not accepted."), {0, 9999, 0},
        optionOf<BurnStudy>([](const BurnStudy &study) { return double(study.limits().imagesAPart); },
                            [](BurnStudy &study, double count) {
                                Limits limits = study.limits();
                                limits.imagesAPart = qRound(count);
                                study.setLimits(limits);
                            }));
    images->setSpecialValueText(Text::tr("As most parts have"));
    form.addText(Text::tr("Inspector"), help, optionOf<QString>(&BurnStudy::tags, &Tags::inspector));
    form.addSwitch(Text::tr("Etched"),
                   Text::tr("The parts were etched, for example with nital, before they were photographed."),
                   optionOf<bool>(&BurnStudy::tags, &Tags::etched));
    form.addRow(makeButton(Text::tr("Apply to the selected images"),
                           Text::tr("Gives this record to images already here."), [&editor, selected] {
                               editor.edit(Text::tr("Change the record"), [numbers = selected()](BurnStudy &study) {
                                   study.setTags(numbers, study.tags);
                               });
                           }));
}

void addExpert(Editor &editor)
{
    OptionForm &form = editor.addOptions(Text::tr("Expert"), Workspace::Start::Folded);
    form.addChoice(
        Text::tr("Method"), Text::tr("The published method uses eight features, and is blind to hue and shape."),
        {methodName(Method::Auto), methodName(Method::Paper)}, checkedOption<int, BurnStudy>(&Options::method));
    form.addText(
        Text::tr("Part pattern"),
        Text::tr("A regular expression, such as ^[^_]+. Images whose names give the same match are of one part."),
        checkedOption<QString, BurnStudy>(&Options::partPattern));
    form.addRow(makeButton(Text::tr("Pack the images"),
                           Text::tr("Copies the images into the project file, to send it."),
                           [&editor] { editor.editInBackground(Text::tr("Pack the images"), &BurnStudy::pack); }));
}

} // namespace

void addBurnOptions(Editor &editor, const std::function<Numbers()> &selected)
{
    addLimits(editor);
    addArea(editor);
    addRecord(editor, selected);
    addExpert(editor);
}

} // namespace plumbline::burn
