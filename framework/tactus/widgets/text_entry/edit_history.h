#pragma once

#include <tactus/core/export.h>

#include <QList>
#include <QString>

namespace tactus {

/// The steps that an EditModel can undo and redo. Each step stores only the text that it changed.
class TACTUS_EXPORT EditHistory {
public:
    /// Older steps are forgotten.
    static constexpr int kMaxSteps = 100;

    struct State {
        QString text;
        int anchor;
        int caret;
    };

    bool canUndo() const { return m_done > 0; }
    bool canRedo() const { return m_done < m_steps.size(); }
    /// Adds a step, or extends the latest one if `joinsLatest` is set. Nothing can be redone
    /// afterwards.
    void record(State before, const State &after, bool joinsLatest);
    /// These take the current text, and return the state to go to. There must be such a step.
    State undo(QString text);
    State redo(QString text);

private:
    struct Step {
        int position;
        QString removed;
        QString inserted;
        int anchorBefore;
        int caretBefore;
        int caretAfter;
    };

    QList<Step> m_steps;
    qsizetype m_done = 0;
};

} // namespace tactus
