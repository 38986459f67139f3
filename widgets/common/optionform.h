#pragma once

#include "widgets/common/workspace.h"

#include <QFormLayout>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLineEdit;

namespace plumbline {

/// One value of a study, as a control reads and changes it.
template <class T>
struct Option {
    std::function<T(const Study &)> read;
    /// An edit, so it must capture by value, and may throw.
    std::function<void(Study &, const T &)> write;
};

/// `write` takes the study and the new value.
template <class S, class Read, class Write>
auto optionOf(Read read, Write write)
{
    using T = std::decay_t<std::invoke_result_t<Read, const S &>>;
    return Option<T>{[read](const Study &study) { return read(static_cast<const S &>(study)); },
                     [write](Study &study, const T &value) { write(static_cast<S &>(study), value); }};
}

/// The member `member` of the study's member `group`, shown as a T.
template <class T, class S, class Group, class Member>
Option<T> optionOf(Group S::*group, Member Group::*member)
{
    return optionOf<S>([=](const S &study) { return T(study.*group.*member); },
                       [=](S &study, const T &value) { study.*group.*member = Member(value); });
}

/// The same for a member of the options of a study that checks them in setOptions().
template <class T, class S, class Options, class Member>
Option<T> checkedOption(Member Options::*member)
{
    return optionOf<S>([=](const S &study) { return T(study.options().*member); },
                       [=](S &study, const T &value) {
                           Options options = study.options();
                           options.*member = Member(value);
                           study.setOptions(std::move(options));
                       });
}

/// A group of the side panel. Each row shows a value of the study, and makes an edit when the user changes it.
/// Live rows do not disturb what the user is typing.
class OptionForm : public QFormLayout {
    Q_OBJECT

public:
    struct Scale {
        double lowest = 0;
        double highest = 100;
        int decimals = 0;
        /// If 0, it follows the value's size.
        double step = 1;
    };

    explicit OptionForm(Workspace &workspace);

    QComboBox *addChoice(const QString &label, const QString &help, const QStringList &entries,
                         const Option<int> &option);
    /// One of `names()`, or else the first entry `none`, which stands for an empty name.
    QComboBox *addName(const QString &label, const QString &help, const QString &none,
                       const std::function<QStringList()> &names, const Option<QString> &option);
    QDoubleSpinBox *addNumber(const QString &label, const QString &help, const Scale &scale,
                              const Option<double> &option);
    QCheckBox *addSwitch(const QString &label, const QString &help, const Option<bool> &option);
    /// Text that the study refuses stays in the field, to be corrected.
    QLineEdit *addText(const QString &label, const QString &help, const Option<QString> &option);

    /// With its label.
    void enableWhile(QWidget *field, const std::function<bool()> &applies);
    /// Calls it whenever the workspace has a new value of the study to show.
    void onRefresh(const std::function<void()> &show);

private:
    template <class T>
    void write(const QString &label, const Option<T> &option, const T &value, bool merges = false);
    template <class T, class Show>
    void showChanges(const Option<T> &option, Show show);

    Workspace &m_workspace;
};

} // namespace plumbline
