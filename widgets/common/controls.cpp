#include "widgets/common/controls.h"

#include "widgets/common/mnemonic.h"

#include <QApplication>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QTextDocument>

namespace plumbline {

QLabel *plainLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel *hintLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void setTextSize(QWidget *widget, double factor, bool bold)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(bold);
    widget->setFont(font);
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

void describe(QWidget *widget, const QString &name, const QString &help)
{
    widget->setAccessibleName(withoutMnemonic(name).remove(u'…'));
    widget->setAccessibleDescription(help);
    widget->setToolTip(plainToolTip(help));
}

void addField(QFormLayout *form, const QString &label, QWidget *field, const QString &help)
{
    describe(field, label, help);
    form->addRow(label, field);
    form->labelForField(field)->setToolTip(field->toolTip());
}

QPushButton *makeButton(const QString &text, const QString &help, const std::function<void()> &action)
{
    auto *button = new QPushButton(text);
    describe(button, text, help);
    QObject::connect(button, &QPushButton::clicked, button, action);
    return button;
}

} // namespace plumbline
