#include <tactus/events/event_system.h>

#include <tactus/core/logging.h>
#include <tactus/events/focus.h>
#include <tactus/events/handlers.h>
#include <tactus/events/standard_input_module.h>
#include <tactus/events/tap_guards.h>
#include <tactus/scene/node_private.h>
#include <tactus/scene/secret_entry.h>

namespace tactus {
namespace {

void logDelivery(const Node &node, EventType type, const Event &event)
{
    // Positions and keys are left out, because the log must not give away a PIN.
    const int id = carriesPointer(type) ? static_cast<const PointerEvent &>(event).id : 0;
    qCDebug(logEvents).noquote() << nameOf(type) << &node
                                 << (carriesPointer(type) ? u'#' + QString::number(id) : QString());
}

void findFrontScope(const Node &parent, Node *&front)
{
    for (Node *child : parent.allChildNodes()) {
        if (!child->isActive())
            continue;
        if (child->group().containsNavigation)
            front = child;
        findFrontScope(*child, front);
    }
}

bool isClearBackdrop(const Hit &hit)
{
    const FocusScope *scope = FocusScope::of(*hit.node);
    return scope && scope->isClearBackdrop();
}

} // namespace

EventSystem::EventSystem(Scene &scene)
    : m_scene(scene),
      m_focus(std::make_unique<Focus>(*this)),
      m_tapGuards(std::make_unique<TapGuards>(scene.clock()))
{
    scene.setRouter(this);
    for (Node *node : scene.root().childNodes()) {
        if (auto *canvas = qobject_cast<Canvas *>(node))
            onCanvasAdded(*canvas);
    }
    addModule<StandardInputModule>();
}

EventSystem::~EventSystem()
{
    m_scene.setRouter(nullptr);
}

EventSystem *EventSystem::of(const Node &node)
{
    return node.scene() ? static_cast<EventSystem *>(node.scene()->router()) : nullptr;
}

template <typename Step>
void EventSystem::runBusy(Step step)
{
    const CallScope scope;
    const auto attempt = [this](auto &&part) {
        m_isBusy = true;
        try {
            part();
        } catch (const Interrupted &) {
            // Nothing is left to do. The updates in the nested event loop have finished this one's
            // work.
        } catch (...) {
            logCurrentException("An input module");
        }
    };
    attempt(step);
    attempt([this] {
        if (m_activeModule)
            m_activeModule->cancelPendingPointers();
        if (!m_isEnabled)
            deactivateModule();
    });
    m_isBusy = false;
}

EventSystem::UpdateResult EventSystem::update()
{
    if (!m_isEnabled || m_isBusy)
        return UpdateResult::Ignored;

    UpdateResult result = UpdateResult::Ignored;
    runBusy([&] {
        for (const auto &module : m_modules)
            module->tick();
        if (InputModule *picked = pickModule(); picked != m_activeModule) {
            result = UpdateResult::SwitchedModule;
            deactivateModule();
            m_activeModule = picked;
            if (picked)
                picked->onActivated();
            if (picked && m_isFocused && !selected())
                select(m_firstSelected);
        } else if (picked && m_isFocused) {
            result = UpdateResult::Processed;
            picked->process();
        }
    });
    return result;
}

void EventSystem::pressKey(const KeyEvent &event)
{
    runBusy([&] { m_focus->pressKey(event); });
}

void EventSystem::interrupt()
{
    if (!m_isBusy)
        return;
    ++m_interruptionCount;
    m_focus->afterUpdate();
    runBusy([this] {
        if (m_activeModule)
            m_activeModule->finishInterruptedUpdate();
    });
}

bool EventSystem::hasPendingCancels() const
{
    return m_activeModule
        && std::ranges::any_of(m_activeModule->pointers(), &Pointer::isCancelPending);
}

InputModule &EventSystem::prependModule(std::unique_ptr<InputModule> module)
{
    return **m_modules.insert(m_modules.begin(), std::move(module));
}

InputModule *EventSystem::pickModule() const
{
    InputModule *firstSupported = nullptr;
    for (const auto &module : m_modules) {
        if (!module->isSupported())
            continue;
        if (module->wantsActivation())
            return module.get();
        if (!firstSupported)
            firstSupported = module.get();
    }
    return firstSupported;
}

void EventSystem::deactivateModule()
{
    if (!m_activeModule)
        return;
    for (const auto &pointer : m_activeModule->pointers())
        pointer->cancelLater();
    m_activeModule->cancelPendingPointers();
    std::exchange(m_activeModule, nullptr)->onDeactivated();
    select(nullptr);
}

template <typename Predicate>
void EventSystem::cancelPointersIf(Predicate predicate)
{
    if (!m_activeModule)
        return;
    for (const auto &pointer : m_activeModule->pointers()) {
        if (predicate(*pointer))
            pointer->cancelLater();
    }
    if (m_isBusy)
        return;
    const CallScope scope;
    runBusy([] {});
    if (m_owesUpdate)
        emit updateNeeded();
}

void EventSystem::setEnabled(bool enabled)
{
    if (!checkThread(*this) || std::exchange(m_isEnabled, enabled) == enabled)
        return;
    if (enabled)
        emit updateNeeded();
    else
        cancelPointersIf([](const Pointer &) { return true; });
}

void EventSystem::setFocused(bool focused)
{
    if (std::exchange(m_isFocused, focused) != focused && !focused)
        cancelPointersIf([](const Pointer &) { return true; });
}

void EventSystem::cancelPointers(const Node &root)
{
    cancelPointersIf([&](const Pointer &pointer) { return pointer.involves(root); });
}

void EventSystem::cancelOrdinaryPointers(const Node &root)
{
    cancelPointersIf([&](const Pointer &pointer) {
        const PointerEvent &data = pointer.data();
        const Node *held = data.dragging ? data.dragTarget : data.pressTarget;
        return pointer.involves(root) && !(held && held->nearestGroupWith(&Group::alwaysAvailable));
    });
}

void EventSystem::guardTaps(const Node &root, Duration atLeast)
{
    m_tapGuards->add(root, {}, std::max(atLeast, kTapGuardTime));
}

void EventSystem::guardTaps(const QRectF &area)
{
    m_tapGuards->add(m_scene.root(), area, kTapGuardTime);
}

bool EventSystem::isGuarded(const Node &node, std::optional<QPointF> point) const
{
    for (const Node *above = &node; above; above = above->parentNode()) {
        if (NodePrivate::of(*above).isRunningAction)
            return true;
    }
    return m_tapGuards->covers(node, point);
}

bool EventSystem::isHeld(const Node &node) const
{
    const auto holds = [&](const auto &pointer) {
        const PointerEvent &data = pointer->data();
        return pointer->isPressed()
            && (data.pressTarget == &node || (data.dragging && data.dragTarget == &node));
    };
    return m_activeModule && std::ranges::any_of(m_activeModule->pointers(), holds);
}

const PointerEvent *EventSystem::pointer(int id) const
{
    const Pointer *found = m_activeModule ? m_activeModule->findPointer(id) : nullptr;
    return found ? &found->data() : nullptr;
}

bool EventSystem::isPointerOverNode(int id) const
{
    const PointerEvent *data = pointer(id);
    return data && data->hit.node && data->hit.node->isActive();
}

void EventSystem::onCanvasAdded(Canvas &canvas)
{
    addRaycaster(*new CanvasRaycaster(canvas));
}

void EventSystem::onNodesDeactivated()
{
    m_tapGuards->dropExpired();
    if (m_activeModule) {
        for (const auto &pointer : m_activeModule->pointers())
            pointer->dropInactiveNodes();
    }
}

void EventSystem::addRaycaster(Raycaster &raycaster)
{
    m_raycasters.emplace_back(&raycaster);
}

void EventSystem::gatherHits(QPointF point)
{
    m_scene.sync();
    m_hits.clear();
    std::erase(m_raycasters, nullptr);
    for (int index = 0; index < std::ssize(m_raycasters); ++index) {
        const QPointer<Raycaster> raycaster = m_raycasters[index];
        auto arrival = int(m_hits.size());
        if (raycaster)
            callGuarded("A raycaster", [&] { raycaster->raycast(point, m_hits); });
        for (; arrival < std::ssize(m_hits); ++arrival) {
            m_hits[arrival].raycaster = raycaster;
            m_hits[arrival].raycasterIndex = index;
            m_hits[arrival].arrival = arrival;
        }
    }
    std::erase_if(m_hits, [](const Hit &hit) { return !hit.node || !hit.node->isActive(); });
}

std::vector<Hit> EventSystem::raycastAll(QPointF point)
{
    gatherHits(point);
    std::ranges::sort(m_hits, &Hit::isInFrontOf);
    return m_hits;
}

Hit EventSystem::raycast(QPointF point)
{
    gatherHits(point);
    Hit front =
        m_hits.empty() ? Hit() : std::move(*std::ranges::min_element(m_hits, &Hit::isInFrontOf));
    if (front.node && isClearBackdrop(front)) {
        const std::vector<Hit> hits = raycastAll(point);
        const auto behind = std::ranges::find_if_not(hits, isClearBackdrop);
        if (behind != hits.end() && behind->node->nearestGroupWith(&Group::alwaysAvailable))
            front = *behind;
    }
    if (isTracing(false))
        qCDebug(logEvents) << "hit" << front.node.data();
    return front;
}

bool EventSystem::isTracing(bool isFreshInput)
{
    if (!logEvents().isDebugEnabled())
        return false;
    m_tracesNothing = isEnteringSecret(m_scene) || (m_tracesNothing && !isFreshInput);
    return !m_tracesNothing;
}

Node *EventSystem::selected() const
{
    return m_focus->selected();
}

void EventSystem::select(Node *node)
{
    if (checkThread(*this))
        m_focus->select(node);
}

EventSystem::Highlights EventSystem::highlights() const
{
    return m_focus->highlights();
}

void EventSystem::setHighlights(Highlights highlights)
{
    m_focus->setHighlights(highlights);
}

Node &EventSystem::frontScope() const
{
    Node *front = &m_scene.root();
    findFrontScope(m_scene.root(), front);
    return *front;
}

bool EventSystem::send(Node *node, EventType type, Event &event)
{
    const quint32 bit = maskOf(type);
    if (!node || !(node->handlerMask() & bit) || !node->isActive() || node->scene() != &m_scene)
        return false;
    if (isTracing(bit & maskOf(EventType::Down, EventType::Move)))
        logDelivery(*node, type, event);
    const CallScope scope;
    emit delivering(node, type, event);
    // If a handler ran a nested event loop, the event is now stale. The remaining handlers get it
    // only if it ends a press, hover, drag or selection.
    const quint32 interruptions = m_interruptionCount;
    const bool isClosing =
        bit & maskOf(EventType::Up, EventType::Exit, EventType::EndDrag, EventType::Deselect);
    NodePrivate::of(*node).forEachHandler([&](HandlerSlot &slot) {
        if (slot.mask() & bit && (isClosing || m_interruptionCount == interruptions))
            callGuarded("A handler", [&] { static_cast<Handler &>(slot).deliver(type, event); });
    });
    return true;
}

Node *EventSystem::nearestHandler(Node *node, EventType type) const
{
    while (node && !(node->isActive() && node->handlerMask() & maskOf(type)))
        node = node->parentNode();
    return node;
}

bool EventSystem::sendToNearest(Node *node, EventType type, Event &event)
{
    return send(nearestHandler(node, type), type, event);
}

} // namespace tactus
