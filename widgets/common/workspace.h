#pragma once

#include "models/project/document.h"

#include <QTimer>
#include <QWidget>

class QPushButton;
class QSplitter;
class QStackedWidget;

namespace plumbline {

class Banner;
class FigureStrip;
class OptionForm;
class SelectionBar;
class SidePanel;

/// The frame around one study: its verdict and figures above, its options at the side, and an invitation while it is
/// empty. A subclass supplies the views, and shows the study's current value in refresh().
class Workspace : public QWidget {
    Q_OBJECT

public:
    enum class Start { Open, Folded };

    Document &document() const { return m_document; }
    const StudyPointer &anyStudy() const { return m_study; }
    /// The study as the selection leaves it. Views show this; options and edits are about the whole.
    const StudyPointer &anyShown() const { return m_shown ? m_shown : m_study; }
    Selection selection() const { return m_document.selection(m_study->id); }
    /// It is shown in place of the views while the selection compares groups.
    void setContrastPane(QWidget *pane);
    /// A titled group at the end of the side panel.
    OptionForm &addOptions(const QString &title, Start start = Start::Open);
    /// A bold button that calls fit().
    QPushButton *makeFitButton(const QString &text, const QString &help);
    /// The selection bar, the views and the side panel, or the invitation.
    QList<QWidget *> panes() const;

    /// File > Import.
    virtual void chooseImport() = 0;
    /// Files and folders dropped on the window.
    virtual void importPaths(const QStringList &paths) = 0;
    /// Cells pasted from a spreadsheet.
    virtual void importText(const QString &text);
    /// Fits or trains again: F5, and the button beside the stale mark.
    virtual void fit() = 0;
    /// Shows the shot or the image that has this id in the study's feeds.
    virtual void reveal(const QString &id);

signals:
    /// After refresh(), unless the study is empty.
    void refreshed();
    /// Asks the window to show a shot or an image of another study.
    void revealRequested(QUuid study, const QString &id);

protected:
    Workspace(Document &document, QUuid study);

    /// Called once shown and after each change; at most 20 times a second for live rows. Setting a control's value here
    /// must not make an edit, so connect to signals that only the user causes.
    virtual void refresh() = 0;
    /// While true, the invitation shows in place of the views.
    virtual bool isEmpty() const { return m_study->itemCount() == 0; }
    /// The verdict and figures above the views.
    virtual Status status() const { return anyShown()->status(); }

    void setViews(QWidget *views);
    void setInvitation(const QString &heading, const QString &text, const QString &buttonText,
                       QPushButton *otherWay = nullptr);
    void refreshAll();

    void showEvent(QShowEvent *event) override;

private:
    void follow(QUuid id, Document::Change change);
    /// Brings m_shown up to date: at once if that is quick, and else in the background.
    void narrow();
    void present();

    Document &m_document;
    StudyPointer m_study;
    /// Null while nothing is selected, or nothing can be shown.
    StudyPointer m_shown;
    /// Why nothing can.
    QString m_obstacle;
    bool m_isNarrowing = false;
    bool m_isBehind = false;
    SelectionBar *m_selectionBar;
    QWidget *m_views = nullptr;
    QWidget *m_contrastPane = nullptr;
    QStackedWidget *m_pages;
    QSplitter *m_splitter;
    QWidget *m_main;
    Banner *m_verdict;
    Banner *m_staleMark;
    Banner *m_standingMark;
    FigureStrip *m_figures;
    SidePanel *m_sidePanel;
    QTimer m_liveRefresh;
};

/// A Workspace that knows its study's type. See Document for the rules of edits.
template <class S>
class WorkspaceOf : public Workspace {
public:
    const S &study() const { return static_cast<const S &>(*anyStudy()); }
    const S &shown() const { return static_cast<const S &>(*anyShown()); }
    /// For a job, or a view that keeps the value.
    std::shared_ptr<const S> snapshot() const { return std::static_pointer_cast<const S>(anyStudy()); }

    void edit(const QString &text, const std::function<void(S &)> &change, const QString &mergeKey = {})
    {
        document().edit(study().id, text, [change](Study &any) { change(static_cast<S &>(any)); }, mergeKey);
    }

    void editInBackground(const QString &text, const std::function<void(S &, const Progress &)> &change,
                          const std::function<void()> &done = {}, const QString &key = {})
    {
        document().editInBackground(
            study().id, text,
            [change](Study &any, const Progress &progress) { change(static_cast<S &>(any), progress); },
            [done, alive = QPointer<QObject>(this)] {
                if (done && alive)
                    done();
            },
            key);
    }

protected:
    using Workspace::Workspace;
};

} // namespace plumbline
