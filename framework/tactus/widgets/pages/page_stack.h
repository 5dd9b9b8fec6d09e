#pragma once

#include <tactus/core/export.h>
#include <tactus/events/focus_scope.h>
#include <tactus/events/handlers.h>
#include <tactus/scene/frame_task.h>

namespace tactus {

/// A stack of pages, of which only the top one is shown. Any node can be a page. The pages beneath
/// are hidden, and keep their state.
///
/// A push, pop or replace takes effect at once, and is safe from any handler, even during a
/// transition. It cancels all presses on the stack. Taps and Enter are then ignored until both the
/// transition and the double-tap time are over, so that a double tap cannot hit the new page.
class TACTUS_EXPORT PageStack : public Node, private KeyHandler, private FocusScope {
    Q_OBJECT

public:
    enum class Transition : quint8 { Slide, Fade, None };

    explicit PageStack(Transition transition = Transition::Slide);
    ~PageStack() override;

    /// Makes a `T` as `add` would, and shows it on top of the current page.
    template <std::derived_from<Node> T, typename... Arguments>
    T &push(const Props &props, Arguments &&...arguments)
    {
        auto page = std::make_unique<T>(std::forward<Arguments>(arguments)...);
        page->apply(props);
        return push(std::move(page));
    }

    template <std::derived_from<Node> T, NotProps... Arguments>
    T &push(Arguments &&...arguments)
    {
        return push<T>(Props(), std::forward<Arguments>(arguments)...);
    }

    template <std::derived_from<Node> T>
    T &push(std::unique_ptr<T> page)
    {
        T &added = *page;
        change(0, std::move(page));
        return added;
    }

    /// Like `push`, but destroys the current page.
    template <std::derived_from<Node> T, typename... Arguments>
    T &replace(const Props &props, Arguments &&...arguments)
    {
        auto page = std::make_unique<T>(std::forward<Arguments>(arguments)...);
        page->apply(props);
        return replace(std::move(page));
    }

    template <std::derived_from<Node> T, NotProps... Arguments>
    T &replace(Arguments &&...arguments)
    {
        return replace<T>(Props(), std::forward<Arguments>(arguments)...);
    }

    template <std::derived_from<Node> T>
    T &replace(std::unique_ptr<T> page)
    {
        T &added = *page;
        change(1, std::move(page));
        return added;
    }

    /// Destroys the current page and returns to the one beneath. The first page always stays.
    void pop();
    void popToFirst();

    /// Returns the top page, or null if the stack is empty.
    Node *currentPage() const;
    int depth() const;
    /// Whether a transition from one page to another is running.
    bool isInTransition() const { return m_progress.isRunning(); }

    /// Sets the animation for later page changes. A running transition is not affected.
    void setTransition(Transition transition) { assign(m_transition, transition); }
    /// Sets whether Escape pops the current page. It does by default.
    void setEscapeGoesBack(bool goesBack) { assign(m_escapeGoesBack, goesBack); }

signals:
    /// Emitted when the page changes, at the start of the transition.
    void currentPageChanged(tactus::Node *page);

protected:
    void arrange() override;
    void onActivated() override { dropLostPage(); }
    void onDeactivated() override { endTransition(); }

private:
    class Frame;

    /// Removes the top `dropped` pages, and then pushes `page` unless it is null.
    void change(int dropped, std::unique_ptr<Node> page);
    void startTransition(Frame *from, bool goesBack);
    void endTransition();
    void showProgress();
    /// Shows the current and the outgoing frame, hides the others, and destroys those that were
    /// popped.
    void tidy();
    void dropLostPage();
    void moveSelectionIn();
    Frame *top() const;

    bool canEscape() const;
    void onKey(KeyEvent &event) override;
    /// Escape has to go back even if nothing is selected, which is common after a touch.
    void onUnusedKey(KeyEvent &event) override { onKey(event); }

    std::vector<QPointer<Frame>> m_frames;
    QPointer<Frame> m_leaving;
    Tween m_progress;
    FrameTask m_lossCheck{*this, Phase::AfterInput};
    FrameTask m_firstSelection{*this, Phase::AfterLayout};
    Transition m_transition;
    bool m_isFading = false;
    bool m_isGoingBack = false;
    bool m_escapeGoesBack = true;
};

} // namespace tactus
