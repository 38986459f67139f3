#include "app/window/projectactions.h"

#include "models/live/livehub.h"
#include "models/project/document.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/filedialogs.h"
#include "widgets/common/traildialogs.h"

#include <QDateEdit>
#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>

namespace plumbline {
namespace {

constexpr QStringView recentKey = u"recentProjects";
constexpr int mostRecent = 8;

QString projectFilter()
{
    return ProjectActions::tr("Plumbline projects (*.plumb)");
}

QString nameOf(const QString &path)
{
    return path.isEmpty() ? ProjectActions::tr("Untitled") : QFileInfo(path).completeBaseName();
}

} // namespace

ProjectActions::ProjectActions(LiveHub &liveHub, QWidget *window)
    : m_liveHub(liveHub), m_document(liveHub.document()), m_window(window),
      m_recovery(m_document,
                 QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/recovery")),
      m_abandoned(m_recovery.abandoned()), m_offer(new Banner(window))
{
    connect(&m_document, &Document::fileStateChanged, this, &ProjectActions::rememberProject);

    const auto recover = [this] {
        afterSafeToLeave([this] {
            m_recovery.restore(m_abandoned.front());
            m_abandoned.erase(m_abandoned.begin());
            offerNextRecovery();
        });
    };
    const auto discard = [this] {
        Recovery::discard(m_abandoned.front());
        m_abandoned.erase(m_abandoned.begin());
        offerNextRecovery();
    };
    describe(m_offer, tr("Unsaved work"));
    m_offer->addWidget(makeButton(tr("Recover"), tr("Opens the work as it was."), recover));
    m_offer->addWidget(makeButton(tr("Discard it"), tr("Deletes the unsaved work for good."), discard));
    offerNextRecovery();
}

void ProjectActions::startNew()
{
    afterSafeToLeave([this] { m_document.reset({}); });
}

void ProjectActions::chooseAndOpen()
{
    if (const QString path = askForFile(m_window, tr("Open a project"), projectFilter()); !path.isEmpty())
        open(path);
}

void ProjectActions::open(const QString &path)
{
    afterSafeToLeave([this, path] { m_document.open(path); });
}

void ProjectActions::openExample()
{
    afterSafeToLeave([this] { m_document.replaceWith(tr("Simulating the example"), exampleProject); });
}

void ProjectActions::save(const std::function<void()> &done)
{
    if (!m_document.file())
        saveAs(done);
    else if (askForReasons(m_window, m_document))
        m_document.save({}, done);
}

void ProjectActions::saveAs(const std::function<void()> &done)
{
    const auto &studies = m_document.project().studies;
    const bool isLive =
        m_document.file() && std::any_of(studies.begin(), studies.end(), [this](const StudyPointer &study) {
            const LiveStatus status = m_liveHub.status(study->id);
            return status.isActive() && !status.replay;
        });
    if (isLive) {
        QMessageBox question(QMessageBox::Question, tr("Live studies"),
                             m_liveHub.isAnyRunning()
                                 ? tr("After Save As, live data is recorded in the new file, and the present one gets "
                                      "no more. A copy leaves the recording where it is.")
                                 : tr("After Save As, this window no longer follows the program that is recording in "
                                      "the present file. A copy leaves it as it is."),
                             QMessageBox::Cancel, m_window);
        QPushButton *copy = question.addButton(tr("Save a &copy"), QMessageBox::AcceptRole);
        const QPushButton *move = question.addButton(tr("&Go on in the new file"), QMessageBox::DestructiveRole);
        question.setDefaultButton(copy);
        question.exec();
        if (question.clickedButton() == copy)
            saveCopy();
        if (question.clickedButton() != move)
            return;
    }
    if (!askForReasons(m_window, m_document))
        return;
    const QString path =
        askWhereToSave(m_window, tr("Save the project"), projectName() + QStringLiteral(".plumb"), projectFilter());
    if (!path.isEmpty())
        m_document.save(path, done);
}

void ProjectActions::saveCopy()
{
    if (!askForReasons(m_window, m_document))
        return;
    const QString path = askWhereToSave(m_window, tr("Save a copy"),
                                        tr("%1 (copy)").arg(projectName()) + QStringLiteral(".plumb"), projectFilter());
    if (!path.isEmpty())
        m_document.saveCopy(
            path, [this, path] { emit succeeded(tr("The copy is saved as %1.").arg(QDir::toNativeSeparators(path))); });
}

void ProjectActions::archive()
{
    if (!m_document.file())
        return emit m_document.failed(tr("Save the project before you archive any of it."));
    FormDialog dialog(m_window, tr("Archive old rows"));
    dialog.form()->addRow(plainLabel(
        tr("A whole copy of the project is saved as the archive. The rows that were received before this day then "
           "leave the project itself, which is saved too. They still count in its totals. This cannot be undone.")));
    auto *day = new QDateEdit(QDate::currentDate().addYears(-1));
    day->setDisplayFormat(QStringLiteral("yyyy-MM-dd"));
    day->setCalendarPopup(true);
    addField(dialog.form(), tr("Before"), day, tr("The first day whose rows stay."));
    if (!dialog.ask() || !askForReasons(m_window, m_document))
        return;
    const QString name = tr("%1 before %2").arg(projectName(), day->date().toString(Qt::ISODate));
    const QString path =
        askWhereToSave(m_window, tr("Save the archive"), name + QStringLiteral(".plumb"), projectFilter());
    if (!path.isEmpty()) {
        m_document.archive(double(day->date().startOfDay(Qt::UTC).toMSecsSinceEpoch()), path, [this, path] {
            emit succeeded(tr("The old rows are now in %1.").arg(QDir::toNativeSeparators(path)));
        });
    }
}

void ProjectActions::afterSafeToLeave(const std::function<void()> &goOn)
{
    if (m_liveHub.isAnyRunning() &&
        QMessageBox::question(m_window, tr("Live studies"), tr("This stops the live studies and their alarms. Go on?"),
                              QMessageBox::Ok | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Ok)
        return;
    afterSavedOrDiscarded([this, goOn] {
        m_liveHub.stopAll();
        goOn();
    });
}

void ProjectActions::afterSavedOrDiscarded(const std::function<void()> &goOn)
{
    if (!m_document.isModified()) {
        goOn();
        return;
    }
    QMessageBox question(QMessageBox::Warning, tr("Unsaved changes"),
                         tr("Save the changes to “%1”?").arg(projectName()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    if (answer == QMessageBox::Discard)
        goOn();
    else if (answer == QMessageBox::Save) // Asks again if more was edited during the save.
        save([this, goOn] { afterSavedOrDiscarded(goOn); });
}

QString ProjectActions::projectName() const
{
    const auto &studies = m_document.project().studies;
    const bool isExample =
        !m_document.file() && !studies.empty() &&
        std::all_of(studies.begin(), studies.end(), [](const auto &study) { return study->simulated; });
    return isExample ? tr("Simulated example") : nameOf(m_document.path());
}

QStringList ProjectActions::recentProjects() const
{
    return QSettings().value(recentKey).toStringList();
}

void ProjectActions::rememberProject()
{
    QStringList paths = recentProjects();
    if (!m_document.file() || paths.value(0) == m_document.path())
        return;
    paths.removeAll(m_document.path());
    paths.prepend(m_document.path());
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
    emit recentProjectsChanged();
}

void ProjectActions::offerNextRecovery()
{
    if (m_abandoned.empty()) {
        m_offer->clear();
        return;
    }
    const Recovery::Abandoned &work = m_abandoned.front();
    m_offer->setMessage(Tone::Warning, tr("Plumbline ended with unsaved work on “%1”, last changed %2.")
                                           .arg(nameOf(work.projectPath), work.written.toString(u"yyyy-MM-dd HH:mm")));
}

} // namespace plumbline
