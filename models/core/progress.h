#pragma once

#include <QString>

#include <memory>

namespace plumbline {

/// How far a long job has come, and whether to stop. Copies share one state, and any thread may use them.
class Progress {
public:
    Progress();

    /// The stretch of this job that a step covers; the step reports 0 to 1 within it.
    Progress part(double from, double to) const;

    /// Never moves backwards. Throws Cancelled, so call this or check() at least every 100 ms.
    void report(double fraction) const;
    void check() const;
    void setStage(const QString &stage) const;

    void cancel() const;
    bool isCancelled() const;
    double fraction() const;
    QString stage() const;

private:
    struct State;
    std::shared_ptr<State> m_state;
    double m_from = 0;
    double m_width = 1;
};

} // namespace plumbline
