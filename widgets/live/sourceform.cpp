#include "widgets/live/sourceform.h"

#include "widgets/common/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace plumbline {

SourceForm::SourceForm(Scheme scheme) : m_loaded{scheme}, m_form(new QFormLayout(this))
{
    m_form->setContentsMargins({});
}

void SourceForm::load(const Address &address)
{
    m_loaded = address;
    for (const auto &show : m_showers)
        show(address);
}

Address SourceForm::address() const
{
    Address entered = m_loaded;
    for (const auto &read : m_readers)
        read(entered);
    Address checked = Address::parse(entered.text());
    checked.password = entered.password;
    return checked;
}

void SourceForm::tie(const std::function<void(const Address &)> &show, const std::function<void(Address &)> &read)
{
    m_showers.push_back(show);
    m_readers.push_back(read);
}

void SourceForm::addRow(const QString &label, QWidget *field, const QString &help)
{
    addField(m_form, label, field, help);
}

QLineEdit *SourceForm::addText(const QString &label, const QString &help, QString Address::*member)
{
    auto *field = new QLineEdit;
    addRow(label, field, help);
    tie([=](const Address &address) { field->setText(address.*member); },
        [=](Address &address) {
            address.*member = member == &Address::password ? field->text() : field->text().trimmed();
        });
    return field;
}

QLineEdit *SourceForm::addText(const QString &label, const QString &help, const QString &key)
{
    auto *field = new QLineEdit;
    addRow(label, field, help);
    tie([=](const Address &address) { field->setText(address.option(key)); },
        [=](Address &address) { address.setOption(key, {field->isEnabled() ? field->text().trimmed() : QString()}); });
    return field;
}

QSpinBox *SourceForm::addPort(int byDefault)
{
    auto *field = new QSpinBox;
    field->setRange(1, 65535);
    field->setValue(byDefault);
    addRow(tr("Port"), field, tr("The TCP port; usually the one shown at first."));
    tie([=](const Address &address) { field->setValue(address.port); },
        [=](Address &address) { address.port = field->value(); });
    return field;
}

void SourceForm::addChoice(const QString &label, const QString &help, const QString &key, const Choices &choices)
{
    auto *field = new QComboBox;
    for (const auto &[text, value] : choices)
        field->addItem(text, value);
    addRow(label, field, help);
    tie([=](const Address &address) { field->setCurrentIndex(std::max(0, field->findData(address.option(key)))); },
        [=](Address &address) { address.setOption(key, {field->currentData().toString()}); });
}

void SourceForm::addBrowsing(QLineEdit *field, const std::function<QString()> &ask)
{
    int position = 0;
    m_form->getWidgetPosition(field, &position, nullptr);
    m_form->removeWidget(field);
    QPushButton *browse = makeButton(tr("Browse…"), field->accessibleDescription(), [=] {
        if (const QString path = ask(); !path.isEmpty())
            field->setText(path);
    });
    browse->setAutoDefault(false);
    auto *row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(browse);
    m_form->setLayout(position, QFormLayout::FieldRole, row);
}

/// Not a table view, in which Tab would pass over the cells.
QGridLayout *SourceForm::addGrid(const QString &help, const QStringList &rows, const QStringList &columns)
{
    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    for (int column = 0; column < columns.size(); ++column)
        grid->addWidget(plainLabel(columns[column]), 0, column + 1);
    for (int row = 0; row < rows.size(); ++row) {
        QLabel *label = plainLabel(fontMetrics().elidedText(rows[row], Qt::ElideMiddle, fontMetrics().height() * 11));
        label->setWordWrap(false);
        grid->addWidget(label, row + 1, 0);
    }
    grid->setRowStretch(int(rows.size()) + 1, 1);
    grid->setVerticalSpacing(3);
    auto *scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumHeight(fontMetrics().height() * 7);
    m_form->addRow(hintLabel(help));
    m_form->addRow(scroller);
    return grid;
}

} // namespace plumbline
