#include "models/core/translate.h"
#include "models/live/registermap.h"
#include "widgets/common/controls.h"
#include "widgets/common/filedialogs.h"
#include "widgets/live/sourceform.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace plumbline {
namespace {

using namespace Qt::StringLiterals;

void addStartChoice(SourceForm *form)
{
    form->addChoice(Text::tr("Begin with"),
                    Text::tr("Matters the first time only; later, Plumbline goes on where it stopped."), u"from"_s,
                    {{Text::tr("All that is there already"), {}}, {Text::tr("What comes from now on"), u"end"_s}});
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

/// One row of the Modbus form.
class RegisterFields {
public:
    RegisterFields(QGridLayout *grid, int row, const QString &name)
    {
        m_bank->addItems({Text::tr("Holding"), Text::tr("Input")});
        m_type->addItems({u"UINT16"_s, u"INT16"_s, u"UINT32"_s, u"INT32"_s, u"FLOAT32"_s, u"FLOAT64"_s});
        int column = 0;
        const auto add = [&](QWidget *field, const QString &label, const QString &help) {
            describe(field, label.arg(name), help);
            grid->addWidget(field, row, ++column);
        };
        const QString formula = Text::tr("The value is the register's number times the scale, plus the offset.");
        add(m_bank, Text::tr("Bank of %1"),
            Text::tr("Holding registers are numbered 4xxxx, and input registers 3xxxx."));
        add(m_address, Text::tr("Address of %1"), Text::tr("Counted from 0, so register 40001 is 0."));
        add(m_type, Text::tr("Type of %1"), Text::tr("How the device stores the number."));
        add(m_scale, Text::tr("Scale of %1"), formula);
        add(m_offset, Text::tr("Offset of %1"), formula);
        show({});
    }

    void show(const QString &text) const
    {
        const Register place = text.isEmpty() ? Register() : Register::parse(text);
        const QStringList parts = text.split(u':');
        m_bank->setCurrentIndex(int(place.bank));
        m_address->setText(parts.value(1));
        m_type->setCurrentIndex(int(place.type));
        m_scale->setText(parts.value(3, u"1"_s));
        m_offset->setText(parts.value(4, u"0"_s));
    }

    /// Empty if the row has no address.
    QString text() const
    {
        const QStringList parts{Register::bankNames().at(m_bank->currentIndex()), m_address->text().trimmed(),
                                Register::typeNames().at(m_type->currentIndex()), m_scale->text().trimmed(),
                                m_offset->text().trimmed()};
        return parts[1].isEmpty() ? QString() : parts.join(u':');
    }

private:
    QComboBox *m_bank = new QComboBox;
    QLineEdit *m_address = new QLineEdit;
    QComboBox *m_type = new QComboBox;
    QLineEdit *m_scale = new QLineEdit;
    QLineEdit *m_offset = new QLineEdit;
};

/// The earlier address may map columns that the study no longer has.
void clearOnReading(SourceForm *form, const QString &key)
{
    form->tie([](const Address &) {}, [=](Address &address) { address.setOption(key, {}); });
}

/// Ties a field to the option "KEY=COLUMN@TEXT", which is left out while the text is empty.
void tieMapping(SourceForm *form, const QString &key, const QString &column,
                const std::function<void(const QString &)> &show, const std::function<QString()> &read)
{
    const auto isOurs = [=](const std::pair<QString, QString> &option) {
        return option.first == key && option.second.section(u'@', 0, -2) == column;
    };
    form->tie(
        [=](const Address &address) {
            const auto found = std::find_if(address.options.begin(), address.options.end(), isOurs);
            show(found == address.options.end() ? QString() : found->second.section(u'@', -1));
        },
        [=](Address &address) {
            if (!read().isEmpty())
                address.options.append({key, column + u'@' + read()});
        });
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

    QGridLayout *grid = form->addGrid(Text::tr("The JSON field of each column. Dots lead into nested objects."),
                                      columns, {Text::tr("JSON field")});
    clearOnReading(form, u"field"_s);
    for (int row = 0; row < columns.size(); ++row) {
        auto *field = new QLineEdit;
        field->setPlaceholderText(columns[row]);
        describe(field, Text::tr("Field of %1").arg(columns[row]),
                 Text::tr("Needed only if it is not named as the column is."));
        grid->addWidget(field, row + 1, 1);
        tieMapping(
            form, u"field"_s, columns[row], [=](const QString &key) { field->setText(key); },
            [=] { return field->text().trimmed(); });
    }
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

    const QString counterName = Text::tr("Cycle counter");
    QGridLayout *grid = form->addGrid(
        Text::tr("Addresses count from 0; leave one empty to read nothing. A row is taken each time the cycle counter "
                 "changes or, without a counter, at each poll."),
        QStringList(counterName) + columns,
        {Text::tr("Bank"), Text::tr("Address"), Text::tr("Type"), Text::tr("Scale"), Text::tr("Offset")});
    const RegisterFields counter(grid, 1, counterName);
    form->tie([=](const Address &address) { counter.show(address.option(u"counter")); },
              [=](Address &address) { address.setOption(u"counter"_s, {counter.text()}); });
    clearOnReading(form, u"column"_s);
    for (int row = 0; row < columns.size(); ++row) {
        const RegisterFields fields(grid, row + 2, columns[row]);
        tieMapping(
            form, u"column"_s, columns[row], [=](const QString &text) { fields.show(text); },
            [=] { return fields.text(); });
    }
    return form;
}

} // namespace plumbline
