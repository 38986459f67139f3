#pragma once

#include "models/live/address.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QStackedWidget;

namespace plumbline {

class Banner;
class Study;

/// Asks where a study's live data comes from, starting from where it came from last.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    ConnectDialog(const Study &study, QWidget *parent);

    /// Once accepted.
    const Address &source() const { return m_source; }
    const std::optional<Address> &publishTo() const { return m_publishTo; }

    /// Nothing if the study's items bring their own.
    std::optional<QString> lot() const;

    void accept() override;

private:
    void load(const QString &source);
    std::optional<Address> enteredTarget() const;

    QComboBox *m_kind;
    QStackedWidget *m_forms;
    QLineEdit *m_lot = nullptr;
    QLineEdit *m_target;
    QLineEdit *m_targetPassword;
    Banner *m_error;
    Address m_source;
    std::optional<Address> m_publishTo;
};

} // namespace plumbline
