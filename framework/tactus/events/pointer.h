#pragma once

#include <tactus/core/export.h>
#include <tactus/events/event.h>

#include <QVarLengthArray>

namespace tactus {

class EventSystem;

/// The previous click, which the next one is compared with to recognise a double click.
struct ClickMemory {
    QPointer<Node> target;
    Duration time{};
    int count = 0;
};

/// One finger or mouse button, which sends the events for what it does. In each update, an input
/// module calls `locate()` and then the steps that apply, such as `press()` or `drag()`.
///
/// A handler can change anything, so a step reads the claims again after each event that it sends.
/// If input arrives while a handler waits in an event loop of its own, the step that sent the event
/// never resumes: it ends with an exception, which the event system catches.
class TACTUS_EXPORT Pointer {
public:
    explicit Pointer(EventSystem &events);

    /// Starts afresh as another pointer. Reusing one saves allocating memory for each touch.
    void reset(int id);

    int id() const { return m_data.id; }
    PointerEvent &data() { return m_data; }
    const PointerEvent &data() const { return m_data; }
    ClickMemory &clickMemory() { return m_clickMemory; }
    /// Whether the pointer was pressed, and has not since been released or cancelled.
    bool isPressed() const { return m_isPressed; }

    /// Sets where the pointer is in this update. It counts as moved unless `delta` is null.
    void locate(QPointF position, QPointF delta, const Hit &hit, Duration time);

    void press(bool isBounce = false);
    void drag();
    void release();
    /// Ends the press, the drag and all hovering, without a Click or a Drop.
    void cancel();
    /// Sends the Up now and prevents the Click, but lets a drag go on.
    void yieldPress();
    void scroll(QPointF notches);

    /// Makes `target` and its ancestors the hovered nodes. With null, no node is hovered.
    void hover(Node *target);
    void exitAll();

    /// Keeps the pointer from doing anything more until its module cancels it. This sends no event,
    /// so it is safe in the middle of any step.
    void cancelLater() { m_isCancelPending = true; }
    bool isCancelPending() const { return m_isCancelPending; }
    /// Whether `root` or a node below it has a claim on the pointer.
    bool involves(const Node &root) const;
    void dropInactiveNodes();

private:
    friend class InputModule;

    using Nodes = QVarLengthArray<Node *, 16>;

    /// How far the current step has got. This says what is left to do if the step is interrupted.
    enum class Progress : quint8 { Idle, BeforeDown, InDown, InBeginDrag, Releasing };

    /// Does what the interrupted step can no longer do, or else cancels the pointer.
    void finishInterruptedStep();
    /// Runs code that calls handlers, and abandons the current step if they were interrupted.
    template <typename Call>
    void callHandlers(Call call);
    void send(Node *node, EventType type);
    void takeClaims();
    void finishYielding();
    Node *nearest(EventType type) const;
    Node *claimable(EventType type) const;
    void countClick(Node *target);
    void beginDrag();
    void dropClaims();

    Nodes hoverChain(Node *target) const;
    Nodes hoveredInnermostFirst(const Nodes &except) const;
    bool isHovered(const Node *node) const;
    bool unlist(const Node *node);
    void leave(Node *node, bool fully);

    EventSystem &m_events;
    PointerEvent m_data;
    ClickMemory m_clickMemory;
    // While Down is being sent, the hit and its ancestors are watched. One that is deactivated
    // meanwhile is lost, and gets no claim even if it is shown again.
    Nodes m_watched;
    Nodes m_lost;
    QPointer<Node> m_downTarget;
    int m_runningHandlers = 0;
    Progress m_progress = Progress::Idle;
    bool m_isPressed = false;
    bool m_isCancelPending = false;
    bool m_hasDownTarget = false;
    bool m_pretendsToDrag = false;
    bool m_hasSentUp = false;
    bool m_hasSentEndDrag = false;
};

} // namespace tactus
