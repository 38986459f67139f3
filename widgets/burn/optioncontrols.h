#pragma once

#include "widgets/burn/editor.h"

class QFormLayout;

namespace plumbline::burn {

/// The side panel's fields. Each edits the study when the user changes it, and shows the study's value in refresh().
class OptionControls : public QObject {
    Q_OBJECT

public:
    explicit OptionControls(Editor &editor);

    void addLimits(QFormLayout *form);
    void addOverlay(QFormLayout *form);
    void addRecord(QFormLayout *form);
    void addModel(QFormLayout *form);

    void refresh();

private:
    void editOptions(const QString &text, const std::function<void(Options &)> &change);
    void addText(QFormLayout *form, const QString &label, const QString &help,
                 const std::function<QString(const BurnStudy &)> &read,
                 const std::function<void(const QString &)> &write);

    Editor &m_editor;
    std::vector<std::function<void(const BurnStudy &)>> m_updates;
};

} // namespace plumbline::burn
