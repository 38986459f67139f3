#pragma once

#include "models/report/status.h"
#include "models/table/table.h"

#include <QDialog>

class QLineEdit;

namespace plumbline {

class Banner;

/// Takes one row after another from the keyboard.
class MeasurementDialog : public QDialog {
    Q_OBJECT

public:
    MeasurementDialog(const Table &columns, QWidget *parent);

    /// What became of the last row.
    void showAnswer(Tone tone, const QString &text);

signals:
    void entered(const plumbline::Table &row);

private:
    Table row() const;
    void add();
    void prepareNextRow();

    Table m_columns;
    std::vector<QLineEdit *> m_fields;
    Banner *m_answer;
};

} // namespace plumbline
