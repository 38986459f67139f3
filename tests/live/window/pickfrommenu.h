#pragma once

#include "tests/support/gui/driver.h"

#include <QMenu>
#include <QPushButton>

namespace plumbline::test {

/// Clicks an entry of the menu that a button has.
inline void pickFromMenu(QWidget &window, const QString &button, const QString &entry)
{
    QMenu *menu = find<QPushButton>(window, button).menu();
    menu->popup({});
    for (QAction *action : menu->actions()) {
        if (action->text() == entry)
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    }
}

} // namespace plumbline::test
