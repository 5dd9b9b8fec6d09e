#include <tactus/events/event_system.h>

#include <tactus/core/logging.h>
#include <tactus/events/handlers.h>
#include <tactus/events/standard_input_module.h>
#include <tactus/scene/secret_entry.h>

#include <QScopedValueRollback>

namespace tactus {
namespace {

void logDelivery(const Node &node, EventType type, const Event &event)
{
    // No positions and no keys: the log must not give away a PIN.
    const int id = carriesPointer(type) ? static_cast<const PointerEvent &>(event).id : 0;
    qCDebug(logEvents).noquote() << nameOf(type) << &node
                                 << (carriesPointer(type) ? u'#' + QString::number(id) : QString());
}

} // namespace

EventSystem::EventSystem(Scene &scene) : m_scene(scene)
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

EventSystem::UpdateResult EventSystem::update()
{
    if (!m_isEnabled || m_isBusy)
        return UpdateResult::Ignored;

    UpdateResult result = UpdateResult::Ignored;
    m_isBusy = true;
    callGuarded("An input module", [&] {
        for (const auto &module : m_modules)
            module->tick();
        if (InputModule *picked = pickModule(); picked != m_activeModule) {
            result = UpdateResult::SwitchedModule;
            deactivateModule();
            m_activeModule = picked;
            if (picked)
                picked->onActivated();
            if (picked && m_isFocused && !m_selected)
                select(m_firstSelected);
        } else if (picked && m_isFocused) {
            result = UpdateResult::Processed;
            picked->process();
        }
    });
    m_isBusy = false;
    settle();
    return result;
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
    doomAllPointers();
    m_activeModule->cancelDoomedPointers();
    std::exchange(m_activeModule, nullptr)->onDeactivated();
    select(nullptr);
}

void EventSystem::setEnabled(bool enabled)
{
    if (std::exchange(m_isEnabled, enabled) == enabled)
        return;
    if (enabled) {
        emit updateNeeded();
    } else {
        doomAllPointers();
        settle();
    }
}

void EventSystem::setFocused(bool focused)
{
    if (std::exchange(m_isFocused, focused) != focused && !focused) {
        doomAllPointers();
        settle();
    }
}

void EventSystem::doomAllPointers()
{
    if (m_activeModule) {
        for (const auto &pointer : m_activeModule->pointers())
            pointer->doom();
    }
}

void EventSystem::cancelPointers(const Node &root)
{
    if (!m_activeModule)
        return;
    for (const auto &pointer : m_activeModule->pointers()) {
        if (pointer->involves(root))
            pointer->doom();
    }
    settle();
}

void EventSystem::settle()
{
    if (m_isBusy || !m_activeModule)
        return;
    const QScopedValueRollback busy(m_isBusy, true);
    m_activeModule->cancelDoomedPointers();
    if (!m_isEnabled)
        deactivateModule();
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
    if (m_activeModule) {
        for (const auto &pointer : m_activeModule->pointers())
            pointer->dropInactiveNodes();
    }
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

void EventSystem::select(Node *node)
{
    if (m_isSelecting || node == m_selected)
        return;
    {
        const QScopedValueRollback selecting(m_isSelecting, true);
        const QPointer<Node> next = node;
        Event event;
        send(m_selected, EventType::Deselect, event);
        m_selected = next;
        send(next, EventType::Select, event);
    }
    callGuarded("A receiver of selectionChanged", [this] { emit selectionChanged(m_selected); });
}

void EventSystem::setCues(Cues cues)
{
    if (std::exchange(m_cues, cues) == cues)
        return;
    QVarLengthArray<QPointer<Node>, 16> concerned{m_selected};
    if (const PointerEvent *mouse = pointer(pointerIdOf(PointerButton::Left)))
        concerned.append(mouse->hovered.data(), std::ssize(mouse->hovered));
    for (const QPointer<Node> &node : concerned) {
        if (node)
            node->notifyContextChanged();
    }
    emit cuesChanged();
}

bool EventSystem::send(Node *node, EventType type, Event &event)
{
    const quint32 bit = maskOf(type);
    if (!node || !(node->handlerMask() & bit) || !node->isActive() || node->scene() != &m_scene)
        return false;
    if (isTracing(bit & maskOf(EventType::Down, EventType::Move)))
        logDelivery(*node, type, event);
    emit delivering(node, type, event);
    node->forEachHandler([&](HandlerSlot &slot) {
        if (slot.mask() & bit)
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

bool EventSystem::acceptsDrag(Node &node, const PointerEvent &event) const
{
    bool accepted = false;
    node.forEachHandler([&](HandlerSlot &slot) {
        if (slot.mask() & maskOf(EventType::Drag)) {
            callGuarded("acceptsDrag",
                        [&] { accepted |= static_cast<Handler &>(slot).acceptsDrag(event); });
        }
    });
    return accepted;
}

} // namespace tactus
