#include "models/core/translate.h"
#include "models/live/registermap.h"
#include "widgets/common/controls.h"
#include "widgets/common/filedialogs.h"
#include "widgets/live/sourceform.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableWidget>

namespace plumbline {
namespace {

using namespace Qt::StringLiterals;

void addStartChoice(SourceForm *form)
{
    form->addChoice(Text::tr("Begin with"),
                    Text::tr("Matters the first time only; later, Plumbline goes on where it stopped."), u"from"_s,
                    {{Text::tr("All that is there already"), {}}, {Text::tr("What comes from now on"), u"end"_s}});
}

/// The text after "COLUMN@" among the options of that key.
QString mappingOf(const Address &address, QStringView key, const QString &column)
{
    for (const QString &mapping : address.allOptions(key)) {
        if (mapping.section(u'@', 0, -2) == column)
            return mapping.section(u'@', -1);
    }
    return {};
}

void addTls(SourceForm *form, QSpinBox *port)
{
    auto *tls = new QCheckBox(Text::tr("Use TLS"));
    form->addRow(Text::tr("Encryption"), tls,
                 Text::tr("Encrypts the connection, and checks the broker's certificate."));
    form->tie([=](const Address &address) { tls->setChecked(address.usesTls); },
              [=](Address &address) { address.usesTls = tls->isChecked(); });
    QLineEdit *authority =
        form->addText(Text::tr("Certificate"),
                      Text::tr("A PEM file of the authority that signed the broker's certificate."), u"ca"_s);
    authority->setPlaceholderText(Text::tr("Those that this computer trusts"));
    authority->setEnabled(false);
    form->addBrowsing(authority, [=] {
        const QString path = askForFile(form, Text::tr("Choose a certificate"), Text::tr("Certificates (*.pem *.crt)"));
        if (!path.isEmpty() && !tls->isChecked())
            tls->click();
        return path;
    });
    QObject::connect(tls, &QCheckBox::toggled, authority, &QWidget::setEnabled);
    QObject::connect(tls, &QCheckBox::clicked, port, [=](bool isOn) {
        if (port->value() == (isOn ? 1883 : 8883))
            port->setValue(isOn ? 8883 : 1883);
    });
}

/// In the order in which a Register is written.
enum RegisterPart { Bank, Number, Type, Scale, Offset };

QComboBox *choiceAt(const QTableWidget *table, int row, RegisterPart part)
{
    return static_cast<QComboBox *>(table->cellWidget(row, part));
}

void showRegister(QTableWidget *table, int row, const QString &text)
{
    const Register place = text.isEmpty() ? Register() : Register::parse(text);
    choiceAt(table, row, Bank)->setCurrentIndex(int(place.bank));
    choiceAt(table, row, Type)->setCurrentIndex(int(place.type));
    const QStringList parts = text.split(u':');
    table->item(row, Number)->setText(parts.value(Number));
    table->item(row, Scale)->setText(parts.value(Scale, u"1"_s));
    table->item(row, Offset)->setText(parts.value(Offset, u"0"_s));
}

/// Empty if the row has no address.
QString registerAt(const QTableWidget *table, int row)
{
    const auto text = [&](RegisterPart part) { return table->item(row, part)->text().trimmed(); };
    if (text(Number).isEmpty())
        return {};
    return QStringList{Register::bankNames().at(choiceAt(table, row, Bank)->currentIndex()), text(Number),
                       Register::typeNames().at(choiceAt(table, row, Type)->currentIndex()), text(Scale), text(Offset)}
        .join(u':');
}

/// The first row is the cycle counter's.
QTableWidget *addRegisterTable(SourceForm *form, const QStringList &columns)
{
    const QStringList rows = QStringList(Text::tr("Cycle counter")) + columns;
    QTableWidget *table = form->addTable(
        Text::tr("Registers"),
        Text::tr("Addresses count from 0; leave one empty to read nothing. A row is taken each time the cycle counter "
                 "changes or, without a counter, at each poll."),
        rows, {Text::tr("Bank"), Text::tr("Address"), Text::tr("Type"), Text::tr("Scale"), Text::tr("Offset")});
    for (int row = 0; row < table->rowCount(); ++row) {
        auto *bank = new QComboBox;
        bank->addItems({Text::tr("Holding"), Text::tr("Input")});
        describe(bank, Text::tr("Bank of %1").arg(rows[row]));
        table->setCellWidget(row, Bank, bank);
        auto *type = new QComboBox;
        type->addItems({u"UINT16"_s, u"INT16"_s, u"UINT32"_s, u"INT32"_s, u"FLOAT32"_s, u"FLOAT64"_s});
        describe(type, Text::tr("Type of %1").arg(rows[row]));
        table->setCellWidget(row, Type, type);
        showRegister(table, row, {});
    }
    return table;
}

} // namespace

void addCurveFolder(SourceForm *form)
{
    QLineEdit *folder =
        form->addText(Text::tr("Curve files"),
                      Text::tr("Each row waits for the file here whose name ends in its shot's number."), u"curves"_s);
    folder->setPlaceholderText(Text::tr("A folder, if the model uses sensor curves"));
    form->addBrowsing(folder, [=] { return askForFolder(form, Text::tr("Choose the folder of curve files")); });
}

SourceForm *makeFileForm()
{
    auto *form = new SourceForm(Scheme::File);
    QLineEdit *path = form->addText(
        Text::tr("File"), Text::tr("A CSV or Euromap 63 file that a machine adds rows to. It need not exist yet."),
        &Address::path);
    form->addBrowsing(path, [=] { return askForFile(form, Text::tr("Choose the growing file"), {}); });
    addStartChoice(form);
    const std::pair<QString, QString> automatic(Text::tr("Automatic"), {});
    form->addChoice(Text::tr("Decimal mark"), Text::tr("Needed only if the first rows leave it open, as 1,234 does."),
                    u"decimal"_s, {automatic, {Text::tr("Point"), u"point"_s}, {Text::tr("Comma"), u"comma"_s}});
    form->addChoice(Text::tr("Dates"), Text::tr("Needed only if the first rows leave it open, as 03/04/2021 does."),
                    u"dates"_s,
                    {automatic,
                     {Text::tr("Day first"), u"dmy"_s},
                     {Text::tr("Month first"), u"mdy"_s},
                     {Text::tr("Year first"), u"ymd"_s}});
    form->addText(Text::tr("Encoding"), Text::tr("Such as GB18030 or Windows-1252."), u"encoding"_s)
        ->setPlaceholderText(u"UTF-8"_s);
    return form;
}

SourceForm *makeFolderForm()
{
    auto *form = new SourceForm(Scheme::Folder);
    QLineEdit *path = form->addText(
        Text::tr("Folder"), Text::tr("Where new files appear; its subfolders are watched too."), &Address::path);
    form->addBrowsing(path, [=] { return askForFolder(form, Text::tr("Choose the folder to watch")); });
    addStartChoice(form);
    form->addText(Text::tr("Settling time (s)"),
                  Text::tr("How long a file must stay unchanged. Raise it if the writer pauses in mid-file."),
                  u"settle"_s)
        ->setPlaceholderText(Text::tr("Automatic"));
    return form;
}

SourceForm *makeMqttForm(const QStringList &columns)
{
    auto *form = new SourceForm(Scheme::Mqtt);
    form->addText(Text::tr("Broker"), Text::tr("The broker's host name or IP address."), &Address::host);
    QSpinBox *port = form->addPort(1883);
    form->addText(Text::tr("Topic"), Text::tr("Each message is one row, as a JSON object. + and # are wildcards."),
                  &Address::path)
        ->setPlaceholderText(u"line4/shots"_s);
    form->addText(Text::tr("User name"), Text::tr("Leave it empty if the broker needs none."), &Address::user);
    form->addText(Text::tr("Password"), Text::tr("Used for this connection, and never saved."), &Address::password)
        ->setEchoMode(QLineEdit::Password);
    addTls(form, port);
    form->addChoice(Text::tr("Protocol"), Text::tr("Older brokers speak only 3.1.1."), u"protocol"_s,
                    {{u"MQTT 5"_s, {}}, {u"MQTT 3.1.1"_s, u"3.1.1"_s}});

    QTableWidget *fields =
        form->addTable(Text::tr("Fields"), Text::tr("The JSON field of each column. Dots lead into nested objects."),
                       columns, {Text::tr("JSON field")});
    const auto show = [=](const Address &address) {
        for (int row = 0; row < fields->rowCount(); ++row) {
            const QString key = mappingOf(address, u"field", columns[row]);
            fields->item(row, 0)->setText(key.isEmpty() ? columns[row] : key);
        }
    };
    show({});
    form->tie(show, [=](Address &address) {
        QStringList mappings;
        for (int row = 0; row < fields->rowCount(); ++row) {
            if (const QString key = fields->item(row, 0)->text().trimmed(); !key.isEmpty() && key != columns[row])
                mappings.append(columns[row] + u'@' + key);
        }
        address.setOption(u"field"_s, mappings);
    });
    return form;
}

SourceForm *makeModbusForm(const QStringList &columns)
{
    auto *form = new SourceForm(Scheme::Modbus);
    form->addText(Text::tr("Device"), Text::tr("Its host name or IP address. Plumbline only ever reads from it."),
                  &Address::host);
    form->addPort(502);
    form->addText(Text::tr("Unit"), Text::tr("The unit identifier, which matters behind a gateway."), u"unit"_s)
        ->setPlaceholderText(u"1"_s);
    form->addChoice(Text::tr("Word order"), Text::tr("For values that take more than one register."), u"words"_s,
                    {{Text::tr("High word first"), {}}, {Text::tr("Low word first"), u"low-first"_s}});
    form->addText(Text::tr("Poll every (s)"), Text::tr("Keep it well below the cycle time."), u"poll"_s)
        ->setPlaceholderText(Text::tr("0.05 with a counter, 1 without"));

    QTableWidget *table = addRegisterTable(form, columns);
    form->tie(
        [=](const Address &address) {
            showRegister(table, 0, address.option(u"counter"));
            for (int i = 0; i < columns.size(); ++i)
                showRegister(table, i + 1, mappingOf(address, u"column", columns[i]));
        },
        [=](Address &address) {
            QStringList mappings;
            for (int i = 0; i < columns.size(); ++i) {
                if (const QString place = registerAt(table, i + 1); !place.isEmpty())
                    mappings.append(columns[i] + u'@' + place);
            }
            address.setOption(u"counter"_s, {registerAt(table, 0)});
            address.setOption(u"column"_s, mappings);
        });
    return form;
}

} // namespace plumbline
