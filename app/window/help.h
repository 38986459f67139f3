#pragma once

class QString;
class QWidget;

namespace plumbline {

/// `page` is a path such as "docs/control.md".
void showManual(QWidget *parent, const QString &page);
void showAbout(QWidget *parent);

} // namespace plumbline
