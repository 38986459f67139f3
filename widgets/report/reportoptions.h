#pragma once

#include "widgets/common/sidepanel.h"
#include "widgets/report/report.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace plumbline {

class Document;

/// Which studies a report covers, over what range, and what heads it.
class ReportOptions : public SidePanel {
    Q_OBJECT

public:
    explicit ReportOptions(const Document &document, QWidget *parent = nullptr);

    std::vector<StudyChoice> choices() const;
    ReportDetails details() const;
    /// Without the lots of a selection, which the next report may not be about.
    ReportDetails detailsToKeep() const;
    /// A PNG, or empty for none.
    void setLogo(const QByteArray &logo);

signals:
    void choicesChanged();
    void detailsChanged();
    void logoRequested();

private:
    struct StudyRow {
        StudyPointer study;
        QCheckBox *included;
        QSpinBox *first;
        QSpinBox *last;
        Selection selection;
    };

    void addStudy(QFormLayout *form, const StudyPointer &study, const Selection &selection, bool isTicked);
    QLineEdit *addText(QFormLayout *form, const QString &label, const QString &text, const QString &help);
    void addLogo(QFormLayout *form);
    void showSelectedLots();

    std::vector<StudyRow> m_rows;
    QLineEdit *m_title;
    QLineEdit *m_company;
    QLineEdit *m_part;
    QLineEdit *m_lot;
    /// What the field held before it showed the lots of a selection.
    std::optional<QString> m_typedLot;
    QComboBox *m_paper;
    QPushButton *m_removeLogo = nullptr;
    QByteArray m_logo;
};

} // namespace plumbline
