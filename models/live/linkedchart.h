#pragma once

#include "models/studies/study.h"

namespace plumbline {

/// Such as "Predicted sizes".
QString feedName(Feed feed);

/// A fitted Control study with the source's results so far as its baseline, linked so that later ones follow.
std::shared_ptr<Study> makeLinkedChart(const Study &source, Feed feed, const Progress &progress);

} // namespace plumbline
