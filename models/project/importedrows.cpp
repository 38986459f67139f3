#include "models/project/importedrows.h"

#include "models/studies/control/controlstudy.h"
#include "models/studies/dimension/dimensionstudy.h"

namespace plumbline {

Table importedRows(const Study &study)
{
    if (const auto *chart = dynamic_cast<const control::ControlStudy *>(&study))
        return chart->importedRows();
    const auto *shots = dynamic_cast<const DimensionStudy *>(&study);
    return shots && shots->data().idName().isEmpty() && !shots->hasLiveShots() ? shots->data().table() : Table();
}

bool endsWithImportedRows(const Study &study)
{
    if (const auto *chart = dynamic_cast<const control::ControlStudy *>(&study))
        return chart->importedRows().rowCount() == chart->history().rows.rowCount();
    return importedRows(study).rowCount() > 0;
}

} // namespace plumbline
