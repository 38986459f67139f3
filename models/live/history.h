#pragma once

#include "models/studies/study.h"

#include <functional>

namespace plumbline {

enum class HistoryPart { Data, Results };

/// Hands over all that the study has received live, oldest first and piece by piece, also what it no longer holds in
/// memory. Every piece has the same columns, the first of which is the time of arrival.
void readHistory(const QString &journalPath, const Study &study, HistoryPart part, const Progress &progress,
                 const std::function<void(const Table &piece)> &take);

} // namespace plumbline
