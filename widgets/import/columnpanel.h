#pragma once

#include "models/table/readoptions.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QTreeWidget;

namespace plumbline {

struct Preview;

/// The import dialog's list of columns, where the user says what the selected ones hold and are for.
class ColumnPanel : public QWidget {
    Q_OBJECT

public:
    explicit ColumnPanel(const std::vector<ColumnRole> &roles, QWidget *parent = nullptr);

    /// Emits nothing, and keeps the selection.
    void present(const Preview &preview);
    void applyTo(ReadOptions &options) const;
    void selectColumn(int position);

signals:
    void changed();
    void columnChosen(int position);

private:
    template <class T>
    void assign(std::map<QString, T> &choices, const QComboBox *box);
    void showChoices();

    QFormLayout *m_form;
    QTreeWidget *m_list;
    QComboBox *m_kind;
    QComboBox *m_role;
    std::map<QString, ColumnKind> m_kinds;
    std::map<QString, ColumnRole> m_roles;
};

} // namespace plumbline
