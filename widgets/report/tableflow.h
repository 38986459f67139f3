#pragma once

#include "models/core/progress.h"
#include "models/report/section.h"
#include "widgets/report/flow.h"

namespace plumbline {

/// Repeats the header on each page. Columns that do not fit go in a further table, led by the first column again.
void appendTable(Flow &flow, const Listing &listing, double width, const Progress &progress);
void appendFacts(Flow &flow, const Facts &facts, double width);

/// The title of a table or a gallery, if it has one.
void appendCaption(Flow &flow, const QString &title, double width);

} // namespace plumbline
