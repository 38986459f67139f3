#pragma once

#include "models/table/readoptions.h"
#include "models/table/table.h"

#include <QDialog>

#include <functional>
#include <memory>

namespace plumbline {

struct Preview;

/// What to import, and what for.
struct ImportRequest {
    /// Such as "Import shots".
    QString title;
    /// The file; if empty, `pastedText` is read.
    QString path;
    QString pastedText;
    /// What the user may say that a column is for, beside Automatic.
    std::vector<ColumnRole> roles;
    /// What the workspace will take each column for if it is left at Automatic. May run on any thread.
    std::function<std::vector<ColumnRole>(const Table &)> guessRoles;
};

/// Shows a file as it was understood, and lets the user correct that. The choices are remembered for files of its kind.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ImportDialog(const ImportRequest &request, QWidget *parent = nullptr);
    ~ImportDialog() override;

    /// Runs the dialog; gives nothing if the user cancels. Columns carry their roles, and ignored ones are left out.
    static std::optional<Table> run(const ImportRequest &request, QWidget *parent);
    /// Asks for a table file; empty if the user cancels.
    static QString chooseFile(const QString &title, QWidget *parent);
    static QStringList chooseFiles(const QString &title, QWidget *parent);

    Table table() const;
    /// While the file is still being read, waits for that.
    void accept() override;

private:
    struct Parts;

    void layOut();
    void read(const std::optional<ReadOptions> &options);
    void present(Preview preview);

    std::unique_ptr<Parts> m_parts;
};

} // namespace plumbline
