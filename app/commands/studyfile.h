#pragma once

#include "app/commands/command.h"
#include "models/project/projectfile.h"
#include "models/studies/catalogue/catalogue.h"

namespace plumbline {

/// The PROJECT of a command, and the study in it that --study picks.
class StudyFile {
public:
    enum class Need {
        /// For `fit`: a missing project or study is made.
        Any,
        /// With or without a model.
        Existing,
        Fitted,
        /// As Fitted, but quicker to open, because the images are left out. It cannot be saved.
        Model
    };

    /// Without a kind, a study of any kind will do.
    StudyFile(const Arguments &arguments, const StudyKind *kind, Need need);

    /// The command's own copy; the file is unchanged until save().
    template <class S = Study>
    S &study()
    {
        return static_cast<S &>(*m_study);
    }
    const Project &project() const { return m_project; }
    const QString &path() const { return m_file->path(); }
    const std::shared_ptr<ProjectFile> &file() const { return m_file; }

    void save();

private:
    std::shared_ptr<ProjectFile> m_file;
    Project m_project;
    std::shared_ptr<Study> m_study;
    QString m_reason;
};

/// --from and --to.
QList<QCommandLineOption> rangeOptions();
RowRange rangeOf(const Arguments &arguments);

/// The verdict and the figures, on standard error.
void tell(const Status &status);
/// After a fit: how many verdicts it has left as they were.
void tellWhatStands(const Study &study);

} // namespace plumbline
