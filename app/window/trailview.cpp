#include "app/window/trailview.h"

#include "models/core/translate.h"
#include "models/project/project.h"
#include "widgets/common/controls.h"
#include "widgets/import/tableview.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QVBoxLayout>

namespace plumbline {

void showTrail(QWidget *parent, const Project &project, const Study &study)
{
    std::vector<TrailEntry> entries = project.trailOf(study).toVector();
    std::copy_if(project.trail.begin(), project.trail.end(), std::back_inserter(entries),
                 [](const TrailEntry &entry) { return entry.study.isNull(); });
    std::stable_sort(entries.begin(), entries.end(),
                     [](const TrailEntry &a, const TrailEntry &b) { return a.time < b.time; });
    std::reverse(entries.begin(), entries.end());

    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Trail of “%1”").arg(study.name));
    auto *table = described<TableView>(Text::tr("Trail"));
    table->setTable(trailTable(entries));
    QLabel *chosen = hintLabel(entries.empty() ? Text::tr("Nothing has been changed yet.")
                                               : Text::tr("The newest change is first. Click one to read it in full."));
    QObject::connect(table, &TableView::rowSelected, chosen, [&](Index row) {
        if (row >= 0)
            chosen->setText(entries[row].summary() + u'\n' + entries[row].why);
    });
    constexpr int whatColumn = 3;
    table->horizontalHeader()->setSectionResizeMode(whatColumn, QHeaderView::Stretch);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto *column = new QVBoxLayout(&dialog);
    column->addWidget(table, 1);
    column->addWidget(chosen);
    column->addWidget(buttons);
    dialog.resize(parent->size() * 0.85);
    dialog.exec();
}

} // namespace plumbline
