#include "widgets/live/measurementdialog.h"

#include "models/core/error.h"
#include "models/live/jsonrows.h"
#include "models/live/source.h"
#include "models/project/jobrunner.h"
#include "models/table/clocks.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace plumbline {

MeasurementDialog::MeasurementDialog(const Table &columns, QWidget *parent)
    : QDialog(parent), m_columns(columns), m_answer(new Banner)
{
    setWindowTitle(tr("Type a measurement"));
    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    for (const Column &column : columns.columns) {
        QLineEdit *field = m_fields.emplace_back(new QLineEdit);
        describe(field, column.name, tr("Leave it empty if it was not measured."));
        if (column.kind == ColumnKind::Time)
            field->setPlaceholderText(tr("Now"));
        QLabel *label = plainLabel(column.title());
        label->setWordWrap(false);
        form->addRow(label, field);
    }
    auto *scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    describe(m_answer, tr("Answer"));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *add = makeButton(tr("Add"), tr("Judges and stores the row (Enter)."), [this] { this->add(); });
    buttons->addButton(add, QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(scroller, 1);
    layout->addWidget(m_answer);
    layout->addWidget(buttons);
    add->setDefault(true);
    const int line = fontMetrics().height();
    resize(line * 26, std::min(page->sizeHint().height() + line * 7, line * 34));
}

void MeasurementDialog::showAnswer(Tone tone, const QString &text)
{
    m_answer->setMessage(tone, text);
}

Table MeasurementDialog::row() const
{
    Table row = m_columns;
    bool hasNumber = false;
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        Column &column = row.columns[i];
        const QString text = m_fields[i]->text().trimmed();
        m_fields[i]->setFocus(); // So that an error leaves the cursor in its field.
        if (column.kind == ColumnKind::Text) {
            column.labels = {text};
            column.values = {text.isEmpty() ? missing : 0};
        } else {
            const bool isNow = column.kind == ColumnKind::Time && text.isEmpty();
            column.values = {isNow ? wallClockNow() : cellFromText(column, text)};
            hasNumber = hasNumber ||
                        (column.kind == ColumnKind::Number && column.role != ColumnRole::Subgroup && !text.isEmpty());
        }
    }
    m_fields.front()->setFocus();
    if (!hasNumber)
        throw Error(tr("Enter at least one value."));
    return row;
}

void MeasurementDialog::add()
{
    showAnswer(Tone::Alarm, messageOf([this] {
                   emit entered(row());
                   prepareNextRow();
               }));
}

void MeasurementDialog::prepareNextRow()
{
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        // The next part is most often of the same subgroup.
        if (m_columns.columns[i].role == ColumnRole::Subgroup)
            m_fields[i]->selectAll();
        else
            m_fields[i]->clear();
    }
}

} // namespace plumbline
