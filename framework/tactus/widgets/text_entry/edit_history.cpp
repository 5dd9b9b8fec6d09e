#include <tactus/widgets/text_entry/edit_history.h>

#include <tactus/widgets/text_entry/text_change.h>

namespace tactus {

void EditHistory::record(State before, const State &after, bool joinsLatest)
{
    if (joinsLatest && canUndo())
        before = undo(before.text);
    m_steps.resize(m_done);
    if (before.text == after.text)
        return;
    const TextChange change(before.text, after.text);
    m_steps.append({change.from, before.text.sliced(change.from, change.oldEnd - change.from),
                    after.text.sliced(change.from, change.newEnd - change.from), before.anchor,
                    before.caret, after.caret});
    if (m_steps.size() > kMaxSteps)
        m_steps.removeFirst();
    m_done = m_steps.size();
}

EditHistory::State EditHistory::undo(QString text)
{
    const Step &step = m_steps[--m_done];
    return {text.replace(step.position, step.inserted.size(), step.removed), step.anchorBefore,
            step.caretBefore};
}

EditHistory::State EditHistory::redo(QString text)
{
    const Step &step = m_steps[m_done++];
    return {text.replace(step.position, step.removed.size(), step.inserted), step.caretAfter,
            step.caretAfter};
}

} // namespace tactus
