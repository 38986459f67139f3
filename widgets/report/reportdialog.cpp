#include "widgets/report/reportdialog.h"

#include "models/project/document.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/filedialogs.h"
#include "widgets/common/traildialogs.h"
#include "widgets/report/pagepreview.h"
#include "widgets/report/pages.h"
#include "widgets/report/reportoptions.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QDir>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QUrl>

#include <ranges>

namespace plumbline {

using namespace Qt::StringLiterals;

ReportDialog::ReportDialog(Document &document, QWidget *parent)
    : QDialog(parent), m_document(document), m_options(new ReportOptions(document)),
      m_preview(new PagePreview(document.jobs())), m_banner(new Banner)
{
    setWindowTitle(tr("Report"));
    m_open = makeButton(tr("Open"), tr("Shows the exported file in its usual program."),
                        [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_exportedPath)); });

    m_banner->addWidget(m_open);

    auto *body = new QHBoxLayout;
    body->addWidget(m_options);
    body->addWidget(m_preview, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(body, 1);
    layout->addWidget(m_banner);
    layout->addLayout(makeButtons());
    // Enter in a field only confirms what was typed.
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);
    resize(QSize(1180, 860).boundedTo(screen()->availableSize() - QSize(60, 80)));

    m_previewDelay.setSingleShot(true);
    m_previewDelay.setInterval(200);
    connect(&m_previewDelay, &QTimer::timeout, this, &ReportDialog::refreshPreview);
    connect(&m_progressTicks, &QTimer::timeout, this, [this] { showProgress(); });
    connect(m_options, &ReportOptions::logoRequested, this, &ReportDialog::chooseLogo);
    connect(m_options, &ReportOptions::detailsChanged, &m_previewDelay, qOverload<>(&QTimer::start));
    connect(m_options, &ReportOptions::choicesChanged, this, [this] {
        m_previewProgress.cancel();
        m_chapters.reset();
        setExporting(m_exportProgress);
        m_previewDelay.start();
    });
    setExporting({});
    m_preview->setMessage(tr("Preparing the preview…"));
    refreshPreview();
}

QLayout *ReportDialog::makeButtons()
{
    m_progressBar = new QProgressBar;
    describe(m_progressBar, tr("Export progress"));
    m_cancel =
        makeButton(tr("Cancel"), tr("Stops the export. An earlier file stays as it was."), [this] { cancelExport(); });

    m_format = new QComboBox;
    m_format->addItem(tr("PDF document"), u"pdf"_s);
    m_format->addItem(tr("HTML page"), u"html"_s);
    m_format->addItem(tr("Excel workbook"), u"xlsx"_s);
    describe(m_format, tr("Format"), tr("All three say the same; the workbook also has the results row by row."));
    auto *formatLabel = new QLabel(tr("&Format"));
    formatLabel->setBuddy(m_format);
    m_export = makeButton(tr("Export…"), tr("Saves the report as a file."), [this] { askToExport(); });

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_progressBar, 2);
    buttons->addWidget(m_cancel);
    buttons->addStretch(1);
    buttons->addWidget(formatLabel);
    buttons->addWidget(m_format);
    buttons->addWidget(m_export);
    buttons->addWidget(makeButton(tr("Close"), tr("Keeps the heading in the project."), [this] { accept(); }));
    return buttons;
}

std::function<Report(const Progress &)> ReportDialog::composer() const
{
    std::vector<StudyChoice> choices = m_options->choices();
    for (StudyChoice &choice : choices)
        choice.trail = m_document.project().trailOf(*choice.study, choice.range);
    return [chapters = m_chapters, choices, details = m_options->details()](const Progress &progress) {
        if (chapters)
            return Report{details, *chapters};
        std::vector<StudyChoice> ofLot = choices;
        for (StudyChoice &choice : ofLot)
            choice.selection = withLot(choice.selection, *choice.study, details.lot);
        return Report{details, composeChapters(ofLot, progress)};
    };
}

void ReportDialog::refreshPreview()
{
    m_previewProgress.cancel();
    if (m_options->choices().empty()) {
        const bool hasStudies = !m_document.project().studies.empty();
        return m_preview->setMessage(hasStudies ? tr("Tick the studies to report on.")
                                                : tr("This project has no studies to report on yet."));
    }
    using Result = std::pair<Chapters, std::shared_ptr<const Pages>>;
    const auto typeset = [compose = composer()](const Progress &progress) {
        const Report report = compose(progress);
        return Result(std::make_shared<std::vector<Chapter>>(report.chapters),
                      std::make_shared<Pages>(report, progress));
    };
    const Job job{.owner = this, .onError = [this](const QString &message) { m_preview->setMessage(message); }};
    m_previewProgress = m_document.jobs().run(job, typeset, [this](const Result &result) {
        m_chapters = result.first;
        m_preview->setPages(result.second);
    });
}

void ReportDialog::chooseLogo()
{
    const QString path =
        askForFile(this, tr("Choose a logo"), tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif *.tif *.tiff)"));
    if (path.isEmpty())
        return;
    const Job job{
        .owner = this, .key = u"logo"_s, .onError = [this](const QString &message) { tell(Tone::Alarm, message); }};
    m_document.jobs().run(
        job, [path](const Progress &) { return readLogo(path); },
        [this](const QByteArray &logo) {
            m_banner->clear();
            m_options->setLogo(logo);
        });
}

void ReportDialog::askToExport()
{
    const ReportDetails details = m_options->details();
    const QString name =
        QStringList{Report{details}.title(), details.part, details.lot}.join(u' ').simplified().left(70);
    const QString ending = m_format->currentData().toString();
    if (!hasUserName())
        askForUserName(this);
    const QString path = askWhereToSave(this, tr("Export the report"), name + u'.' + ending,
                                        u"%1 (*.%2)"_s.arg(m_format->currentText(), ending));
    if (!path.isEmpty())
        exportTo(path);
}

void ReportDialog::exportTo(const QString &path)
{
    cancelExport();
    // Verdicts that are on paper must outlast a crash, but edits that the user has not saved are not for us to save.
    const bool wasSaved = m_document.file() && !m_document.isModified();
    m_document.setDetails(m_options->detailsToKeep());
    m_banner->clear();
    const ReportFormat format = reportFormatOf(path).value_or(ReportFormat(m_format->currentIndex()));
    const auto write = [compose = composer(), format, path](const Progress &progress) {
        const Report report = compose(progress.part(0, 0.1));
        exportReport(report, format, path, progress.part(0.1, 1));
        return report.chapters | std::views::transform(&Chapter::items) | std::ranges::to<std::vector>();
    };
    const auto failed = [this](const QString &message) {
        setExporting({});
        tell(Tone::Alarm, message);
    };
    setExporting(m_document.jobs().run(
        {.owner = this, .onError = failed}, write,
        [this, path, wasSaved, choices = m_options->choices()](const std::vector<RowRange> &covered) {
            setExporting({});
            for (const auto &[choice, items] : std::views::zip(choices, covered))
                m_document.issueReported(choice.study, items, QFileInfo(path).fileName());
            if (wasSaved && m_document.isModified())
                m_document.save();
            m_exportedPath = QFileInfo(path).absoluteFilePath();
            tell(Tone::Good, tr("The report is saved as %1.").arg(QDir::toNativeSeparators(path)));
            emit exported(path);
        }));
}

void ReportDialog::setExporting(std::optional<Progress> progress)
{
    m_exportProgress = progress;
    showProgress();
    m_progressBar->setVisible(progress.has_value());
    m_cancel->setVisible(progress.has_value());
    m_export->setEnabled(!progress && !m_options->choices().empty());
    if (progress)
        m_progressTicks.start(50);
    else
        m_progressTicks.stop();
}

void ReportDialog::showProgress()
{
    const Progress progress = m_exportProgress.value_or(Progress());
    m_progressBar->setValue(int(100 * progress.fraction()));
    m_progressBar->setFormat(progress.stage().isEmpty() ? tr("Writing the report") : progress.stage());
}

void ReportDialog::cancelExport()
{
    if (!m_exportProgress)
        return;
    m_exportProgress->cancel();
    setExporting({});
    tell(Tone::Neutral, tr("The export was cancelled."));
}

void ReportDialog::tell(Tone tone, const QString &message)
{
    m_open->setVisible(tone == Tone::Good);
    m_banner->setMessage(tone, message);
}

void ReportDialog::done(int result)
{
    // Closing during an export only cancels it, so that nobody leaves believing the file was written.
    if (m_exportProgress)
        return cancelExport();
    m_previewDelay.stop();
    m_previewProgress.cancel();
    m_document.setDetails(m_options->detailsToKeep());
    QDialog::done(result);
}

} // namespace plumbline
