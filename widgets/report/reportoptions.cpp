#include "widgets/report/reportoptions.h"

#include "models/project/document.h"
#include "models/project/project.h"
#include "models/studies/burn/kind.h"
#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace plumbline {

ReportOptions::ReportOptions(const Document &document, QWidget *parent) : SidePanel(parent)
{
    setMinimumWidth(fontMetrics().height() * 22);
    QFormLayout *studies = addGroup(tr("Studies"));
    const Project &project = document.project();
    // A report on one lot should not come with the whole of every other study.
    const auto isNarrowed = [&](const StudyPointer &study) { return document.selection(study->id).narrows(); };
    const bool isAnyNarrowed = std::ranges::any_of(project.studies, isNarrowed);
    for (const StudyPointer &study : project.studies)
        addStudy(studies, study, document.selection(study->id), isAnyNarrowed ? isNarrowed(study) : hasContent(*study));

    const ReportDetails &details = project.details;
    QFormLayout *form = addGroup(tr("Heading"));
    m_title = addText(form, tr("Title"), details.title, tr("Heads the first page, and is repeated on the others."));
    m_title->setPlaceholderText(Report().title());
    m_company = addText(form, tr("Company"), details.company, tr("Stands above the title."));
    m_part = addText(form, tr("Part"), details.part, tr("The name or number of the part."));
    m_lot = addText(form, tr("Lot"), details.lot,
                    tr("The lot that the report is about. Of a study that has lots, it covers this one alone."));
    connect(m_lot, &QLineEdit::textChanged, this, &ReportOptions::choicesChanged);
    connect(this, &ReportOptions::choicesChanged, this, &ReportOptions::showSelectedLots);
    showSelectedLots();
    addLogo(form);
    setLogo(details.logo);

    m_paper = new QComboBox;
    m_paper->addItems({tr("A4"), tr("Letter")});
    m_paper->setCurrentIndex(int(details.paper));
    addField(form, tr("Paper"), m_paper, tr("The size of the printed page."));
    connect(m_paper, &QComboBox::currentIndexChanged, this, &ReportOptions::detailsChanged);
}

std::vector<StudyChoice> ReportOptions::choices() const
{
    std::vector<StudyChoice> choices;
    for (const StudyRow &row : m_rows) {
        const bool isOpenEnded = row.last->value() == row.last->maximum();
        if (row.included->isChecked())
            choices.push_back({row.study,
                               {row.first->value(), isOpenEnded ? RowRange().last : row.last->value()},
                               {},
                               row.selection});
    }
    return choices;
}

ReportDetails ReportOptions::details() const
{
    return {m_title->text(), m_company->text(), m_part->text(), m_lot->text(), m_logo, Paper(m_paper->currentIndex())};
}

ReportDetails ReportOptions::detailsToKeep() const
{
    ReportDetails kept = details();
    kept.lot = m_typedLot.value_or(kept.lot);
    return kept;
}

void ReportOptions::showSelectedLots()
{
    const QString lots = selectedLots(choices());
    if (lots.isEmpty() && !m_typedLot)
        return;
    const QString typed = m_typedLot.value_or(m_lot->text());
    m_typedLot = lots.isEmpty() ? std::nullopt : std::optional(typed);
    const QSignalBlocker quiet(m_lot);
    m_lot->setText(lots.isEmpty() ? typed : lots);
    m_lot->setEnabled(lots.isEmpty());
}

void ReportOptions::setLogo(const QByteArray &logo)
{
    m_logo = logo;
    m_removeLogo->setEnabled(!logo.isEmpty());
    emit detailsChanged();
}

void ReportOptions::addStudy(QFormLayout *form, const StudyPointer &study, const Selection &selection, bool isTicked)
{
    auto *included = new QCheckBox(plainMenuText(fontMetrics().elidedText(study->name, Qt::ElideMiddle, 230)));
    included->setChecked(isTicked);
    describe(included, study->name, tr("Puts “%1” in the report.").arg(study->name));
    form->addRow(included);

    const int count = int(std::clamp<Index>(study->itemCount(), 1, std::numeric_limits<int>::max()));
    const auto addEnd = [&](int value, const QString &name, const QString &help) {
        auto *end = new QSpinBox;
        end->setRange(1, count);
        end->setValue(value);
        end->setKeyboardTracking(false);
        describe(end, name, help);
        connect(end, &QSpinBox::valueChanged, this, &ReportOptions::choicesChanged);
        return end;
    };
    QSpinBox *first = addEnd(1, tr("%1 from").arg(study->name), tr("The first to be covered, counted from 1."));
    QSpinBox *last = addEnd(count, tr("%1 to").arg(study->name), tr("The last to be covered."));
    connect(first, &QSpinBox::valueChanged, last,
            [last](int value) { last->setValue(std::max(last->value(), value)); });
    connect(last, &QSpinBox::valueChanged, first,
            [first](int value) { first->setValue(std::min(first->value(), value)); });

    auto *range = new QWidget;
    auto *layout = new QHBoxLayout(range);
    layout->setContentsMargins(22, 0, 0, 4);
    auto *items = new QLabel(study->itemsName());
    items->setMinimumWidth(fontMetrics().horizontalAdvance(burnKind().itemsName()));
    layout->addWidget(items);
    layout->addWidget(first, 1);
    layout->addWidget(new QLabel(QStringLiteral("–")));
    layout->addWidget(last, 1);
    range->setEnabled(included->isChecked());
    form->addRow(range);
    if (selection.narrows()) {
        form->setRowVisible(range, false);
        form->addRow(hintLabel(selection.describe()));
    }
    connect(included, &QCheckBox::toggled, range, &QWidget::setEnabled);
    connect(included, &QCheckBox::toggled, this, &ReportOptions::choicesChanged);
    m_rows.push_back({study, included, first, last, selection});
}

QLineEdit *ReportOptions::addText(QFormLayout *form, const QString &label, const QString &text, const QString &help)
{
    auto *field = new QLineEdit(text);
    addField(form, label, field, help);
    connect(field, &QLineEdit::textChanged, this, &ReportOptions::detailsChanged);
    return field;
}

void ReportOptions::addLogo(QFormLayout *form)
{
    QPushButton *choose =
        makeButton(tr("Choose…"), tr("Picks a picture for the first page. It is kept in the project."),
                   [this] { emit logoRequested(); });
    m_removeLogo = makeButton(tr("Remove"), tr("Takes the logo off the report."), [this] { setLogo({}); });
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    buttons->addWidget(choose);
    buttons->addWidget(m_removeLogo);
    form->addRow(tr("Logo"), buttons);
}

} // namespace plumbline
