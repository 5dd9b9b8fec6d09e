#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/frame_task.h>
#include <tactus/widgets/selectable.h>

namespace tactus {

class Button;
class Swipe;

/// Shows one slide at a time, above a row of dots. Any node can be a slide, and the first follows
/// the last. The user turns it with a swipe, the left and right keys, or its two arrow buttons.
///
/// With an interval it turns by itself, and has no buttons. It takes no taps, so on an attract
/// screen a tap still begins the visit.
class TACTUS_EXPORT Carousel : public Selectable {
    Q_OBJECT
    Q_PROPERTY(int currentIndex READ currentIndex WRITE setCurrentIndex NOTIFY currentChanged)

public:
    /// Pass an interval to make it turn by itself.
    explicit Carousel(Duration interval = {});

    /// Makes a `T` from `arguments`, and appends it as a slide. The carousel shows and hides its
    /// slides. To remove one, destroy it.
    template <std::derived_from<Node> T, typename... Arguments>
    T &addSlide(Arguments &&...arguments)
    {
        T &added = m_track.add<T>({.visible = false}, std::forward<Arguments>(arguments)...);
        onSlidesChanged();
        return added;
    }
    /// Destroys all slides.
    void clear();
    int count() const { return int(m_track.childNodes().size()); }
    /// Returns the slide at `index`, or null if there is none.
    Node *slide(int index) const;

    /// Returns the index of the slide that is shown, or -1 if there are no slides.
    int currentIndex() const;
    /// Turns to a slide. An index that is out of range is ignored.
    void setCurrentIndex(int index);
    void bindCurrentIndex(Source<int> source);
    void next() { turnBy(1); }
    void previous() { turnBy(-1); }

    Duration interval() const { return m_interval; }
    /// Sets how long each slide stays. Zero stops the turning. It also waits while the carousel is
    /// hidden, disabled or pressed, while keys have selected it or something on it, and while a
    /// field on it is being edited.
    void setInterval(Duration interval);

    bool perform(Semantics::Action action) override;

signals:
    /// Emitted when another slide becomes current, as it starts to move in, or the index changes.
    void currentChanged(int index);
    /// Emitted after `currentChanged` if the user made the change.
    void chosen(int index);

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    void arrange() override;
    Semantics describe() const override;

    void onDeactivated() override;
    void onContextChanged() override;
    void onEnter(PointerEvent &event) override;
    void onExit(PointerEvent &event) override;
    void onMove(MoveEvent &event) override;

private:
    class Track;

    /// Returns the slide that is `step` places from the current one, going round at the ends.
    Node *neighbour(int step) const;
    /// Returns 1 if the next slide lies to the right, and -1 if it lies to the left.
    int forward() const { return layoutDirection() == Qt::RightToLeft ? -1 : 1; }
    QRectF footer() const;
    qreal footerHeight() const;
    bool isInUse() const;

    void onSlidesChanged();
    void turnBy(int step);
    void choose(int step);
    /// Brings in `slide` from the side that `step` names, or at once if that is zero.
    void turnTo(Node *slide, int step);
    void followFinger(qreal travel);
    void settle();
    void showShift();
    void setBeside(Node *slide);
    void restartInterval();

    Node &m_track;
    Swipe &m_swipe;
    std::array<Button *, 2> m_arrows{};
    QPointer<Node> m_current;
    QPointer<Node> m_beside; ///< The slide that is partly in view while the current one is shifted.
    /// How far the current slide is from its place, in widths. A slide that comes next starts at 1.
    Tween m_shift = makeTween([this] { showShift(); }, Easing::OutCubic);
    std::optional<qreal> m_shiftAtGrab;
    Timer m_turning = makeTimer();
    FrameTask m_afterLayout{*this, Phase::AfterLayout};
    QVarLengthArray<int, 4> m_pointersOver;
    Duration m_interval{};
    int m_reportedIndex = -1;
};

} // namespace tactus
