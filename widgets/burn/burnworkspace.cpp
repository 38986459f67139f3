#include "widgets/burn/burnworkspace.h"

#include "models/core/error.h"
#include "models/core/format.h"
#include "models/studies/burn/exports.h"
#include "models/studies/burn/photofile.h"
#include "models/table/writetable.h"
#include "widgets/burn/browser.h"
#include "widgets/burn/optioncontrols.h"
#include "widgets/burn/validationpage.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/filedialogs.h"
#include "widgets/common/formdialog.h"
#include "widgets/common/optionform.h"
#include "widgets/common/theme.h"
#include "widgets/import/tableview.h"

#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

namespace plumbline {

using namespace burn;
using namespace Qt::StringLiterals;

BurnWorkspace::BurnWorkspace(Document &document, QUuid study)
    : Editor(document, study), m_missing(new Banner), m_problems(new Banner), m_tabs(new QTabWidget),
      m_browser(new Browser(*this)), m_validation(new ValidationPage)
{
    setViews(makeViews());
    addActionGroup();
    addBurnOptions(*this, [this] { return m_browser->selected(); });
    setInvitation(tr("Drop a folder of images here"),
                  tr("Subfolders name the classes, such as none, spot, line and full. Images that are not sorted can "
                     "be labelled here with the number keys. Ten of each class are a good start; good images alone "
                     "will do too."),
                  tr("Choose a folder…"));
    connect(m_browser, &Browser::fileUnreadable, this, &BurnWorkspace::findMissingFiles);
    connect(m_validation, &ValidationPage::cellChosen, this, &BurnWorkspace::showCell);
    findMissingFiles();
}

QWidget *BurnWorkspace::makeViews()
{
    describe(m_missing, tr("Missing images"));
    m_missing->addWidget(makeButton(tr("Relink…"), tr("Looks for the missing images in a folder."), [this] {
        withFolder(tr("Where are the images now?"), [this](const QString &folder) { relink(folder); });
    }));
    describe(m_problems, tr("Files passed over"));
    m_problems->addWidget(makeButton(tr("Show all…"), tr("Lists every file that was passed over."), [this] {
        QDialog list(this);
        list.setWindowTitle(tr("Files passed over"));
        list.resize(size() / 2);
        auto *text = new QPlainTextEdit(m_problemList.join(u'\n'));
        text->setReadOnly(true);
        describe(text, list.windowTitle());
        auto *column = new QVBoxLayout(&list);
        column->addWidget(text);
        column->addWidget(makeButton(tr("Close"), tr("Closes the list."), [&list] { list.accept(); }), 0,
                          Qt::AlignRight);
        list.exec();
    }));
    m_problems->addWidget(makeButton(tr("Dismiss"), tr("Hides this message."), [this] { showProblems({}); }));
    m_tabs->addTab(m_browser, tr("Images"));
    m_tabs->addTab(m_parts = described<TableView>(tr("Table of parts"), tr("Open a part to see its images.")),
                   tr("Parts"));
    m_parts->tableModel().setTint([this](Index row) {
        const Verdict verdict = row < std::ssize(m_partResults) ? m_partResults[row].verdict : Verdict::None;
        return verdict > Verdict::Accept
                   ? toneColor(verdict == Verdict::Reject ? Tone::Alarm : Tone::Warning, palette())
                   : QColor();
    });
    m_parts->horizontalHeader()->setStretchLastSection(true);
    connect(m_parts, &TableView::rowActivated, this,
            [this](Index row) { showPicked(m_partResults[row].name, m_partResults[row].images); });
    m_tabs->addTab(m_validation, tr("Validation"));
    describe(m_tabs, tr("Views"));

    auto *views = new QWidget;
    auto *column = new QVBoxLayout(views);
    column->setContentsMargins({});
    column->addWidget(m_missing);
    column->addWidget(m_problems);
    column->addWidget(m_tabs, 1);
    return views;
}

void BurnWorkspace::addActionGroup()
{
    const auto addFolderAction = [this](QPushButton *button, const QString &text, const QString &title, auto use) {
        button->menu()->addAction(text, this, [this, title, use] { withFolder(title, use); });
    };
    const auto addImages = [&](QPushButton *button, Purpose purpose) {
        addFolderAction(button, tr("A &folder of images…"), button->text(),
                        [this, purpose](const QString &folder) { add({folder}, purpose); });
        button->menu()->addAction(tr("Single &images…"), this, [this, purpose, button] {
            add(askForFiles(this, button->text(), tr("Images (%1)").arg(photoPatterns().join(u' '))), purpose);
        });
    };

    QPushButton *teach = menuButton(tr("Teach from"), tr("Adds images to learn from; subfolders name their classes."));
    addImages(teach, Purpose::Teach);
    addFolderAction(teach, tr("A folder of &masks…"), tr("Masks"), [this](const QString &folder) { addMasks(folder); });
    QPushButton *classify = menuButton(tr("Classify"), tr("Adds images for the model to inspect."));
    addImages(classify, Purpose::Inspect);
    QPushButton *save = menuButton(tr("Export"), tr("Saves the results of the images that pass the filters."));
    save->menu()->addAction(tr("Results as a &table…"), this, &BurnWorkspace::exportTable);
    addFolderAction(save, tr("&Overlays as images…"), tr("Folder for the overlays"),
                    [this](const QString &folder) { exportOverlays(folder); });

    OptionForm &form = addOptions(tr("Images and model"));
    form.addRow(
        inRow({{teach, 1}, {makeFitButton(tr("Train"), tr("Trains the model on the labelled images (F5).")), 1}}));
    form.addRow(inRow({{classify, 1}, {save, 1}}));
    form.addText(tr("Lot"), tr("Recorded with each image that is classified or arrives from now on."),
                 optionOf<QString>(&BurnStudy::tags, &Tags::lot));
    form.addRow(makeButton(tr("Suggest images to label"), tr("Shows the unlabelled images that would teach most."),
                           [this] { suggest(); }));
    form.enableWhile(classify, [this] { return study().isFitted(); });
}

void BurnWorkspace::refresh()
{
    m_browser->refresh();
    m_validation->setStudy(study());
    m_partResults = partsOf(shown());
    m_parts->setListing(partListing(m_partResults));
    m_tabs->setTabVisible(m_tabs->indexOf(m_parts), !m_partResults.empty());
}

void BurnWorkspace::withFolder(const QString &title, const std::function<void(const QString &)> &use)
{
    if (const QString folder = askForFolder(this, title); !folder.isEmpty())
        use(folder);
}

void BurnWorkspace::chooseImport()
{
    withFolder(study().isFitted() ? tr("Images to classify") : tr("Images to teach from"),
               [this](const QString &folder) { importPaths({folder}); });
}

void BurnWorkspace::importPaths(const QStringList &paths)
{
    add(paths, study().isFitted() ? Purpose::Inspect : Purpose::Teach);
}

void BurnWorkspace::editFiles(const QString &text, const FileWork &work, const std::function<void()> &done,
                              const QString &key)
{
    const auto problems = std::make_shared<QStringList>();
    editInBackground(
        text, [work, problems](BurnStudy &study, const Progress &progress) { *problems = work(study, progress); },
        [this, problems, done] {
            if (!problems->isEmpty())
                showProblems(*problems);
            if (done)
                done();
        },
        key);
}

std::optional<QString> BurnWorkspace::askForLot()
{
    FormDialog dialog(this, tr("Classify images"));
    dialog.form()->addRow(plainLabel(tr("Which lot are these images of? Leave it empty if they belong to none.")));
    auto *lot = new QLineEdit(study().tags.lot);
    lot->selectAll();
    addField(dialog.form(), tr("Lot"), lot, tr("It is recorded with each of the images."));
    return dialog.ask() ? std::optional(lot->text().trimmed()) : std::nullopt;
}

void BurnWorkspace::add(const QStringList &paths, Purpose purpose)
{
    if (paths.isEmpty())
        return;
    const std::optional<QString> lot = purpose == Purpose::Inspect ? askForLot() : study().tags.lot;
    if (!lot)
        return;
    const auto work = [paths, purpose, lot](BurnStudy &study, const Progress &progress) {
        const QString lotOfLine = std::exchange(study.tags.lot, *lot);
        const std::vector<Batch> batches = Batch::ofPaths(paths, progress);
        const double share = 1 / double(batches.size());
        QStringList problems;
        for (std::size_t i = 0; i < batches.size(); ++i)
            problems += study.add(batches[i], purpose, progress.part(double(i) * share, double(i + 1) * share));
        // A folder that is classified on the side says nothing of what the line is making.
        if (!study.connection.source.isEmpty())
            study.tags.lot = lotOfLine;
        return problems;
    };
    editFiles(purpose == Purpose::Teach ? tr("Add images") : tr("Classify images"), work,
              [this, first = study().itemCount()] {
                  document().setSelection(study().id, {});
                  m_tabs->setCurrentWidget(m_browser);
                  m_browser->reveal(first);
              });
}

void BurnWorkspace::addMasks(const QString &folder)
{
    editFiles(tr("Add masks"),
              [folder](BurnStudy &study, const Progress &progress) { return study.addMasks(folder, progress); });
}

void BurnWorkspace::fit()
{
    editFiles(tr("Train"), &BurnStudy::train, {}, u"train"_s);
}

void BurnWorkspace::relink(const QString &folder)
{
    editInBackground(
        tr("Relink images"), [folder](BurnStudy &study, const Progress &progress) { study.relink(folder, progress); },
        [this] {
            showProblems({});
            findMissingFiles();
        });
}

void BurnWorkspace::findMissingFiles()
{
    document().jobs().run(
        {.owner = this, .key = u"missing"_s},
        [study = snapshot()](const Progress &progress) { return std::ssize(study->album().missingFiles(progress)); },
        [this](Index count) {
            const QString text = tr("Image files that cannot be found: %1. Their thumbnails and results are kept.");
            m_missing->setMessage(Tone::Warning, count > 0 ? text.arg(formatCount(count)) : QString());
        });
}

void BurnWorkspace::showProblems(const QStringList &problems)
{
    m_problemList = problems;
    m_problems->setMessage(Tone::Warning,
                           problems.size() <= 1
                               ? problems.value(0)
                               : tr("%1 And %2 more.").arg(problems.first(), formatCount(problems.size() - 1)));
}

void BurnWorkspace::showPicked(const QString &name, const Numbers &numbers)
{
    m_tabs->setCurrentWidget(m_browser);
    m_browser->showPicked(name, numbers);
}

void BurnWorkspace::suggest()
{
    document().jobs().run(
        {.title = tr("Choosing images"), .owner = this, .key = u"suggest"_s},
        [study = snapshot()](const Progress &progress) {
            const Numbers numbers = suggestions(*study, 12, progress);
            if (numbers.empty())
                throw Error(tr("Every image has a label already."));
            return numbers;
        },
        [this](const Numbers &numbers) { showPicked(tr("Suggested"), numbers); });
}

void BurnWorkspace::showCell(int label, int answer)
{
    const QStringList &classes = study().trainedClasses();
    Numbers numbers;
    for (const EntryPointer &entry : study().album().entries()) {
        if (entry->finding && entry->finding->validatedAs == label && entry->finding->judgement.label == answer)
            numbers.push_back(entry->number);
    }
    showPicked(tr("%1 taken for %2").arg(classes[label], classes[answer]), numbers);
}

void BurnWorkspace::reveal(const QString &id)
{
    const Series<EntryPointer> &entries = study().album().entries();
    for (Index i = entries.size() - 1; i >= 0; --i) {
        if (entries[i]->file == id) {
            document().setSelection(study().id, {});
            m_tabs->setCurrentWidget(m_browser);
            m_browser->reveal(entries[i]->number);
            return;
        }
    }
    emit document().failed(tr("The image %1 is no longer in “%2”.").arg(id, study().name));
}

void BurnWorkspace::exportTable()
{
    const QString path = askWhereToSave(this, tr("Export results"), study().name + u".csv"_s, tr("CSV files (*.csv)"));
    if (path.isEmpty())
        return;
    document().jobs().run(
        {.title = tr("Exporting results"), .owner = this},
        [study = snapshot(), entries = m_browser->shown(), path](const Progress &progress) {
            exportCsv(recordsOf(*study, entries), path, progress);
        },
        [] {});
}

void BurnWorkspace::exportOverlays(const QString &folder)
{
    document().jobs().run(
        {.title = tr("Exporting overlays"), .owner = this},
        [study = snapshot(), entries = m_browser->shown(), folder](const Progress &progress) {
            return burn::exportOverlays(*study, entries, folder, progress);
        },
        [this](const QStringList &problems) { showProblems(problems); });
}

} // namespace plumbline
