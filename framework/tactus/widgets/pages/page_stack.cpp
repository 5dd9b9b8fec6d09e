#include <tactus/widgets/pages/page_stack.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/pages/tether.h>
#include <tactus/widgets/selectable.h>
#include <tactus/widgets/spare_keys.h>

namespace tactus {

/// What the stack moves, fades and hides, so that the page's own properties stay its own.
class PageStack::Frame : public Node {
public:
    Frame(PageStack &stack, std::unique_ptr<Node> page)
        : m_tether(adopt(std::move(page)), [this, &stack](Tether::Loss) {
              if (isEmpty() && parentNode())
                  stack.m_lossCheck.start({}, [&stack] { stack.dropLostPage(); });
          })
    {
    }

    /// The application has destroyed the page, or moved it away.
    bool isEmpty() const { return childNodes().empty(); }

    QPointer<Node> lastSelected;

private:
    Tether m_tether;
};

PageStack::PageStack(Transition transition)
    : KeyHandler(this),
      m_progress(makeTween([this] { showProgress(); }, Easing::Out)),
      m_transition(transition)
{
    setClips(true);
}

PageStack::~PageStack() = default;

void PageStack::pop()
{
    if (depth() > 1)
        change(1, nullptr);
}

void PageStack::popToFirst()
{
    if (depth() > 1)
        change(depth() - 1, nullptr);
}

PageStack::Frame *PageStack::top() const
{
    const auto found = std::find_if(m_frames.rbegin(), m_frames.rend(),
                                    [](const Frame *frame) { return frame && !frame->isEmpty(); });
    return found == m_frames.rend() ? nullptr : found->data();
}

Node *PageStack::currentPage() const
{
    return top() ? top()->childNodes().front() : nullptr;
}

int PageStack::depth() const
{
    return int(std::ranges::count_if(
        m_frames, [](const Frame *frame) { return frame && !frame->isEmpty(); }));
}

void PageStack::change(int dropped, std::unique_ptr<Node> page)
{
    const bool wasOnScreen = isActive() && !isNewlyShown() && !m_frames.empty();
    const bool goesBack = !page;
    EventSystem *events = EventSystem::of(*this);
    Frame *from = top();
    if (from && events && from->contains(events->selected()))
        from->lastSelected = events->selected();

    std::erase_if(m_frames, [](const Frame *frame) { return !frame || frame->isEmpty(); });
    m_frames.resize(size_t(std::max(0, depth() - dropped)));
    if (page)
        m_frames.emplace_back(&add<Frame>({.visible = false}, *this, std::move(page)));
    if (wasOnScreen)
        m_guard.raise(style("pages").transition, [this] { moveSelectionIn(); });
    startTransition(wasOnScreen && from && from->isVisible() ? from : nullptr, goesBack);

    // From here on the application's code runs, and may change the page again.
    const QPointer<PageStack> alive(this);
    if (events)
        events->cancelPointers(*this);
    if (alive)
        tidy();
    if (alive && wasOnScreen)
        moveSelectionIn();
    if (alive)
        emit currentPageChanged(currentPage());
}

void PageStack::dropLostPage()
{
    if (!m_frames.empty() && m_frames.back() != top())
        change(0, nullptr);
}

void PageStack::startTransition(Frame *from, bool goesBack)
{
    const Duration time = style("pages").transition;
    const bool moves = from && m_transition != Transition::None && time > Duration();
    const bool turnsRound = m_leaving && m_leaving == top();
    const qreal start = turnsRound ? 1 - m_progress.value() : 0;
    m_leaving = moves ? from : nullptr;
    m_isFading = m_transition == Transition::Fade;
    m_isGoingBack = goesBack;
    m_progress.reset(moves ? start : 1);
    if (moves)
        m_progress.runTo(1, time, [this] { endTransition(); });
    showProgress();
    rearrange();
}

void PageStack::endTransition()
{
    startTransition(nullptr, false);
    tidy();
}

void PageStack::showProgress()
{
    const qreal progress = m_progress.value();
    const bool fades = m_leaving && m_isFading;
    // One after the other: shapes fade one by one, and two pages at once would be a muddle.
    if (m_leaving)
        m_leaving->setOpacity(fades ? 1 - 2 * progress : 1);
    if (Frame *current = top())
        current->setOpacity(fades ? 2 * progress - 1 : 1);

    const bool comesFromLeft = m_isGoingBack != (layoutDirection() == Qt::RightToLeft);
    const qreal rest = m_leaving && !fades ? (1 - progress) * rect().width() : 0;
    setContentOffset({comesFromLeft ? rest : -rest, 0});
}

void PageStack::arrange()
{
    const qreal aside = m_isFading ? 0 : rect().width() * (m_isGoingBack ? 1 : -1);
    for (Node *child : childNodes()) {
        if (child->isInFlow())
            place(*child, rect().translated(child == m_leaving ? aside : 0, 0));
    }
    showProgress();
}

void PageStack::tidy()
{
    const QPointer<PageStack> alive(this);
    const std::vector<QPointer<Node>> children(childNodes().begin(), childNodes().end());
    for (const QPointer<Node> &child : children) {
        auto *frame = dynamic_cast<Frame *>(child.data());
        if (!alive || !frame)
            continue;
        if (frame == m_leaving || std::ranges::count(m_frames, QPointer(frame)) > 0)
            frame->setVisible(frame == m_leaving || frame == top());
        else
            frame->destroy();
    }
}

void PageStack::moveSelectionIn()
{
    EventSystem *events = EventSystem::of(*this);
    const Frame *current = top();
    if (!events || !current || current->contains(events->selected()))
        return;
    Node *next = current->lastSelected && current->lastSelected->isActive()
        ? current->lastSelected.data()
        : nullptr;
    // A finger has no use for a selection, and one on a text field would bring up the keyboard.
    if (!next && events->cues().selection) {
        const std::vector<Selectable *> widgets = navigableWidgets(*current);
        next = widgets.empty() ? nullptr : widgets.front();
    }
    const Node *selected = events->selected();
    const bool isBusyElsewhere = selected && selected->isActive() && !contains(selected);
    if (!isBusyElsewhere || (next && events->cues().selection))
        events->select(next);
}

void PageStack::onActivated()
{
    // A touch may have left nothing selected. The innermost stack that can go back does.
    m_spareKeys = std::make_unique<SpareKeys>(*this, [this](KeyEvent &event) {
        if (isCancelKey(event.key)
            && std::ranges::none_of(findChildren<PageStack *>(), &PageStack::canEscape))
            onKey(event);
    });
    dropLostPage();
}

void PageStack::onDeactivated()
{
    m_spareKeys.reset();
    m_guard.lower();
    endTransition();
}

bool PageStack::canEscape() const
{
    return m_escapeGoesBack && isActive() && depth() > 1 && groupsAllow(&Group::interactable)
        && EventSystem::of(*this)->isNavigationEnabled();
}

void PageStack::onKey(KeyEvent &event)
{
    const bool goesBack = isCancelKey(event.key) && !event.isRepeat && canEscape();
    event.used = goesBack || (m_guard.isUp() && isSubmitKey(event.key));
    if (goesBack)
        pop();
}

} // namespace tactus
