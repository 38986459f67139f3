#include "widgets/live/liveactions.h"

#include "models/core/error.h"
#include "models/core/translate.h"
#include "models/live/linkedchart.h"
#include "models/live/livehub.h"
#include "models/project/document.h"
#include "models/studies/burn/photofile.h"
#include "models/table/writetable.h"
#include "widgets/common/filedialogs.h"
#include "widgets/import/importdialog.h"
#include "widgets/live/connectdialog.h"
#include "widgets/live/measurementdialog.h"

#include <QDir>
#include <QMessageBox>

namespace plumbline {
namespace {

QStringList imagesIn(const QDir &folder, const Progress &progress)
{
    QStringList paths;
    for (const QString &name : burn::findPhotos(folder.path(), progress))
        paths.append(folder.filePath(name));
    if (paths.isEmpty())
        throw Error(Text::tr("There are no images in %1.").arg(QDir::toNativeSeparators(folder.path())));
    return paths;
}

} // namespace

LiveActions::LiveActions(LiveHub &hub, Save save, QWidget *parent)
    : QObject(parent), m_hub(hub), m_save(std::move(save)), m_parent(parent)
{
}

void LiveActions::connectStudy(const Study &study)
{
    ConnectDialog dialog(study, m_parent);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const auto start = [this, id = study.id, source = dialog.source(), target = dialog.publishTo()] {
        m_hub.connectTo(id, {source}, target);
    };
    const QUuid id = study.id;
    const bool wasSaved = m_hub.isSaved(id) && !m_hub.document().isModified();
    if (const std::optional<QString> lot = dialog.lot(); lot != study.currentLot())
        m_hub.document().edit(id, tr("Change the lot"), [lot](Study &edited) { edited.setCurrentLot(*lot); });
    // With the model saved, what is replayed after a crash is judged as it was.
    if (wasSaved && !m_hub.document().isModified())
        start();
    else if (wasSaved ||
             QMessageBox::question(m_parent, tr("Connect"),
                                   tr("Live data is stored in the project's file as it arrives, so the project must be "
                                      "saved first."),
                                   QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Save) == QMessageBox::Save)
        m_save(start);
}

void LiveActions::replay(const Study &study)
{
    const bool takesImages = study.kind().files == StudyKind::Files::Images;
    const QString title = takesImages ? tr("Replay a folder of images") : tr("Replay a table");
    const QString path = takesImages ? askForFolder(m_parent, title) : ImportDialog::chooseFile(title, m_parent);
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    if (takesImages) {
        m_hub.document().jobs().run(
            {.title = title, .owner = this}, [path](const Progress &progress) { return imagesIn(path, progress); },
            [this, id = study.id, path, name](const QStringList &files) {
                m_hub.replay(id, {.files = files, .folder = path}, name, {1});
            });
    } else if (const std::optional<Table> table = ImportDialog::run({title, path}, m_parent)) {
        m_hub.replay(study.id, {*table}, name);
    }
}

void LiveActions::rehearse(const StudyPointer &study)
{
    const QString title = tr("Copy the baseline of “%1”").arg(study->name);
    m_hub.document().jobs().run(
        {.title = title, .owner = this, .key = title},
        [study](const Progress &progress) { return study->rehearsal(progress); },
        [this, title, name = study->name](const Study::Rehearsal &rehearsal) {
            m_hub.document().addStudy(rehearsal.study, title);
            m_hub.replay(rehearsal.study->id, {rehearsal.laterRows}, name);
            emit studyRequested(rehearsal.study->id);
        });
}

void LiveActions::typeMeasurements(const Study &study)
{
    MeasurementDialog dialog(study.expectedColumns(), m_parent);
    connect(&dialog, &MeasurementDialog::entered, this, [&](const Table &row) { m_hub.addTyped(study.id, row); });
    connect(&m_hub, &LiveHub::received, &dialog, [&](QUuid id, const LiveUpdate &update) {
        if (id != study.id || !update.isTyped)
            return;
        const Column *over = update.outcome.lines.find(QStringLiteral("alarm"));
        if (!update.outcome.alarms.isEmpty())
            dialog.showAnswer(Tone::Alarm, update.outcome.alarms.join(u' '));
        else if (over && over->values.back() == 1)
            dialog.showAnswer(Tone::Alarm, tr("Added. The chart is still over its limit."));
        else
            dialog.showAnswer(Tone::Neutral, tr("Added. Type the next one, or close."));
    });
    connect(&m_hub.document(), &Document::failed, &dialog,
            [&](const QString &message) { dialog.showAnswer(Tone::Alarm, message); });
    dialog.exec();
}

void LiveActions::chartInControl(const StudyPointer &study, Feed feed)
{
    const QString title = tr("Chart in Control");
    m_hub.document().jobs().run(
        {.title = title, .owner = this, .key = title},
        [study, feed](const Progress &progress) { return makeLinkedChart(*study, feed, progress); },
        [this, title](const std::shared_ptr<Study> &chart) {
            m_hub.document().addStudy(chart, title);
            emit studyRequested(chart->id);
        });
}

void LiveActions::exportHistory(const StudyPointer &study, HistoryPart part)
{
    const QString path =
        askWhereToSave(m_parent, tr("Export"), study->name + QStringLiteral(".csv"), tr("CSV files (*.csv)"));
    if (path.isEmpty())
        return;
    const auto write = [path, study, part, journal = m_hub.journalPath()](const Progress &progress) {
        exportCsvInPieces(path, [&](const auto &take) { readHistory(journal, *study, part, progress, take); });
    };
    m_hub.document().jobs().run({.title = tr("Exporting %1").arg(QFileInfo(path).fileName()), .owner = this}, write,
                                [] {});
}

} // namespace plumbline
