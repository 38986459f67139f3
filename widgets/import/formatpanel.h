#pragma once

#include <QWidget>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace plumbline {

struct Preview;
struct ReadOptions;

/// The import dialog's choices about the file as a whole. Each shows what was found while it is left on Automatic.
class FormatPanel : public QWidget {
    Q_OBJECT

public:
    explicit FormatPanel(QWidget *parent = nullptr);

    /// Emits nothing, and moves the focus to the choice that is needed.
    void present(const Preview &preview);
    void applyTo(ReadOptions &options) const;

signals:
    void changed();

private:
    using Entries = std::initializer_list<std::pair<QString, QVariant>>;
    QComboBox *addChoice(const QString &label, const QString &help, Entries entries);

    QFormLayout *m_form;
    QComboBox *m_sheet;
    QSpinBox *m_headerRow;
    QComboBox *m_separator;
    QComboBox *m_decimalMark;
    QComboBox *m_dateOrder;
    QComboBox *m_shape;
    QComboBox *m_encoding;
};

} // namespace plumbline
