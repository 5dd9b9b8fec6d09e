#pragma once

#include <tactus/core/export.h>
#include <tactus/events/focus_scope.h>
#include <tactus/events/handlers.h>
#include <tactus/scene/frame_task.h>

namespace tactus {

/// Shows the top one of a pile of pages. Any node is a page; those beneath are hidden, and keep
/// their state.
///
/// A change counts at once, and may be made from any handler, during a transition too. It cancels
/// the presses on the stack. No page then takes a tap or Enter until the transition is over and
/// the time of a double tap has passed.
class TACTUS_EXPORT PageStack : public Node, private KeyHandler, private FocusScope {
    Q_OBJECT

public:
    enum class Transition : quint8 { Slide, Fade, None };

    explicit PageStack(Transition transition = Transition::Slide);
    ~PageStack() override;

    /// Covers the current page with a `T`, made as by `add`.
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

    /// The same, and destroys the current page.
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

    /// Null while there is none.
    Node *currentPage() const;
    int depth() const;
    /// Whether two pages are on screen.
    bool isInTransition() const { return m_progress.isRunning(); }

    /// For the changes from now on.
    void setTransition(Transition transition) { m_transition = transition; }
    /// Whether Escape pops, as it does unless this is cleared.
    void setEscapeGoesBack(bool goesBack) { m_escapeGoesBack = goesBack; }

signals:
    /// As the transition starts.
    void currentPageChanged(tactus::Node *page);

protected:
    void arrange() override;
    void onActivated() override { dropLostPage(); }
    void onDeactivated() override { endTransition(); }

private:
    class Frame;

    /// Takes `dropped` pages off, and then adds `page`, if there is one.
    void change(int dropped, std::unique_ptr<Node> page);
    void startTransition(Frame *from, bool goesBack);
    void endTransition();
    void showProgress();
    /// Hides or destroys each frame that should not show.
    void tidy();
    void dropLostPage();
    void moveSelectionIn();
    Frame *top() const;

    bool canEscape() const;
    void onKey(KeyEvent &event) override;
    /// A touch may have left nothing selected, and Escape has to go back even so.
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
