#pragma once

#include "models/live/address.h"

#include <QWidget>

#include <functional>

class QFormLayout;
class QGridLayout;
class QLineEdit;
class QSpinBox;

namespace plumbline {

/// The fields of one kind of address. Options that it has no field for pass through unchanged.
class SourceForm : public QWidget {
    Q_OBJECT

public:
    explicit SourceForm(Scheme scheme);

    Scheme scheme() const { return m_loaded.scheme; }
    void load(const Address &address);
    /// Throws if what was entered makes no address.
    Address address() const;

    /// The forms' parts. Each adds a row, and ties it to a part of the address.
    using Choices = QList<std::pair<QString, QString>>;
    QLineEdit *addText(const QString &label, const QString &help, QString Address::*member);
    QLineEdit *addText(const QString &label, const QString &help, const QString &key);
    QSpinBox *addPort(int byDefault);
    /// Pairs of a text and the option's value, which is empty for the default.
    void addChoice(const QString &label, const QString &help, const QString &key, const Choices &choices);
    /// Puts a button beside the field, which fills it in.
    void addBrowsing(QLineEdit *field, const std::function<QString()> &ask);
    /// With the rows and columns labelled; their fields go in from row 1 and column 1.
    QGridLayout *addGrid(const QString &help, const QStringList &rows, const QStringList &columns);
    void addRow(const QString &label, QWidget *field, const QString &help);
    void tie(const std::function<void(const Address &)> &show, const std::function<void(Address &)> &read);

private:
    Address m_loaded;
    QFormLayout *m_form;
    std::vector<std::function<void(const Address &)>> m_showers;
    std::vector<std::function<void(Address &)>> m_readers;
};

/// For the shots of a Dimensions study.
void addCurveFolder(SourceForm *form);

SourceForm *makeFileForm();
SourceForm *makeFolderForm();
SourceForm *makeMqttForm(const QStringList &columns);
SourceForm *makeModbusForm(const QStringList &columns);

} // namespace plumbline
