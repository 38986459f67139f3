#include "widgets/live/connectdialog.h"

#include "models/project/jobrunner.h"
#include "models/studies/study.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/live/sourceform.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace plumbline {

ConnectDialog::ConnectDialog(const Study &study, QWidget *parent)
    : QDialog(parent), m_kind(new QComboBox), m_forms(new QStackedWidget),
      m_target(new QLineEdit(study.connection.publish)), m_targetPassword(new QLineEdit), m_error(new Banner)
{
    setWindowTitle(tr("Connect “%1”").arg(study.name));
    const StudyKind::Files files = study.kind().files;
    const auto offer = [&](const QString &text, SourceForm *form) {
        if (files == StudyKind::Files::Curves && form->scheme() != Scheme::Folder)
            addCurveFolder(form);
        m_kind->addItem(text);
        m_forms->addWidget(form);
    };
    if (Table columns = study.expectedColumns(); !columns.columns.empty()) {
        offer(tr("A growing file"), makeFileForm());
        offer(tr("An MQTT broker"), makeMqttForm(columns.names()));
        std::erase_if(columns.columns, [](const Column &column) { return column.kind != ColumnKind::Number; });
        offer(tr("A Modbus TCP device"), makeModbusForm(columns.names()));
    }
    offer(files == StudyKind::Files::Images   ? tr("A folder of new images")
          : files == StudyKind::Files::Curves ? tr("A folder of curve files, without machine values")
                                              : tr("A folder of new tables"),
          makeFolderForm());
    connect(m_kind, &QComboBox::currentIndexChanged, m_forms, &QStackedWidget::setCurrentIndex);
    connect(m_kind, &QComboBox::currentIndexChanged, m_error, &Banner::clear);
    load(study.connection.source);

    auto *choice = new QFormLayout;
    addField(choice, tr("Source"), m_kind, tr("Where the data comes from."));
    if (const std::optional<QString> lot = study.currentLot())
        addField(choice, tr("Lot"), m_lot = new QLineEdit(*lot), tr("It is recorded with each image that arrives."));
    auto *publishing = new QGroupBox(tr("Publish results and alarms (optional)"));
    auto *target = new QFormLayout(publishing);
    m_target->setPlaceholderText(QStringLiteral("mqtt://user@broker:1883/line4/results"));
    addField(target, tr("Publish to"), m_target,
             tr("Each result goes to this topic, and each alarm to its subtopic “alarms”."));
    m_targetPassword->setEchoMode(QLineEdit::Password);
    addField(target, tr("Its password"), m_targetPassword,
             tr("Never saved. Not needed if it is the source's broker and user."));
    describe(m_error, tr("Error"));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Connect"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(choice);
    layout->addWidget(m_forms, 1);
    layout->addWidget(publishing);
    layout->addWidget(m_error);
    layout->addWidget(buttons);
    resize(fontMetrics().height() * 38, std::min(sizeHint().height(), fontMetrics().height() * 38));
}

std::optional<QString> ConnectDialog::lot() const
{
    return m_lot ? std::optional(m_lot->text().trimmed()) : std::nullopt;
}

void ConnectDialog::load(const QString &source)
{
    // Without an earlier address that makes sense, the forms stay empty.
    messageOf([&] {
        const Address address = Address::parse(source);
        for (int i = 0; i < m_forms->count(); ++i) {
            if (auto *form = static_cast<SourceForm *>(m_forms->widget(i)); form->scheme() == address.scheme) {
                form->load(address);
                m_kind->setCurrentIndex(i);
            }
        }
    });
}

std::optional<Address> ConnectDialog::enteredTarget() const
{
    if (m_target->text().trimmed().isEmpty())
        return std::nullopt;
    Address target = Address::parse(m_target->text().trimmed());
    requirePublishable(target, {m_source});
    const auto loginOf = [](const Address &address) {
        return std::tie(address.host, address.port, address.user, address.usesTls);
    };
    if (!m_targetPassword->text().isEmpty())
        target.password = m_targetPassword->text();
    else if (target.password.isEmpty() && loginOf(target) == loginOf(m_source))
        target.password = m_source.password;
    return target;
}

void ConnectDialog::accept()
{
    const QString error = messageOf([this] {
        m_source = static_cast<SourceForm *>(m_forms->currentWidget())->address();
        m_publishTo = enteredTarget();
    });
    m_error->setMessage(Tone::Alarm, error);
    if (error.isEmpty())
        QDialog::accept();
}

} // namespace plumbline
