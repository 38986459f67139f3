#pragma once

#include <QScrollArea>

class QFormLayout;
class QVBoxLayout;

namespace plumbline {

/// A workspace's options: titled groups in one scrolling column, with expert ones folded away.
class SidePanel : public QScrollArea {
    Q_OBJECT

public:
    enum class Start { Open, Folded };

    explicit SidePanel(QWidget *parent = nullptr);

    /// Makes a form if it is given none.
    QFormLayout *addGroup(const QString &title, Start start = Start::Open, QFormLayout *form = nullptr);

    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QVBoxLayout *m_layout;
};

} // namespace plumbline
