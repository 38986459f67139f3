#pragma once

class QWidget;

namespace plumbline {

class Study;

/// Lists the study's latest gaps and what it had to skip, newest first.
void showIncidents(const Study &study, QWidget *parent);

} // namespace plumbline
