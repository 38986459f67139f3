#include "widgets/burn/classlist.h"

#include "widgets/common/controls.h"

#include <QInputDialog>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace plumbline::burn {

ClassList::ClassList(Editor &editor) : m_editor(editor), m_list(new QListWidget)
{
    describe(m_list, tr("Classes"), tr("Ticked classes are accepted, up to the largest area below."));
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(tr("Add…"), tr("Adds a class of your own."), [this] { add(); }));
    buttons->addWidget(makeButton(tr("Rename…"), tr("Renames the selected class."), [this] { rename(); }));
    buttons->addWidget(
        makeButton(tr("Remove"), tr("Removes the selected class; its images stay."), [this] { remove(); }));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_list);
    column->addLayout(buttons);

    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        m_editor.edit(tr("Change the limits"),
                      [name = item->text(), ticked = item->checkState() == Qt::Checked](auto &study) {
                          study.limits.toleratedClasses.removeAll(name);
                          if (ticked)
                              study.limits.toleratedClasses.append(name);
                      });
    });
}

void ClassList::refresh()
{
    constexpr int mostRows = 6;
    const BurnStudy &study = m_editor.study();
    const QStringList &classes = study.classes();
    while (m_list->count() > classes.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int i = 0; i < classes.size(); ++i) {
        QListWidgetItem *item = i < m_list->count() ? m_list->item(i) : new QListWidgetItem(m_list);
        const bool isGood = classes[i] == study.options().goodClass;
        item->setText(classes[i]);
        item->setFlags(item->flags().setFlag(Qt::ItemIsUserCheckable, !isGood));
        item->setCheckState(isGood || study.limits.toleratedClasses.contains(classes[i]) ? Qt::Checked : Qt::Unchecked);
    }
    if (!m_list->currentItem())
        m_list->setCurrentRow(0, QItemSelectionModel::NoUpdate);
    m_list->setFixedHeight(std::clamp(m_list->count(), 1, mostRows) * std::max(m_list->sizeHintForRow(0), 1) + 4);
}

QString ClassList::askForName(const QString &title, const QString &name)
{
    return QInputDialog::getText(this, title, tr("Name of the class:"), QLineEdit::Normal, name).trimmed();
}

void ClassList::add()
{
    if (const QString name = askForName(tr("Add a class"), {}); !name.isEmpty())
        m_editor.edit(tr("Add a class"), [name](BurnStudy &study) { study.addClass(name); });
}

void ClassList::rename()
{
    if (!m_list->currentItem())
        return;
    const QString from = m_list->currentItem()->text();
    if (const QString to = askForName(tr("Rename a class"), from); !to.isEmpty())
        m_editor.edit(tr("Rename a class"), [from, to](BurnStudy &study) { study.renameClass(from, to); });
}

void ClassList::remove()
{
    if (const QListWidgetItem *item = m_list->currentItem())
        m_editor.edit(tr("Remove a class"), [name = item->text()](BurnStudy &study) { study.removeClass(name); });
}

} // namespace plumbline::burn
