#pragma once

#include "models/report/status.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace plumbline {

/// One tinted line of plain text with its tone's symbol. It is hidden while it has no text.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(QWidget *parent = nullptr);

    void setMessage(Tone tone, const QString &text);
    void clear() { setMessage(Tone::Neutral, {}); }
    QString text() const;
    /// At the right-hand end, such as a button that puts the matter right.
    void addWidget(QWidget *widget);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Neutral;
    QLabel *m_label;
    QHBoxLayout *m_layout;
};

} // namespace plumbline
