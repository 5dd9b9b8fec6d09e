#pragma once

#include <tactus/core/tween.h>
#include <tactus/paint/painter.h>
#include <tactus/scene/handler_slot.h>
#include <tactus/scene/props.h>
#include <tactus/scene/retained.h>
#include <tactus/scene/semantics.h>
#include <tactus/theme/style_sheet.h>

#include <QPointer>
#include <QTransform>
#include <QVarLengthArray>

#include <span>

namespace tactus {

class Canvas;
class Scene;

/// A rectangle in a scene's tree. It owns its children, and draws them over itself in order.
///
/// A plain node paints nothing and stacks its children, each filling it. Setters ignore equal
/// values. Any handler may hide, move or destroy any node, its own included.
class Node : public QObject {
    Q_OBJECT

public:
    Node();
    /// Tells no handler and no subclass; `destroy()` does.
    ~Node() override;

    // The tree

    /// Makes a `T` from `arguments` and appends it.
    template <std::derived_from<Node> T, typename... Arguments>
    T &add(const Props &props, Arguments &&...arguments)
    {
        auto child = std::make_unique<T>(std::forward<Arguments>(arguments)...);
        child->apply(props);
        return adopt(std::move(child));
    }

    template <std::derived_from<Node> T, NotProps... Arguments>
    T &add(Arguments &&...arguments)
    {
        return adopt(std::make_unique<T>(std::forward<Arguments>(arguments)...));
    }

    template <std::derived_from<Node> T>
    T &adopt(std::unique_ptr<T> child)
    {
        child->moveTo(*this);
        return *child.release();
    }

    /// Becomes the child of `parent` at `index`, or its last. Within a scene, presses and drags
    /// carry on. A move into the node's own subtree is logged and refused.
    void moveTo(Node &parent, qsizetype index = -1);
    /// Leaves the tree now, and is freed with the next frame. Calling it again does nothing.
    void destroy();
    void destroyChildren();

    /// Still set after `destroy()`, so that an event on its way up can go on.
    Node *parentNode() const { return m_parent; }
    std::span<Node *const> childNodes() const { return m_children; }
    Scene *scene() const { return m_scene; }
    /// The top of its tree, which may be the node itself. Null outside a scene.
    Canvas *canvas() const;
    /// Whether `other` is this node or lies below it.
    bool contains(const Node *other) const;

    void apply(const Props &props);

    // Activity

    bool isVisible() const { return m_isVisible; }
    void setVisible(bool visible);
    /// In a scene, and visible along with all its ancestors. Only then does it get events and time.
    bool isActive() const { return m_isActive; }

    const Group &group() const { return m_group; }
    void setGroup(const Group &group);
    void setOpacity(qreal opacity);
    /// Whether `flag` is set here and in all the groups above that count.
    bool groupsAllow(bool Group::*flag) const;
    /// This node or the nearest ancestor whose group has `flag` set.
    Node *nearestGroupWith(bool Group::*flag) const;

    // Geometry

    /// Among its parent's children. Current after `Scene::sync()`.
    const QRectF &geometry() const { return m_geometry; }
    /// In its own coordinates, which start at its top left corner.
    QRectF rect() const { return {QPointF(), m_geometry.size()}; }
    /// Takes the node out of its parent's layout and puts it exactly here.
    void setGeometry(const QRectF &geometry);
    /// Takes the node out of its parent's flow and ties it to the parent's edges.
    void setAnchors(const Anchors &anchors);
    /// Hands the node back to its parent's layout.
    void returnToFlow();

    /// An affine transform about the node's centre, for drawing and hits alike.
    QTransform transform() const { return m_extras ? m_extras->transform : QTransform(); }
    void setTransform(const QTransform &transform);
    Pose pose() const { return m_extras ? m_extras->pose : Pose(); }
    void setPose(const Pose &pose);
    /// Whether it has a transform or a pose.
    bool isTransformed() const;

    /// Whether children are drawn and hit only within `rect()`.
    bool clips() const { return m_clips; }
    void setClips(bool clips);
    /// The point among the children that shows at the top left. Where the node clips, a change
    /// moves the pixels that are there and paints only the new strip.
    QPointF contentOffset() const { return m_contentOffset; }
    void setContentOffset(QPointF offset);

    QTransform sceneTransform() const;
    QPointF mapToScene(QPointF local) const { return sceneTransform().map(local); }
    QPointF mapFromScene(QPointF point) const { return sceneTransform().inverted().map(point); }
    /// The upright rectangle around the node.
    QRectF sceneRect() const { return sceneTransform().mapRect(rect()); }

    // Layout

    const Sizing &sizing() const { return m_sizing; }
    void setSizing(const Sizing &sizing);
    /// Whether the parent's layout places it: visible, with neither geometry nor anchors set.
    bool isInFlow() const { return m_isVisible && m_placing == Placing::Flow; }
    /// `measure()`, held to `sizing()`. Cached.
    QSizeF preferredSize(qreal maxWidth = kUnbounded) const;
    /// The nearest size that `sizing()` and the node's own minimum allow.
    QSizeF boundedSize(QSizeF size) const;

    /// The scene's direction, unless this node or an ancestor has its own, as a number pad does.
    Qt::LayoutDirection layoutDirection() const;
    void setLayoutDirection(Qt::LayoutDirection direction);
    /// `local`, flipped within `rect()` where the layout runs right to left.
    QRectF mirrored(const QRectF &local) const;

    // Hits

    /// Unless this is set, a node is a target while it has a handler or is solid.
    bool isHitTarget() const { return m_isHitTarget ? *m_isHitTarget : m_handlerMask || isSolid(); }
    void setHitTarget(bool isTarget);
    /// Widens the target, or with negative margins narrows it.
    void setHitPadding(const QMarginsF &padding);
    QRectF hitRect() const;
    /// While set, no descendant is hit: a list in mid-fling takes the touch that stops it.
    bool shieldsChildren() const { return m_shieldsChildren; }
    void setShieldsChildren(bool shields);
    /// Override to give the target a shape. Asked only for points within `hitRect()`.
    virtual bool isHitAt(QPointF /*local*/) const { return true; }

    quint32 handlerMask() const { return m_handlerMask; }
    /// Calls `visit` for each handler, in order. It may remove handlers, or delete the node.
    template <typename Visit>
    void forEachHandler(Visit visit);

    // Looks

    /// Picks the theme's styles: "button.primary" for a button with the variant "primary".
    const QString &variant() const { return m_variant; }
    void setVariant(const QString &variant);
    /// Valid until the scene's environment changes, so not to be kept.
    const Style &style(Part part, StyleState state = {}) const;
    const StyleSheet &styleSheet() const;
    /// What it painted at the last sync, in its own coordinates and without its children.
    const Drawing &drawing() const { return m_retained.drawing; }

    // Meaning

    /// Replaces the name in `semantics()`, as an icon or a slider needs.
    void setAccessibleName(const Text &name);
    Semantics semantics() const;
    /// Does what a user's input would. False if the node cannot.
    virtual bool perform(Semantics::Action /*action*/) { return false; }

    /// Has the node paint itself again before the next frame.
    void repaint();
    /// The same, and has it measured and arranged again.
    void relayout();
    /// Runs `onContextChanged()` on this node alone.
    void notifyContextChanged();

    /// A timer or tween that runs only while the node is active: deactivation stops it.
    Timer makeTimer() { return Timer(m_time); }
    /// Repaints the node as its value changes.
    Tween makeTween(Easing easing = Easing::Linear);
    Tween makeTween(Timer::Callback onChange, Easing easing = Easing::Linear);

signals:
    /// During layout, before its children are placed. A receiver may change and `destroy()` nodes,
    /// but must not delete one.
    void resized(QSizeF size);

protected:
    virtual void paint(Painter & /*painter*/) const { }
    /// Recorded after `paint()`, and like it drawn beneath the children.
    virtual void paintOverlay(Painter & /*painter*/) const { }
    /// Whether it looks like something that a finger cannot reach through.
    virtual bool isSolid() const { return false; }

    /// The size that the content would like, given `maxWidth`, which may be `kUnbounded`.
    virtual QSizeF measure(qreal maxWidth) const;
    /// A size that no layout goes below, unless `sizing()` says so.
    virtual QSizeF minimumSize() const { return {0, 0}; }
    /// Between `rect()` and the children in flow.
    virtual QMarginsF padding() const { return {}; }
    /// Runs before each `arrange()`: the place to show, hide and size children to suit. `room` is
    /// its size over the text scale, so that larger text counts as a smaller screen.
    virtual void adaptTo(QSizeF /*room*/) { }
    /// Calls `place` or `placeIn` for each child in flow.
    virtual void arrange();
    /// Both take left-to-right coordinates, and mirror them where needed.
    void place(Node &child, const QRectF &geometry);
    /// Leaves it to the child's `sizing()` how much of `cell` it takes.
    void placeIn(Node &child, const QRectF &cell, Qt::Orientations alignedAxes);
    /// Runs `arrange()` again, where nothing that `measure()` reads has changed.
    void rearrange() { markDirty(Retained::Arrange); }

    /// Active, but not yet part of a sync since it became so.
    bool isNewlyShown() const;

    virtual Semantics describe() const { return {}; }

    virtual void onActivated() { }
    /// Its timers have stopped, and no pointer holds it any more.
    virtual void onDeactivated() { }
    /// Something inherited may have changed: a group, the variant, the theme, the language, the
    /// direction, or which states are shown.
    virtual void onContextChanged() { }

private:
    friend class Canvas;
    friend class DamagePass;
    friend class HandlerSlot;
    friend class Renderer;
    friend class Scene;
    friend struct Retained;

    enum class Placing : quint8 { Flow, Anchored, Fixed };
    using Guarded = QVarLengthArray<QPointer<Node>, 16>;

    /// What few nodes have.
    struct Extras {
        QTransform transform;
        Pose pose;
        QMarginsF hitPadding;
        Anchors anchors;
        Text accessibleName;
    };

    struct Measurement {
        qreal maxWidth = -1;
        QSizeF size;
    };

    Extras &extras();
    void leaveParent();
    void retire();
    void setScene(Scene *scene);
    void updateActivity();
    void setActive(bool active, Guarded &changed);
    void announceActivity();
    void announceContext(bool restyle);
    void updateHandlerMask();

    void markDirty(quint8 flags);
    void invalidateMeasure();
    void setPlacing(Placing placing);
    void assignGeometry(const QRectF &geometry);
    void layOut();

    Scene *m_scene = nullptr;
    Node *m_parent = nullptr;
    std::vector<Node *> m_children;
    HandlerSlot *m_firstSlot = nullptr;
    quint32 m_handlerMask = 0;
    quint32 m_activationSync = 0;
    bool m_isVisible = true;
    bool m_isActive = false;
    bool m_isDestroyed = false;
    bool m_owesActivation = false;
    bool m_owesDeactivation = false;
    bool m_clips = false;
    bool m_shieldsChildren = false;
    std::optional<bool> m_isHitTarget;
    Placing m_placing = Placing::Flow;
    Qt::LayoutDirection m_direction = Qt::LayoutDirectionAuto;
    QRectF m_geometry;
    QPointF m_contentOffset;
    Group m_group;
    std::unique_ptr<Extras> m_extras;
    Retained m_retained;
    QString m_variant;
    Sizing m_sizing;
    mutable std::array<Measurement, 2> m_measurements;
    mutable std::optional<QSizeF> m_minimumSize;
    TimeScope m_time;
};

template <typename Visit>
void Node::forEachHandler(Visit visit)
{
    if (m_firstSlot && !m_firstSlot->nextSlot()) {
        visit(*m_firstSlot);
        return;
    }
    QVarLengthArray<HandlerSlot *, 16> snapshot;
    for (HandlerSlot *slot = m_firstSlot; slot; slot = slot->nextSlot())
        snapshot.append(slot);
    const QPointer<Node> alive(this);
    for (const HandlerSlot *wanted : snapshot) {
        HandlerSlot *slot = alive ? m_firstSlot : nullptr;
        while (slot && slot != wanted)
            slot = slot->nextSlot();
        if (slot)
            visit(*slot);
    }
}

} // namespace tactus
