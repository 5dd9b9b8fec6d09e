#include <tactus/widgets/pages/page_stack.h>

#include <tactus/events/event_system.h>

namespace tactus {

/// A wrapper around one page. The stack moves, fades and hides the wrapper, so it never has to
/// change the page's own properties.
class PageStack::Frame : public Node, public FocusScope {
public:
    Frame(PageStack &stack, std::unique_ptr<Node> page) : FocusScope(this)
    {
        setHitTarget(false);
        connect(&adopt(std::move(page)), &Node::activeChanged, this, [this, &stack] {
            if (isEmpty() && isActive())
                stack.m_lossCheck.schedule([&stack] { stack.dropLostPage(); });
        });
    }

    /// Whether the application has removed the page, or moved it elsewhere.
    bool isEmpty() const { return childNodes().empty(); }

    using FocusScope::enterScope;
    using FocusScope::rememberSelection;
};

PageStack::PageStack(Transition transition)
    : KeyHandler(this),
      FocusScope(this),
      m_progress(makeTween([this] { showProgress(); }, Easing::OutCubic)),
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
    if (!checkThread())
        return;
    const bool wasOnScreen = isActive() && !isNewlyShown() && !m_frames.empty();
    const bool goesBack = !page;
    EventSystem *events = EventSystem::of(*this);
    Frame *from = top();
    if (from)
        from->rememberSelection();

    std::erase_if(m_frames, [](const Frame *frame) { return !frame || frame->isEmpty(); });
    m_frames.resize(size_t(std::max(0, depth() - dropped)));
    if (page)
        m_frames.emplace_back(&addPart<Frame>({.visible = false}, *this, std::move(page)));
    if (wasOnScreen && events) {
        events->guardTaps(*this, style("pages").transition);
        // A list makes its rows only during layout, so try to place the selection again after that.
        m_firstSelection.schedule([this] { moveSelectionIn(); });
    }
    startTransition(wasOnScreen && from && from->isVisible() ? from : nullptr, goesBack);

    // From here on the application's code runs, and may change the page again.
    if (events)
        events->cancelOrdinaryPointers(*this);
    tidy();
    if (wasOnScreen)
        moveSelectionIn();
    TACTUS_EMIT(currentPageChanged(currentPage()));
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
    // The old page fades out before the new one fades in. Opacity applies to each shape separately,
    // so a cross-fade would show a jumble of both pages.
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
    for (Node *child : allChildNodes()) {
        if (child->isInFlow())
            place(*child, rect().translated(child == m_leaving ? aside : 0, 0));
    }
    showProgress();
}

void PageStack::tidy()
{
    for (Node *child : std::vector(allChildNodes().begin(), allChildNodes().end())) {
        auto *frame = dynamic_cast<Frame *>(child);
        if (!frame)
            continue;
        if (frame == m_leaving || std::ranges::count(m_frames, QPointer(frame)) > 0)
            frame->setVisible(frame == m_leaving || frame == top());
        else
            destroyPart(*frame);
    }
}

void PageStack::moveSelectionIn()
{
    if (Frame *current = top())
        current->enterScope();
}

bool PageStack::canEscape() const
{
    return m_escapeGoesBack && isActive() && depth() > 1 && groupsAllow(&Group::interactable)
        && EventSystem::of(*this)->isNavigationEnabled();
}

void PageStack::onKey(KeyEvent &event)
{
    const bool goesBack = isCancelKey(event.key) && !event.isRepeat && canEscape();
    if (goesBack) {
        event.use();
        pop();
    }
}

} // namespace tactus
