#pragma once

#include <tactus/core/export.h>
#include <tactus/events/input_module.h>
#include <tactus/events/input_source.h>
#include <tactus/scene/scene.h>

namespace tactus {

class Focus;
class TapGuards;

/// Routes input to the nodes of one scene. An input module turns the input into events, and
/// raycasters find the nodes that get them. docs/events.md has the rules.
///
/// A handler may call every function but `update()`.
class TACTUS_EXPORT EventSystem final : public QObject, private Scene::Router {
    Q_OBJECT

public:
    enum class UpdateResult : quint8 {
        Processed,
        /// The active module changed, and the input was not read. Call `update()` again.
        SwitchedModule,
        Ignored, ///< The system is disabled, unfocused or already busy, or it has no module.
    };

    /// Whether widgets show that they are selected or hovered. A window turns these off while a
    /// finger is in use, so that a button does not stay lit after a tap.
    struct Highlights {
        bool selection = true;
        bool hover = true;

        bool operator==(const Highlights &) const = default;
    };

    /// How long taps are ignored after the screen changes, which covers the second half of a double
    /// tap. It depends on how fast fingers move, so neither the theme nor reduced motion shortens
    /// it.
    static constexpr Duration kTapGuardTime = 350ms;

    /// The system starts with a StandardInputModule. `scene` must outlive it.
    explicit EventSystem(Scene &scene);
    ~EventSystem() override;

    /// Returns null for a node that is in no scene.
    static EventSystem *of(const Node &node);

    Scene &scene() const { return m_scene; }
    Duration now() const { return m_scene.clock().now(); }

    // Input

    InputSource &input() const { return *m_input; }
    /// `source` has to outlive its use. Pass null to go back to the built-in source.
    void setInputSource(InputSource *source) { m_input = source ? source : &m_ownInput; }

    /// Puts a new `T(*this, arguments...)` ahead of the other modules. An update picks the first
    /// that is supported and wants to be active, or else the first that is supported.
    template <std::derived_from<InputModule> T, typename... Arguments>
    T &addModule(Arguments &&...arguments)
    {
        auto module = std::make_unique<T>(*this, std::forward<Arguments>(arguments)...);
        return static_cast<T &>(prependModule(std::move(module)));
    }
    InputModule *activeModule() const { return m_activeModule; }

    /// Reads the input source once, and sends the events that follow from it.
    UpdateResult update();
    /// Whether events are being sent, so that a handler may be on the stack.
    bool isBusy() const { return m_isBusy; }

    /// Disabling cancels all pointers and clears the selection.
    bool isEnabled() const { return m_isEnabled; }
    void setEnabled(bool enabled);
    /// Losing focus cancels all pointers.
    bool isFocused() const { return m_isFocused; }
    void setFocused(bool focused);
    bool isListening() const { return m_isEnabled && m_isFocused; }

    // Pointers

    /// Returns null unless the active module has that pointer.
    const PointerEvent *pointer(int id) const;
    bool isPointerOverNode(int id) const;
    /// Cancels the presses and drags on `root` and on the nodes below it. If a handler calls this,
    /// the pointers stop acting at once, and their Up events come when the update ends.
    void cancelPointers(const Node &root);
    /// Like `cancelPointers`, but presses on controls that are marked as always available continue.
    void cancelOrdinaryPointers(const Node &root);

    /// Protects against a double tap hitting something that has just appeared. For `kTapGuardTime`,
    /// or `atLeast` if that is longer, `root` and the nodes below it ignore the Enter key and new
    /// presses, however long those are held. Controls that are always available are exempt.
    void guardTaps(const Node &root, Duration atLeast = {});
    /// Ignores new presses in this area of the scene for `kTapGuardTime`. Keys are not affected.
    void guardTaps(const QRectF &area);
    /// Whether `node` would ignore a press at `point` now. Without a point, this says whether it
    /// would ignore the Enter key.
    bool isGuarded(const Node &node, std::optional<QPointF> point = {}) const;

    Length dragThreshold() const { return m_dragThreshold; }
    void setDragThreshold(Length threshold) { m_dragThreshold = threshold; }
    qreal dragThresholdInPixels() const { return m_scene.styleSheet().pixels(m_dragThreshold); }

    /// If false, only the nearest node with a hover handler is hovered, and not its ancestors.
    bool hoversToParents() const { return m_hoversToParents; }
    void setHoversToParents(bool hovers) { m_hoversToParents = hovers; }

    // Raycasts

    /// The raycaster is asked about every point from now on, until it is destroyed.
    void addRaycaster(Raycaster &raycaster);
    /// The active nodes under a point of the scene, frontmost first.
    std::vector<Hit> raycastAll(QPointF point);
    /// The hit that a pointer at `point` acts on. Its node is null if there is none.
    Hit raycast(QPointF point);

    // Selection

    Node *selected() const;
    /// Selects `node`, or clears the selection if it is null. A call from a Select or Deselect
    /// handler is ignored. A node behind an open dialog is selected only when the dialog closes.
    void select(Node *node);
    /// This node is selected whenever a module becomes active and nothing else is.
    void setFirstSelected(Node *node) { m_firstSelected = node; }

    /// Whether keys can move the selection, and send Submit and Cancel events.
    bool isNavigationEnabled() const { return m_isNavigationEnabled; }
    void setNavigationEnabled(bool enabled) { m_isNavigationEnabled = enabled; }

    Highlights highlights() const;
    void setHighlights(Highlights highlights);

    /// The node within which keys move the selection. That is the frontmost active group that
    /// contains navigation, such as an open dialog, or else the scene's root.
    Node &frontScope() const;
    /// The owner of the selection and the keys, for the framework's own use.
    Focus &focus() const { return *m_focus; }

    // Delivery

    /// Delivers to the node's handlers, if it is active and has any for `type`. `event` must be
    /// of the kind that goes with `type`.
    bool send(Node *node, EventType type, Event &event);
    /// The first active node with a handler for `type`, from `node` upwards.
    Node *nearestHandler(Node *node, EventType type) const;
    bool sendToNearest(Node *node, EventType type, Event &event);

signals:
    /// Emitted just before the node's handlers run.
    void delivering(tactus::Node *node, tactus::EventType type, const tactus::Event &event);
    void selectionChanged(tactus::Node *selected);
    /// Asks whoever feeds the input source to call `update()`, even if there is no new input.
    void updateNeeded();
    /// A pointer's press has ended, by a release or by a cancel.
    void pressEnded();

private:
    friend class Focus;
    friend class InputRouter;
    friend class Pointer;

    /// Thrown to abandon a pointer's step when its handler returns from a nested event loop.
    struct Interrupted { };

    void onCanvasAdded(Canvas &canvas) override;
    void onNodesDeactivated() override;
    bool isHeld(const Node &node) const override;

    /// Runs `step` with the busy flag set, and then the cancels that had to wait for it.
    template <typename Step>
    void runBusy(Step step);
    /// Lets new updates run while a handler is in a nested event loop. The update that called that
    /// handler is abandoned when the handler returns.
    void interrupt();
    quint32 interruptionCount() const { return m_interruptionCount; }
    bool hasPendingCancels() const;
    /// Sends a key to its handlers. A window calls this before the update for that key.
    void pressKey(const KeyEvent &event);

    InputModule &prependModule(std::unique_ptr<InputModule> module);
    InputModule *pickModule() const;
    void deactivateModule();
    template <typename Predicate>
    void cancelPointersIf(Predicate predicate);
    void gatherHits(QPointF point);
    /// Whether events are being logged. Logging stops while a secret is being entered, and resumes
    /// only with new input, because a finger may still be resting on the secret's last key.
    bool isTracing(bool isFreshInput);

    Scene &m_scene;
    InputSource m_ownInput;
    InputSource *m_input = &m_ownInput;
    std::vector<std::unique_ptr<InputModule>> m_modules;
    InputModule *m_activeModule = nullptr;
    std::vector<QPointer<Raycaster>> m_raycasters;
    std::vector<Hit> m_hits;
    std::unique_ptr<Focus> m_focus;
    std::unique_ptr<TapGuards> m_tapGuards;
    QPointer<Node> m_firstSelected;
    Length m_dragThreshold = (2.5_mm).atLeast(10);
    quint32 m_interruptionCount = 0;
    bool m_isEnabled = true;
    bool m_isFocused = true;
    bool m_isNavigationEnabled = true;
    bool m_hoversToParents = true;
    bool m_isBusy = false;
    bool m_owesUpdate = false; // Input was queued while the system was busy.
    bool m_tracesNothing = false;
};

} // namespace tactus
