#pragma once

#include "widgets/burn/editor.h"

namespace plumbline {
class TickList;
} // namespace plumbline

namespace plumbline::burn {

/// The study's classes, to add, rename and remove, and to tick as tolerated.
class ClassList : public QWidget {
    Q_OBJECT

public:
    explicit ClassList(Editor &editor);

private:
    void refresh();
    QString askForName(const QString &title, const QString &name);
    void add();
    void rename();
    void remove();

    Editor &m_editor;
    TickList *m_list;
};

} // namespace plumbline::burn
