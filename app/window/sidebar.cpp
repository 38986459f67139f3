#include "app/window/sidebar.h"

#include "app/window/studylist.h"
#include "models/live/livehub.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace plumbline {

Sidebar::Sidebar(LiveHub &liveHub, QMenu *newStudyMenu, const QList<QAction *> &mainActions)
    : m_document(liveHub.document()), m_studies(new StudyList(liveHub)), m_simulatedMark(new Banner),
      m_notes(new QPlainTextEdit)
{
    m_notes->setPlaceholderText(tr("Notes on this study"));
    m_notes->setTabChangesFocus(true);
    m_notes->setFixedHeight(fontMetrics().height() * 7);
    describe(m_notes, tr("Notes"), tr("Saved with the study, and printed in its report."));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(menuButton(tr("New study"), tr("Adds an empty study to the project."), newStudyMenu));
    layout->addWidget(m_studies, 1);
    layout->addWidget(m_simulatedMark);
    layout->addWidget(m_notes);
    for (QAction *action : mainActions)
        layout->addWidget(buttonFor(action));
    setFixedWidth(fontMetrics().height() * 12);

    connect(m_studies, &StudyList::currentStudyChanged, this, &Sidebar::showStudy);
    connect(m_notes, &QPlainTextEdit::textChanged, this, &Sidebar::storeNotes);
}

void Sidebar::showStudy()
{
    const StudyPointer study = m_studies->currentStudy();
    m_simulatedMark->setMessage(Tone::Neutral,
                                study && study->simulated ? tr("This study's data is simulated.") : QString());
    if (const QString notes = study ? study->notes : QString(); notes != m_notes->toPlainText()) {
        const QSignalBlocker quiet(m_notes);
        m_notes->setPlainText(notes);
    }
}

void Sidebar::storeNotes()
{
    const StudyPointer current = m_studies->currentStudy();
    const QString notes = m_notes->toPlainText();
    if (current && notes != current->notes)
        m_document.edit(
            current->id, tr("Edit notes"), [notes](Study &study) { study.notes = notes; }, QStringLiteral("notes"));
}

} // namespace plumbline
