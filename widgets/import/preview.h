#pragma once

#include "models/table/reading.h"
#include "widgets/import/importdialog.h"

namespace plumbline {

/// One attempt to read what the import dialog shows.
struct Preview {
    ReadOptions options;
    Reading reading;
    /// For each column, if the request guesses.
    std::vector<ColumnRole> guessedRoles;
    /// Why it failed, and the option that would help.
    QString problem;
    std::optional<ChoiceNeeded::Option> needed;
    /// The first lines of a text file, numbered.
    QString firstLines;
    /// Equal for files of one kind, such as each day's export from one machine.
    QString kind;
    bool usesRemembered = false;
};

/// Without options, takes those remembered for this kind of file if they still fit. May run on any thread.
Preview makePreview(const ImportRequest &request, const std::optional<ReadOptions> &options, const Progress &progress);
void rememberChoices(const Preview &preview);

} // namespace plumbline
