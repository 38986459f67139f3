#include "widgets/import/formatpanel.h"

#include "widgets/common/controls.h"
#include "widgets/import/preview.h"

#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace plumbline {
namespace {

template <class T>
QVariant dataOf(std::optional<T> value)
{
    return value ? QVariant(int(*value)) : QVariant();
}

template <class T>
std::optional<T> chosenIn(const QComboBox *box)
{
    return box->currentData().isValid() ? std::optional(T(box->currentData().toInt())) : std::nullopt;
}

void select(QComboBox *box, const QVariant &chosen, const QVariant &found)
{
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
    const int position = box->currentIndex() == 0 && found.isValid() ? box->findData(found) : -1;
    box->setItemText(0, position > 0 ? FormatPanel::tr("Automatic: %1").arg(box->itemText(position))
                                     : FormatPanel::tr("Automatic"));
}

/// Counts -1 as Automatic and 0 as None.
class HeaderRowBox : public QSpinBox {
protected:
    QString textFromValue(int row) const override { return row == 0 ? FormatPanel::tr("None") : QString::number(row); }
    int valueFromText(const QString &text) const override { return text.toInt(); }
    QValidator::State validate(QString &text, int &position) const override
    {
        return text == textFromValue(0) ? QValidator::Acceptable : QSpinBox::validate(text, position);
    }
};

} // namespace

FormatPanel::FormatPanel(QWidget *parent) : QWidget(parent), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
    m_sheet = addChoice(tr("Sheet"), tr("The sheet of the workbook that holds the table."), {});
    m_headerRow = new HeaderRowBox;
    m_headerRow->setRange(-1, 10'000);
    m_headerRow->setValue(-1);
    m_headerRow->setSpecialValueText(tr("Automatic"));
    m_headerRow->setKeyboardTracking(false);
    addField(m_form, tr("Header row"), m_headerRow, tr("The row with the column names, or 0 if there is none."));
    connect(m_headerRow, &QSpinBox::valueChanged, this, &FormatPanel::changed);
    m_separator = addChoice(tr("Separator"), tr("What stands between the cells of a row."),
                            {{tr("Comma"), int(',')},
                             {tr("Semicolon"), int(';')},
                             {tr("Tab"), int('\t')},
                             {tr("Vertical bar"), int('|')},
                             {tr("Spaces"), int(' ')}});
    m_decimalMark = addChoice(tr("Decimal mark"), tr("Settles numbers such as 1,234, which can be read in two ways."),
                              {{tr("Point"), int(DecimalMark::Point)}, {tr("Comma"), int(DecimalMark::Comma)}});
    m_dateOrder = addChoice(tr("Date order"), tr("Settles dates such as 03/04/2021, which can be read in two ways."),
                            {{tr("Day first"), int(DateOrder::DayFirst)},
                             {tr("Month first"), int(DateOrder::MonthFirst)},
                             {tr("Year first"), int(DateOrder::YearFirst)}});
    m_shape =
        addChoice(tr("Layout"), tr("Historians and measuring machines write a row for each value, with its name."),
                  {{tr("A row for each part or time"), int(TableShape::Wide)},
                   {tr("A row for each value"), int(TableShape::Long)}});
    m_encoding = addChoice(tr("Encoding"), tr("How letters beyond A to Z are stored. Automatic takes Unicode."), {});
    const std::pair<QString, const char *> encodings[] = {{tr("Western"), "Windows-1252"},
                                                          {tr("Chinese"), "GB18030"},
                                                          {tr("Traditional Chinese"), "Big5"},
                                                          {tr("Central European"), "Windows-1250"},
                                                          {tr("Cyrillic"), "Windows-1251"},
                                                          {tr("Turkish"), "Windows-1254"},
                                                          {tr("Japanese"), "Shift_JIS"},
                                                          {tr("Korean"), "EUC-KR"},
                                                          {tr("DOS"), "IBM850"},
                                                          {tr("Unicode"), "UTF-16LE"},
                                                          {tr("Unicode"), "UTF-16BE"}};
    for (const auto &[language, name] : encodings)
        m_encoding->addItem(QStringLiteral("%1 (%2)").arg(language, QLatin1String(name)), QString::fromLatin1(name));
    m_form->setRowVisible(m_sheet, false);
}

QComboBox *FormatPanel::addChoice(const QString &label, const QString &help, Entries entries)
{
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(18);
    box->addItem(tr("Automatic"));
    for (const auto &[text, data] : entries)
        box->addItem(text, data);
    addField(m_form, label, box, help);
    connect(box, &QComboBox::currentIndexChanged, this, &FormatPanel::changed);
    return box;
}

void FormatPanel::present(const Preview &preview)
{
    const QSignalBlocker quiet(this);
    const ReadOptions &chosen = preview.options;
    const ReadOptions &found = preview.reading.understood;
    if (m_sheet->count() == 1) {
        for (const QString &sheet : preview.reading.sheets)
            m_sheet->addItem(sheet, sheet);
    }
    select(m_sheet, chosen.sheet, found.sheet);
    select(m_separator, dataOf(chosen.separator), dataOf(found.separator));
    select(m_decimalMark, dataOf(chosen.decimalMark), dataOf(found.decimalMark));
    select(m_dateOrder, dataOf(chosen.dateOrder), dataOf(found.dateOrder));
    select(m_shape, dataOf(chosen.shape), dataOf(found.shape));
    select(m_encoding, chosen.encoding, {});
    m_headerRow->setValue(chosen.headerRow.value_or(-1));
    m_headerRow->setSpecialValueText(chosen.headerRow || !found.headerRow ? tr("Automatic")
                                     : found.headerRow == 0               ? tr("Automatic: %1").arg(tr("None"))
                                                                          : tr("Automatic: %1").arg(*found.headerRow));

    const TableFormat format = preview.reading.format;
    m_form->setRowVisible(m_sheet, format == TableFormat::Workbook);
    m_form->setRowVisible(m_headerRow, format != TableFormat::Qdas);
    m_form->setRowVisible(m_separator, format == TableFormat::Text);
    m_form->setRowVisible(m_decimalMark, format != TableFormat::Qdas);
    m_form->setRowVisible(m_shape, format != TableFormat::Qdas);
    m_form->setRowVisible(m_encoding, format != TableFormat::Workbook);
    using Option = ChoiceNeeded::Option;
    for (const auto &[option, box] : {std::pair(Option::Encoding, m_encoding),
                                      {Option::Separator, m_separator},
                                      {Option::DecimalMark, m_decimalMark},
                                      {Option::DateOrder, m_dateOrder}}) {
        QFont labelFont = font();
        labelFont.setBold(option == preview.needed);
        m_form->labelForField(box)->setFont(labelFont);
        if (option == preview.needed) {
            box->setItemText(0, tr("Please choose"));
            box->setFocus();
        }
    }
}

void FormatPanel::applyTo(ReadOptions &options) const
{
    options.sheet = m_sheet->currentData().toString();
    options.headerRow = m_headerRow->value() < 0 ? std::nullopt : std::optional(m_headerRow->value());
    options.separator = chosenIn<char>(m_separator);
    options.decimalMark = chosenIn<DecimalMark>(m_decimalMark);
    options.dateOrder = chosenIn<DateOrder>(m_dateOrder);
    options.shape = chosenIn<TableShape>(m_shape);
    options.encoding = m_encoding->currentData().toString();
}

} // namespace plumbline
