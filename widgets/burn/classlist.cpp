#include "widgets/burn/classlist.h"

#include "widgets/common/controls.h"
#include "widgets/common/formdialog.h"
#include "widgets/common/ticklist.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace plumbline::burn {

ClassList::ClassList(Editor &editor)
    : m_editor(editor),
      m_list(new TickList(tr("Classes"), tr("Ticked classes are accepted, up to the largest area below."), 6))
{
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

    connect(&editor, &Workspace::refreshed, this, &ClassList::refresh);
    connect(m_list, &TickList::ticked, this, [this](const QString &name, bool isTicked) {
        if (name == m_editor.study().options().goodClass) {
            refresh();
            emit m_editor.document().failed(tr("The good class always passes."));
            return;
        }
        m_editor.edit(tr("Change the limits"), [name, isTicked](BurnStudy &study) {
            Limits limits = study.limits();
            limits.toleratedClasses.removeAll(name);
            if (isTicked)
                limits.toleratedClasses.append(name);
            study.setLimits(limits);
        });
    });
}

void ClassList::refresh()
{
    const BurnStudy &study = m_editor.study();
    m_list->setNames(study.classes(), [&](const QString &name) {
        return name == study.options().goodClass || study.limits().toleratedClasses.contains(name);
    });
    if (!m_list->currentItem())
        m_list->setCurrentRow(0);
}

QString ClassList::askForName(const QString &title, const QString &name)
{
    return askForTexts(this, title, {}, {{tr("Name of the class"), name}}).value_or(QStringList()).value(0);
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
