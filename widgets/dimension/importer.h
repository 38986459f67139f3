#pragma once

#include <QStringList>

namespace plumbline {

class DimensionWorkspace;

namespace dimension {

/// In the order in which they must be imported.
enum class Part { Shots, Curves, Settings, Sizes };

/// Asks for a file of this part, shows its preview and imports it.
void chooseAndImport(DimensionWorkspace &workspace, Part part);
void chooseAndImportCurveFolder(DimensionWorkspace &workspace);
/// Asks what each file or folder holds, unless that is plain.
void importAny(DimensionWorkspace &workspace, const QStringList &paths);
void importPasted(DimensionWorkspace &workspace, const QString &text);

} // namespace dimension
} // namespace plumbline
