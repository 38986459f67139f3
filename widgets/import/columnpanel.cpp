#include "widgets/import/columnpanel.h"

#include "models/core/format.h"
#include "models/records/roles.h"
#include "widgets/common/controls.h"
#include "widgets/import/preview.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace plumbline {
namespace {

QString nameOf(ColumnKind kind)
{
    return kind == ColumnKind::Number ? ColumnPanel::tr("Number")
           : kind == ColumnKind::Time ? ColumnPanel::tr("Date")
                                      : ColumnPanel::tr("Text");
}

QString helpFor(const Column &column)
{
    const auto limit = [](std::optional<double> value) { return formatNumber(value.value_or(missing), 8); };
    if (!column.tolerance.isSet())
        return column.title();
    return ColumnPanel::tr("%1, with the tolerance %2 to %3")
        .arg(column.title(), limit(column.tolerance.low), limit(column.tolerance.high));
}

template <class T>
void showChoice(QComboBox *box, const std::map<QString, T> &choices, const QTreeWidgetItem *item)
{
    const auto found = item ? choices.find(item->text(0)) : choices.end();
    box->setEnabled(item != nullptr);
    box->setCurrentIndex(found == choices.end() ? 0 : std::max(0, box->findData(int(found->second))));
}

} // namespace

ColumnPanel::ColumnPanel(const std::vector<ColumnRole> &roles, QWidget *parent)
    : QWidget(parent), m_form(new QFormLayout), m_list(new QTreeWidget), m_kind(new QComboBox), m_role(new QComboBox)
{
    describe(m_list, tr("Columns"), tr("Select one or more columns to change how they are read and used."));
    m_list->setHeaderLabels({tr("Column"), tr("Read as"), tr("Role")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setAllColumnsShowFocus(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (const int column : {1, 2})
        m_list->setColumnWidth(column, 10 * fontMetrics().horizontalAdvance(u'0'));

    m_kind->addItem(tr("Automatic"));
    for (const ColumnKind kind : {ColumnKind::Number, ColumnKind::Time, ColumnKind::Text})
        m_kind->addItem(nameOf(kind), int(kind));
    m_role->addItem(tr("Automatic"));
    for (const ColumnRole role : roles) {
        if (role != ColumnRole::Automatic && role != ColumnRole::Ignored)
            m_role->addItem(roleName(role), int(role));
    }
    m_role->addItem(roleName(ColumnRole::Ignored), int(ColumnRole::Ignored));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    layout->addLayout(m_form);
    addField(m_form, tr("Read as"), m_kind, tr("What the selected columns hold."));
    addField(m_form, tr("Role"), m_role, tr("What the selected columns are for."));
    showChoices();

    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] { assign(m_kinds, m_kind); });
    connect(m_role, &QComboBox::currentIndexChanged, this, [this] { assign(m_roles, m_role); });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] {
        showChoices();
        emit columnChosen(m_list->currentIndex().row());
    });
}

void ColumnPanel::present(const Preview &preview)
{
    m_kinds = preview.options.kinds;
    m_roles = preview.options.roles;
    // After a failure the earlier list stays, so that the choice which caused it can be taken back.
    const std::vector<Column> &columns = preview.reading.table.columns;
    if (!columns.empty() && m_list->topLevelItemCount() != int(columns.size())) {
        QList<QTreeWidgetItem *> items(qsizetype(columns.size()));
        std::generate(items.begin(), items.end(), [] { return new QTreeWidgetItem; });
        m_list->clear();
        m_list->addTopLevelItems(items);
        m_list->setCurrentItem(items.front());
    }
    for (int i = 0; i < int(columns.size()); ++i) {
        QTreeWidgetItem *item = m_list->topLevelItem(i);
        item->setText(0, columns[i].name);
        item->setToolTip(0, plainToolTip(helpFor(columns[i])));
        item->setText(1, nameOf(columns[i].kind));
        const bool isGuessed = columns[i].role == ColumnRole::Automatic && !preview.guessedRoles.empty();
        const ColumnRole role = &columns[i] == timeColumn(preview.reading.table) ? ColumnRole::Time
                                : isGuessed                                      ? preview.guessedRoles[i]
                                                                                 : columns[i].role;
        QFont font = m_list->font();
        font.setItalic(isGuessed);
        item->setFont(2, font);
        item->setText(2, role == ColumnRole::Automatic ? QString() : roleName(role));
        item->setToolTip(2, isGuessed ? tr("A role in italics is a guess, which you can change below.") : QString());
    }
    showChoices();
    m_form->setRowVisible(m_kind, preview.reading.format != TableFormat::Qdas);
}

void ColumnPanel::applyTo(ReadOptions &options) const
{
    options.kinds = m_kinds;
    options.roles = m_roles;
}

void ColumnPanel::selectColumn(int position)
{
    m_list->setCurrentItem(m_list->topLevelItem(position));
}

template <class T>
void ColumnPanel::assign(std::map<QString, T> &choices, const QComboBox *box)
{
    for (const QTreeWidgetItem *item : m_list->selectedItems()) {
        if (box->currentData().isValid())
            choices[item->text(0)] = T(box->currentData().toInt());
        else
            choices.erase(item->text(0));
    }
    emit changed();
}

void ColumnPanel::showChoices()
{
    const QSignalBlocker quietKind(m_kind);
    const QSignalBlocker quietRole(m_role);
    showChoice(m_kind, m_kinds, m_list->currentItem());
    showChoice(m_role, m_roles, m_list->currentItem());
}

} // namespace plumbline
