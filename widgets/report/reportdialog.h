#pragma once

#include "widgets/report/export.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QProgressBar;

namespace plumbline {

class Banner;
class Document;
class PagePreview;
class ReportOptions;

/// Chooses, previews and exports a report of the project as it was when the dialog opened. What heads the report is
/// kept in the project, as one undoable edit.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ReportDialog(Document &document, QWidget *parent = nullptr);

    /// What Export does once it has a name: in the background, in the format of the name's ending or else the chosen
    /// one.
    void exportTo(const QString &path);
    void done(int result) override;

signals:
    void exported(const QString &path);

private:
    using Chapters = std::shared_ptr<const std::vector<Chapter>>;

    QLayout *makeButtons();
    /// Makes the report as it is now chosen, on any thread.
    std::function<Report(const Progress &)> composer() const;
    void refreshPreview();
    void chooseLogo();
    void askToExport();
    void setExporting(std::optional<Progress> progress);
    void showProgress();
    void cancelExport();
    void tell(Tone tone, const QString &message);

    Document &m_document;
    ReportOptions *m_options;
    PagePreview *m_preview;
    Banner *m_banner;
    QPushButton *m_open = nullptr;
    QComboBox *m_format = nullptr;
    QProgressBar *m_progressBar = nullptr;
    QPushButton *m_cancel = nullptr;
    QPushButton *m_export = nullptr;

    QTimer m_previewDelay;
    QTimer m_progressTicks;
    /// Kept while only the details change.
    Chapters m_chapters;
    Progress m_previewProgress;
    std::optional<Progress> m_exportProgress;
    QString m_exportedPath;
};

} // namespace plumbline
