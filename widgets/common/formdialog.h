#pragma once

#include <QDialog>

#include <optional>

class QDialogButtonBox;
class QFormLayout;

namespace plumbline {

/// A few labelled rows over OK and Cancel.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget *parent, const QString &title);

    QFormLayout *form() const { return m_form; }
    void setAcceptable(bool isAcceptable);
    /// False if the user cancels.
    bool ask();

private:
    QFormLayout *m_form;
    QDialogButtonBox *m_buttons;
};

struct TextField {
    enum class Need { Optional, Required };

    QString label;
    QString text;
    Need need = Need::Optional;
};

/// Asks for a line of text for each field, of which the first is always required. Gives nothing if the user cancels.
std::optional<QStringList> askForTexts(QWidget *parent, const QString &title, const QString &explanation,
                                       const QList<TextField> &fields);

} // namespace plumbline
