#pragma once

#include <tactus/events/input_module.h>
#include <tactus/events/input_source.h>
#include <tactus/scene/scene.h>

namespace tactus {

/// Routes input to the nodes of one scene. It holds the selection and the settings, and leaves
/// the work to an input module and to raycasters. docs/events.md has the rules.
///
/// Every function but `update()` may be called from a handler.
class EventSystem final : public QObject, private Scene::Router {
    Q_OBJECT

public:
    enum class UpdateResult : quint8 {
        Processed,
        SwitchedModule, ///< The input was not read. Update again to have it count.
        Ignored, ///< Disabled, unfocused, without a module, or called from a handler.
    };

    /// Which states widgets show. A window clears these while they would mislead.
    struct Cues {
        bool selection = true;
        bool hover = true;

        bool operator==(const Cues &) const = default;
    };

    /// Starts with a StandardInputModule. `scene` has to outlive it.
    explicit EventSystem(Scene &scene);
    ~EventSystem() override;

    /// Null for a node outside a scene.
    static EventSystem *of(const Node &node);

    Scene &scene() const { return m_scene; }
    Duration now() const { return m_scene.clock().now(); }

    // Input

    InputSource &input() const { return *m_input; }
    /// `source` has to outlive its use. Null returns to the event system's own.
    void setInputSource(InputSource *source) { m_input = source ? source : &m_ownInput; }

    /// Puts a new `T(*this, arguments...)` ahead of the other modules. An update picks the first
    /// that is supported and wants to be active, or else the first that is supported.
    template <std::derived_from<InputModule> T, typename... Arguments>
    T &addModule(Arguments &&...arguments)
    {
        auto module = std::make_unique<T>(*this, std::forward<Arguments>(arguments)...);
        return static_cast<T &>(**m_modules.insert(m_modules.begin(), std::move(module)));
    }
    InputModule *activeModule() const { return m_activeModule; }

    UpdateResult update();

    /// Disabling cancels all pointers and clears the selection.
    bool isEnabled() const { return m_isEnabled; }
    void setEnabled(bool enabled);
    /// Losing focus cancels all pointers.
    bool isFocused() const { return m_isFocused; }
    void setFocused(bool focused);
    bool isListening() const { return m_isEnabled && m_isFocused; }

    // Pointers

    /// Null unless the active module has that pointer.
    const PointerEvent *pointer(int id) const;
    bool isPointerOverNode(int id) const;
    /// Cancels the presses and drags that `root` or a node below has a claim on. From a handler,
    /// they can do nothing more, and are told so when the update ends.
    void cancelPointers(const Node &root);

    Length dragThreshold() const { return m_dragThreshold; }
    void setDragThreshold(Length threshold) { m_dragThreshold = threshold; }
    qreal dragThresholdInPixels() const { return m_scene.styleSheet().pixels(m_dragThreshold); }

    /// If false, only the nearest node with a hover handler is hovered, and not its ancestors.
    bool hoversToParents() const { return m_hoversToParents; }
    void setHoversToParents(bool hovers) { m_hoversToParents = hovers; }

    // Raycasts

    /// Until the raycaster is destroyed.
    void addRaycaster(Raycaster &raycaster) { m_raycasters.emplace_back(&raycaster); }
    /// The active nodes under a point of the scene, frontmost first.
    std::vector<Hit> raycastAll(QPointF point);
    /// The frontmost, if any.
    Hit raycast(QPointF point);

    // Selection

    Node *selected() const { return m_selected; }
    /// Ignored from within a Select or Deselect handler.
    void select(Node *node);
    /// Selected whenever a module becomes active.
    void setFirstSelected(Node *node) { m_firstSelected = node; }

    /// Whether keys move, submit and cancel.
    bool isNavigationEnabled() const { return m_isNavigationEnabled; }
    void setNavigationEnabled(bool enabled) { m_isNavigationEnabled = enabled; }

    Cues cues() const { return m_cues; }
    void setCues(Cues cues);

    // Delivery

    /// Delivers to the node's handlers, if it is active and has any for `type`. `event` must be
    /// of the kind that goes with `type`.
    bool send(Node *node, EventType type, Event &event);
    /// The first active node with a handler for `type`, from `node` upwards.
    Node *nearestHandler(Node *node, EventType type) const;
    bool sendToNearest(Node *node, EventType type, Event &event);
    bool acceptsDrag(Node &node, const PointerEvent &event) const;

signals:
    /// Just before the node's handlers run.
    void delivering(tactus::Node *node, tactus::EventType type, const tactus::Event &event);
    void selectionChanged(tactus::Node *selected);
    void cuesChanged();
    /// The system was enabled, and its next update will go on activating a module.
    void updateNeeded();

private:
    void onCanvasAdded(Canvas &canvas) override;
    void onNodesDeactivated() override;

    InputModule *pickModule() const;
    void deactivateModule();
    void doomAllPointers();
    /// Carries out the cancelling that had to wait for a step to end.
    void settle();
    void gatherHits(QPointF point);
    /// The trace is silent from the start of a secret until fresh input after it, since a pointer
    /// may still rest on the last key.
    bool isTracing(bool isFreshInput);

    Scene &m_scene;
    InputSource m_ownInput;
    InputSource *m_input = &m_ownInput;
    std::vector<std::unique_ptr<InputModule>> m_modules;
    InputModule *m_activeModule = nullptr;
    std::vector<QPointer<Raycaster>> m_raycasters;
    std::vector<Hit> m_hits;
    QPointer<Node> m_selected;
    QPointer<Node> m_firstSelected;
    Length m_dragThreshold = (2.5_mm).atLeast(10);
    Cues m_cues;
    bool m_isEnabled = true;
    bool m_isFocused = true;
    bool m_isNavigationEnabled = true;
    bool m_hoversToParents = true;
    bool m_isSelecting = false;
    bool m_isBusy = false;
    bool m_tracesNothing = false;
};

} // namespace tactus
