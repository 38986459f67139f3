#include "widgets/common/controls.h"

#include <QApplication>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextDocument>

namespace plumbline {
namespace {

/// Removes the mark of "&Save" and the whole "(&S)" that Chinese appends.
QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&\w\)|&)"));
    return text.remove(mnemonic);
}

} // namespace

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
    // Enter then presses the button that has the focus, as it does in a dialog.
    button->setAutoDefault(true);
    QObject::connect(button, &QPushButton::clicked, button, action);
    return button;
}

QPushButton *buttonFor(QAction *action)
{
    return makeButton(withoutMnemonic(action->text()), action->statusTip(), [action] { action->trigger(); });
}

QPushButton *menuButton(const QString &text, const QString &help, QMenu *menu)
{
    QPushButton *button = makeButton(text, help, [] {});
    button->setMenu(menu ? menu : new QMenu(button));
    return button;
}

QBoxLayout *inRow(std::initializer_list<std::pair<QWidget *, int>> widgets)
{
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    for (const auto &[widget, share] : widgets)
        row->addWidget(widget, share);
    return row;
}

void setWidthInLetters(QComboBox *list, int letters)
{
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(letters);
}

void setEntries(QComboBox *list, const QStringList &entries, int byDefault)
{
    QStringList present;
    for (int i = 0; i < list->count(); ++i)
        present.append(list->itemText(i));
    if (present == entries)
        return;
    const auto kept = int(entries.indexOf(list->currentText()));
    const QSignalBlocker quiet(list);
    list->clear();
    list->addItems(entries);
    list->setCurrentIndex(kept >= 0 ? kept : std::min(byDefault, list->count() - 1));
}

} // namespace plumbline
