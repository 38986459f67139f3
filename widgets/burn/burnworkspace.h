#pragma once

#include "models/studies/burn/parts.h"
#include "widgets/burn/editor.h"

class QTabWidget;

namespace plumbline {

class TableView;
class Banner;

namespace burn {
class Browser;
class ValidationPage;
} // namespace burn

class BurnWorkspace : public burn::Editor {
    Q_OBJECT

public:
    BurnWorkspace(Document &document, QUuid study);

    void chooseImport() override;
    /// To teach from until there is a model, and to classify after that.
    void importPaths(const QStringList &paths) override;
    void fit() override;
    void reveal(const QString &id) override;

protected:
    void refresh() override;
    bool isEmpty() const override { return study().album().entries().empty(); }

private:
    /// Returns a sentence for each file that it passed over.
    using FileWork = std::function<QStringList(BurnStudy &, const Progress &)>;

    QWidget *makeViews();
    void addActionGroup();

    void editFiles(const QString &text, const FileWork &work, const std::function<void()> &done = {},
                   const QString &key = {});
    void add(const QStringList &paths, burn::Purpose purpose);
    void withFolder(const QString &title, const std::function<void(const QString &)> &use);
    std::optional<QString> askForLot();
    void addMasks(const QString &folder);
    void relink(const QString &folder);
    void findMissingFiles();
    void showProblems(const QStringList &problems);
    void suggest();
    void showCell(int label, int answer);
    void showPicked(const QString &name, const burn::Numbers &numbers);
    void exportTable();
    void exportOverlays(const QString &folder);

    Banner *m_missing;
    Banner *m_problems;
    QStringList m_problemList;
    TableView *m_parts = nullptr;
    std::vector<burn::PartResult> m_partResults;
    QTabWidget *m_tabs;
    burn::Browser *m_browser;
    burn::ValidationPage *m_validation;
};

} // namespace plumbline
