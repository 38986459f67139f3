#pragma once

#include "models/project/document.h"
#include "widgets/common/formdialog.h"

#include <QWidget>

class QCheckBox;
class QHBoxLayout;
class QLineEdit;
class QMenu;
class QPushButton;

namespace plumbline {

/// Chooses which of a study's items its workspace and its report show, and how they are compared.
class SelectionBar : public QWidget {
    Q_OBJECT

public:
    SelectionBar(Document &document, QUuid study);

    void refresh();

private:
    StudyPointer study() const { return m_document.project().find(m_study); }
    Selection selection() const { return m_document.selection(m_study); }
    void select(const std::function<void(Selection &)> &change);
    void editBookmarks(const QString &text, const std::function<void(Bookmarks &)> &change);
    /// Its menu is filled each time that it opens.
    QPushButton *addButton(const QString &name, const QString &help, const std::function<void(QMenu &)> &fill);
    /// The answers to a dialog go to `use`, and what that throws to the window.
    void ask(const QString &title, const QString &explanation, const QList<TextField> &fields,
             const std::function<void(const QStringList &)> &use);

    void fillPeriods(QMenu &menu);
    void fillValues(QMenu &menu, ColumnRole role);
    void fillComparisons(QMenu &menu);
    void fillSaved(QMenu &menu);
    void askForPeriod();
    void askForChange();
    void askForShifts();

    Document &m_document;
    QUuid m_study;
    QHBoxLayout *m_row;
    /// For the columns of context, if they are many.
    QHBoxLayout *m_secondRow;
    QPushButton *m_period;
    std::map<ColumnRole, QPushButton *> m_values;
    QLineEdit *m_search;
    QPushButton *m_compare;
    QCheckBox *m_rowOrder;
    QPushButton *m_clear;
};

} // namespace plumbline
