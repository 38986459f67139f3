#pragma once

class QWidget;

namespace plumbline {

struct Project;
class Study;

/// A dialog with the study's trail, and the deletions of other studies.
void showTrail(QWidget *parent, const Project &project, const Study &study);

} // namespace plumbline
