#pragma once

#include <tactus/core/export.h>
#include <tactus/events/focus_scope.h>
#include <tactus/events/handlers.h>
#include <tactus/scene/frame_task.h>
#include <tactus/widgets/pages/overlay.h>

namespace tactus {

/// An overlay that fills its canvas and holds all input: the base of Dialog, Sheet and the list of
/// a Dropdown. The one that opened last is in front.
///
/// Opening cancels every press. For the length of a double tap after opening, and again after
/// closing, taps and Enter do nothing. The selection cannot go beneath it, and returns afterwards.
/// Only a control that is always available escapes these rules.
class TACTUS_EXPORT Modal : public Overlay,
                            private ClickHandler,
                            private KeyHandler,
                            private FocusScope {
    Q_OBJECT

public:
    static constexpr int kCanvasOrder = 100;

    /// False from the moment that it starts to close.
    bool isOpen() const { return m_isOpen; }
    /// Emits `closed`, and destroys it once it has moved away. Does nothing unless it is open.
    void close() { closeThen({}); }

    /// Whether Escape, a tap beside it or a drag dismisses it, as they do unless this is cleared.
    bool isDismissible() const { return m_isDismissible; }
    void setDismissible(bool dismissible);

signals:
    /// The user left without answering.
    void dismissed();
    /// Once, however it ends, and after any other signal.
    void closed();

protected:
    /// `backdrop` is the part that covers the page, and whose style times opening and closing.
    explicit Modal(Part backdrop);

    /// Closes, calls `report` and emits `closed`; or, unless it is open, does none of them.
    void closeThen(const std::function<void()> &report);
    /// If it is dismissible.
    void dismiss();

    /// From 0, when it is out of sight, to 1.
    qreal openness() const { return m_openness.value(); }
    /// Stops at `amount`, as under a finger.
    void holdOpenness(qreal amount) { m_openness.reset(amount); }
    void openFully();
    /// Moves or fades the content to match `openness()`.
    virtual void showOpenness() { }
    virtual void onDismissibleChanged() { }

    void paint(Painter &painter) const override;
    void onPresented() override;
    void onAbandoned() override;
    void onDeactivated() override;
    void onKey(KeyEvent &event) override;

private:
    void guardTapsBehind(Duration atLeast);

    void onClick(PointerEvent &event) override;
    bool isClearBackdrop() const override;
    int rankAsFirstStop(const Node &control) const override;

    Part m_backdrop;
    Tween m_openness;
    Timer m_departure = makeTimer();
    FrameTask m_firstSelection{*this, Phase::AfterLayout};
    bool m_isOpen = true;
    bool m_isDismissible = true;
};

} // namespace tactus
