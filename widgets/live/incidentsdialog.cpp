#include "widgets/live/incidentsdialog.h"

#include "models/core/format.h"
#include "models/core/translate.h"
#include "models/studies/study.h"
#include "widgets/common/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTableWidget>
#include <QVBoxLayout>

namespace plumbline {

void showIncidents(const Study &study, QWidget *parent)
{
    std::vector<std::pair<Incident, QString>> incidents;
    for (const Incident &gap : study.connection.gaps)
        incidents.emplace_back(gap, Text::tr("Gap"));
    for (const Incident &malformed : study.connection.malformed)
        incidents.emplace_back(malformed, Text::tr("Malformed"));
    std::reverse(incidents.begin(), incidents.end());
    std::stable_sort(incidents.begin(), incidents.end(),
                     [](const auto &a, const auto &b) { return a.first.time > b.first.time; });

    auto *table = new QTableWidget(int(incidents.size()), 4);
    table->setHorizontalHeaderLabels(
        {Text::tr("Time"), Text::tr("Kind"), Text::tr("After no."), Text::tr("What happened")});
    for (int row = 0; row < table->rowCount(); ++row) {
        const auto &[incident, kind] = incidents[row];
        const QStringList cells{formatTime(incident.time), kind, formatCount(incident.afterItem), incident.text};
        for (int column = 0; column < cells.size(); ++column)
            table->setItem(row, column, new QTableWidgetItem(cells[column]));
    }
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->resizeColumnsToContents();
    table->horizontalHeader()->setSectionResizeMode(3, QHeaderView::Stretch);
    describe(table, Text::tr("Gaps and malformed data"));

    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Gaps and malformed data in “%1”").arg(study.name));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(table);
    layout->addWidget(buttons);
    dialog.resize(QSize(52, 26) * dialog.fontMetrics().height());
    dialog.exec();
}

} // namespace plumbline
