#include "widgets/common/selectionbar.h"

#include "models/core/error.h"
#include "models/records/roles.h"
#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

#include <cmath>

namespace plumbline {
namespace {

constexpr double hour = 3'600'000;

bool isChoosable(ColumnRole role)
{
    return role > ColumnRole::Ignored;
}

QList<std::pair<QString, double>> recentPeriods()
{
    return {{SelectionBar::tr("Last 8 hours"), 8 * hour},
            {SelectionBar::tr("Last 24 hours"), 24 * hour},
            {SelectionBar::tr("Last 7 days"), 7 * 24 * hour}};
}

QAction *addChoice(QMenu &menu, const QString &text, bool isChosen, const std::function<void()> &choose)
{
    QAction *action = menu.addAction(plainMenuText(text), &menu, choose);
    action->setCheckable(true);
    action->setChecked(isChosen);
    return action;
}

/// Bold while it leaves something out.
void setCaption(QPushButton *button, const QString &text, bool isActive, int letters = 16)
{
    QFont font = button->font();
    font.setBold(isActive);
    button->setFont(font);
    const QFontMetrics metrics(font);
    button->setText(plainMenuText(metrics.elidedText(text, Qt::ElideRight, letters * metrics.averageCharWidth())));
}

double timeIn(const QString &text)
{
    const double time = parseTypedTime(text);
    if (std::isnan(time) && !text.trimmed().isEmpty())
        throw Error(SelectionBar::tr("“%1” is not a time. Write it like 2026-12-08 22:00.").arg(text));
    return time;
}

} // namespace

SelectionBar::SelectionBar(Document &document, QUuid study)
    : m_document(document), m_study(study), m_row(new QHBoxLayout), m_secondRow(new QHBoxLayout)
{
    auto *rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    rows->addLayout(m_row);
    rows->addLayout(m_secondRow);
    m_secondRow->addStretch();
    m_period =
        addButton(tr("Period"), tr("Shows only the items of a period."), [this](QMenu &menu) { fillPeriods(menu); });
    for (const ColumnRole role : contextRoles) {
        if (isChoosable(role))
            m_values[role] =
                addButton(tr("Select: %1").arg(roleName(role)), tr("Shows only the items that have the ticked values."),
                          [this, role](QMenu &menu) { fillValues(menu, role); });
    }
    m_search =
        described<QLineEdit>(tr("Find"), tr("Shows only the item with this id, or those whose name holds this text."));
    m_search->setPlaceholderText(tr("Id or file name"));
    m_search->setClearButtonEnabled(true);
    m_search->setMinimumWidth(60);
    m_row->addWidget(m_search, 1);
    const auto search = [this] {
        if (m_search->text().trimmed() != selection().search)
            select([this](Selection &chosen) { chosen.search = m_search->text().trimmed(); });
    };
    connect(m_search, &QLineEdit::editingFinished, this, search);
    connect(m_search, &QLineEdit::textEdited, this, [search](const QString &text) {
        if (text.isEmpty())
            search();
    });
    m_row->addWidget(m_clear = makeButton(tr("Show all"), tr("Takes the selection back."), [this] {
                         select([](Selection &chosen) { chosen = {.inRowOrder = chosen.inRowOrder}; });
                     }));
    m_compare =
        addButton(tr("Group by"), tr("Compares lots, cavities or shifts, or the time before and after a change."),
                  [this](QMenu &menu) { fillComparisons(menu); });
    addButton(tr("Saved"), tr("Keeps this selection under a name, or brings one back."),
              [this](QMenu &menu) { fillSaved(menu); });
    m_row->addWidget(m_rowOrder = new QCheckBox(tr("Row order")));
    describe(m_rowOrder, m_rowOrder->text(), tr("Draws the rows side by side, whatever time lies between them."));
    connect(m_rowOrder, &QCheckBox::clicked, this,
            [this](bool isOn) { select([isOn](Selection &chosen) { chosen.inRowOrder = isOn; }); });
}

QPushButton *SelectionBar::addButton(const QString &name, const QString &help, const std::function<void(QMenu &)> &fill)
{
    QPushButton *button = menuButton(name, help);
    // Many columns of context must not make the window wider.
    button->setMinimumWidth(48);
    connect(button->menu(), &QMenu::aboutToShow, this, [menu = button->menu(), fill] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
        fill(*menu);
    });
    m_row->addWidget(button);
    return button;
}

void SelectionBar::refresh()
{
    const Selection chosen = selection();
    const QList<ColumnRole> roles = study()->contextRolesHeld();
    const bool hasTimes = roles.contains(ColumnRole::Time);
    m_period->setVisible(hasTimes || chosen.hasPeriod());
    const auto withoutYear = [](double time) {
        return std::isnan(time) ? QStringLiteral("…") : briefTime(time).mid(5);
    };
    QString period = chosen.hasPeriod() ? withoutYear(chosen.since) + QStringLiteral(" – ") + withoutYear(chosen.until)
                                        : tr("All times");
    for (const auto &[name, length] : recentPeriods())
        period = chosen.last == length ? name : period;
    setCaption(m_period, period, chosen.hasPeriod(), 48);
    constexpr int mostInFirstRow = 3;
    const bool areMany = std::ranges::count_if(roles, isChoosable) > mostInFirstRow;
    for (const auto &[role, button] : m_values) {
        const bool isActive = chosen.values.contains(role);
        if (QHBoxLayout *row = areMany ? m_secondRow : m_row; row->indexOf(button) < 0)
            row->insertWidget(areMany ? row->count() - 1 : row->indexOf(m_search), button);
        button->setVisible(isActive || roles.contains(role));
        setCaption(button, roleName(role) + (isActive ? u' ' + chosen.values.at(role).join(u", ") : QString()),
                   isActive);
    }
    if (!m_search->hasFocus() || !m_search->isModified())
        m_search->setText(chosen.search);
    const bool compares = chosen.groupBy || chosen.change;
    setCaption(m_compare,
               chosen.change    ? tr("Before and after")
               : chosen.groupBy ? tr("Group by: %1").arg(roleName(*chosen.groupBy))
                                : tr("Group by"),
               compares, 22);
    m_rowOrder->setVisible(hasTimes && study()->kind().files != StudyKind::Files::Images && !compares);
    m_rowOrder->setChecked(chosen.inRowOrder);
    m_clear->setVisible(chosen.narrows() || compares);
}

void SelectionBar::select(const std::function<void(Selection &)> &change)
{
    Selection chosen = selection();
    change(chosen);
    m_search->setModified(false);
    m_document.setSelection(m_study, chosen);
}

void SelectionBar::editBookmarks(const QString &text, const std::function<void(Bookmarks &)> &change)
{
    m_document.edit(m_study, text, [change](Study &edited) { change(edited.bookmarks); });
}

void SelectionBar::ask(const QString &title, const QString &explanation, const QList<TextField> &fields,
                       const std::function<void(const QStringList &)> &use)
{
    QList<TextField> shown = fields;
    QString problem;
    while (const std::optional<QStringList> answers =
               askForTexts(this, title, problem.isEmpty() ? explanation : problem, shown)) {
        if ((problem = messageOf([&] { use(*answers); })).isEmpty())
            return;
        for (qsizetype i = 0; i < shown.size(); ++i)
            shown[i].text = answers->at(i);
    }
}

void SelectionBar::fillPeriods(QMenu &menu)
{
    const Selection chosen = selection();
    const auto setLast = [this](double length) {
        return [=, this] {
            select([length](Selection &edited) {
                edited.since = edited.until = missing;
                edited.last = length;
            });
        };
    };
    addChoice(menu, tr("All times"), !chosen.hasPeriod(), setLast(missing));
    for (const auto &[name, length] : recentPeriods())
        addChoice(menu, name, chosen.last == length, setLast(length));
    addChoice(menu, tr("From and until…"), chosen.hasPeriod() && std::isnan(chosen.last), [this] { askForPeriod(); });
    menu.addSeparator();
    menu.addAction(tr("Set the shifts…"), this, &SelectionBar::askForShifts);
}

void SelectionBar::askForPeriod()
{
    const Table context = study()->context();
    const auto times = Shelf::Extent::of(timeColumn(context));
    const Selection chosen = selection().asOfNow();
    const auto text = [](double time, double otherwise) {
        const double shown = std::isnan(time) ? otherwise : time;
        return std::isnan(shown) ? QString() : briefTime(shown);
    };
    ask(tr("Period"),
        tr("The period includes its start, and not its end. Leave the end empty to go on to the present."),
        {{tr("From"), text(chosen.since, hour * std::floor(times.lowest / hour))},
         {tr("Until"), text(chosen.until, hour * (std::floor(times.highest / hour) + 1))}},
        [this](const QStringList &answers) {
            const double since = timeIn(answers[0]), until = timeIn(answers[1]);
            if (since >= until)
                throw Error(tr("The period must end after it starts."));
            select([=](Selection &edited) {
                std::tie(edited.since, edited.until, edited.last) = std::tuple(since, until, missing);
            });
        });
}

void SelectionBar::askForShifts()
{
    const std::vector<double> starts = study()->bookmarks.shiftStarts;
    ask(tr("Shifts"), tr("Items without a shift of their own get one from their time of day."),
        {{tr("Shifts begin at"), starts.empty() ? QStringLiteral("06:00, 14:00, 22:00") : shiftStartsText(starts)}},
        [this](const QStringList &answers) {
            editBookmarks(tr("Set the shifts"),
                          [typed = parseShiftStarts(answers[0])](Bookmarks &marks) { marks.shiftStarts = typed; });
        });
}

void SelectionBar::fillValues(QMenu &menu, ColumnRole role)
{
    constexpr qsizetype mostListed = 25;
    const Selection chosen = selection();
    const QStringList ticked = chosen.values.contains(role) ? chosen.values.at(role) : QStringList();
    const auto take = [this, role](const QStringList &values) {
        select([&](Selection &edited) {
            edited.values[role] = values;
            std::erase_if(edited.values, [](const auto &wanted) { return wanted.second.isEmpty(); });
        });
    };
    addChoice(menu, tr("All"), ticked.isEmpty(), [take] { take({}); });
    menu.addSeparator();
    const QStringList all = study()->valuesOf(role);
    QStringList listed = all.last(std::min(all.size(), role == ColumnRole::Cavity ? 128 : mostListed)) + ticked;
    listed.removeDuplicates();
    for (const QString &value : listed) {
        addChoice(menu, value, ticked.contains(value), [take, value, values = ticked]() mutable {
            if (values.removeAll(value) == 0)
                values.append(value);
            take(values);
        });
    }
    menu.addSeparator();
    menu.addAction(tr("Others…"), this, [=, this] {
        ask(roleName(role), tr("Write several with commas between them."), {{roleName(role), ticked.join(u", ")}},
            [take](const QStringList &answers) { take(parseValues(answers[0])); });
    });
}

void SelectionBar::fillComparisons(QMenu &menu)
{
    const Selection chosen = selection();
    const auto compare = [this](std::optional<ColumnRole> role, const std::optional<MarkedChange> &change) {
        return [=, this] {
            select([&](Selection &edited) { std::tie(edited.groupBy, edited.change) = std::tie(role, change); });
        };
    };
    addChoice(menu, tr("No groups"), !chosen.groupBy && !chosen.change, compare({}, {}));
    for (const ColumnRole role : study()->contextRolesHeld()) {
        if (isChoosable(role))
            addChoice(menu, roleName(role), chosen.groupBy == role, compare(role, {}));
    }
    menu.addSeparator();
    const StudyPointer current = study();
    for (const MarkedChange &change : current->bookmarks.changes)
        addChoice(menu, tr("Before and after “%1”").arg(change.name),
                  chosen.change && chosen.change->name == change.name, compare({}, change));
    menu.addAction(tr("Mark a change…"), this, &SelectionBar::askForChange);
    if (chosen.change) {
        menu.addAction(tr("Remove this mark"), this, [this, compare, name = chosen.change->name] {
            editBookmarks(tr("Remove a mark"), [name](Bookmarks &marks) {
                std::erase_if(marks.changes, [&](const MarkedChange &change) { return change.name == name; });
            });
            compare({}, {})();
        });
    }
}

void SelectionBar::askForChange()
{
    const bool hasTimes = study()->contextRolesHeld().contains(ColumnRole::Time);
    ask(tr("Mark a change"),
        hasTimes ? tr("Name what was changed, and give the time like 2026-12-08 22:00.")
                 : tr("Name what was changed, and give the first row after it."),
        {{tr("Change"), {}}, {hasTimes ? tr("Time") : tr("First row after it"), {}, TextField::Need::Required}},
        [this, hasTimes](const QStringList &answers) {
            const MarkedChange change{answers[0], hasTimes ? timeIn(answers[1]) : missing, answers[1].toLongLong()};
            if (!hasTimes && change.item < 1)
                throw Error(tr("“%1” is not the number of a row.").arg(answers[1]));
            editBookmarks(tr("Mark a change"), [change](Bookmarks &marks) {
                std::erase_if(marks.changes, [&](const MarkedChange &other) { return other.name == change.name; });
                marks.changes.push_back(change);
            });
            select([&](Selection &edited) {
                edited.groupBy.reset();
                edited.change = change;
            });
        });
}

void SelectionBar::fillSaved(QMenu &menu)
{
    const std::map<QString, Selection> saved = study()->bookmarks.selections;
    for (const auto &[name, kept] : saved)
        menu.addAction(plainMenuText(name), this, [this, kept] { select([&](Selection &edited) { edited = kept; }); });
    menu.addSeparator();
    menu.addAction(tr("Save this selection…"), this, [this] {
        ask(tr("Save the selection"), {}, {{tr("Name"), selection().describe()}}, [this](const QStringList &answers) {
            editBookmarks(tr("Save a selection"), [name = answers[0], chosen = selection()](Bookmarks &marks) {
                marks.selections[name] = chosen;
            });
        });
    });
    QMenu *remove = menu.addMenu(tr("Delete"));
    remove->setEnabled(!saved.empty());
    for (const auto &[name, kept] : saved) {
        remove->addAction(plainMenuText(name), this, [this, name] {
            editBookmarks(tr("Delete a selection"), [name](Bookmarks &marks) { marks.selections.erase(name); });
        });
    }
}

} // namespace plumbline
