#pragma once

#include <tactus/core/export.h>
#include <tactus/events/focus_scope.h>
#include <tactus/events/handlers.h>
#include <tactus/scene/frame_task.h>
#include <tactus/widgets/pages/overlay.h>

namespace tactus {

/// The base class of Dialog, Sheet and Popup: an overlay that fills its canvas and
/// blocks input to everything behind it. The modal that was opened last is in front.
///
/// Opening a modal cancels every press. Taps and Enter are ignored briefly after it opens and after
/// it closes, so that the second half of a double tap hits nothing. The selection is trapped inside
/// it, and is restored when it closes. Controls that are marked as always available are exempt from
/// these rules.
class TACTUS_EXPORT Modal : public Overlay,
                            private ClickHandler,
                            private KeyHandler,
                            private FocusScope {
    Q_OBJECT

public:
    static constexpr int kCanvasOrder = 100;

    /// Returns false as soon as the modal starts to close, even while it is still on screen.
    bool isOpen() const { return m_isOpen; }
    /// Emits `closed`, and destroys the modal after its closing animation. It does nothing if the
    /// modal is already closing.
    void close() { closeThen({}); }

    /// Whether the user can dismiss the modal with Escape, a tap outside it, or a drag. This is
    /// true by default.
    bool isDismissible() const { return m_isDismissible; }
    void setDismissible(bool dismissible);

signals:
    /// Emitted when the user closes the modal without answering.
    void dismissed();
    /// Emitted exactly once, however the modal closes, and after `dismissed` or any answer.
    void closed();

protected:
    /// `backdrop` is the theme part that covers the page. Its transition time sets the length of
    /// the opening and closing animations.
    explicit Modal(Part backdrop);

    /// Closes the modal, calls `report`, and then emits `closed`. It does none of this if the modal
    /// is already closing.
    void closeThen(const std::function<void()> &report);
    /// Closes the modal and emits `dismissed`, provided that it is dismissible.
    void dismiss();

    /// How far the modal has opened, from 0 (out of sight) to 1 (fully open).
    qreal openness() const { return m_openness.value(); }
    /// Stops any animation and sets the openness to `amount`. Use it to follow a dragging finger.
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
