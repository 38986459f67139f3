#include "widgets/common/filedialogs.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpression>
#include <QSettings>

namespace plumbline {
namespace {

constexpr QStringView lastFolderKey = u"lastFolder";

QStringList ask(QFileDialog &dialog)
{
    // Qt's own dialog selects each folder that a path names while it is typed, and prefers its selection to the text.
    if (auto *name = dialog.findChild<QLineEdit *>(QStringLiteral("fileNameEdit"))) {
        auto *files = dialog.findChild<QListView *>(QStringLiteral("listView"));
        QObject::connect(name, &QLineEdit::textEdited, files, &QListView::clearSelection);
    }
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QStringList chosen = dialog.selectedFiles();
    QSettings().setValue(lastFolderKey, QFileInfo(chosen.value(0)).absolutePath());
    return chosen;
}

QString lastFolder()
{
    return QSettings().value(lastFolderKey).toString();
}

QStringList askToOpen(QWidget *parent, const QString &title, const QString &filter, QFileDialog::FileMode mode)
{
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setFileMode(mode);
    return ask(dialog);
}

} // namespace

QString askForFile(QWidget *parent, const QString &title, const QString &filter)
{
    return askToOpen(parent, title, filter, QFileDialog::ExistingFile).value(0);
}

QStringList askForFiles(QWidget *parent, const QString &title, const QString &filter)
{
    return askToOpen(parent, title, filter, QFileDialog::ExistingFiles);
}

QString askForFolder(QWidget *parent, const QString &title)
{
    return askToOpen(parent, title, {}, QFileDialog::Directory).value(0);
}

QString askWhereToSave(QWidget *parent, const QString &title, const QString &suggestedName, const QString &filter)
{
    QFileDialog dialog(parent, title, lastFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const auto useEnding = [&](const QString &chosenFilter) {
        dialog.setDefaultSuffix(QRegularExpression(QStringLiteral(R"(\*\.(\w+))")).match(chosenFilter).captured(1));
    };
    useEnding(filter);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useEnding);
    dialog.selectFile(
        QString(suggestedName).replace(QRegularExpression(QStringLiteral(R"([/\\:*?"<>|])")), QStringLiteral("_")));
    return ask(dialog).value(0);
}

} // namespace plumbline
