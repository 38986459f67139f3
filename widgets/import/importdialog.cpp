#include "widgets/import/importdialog.h"

#include "models/core/format.h"
#include "models/project/jobrunner.h"
#include "models/table/readtable.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/filedialogs.h"
#include "widgets/import/columnpanel.h"
#include "widgets/import/formatpanel.h"
#include "widgets/import/preview.h"
#include "widgets/import/tableview.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QTabWidget>
#include <QTimer>

namespace plumbline {
namespace {

QString tableFilter()
{
    return ImportDialog::tr("Tables (%1);;All files (*)").arg(tableFilePatterns().join(u' '));
}

} // namespace

struct ImportDialog::Parts {
    ImportRequest request;
    Preview preview;
    Progress progress;
    bool isReading = false;
    bool acceptsWhenRead = false;
    JobRunner jobs{nullptr};
    QTimer tick{nullptr};

    Banner *banner = new Banner;
    FormatPanel *format = new FormatPanel;
    ColumnPanel *columns = new ColumnPanel(request.roles);
    QTabWidget *tabs = new QTabWidget;
    TableView *view = new TableView;
    QPlainTextEdit *lines = new QPlainTextEdit;
    QPlainTextEdit *notes = new QPlainTextEdit;
    QProgressBar *progressBar = new QProgressBar;
    QPushButton *reset = nullptr;
    QPushButton *proceed = nullptr;
};

ImportDialog::ImportDialog(const ImportRequest &request, QWidget *parent) : QDialog(parent), m_parts(new Parts{request})
{
    setWindowTitle(request.title);
    layOut();
    resize(QSize(1100, 620).boundedTo(screen()->availableSize()));

    Parts &parts = *m_parts;
    const auto readAgain = [this, &parts] {
        ReadOptions options;
        parts.format->applyTo(options);
        parts.columns->applyTo(options);
        read(options);
    };
    connect(parts.format, &FormatPanel::changed, this, readAgain);
    connect(parts.columns, &ColumnPanel::changed, this, readAgain);
    connect(parts.view->horizontalHeader(), &QHeaderView::sectionClicked, parts.columns, &ColumnPanel::selectColumn);
    connect(parts.columns, &ColumnPanel::columnChosen, parts.view, [view = parts.view](int column) {
        view->scrollTo(view->model()->index(std::max(0, view->rowAt(0)), column));
    });
    connect(&parts.tick, &QTimer::timeout, this, [&parts] {
        parts.progressBar->setValue(int(100 * parts.progress.fraction()));
        parts.progressBar->show();
    });
    connect(this, &QDialog::finished, this, [&parts] { parts.progress.cancel(); });
    parts.banner->setMessage(Tone::Neutral, tr("Reading…"));
    read(std::nullopt);
}

ImportDialog::~ImportDialog() = default;

void ImportDialog::layOut()
{
    Parts &parts = *m_parts;
    describe(parts.tabs, tr("Views of the file"));
    describe(parts.view, tr("Preview"));
    describe(parts.lines, tr("File as written"));
    describe(parts.notes, tr("Notes"), tr("What was passed over or assumed while reading."));
    describe(parts.progressBar, tr("Progress"));
    parts.lines->setReadOnly(true);
    parts.lines->setLineWrapMode(QPlainTextEdit::NoWrap);
    parts.lines->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    parts.notes->setReadOnly(true);
    parts.notes->setFixedHeight(5 * fontMetrics().lineSpacing());
    parts.tabs->addTab(parts.view, tr("As understood"));
    parts.tabs->addTab(parts.lines, tr("As written"));
    parts.tabs->setDocumentMode(true);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    parts.proceed = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    parts.reset =
        makeButton(tr("Reset choices"), tr("Sets every choice back to Automatic."), [this] { read(ReadOptions()); });
    parts.reset->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(parts.banner);
    auto *middle = new QHBoxLayout;
    layout->addLayout(middle, 1);
    auto *choices = new QVBoxLayout;
    middle->addLayout(choices, 3);
    choices->addWidget(parts.format);
    choices->addWidget(parts.columns, 1);
    auto *shown = new QVBoxLayout;
    middle->addLayout(shown, 7);
    shown->addWidget(parts.tabs, 1);
    shown->addWidget(parts.notes);
    auto *bottom = new QHBoxLayout;
    layout->addLayout(bottom);
    bottom->addWidget(parts.reset);
    bottom->addWidget(parts.progressBar, 1);
    bottom->addWidget(buttons, 1);
    parts.notes->hide();
    parts.progressBar->hide();
    parts.proceed->setDefault(true);
    parts.proceed->setFocus();
}

void ImportDialog::read(const std::optional<ReadOptions> &options)
{
    Parts &parts = *m_parts;
    parts.isReading = true;
    parts.proceed->setEnabled(true);
    parts.tick.start(100);
    const auto fail = [this, options](const QString &message) {
        present({.options = options.value_or(ReadOptions()), .problem = message});
    };
    parts.progress = parts.jobs.run(
        {.owner = this, .key = QStringLiteral("read"), .onError = fail},
        [request = parts.request, options](const Progress &progress) {
            return makePreview(request, options, progress);
        },
        [this](Preview preview) { present(std::move(preview)); });
}

void ImportDialog::present(Preview preview)
{
    Parts &parts = *m_parts;
    parts.isReading = false;
    parts.tick.stop();
    parts.progressBar->hide();
    const Table &table = preview.reading.table;
    const bool failed = !preview.problem.isEmpty();
    const bool hasLines = preview.reading.format != TableFormat::Workbook && !preview.firstLines.isEmpty();
    if (failed) {
        parts.banner->setMessage(Tone::Alarm, preview.problem);
    } else {
        const QString text = preview.usesRemembered
                                 ? tr("%1, read with your choices from last time. Rows: %2. Columns: %3.")
                                 : tr("%1 is ready to import. Rows: %2. Columns: %3.");
        parts.banner->setMessage(
            Tone::Good, text.arg(table.title(), formatCount(table.rowCount()), formatCount(table.columnCount())));
    }
    parts.view->setTable(table);
    parts.lines->setPlainText(preview.firstLines);
    parts.tabs->setTabVisible(1, hasLines);
    if (failed || !parts.preview.problem.isEmpty())
        parts.tabs->setCurrentIndex(failed && hasLines ? 1 : 0);
    parts.notes->setPlainText(table.notes.mid(0, 200).join(u'\n'));
    parts.notes->setVisible(!table.notes.isEmpty());
    parts.reset->setEnabled(preview.options != ReadOptions());
    parts.proceed->setEnabled(!failed);
    parts.columns->present(preview);
    parts.format->present(preview);
    parts.preview = std::move(preview);
    if (std::exchange(parts.acceptsWhenRead, false))
        accept();
}

void ImportDialog::accept()
{
    m_parts->acceptsWhenRead = m_parts->isReading;
    if (m_parts->isReading || !m_parts->preview.problem.isEmpty())
        return;
    rememberChoices(m_parts->preview);
    QDialog::accept();
}

Table ImportDialog::table() const
{
    Table table = m_parts->preview.reading.table;
    std::erase_if(table.columns, [](const Column &column) { return column.role == ColumnRole::Ignored; });
    return table;
}

std::optional<Table> ImportDialog::run(const ImportRequest &request, QWidget *parent)
{
    ImportDialog dialog(request, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.table()) : std::nullopt;
}

QString ImportDialog::chooseFile(const QString &title, QWidget *parent)
{
    return askForFile(parent, title, tableFilter());
}

QStringList ImportDialog::chooseFiles(const QString &title, QWidget *parent)
{
    return askForFiles(parent, title, tableFilter());
}

} // namespace plumbline
