#pragma once

#include "models/report/status.h"

#include <QAbstractButton>

namespace plumbline {

class Study;
struct LiveStatus;

/// One study's state in one word, with letters that grow with the tile.
class OverviewTile : public QAbstractButton {
    Q_OBJECT

public:
    OverviewTile();

    void showStudy(const Study &study, const LiveStatus &status);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Neutral;
    QString m_name;
    QString m_word;
    QString m_sentence;
    QString m_footer;
};

} // namespace plumbline
