#pragma once

#include <QStringList>

class QWidget;

// Each starts in the folder last used, and returns nothing if the user cancels.

namespace plumbline {

QString askForFile(QWidget *parent, const QString &title, const QString &filter);
QStringList askForFiles(QWidget *parent, const QString &title, const QString &filter);
QString askForFolder(QWidget *parent, const QString &title);
/// A name typed without an ending gets that of the chosen filter.
QString askWhereToSave(QWidget *parent, const QString &title, const QString &suggestedName, const QString &filter);

} // namespace plumbline
