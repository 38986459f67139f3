#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/records/roles.h"
#include "models/report/timeline.h"
#include "models/studies/study.h"

// How a study is narrowed to a selection.

namespace plumbline {

StudyPointer Study::narrowed(const Selection &selection, const Progress &progress) const
{
    const std::shared_ptr<Study> view = continued();
    view->m_isInRowOrder = selection.inRowOrder;
    if (!selection.narrows() && !selection.groupBy && !selection.change)
        return view;
    RowRange wanted{1, 0};
    for (const Shelf &shelf : shelves().all()) {
        if (!selection.mayMatch(shelf))
            continue;
        if (shelf.contents.isNull())
            view->m_absences += absences(shelf.rows);
        else
            wanted = wanted.isEmpty() ? shelf.rows : RowRange{wanted.first, std::max(wanted.last, shelf.rows.last)};
    }
    view->recall(wanted, progress);
    const Table context = view->context();
    const Rows rows = selectedRows(context, selection);
    if (rows.empty()) {
        QStringList sentences{Text::tr("Nothing in “%1” matches the selection: %2.").arg(name, selection.describe())};
        for (const ColumnRole role : contextRoles) {
            const bool isAsked = selection.values.contains(role) || (role == ColumnRole::Time && selection.hasPeriod());
            if (isAsked && !columnWithRole(context, role))
                sentences.append(Text::tr("“%1” has no column with the role %2.").arg(name, roleName(role)));
        }
        throw Error((sentences + view->m_absences).join(u' '));
    }
    view->keepOnly(rows);
    view->m_isNarrowed = selection.narrows();
    return view;
}

QStringList Study::valuesOf(ColumnRole role) const
{
    QStringList values;
    for (const Shelf &shelf : shelves().all()) {
        if (const auto found = shelf.contexts.find(role); found != shelf.contexts.end())
            values += found->second;
    }
    const Table all = context();
    if (const Column *column = columnWithRole(all, role))
        values += distinctValues(*column);
    values.removeDuplicates();
    return values;
}

Timeline Study::timelineOf(const Series<double> &places, const Table &rows) const
{
    return m_isInRowOrder ? Timeline()
                          : plumbline::timelineOf(places, timeColumn(rows), columnWithRole(rows, ColumnRole::Id));
}

} // namespace plumbline
