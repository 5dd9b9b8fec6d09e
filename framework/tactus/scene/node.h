#pragma once

#include <tactus/core/export.h>
#include <tactus/core/guarded_call.h>
#include <tactus/core/tween.h>
#include <tactus/paint/painter.h>
#include <tactus/scene/binding.h>
#include <tactus/scene/props.h>
#include <tactus/scene/semantics.h>
#include <tactus/theme/style_sheet.h>

#include <QObject>
#include <QPointer>
#include <QTransform>
#include <QVarLengthArray>

#include <new>
#include <span>

namespace tactus {

class Canvas;
class NodeBindings;
class NodePrivate;
class Scene;

/// A rectangle in a scene's tree. It owns its children, and draws them over itself in order.
///
/// A plain node paints nothing and stacks its children, each filling it. Setters ignore a value
/// that is already set. They refuse a call from another thread, and log a warning.
///
/// Any handler or receiver may hide, move, destroy or delete any node, including its own. However a
/// node leaves its scene, it is deactivated first, which ends every press on it. Its memory lasts
/// until the code that the framework called has returned.
///
/// Make nodes with `add` or `new`. One that is held by value has lost its subclass by the time that
/// it leaves the scene, so its own hold cannot be ended.
class TACTUS_EXPORT Node : public QObject {
    Q_OBJECT
    Q_PROPERTY(bool visible READ isVisible WRITE setVisible NOTIFY visibleChanged)
    Q_PROPERTY(qreal opacity READ opacity WRITE setOpacity NOTIFY groupChanged)
    Q_PROPERTY(bool groupInteractable READ isGroupInteractable WRITE setGroupInteractable NOTIFY
                   groupChanged)
    Q_PROPERTY(QString variant READ variant WRITE setVariant NOTIFY variantChanged)
    Q_PROPERTY(QRectF geometry READ geometry WRITE setGeometry NOTIFY geometryChanged)
    Q_PROPERTY(QPointF poseOffset READ poseOffset WRITE setPoseOffset NOTIFY poseChanged)
    Q_PROPERTY(qreal poseScale READ poseScale WRITE setPoseScale NOTIFY poseChanged)

public:
    Node();
    ~Node() override;

    // These make `delete` deactivate the node before any destructor runs. Inside a handler, they
    // also put off the destructors until the frame ends. The node then emits no more signals, and
    // QPointers to it are null at once.
    static void operator delete(Node *node, std::destroying_delete_t);
    static void operator delete(Node *node, std::destroying_delete_t, std::align_val_t alignment);
    static void operator delete(void *memory);
    static void *operator new(size_t size);
    static void *operator new(size_t size, std::align_val_t alignment);
    static void *operator new(size_t /*size*/, void *place) { return place; }

    // The tree

    /// Makes a `T` from `arguments`, gives it `props`, and appends it to the children.
    template <std::derived_from<Node> T, typename... Arguments>
    T &add(const Props &props, Arguments &&...arguments)
    {
        T *child = new T(std::forward<Arguments>(arguments)...);
        child->apply(props);
        child->moveTo(*this);
        return *child;
    }

    template <std::derived_from<Node> T, NotProps... Arguments>
    T &add(Arguments &&...arguments)
    {
        T *child = new T(std::forward<Arguments>(arguments)...);
        child->moveTo(*this);
        return *child;
    }

    /// Appends a node that was made elsewhere, and takes ownership of it.
    template <std::derived_from<Node> T>
    T &adopt(std::unique_ptr<T> child)
    {
        child->moveTo(*this);
        return *child.release();
    }

    /// Makes this node the child of `parent` at `index`, or its last child. Within a scene, presses
    /// and drags carry on. A move into the node's own subtree is logged and refused.
    void moveTo(Node &parent, qsizetype index = -1);
    /// Takes the node out of the tree now, and frees it with the next frame. Calling it again does
    /// nothing.
    void destroy();
    /// Destroys the nodes that `childNodes()` lists. A widget's own parts stay.
    void destroyChildren();

    /// The parent is still known after `destroy()`, so that an event on its way up can go on.
    Node *parentNode() const;
    /// The children that were added to this node, from back to front.
    std::span<Node *const> childNodes() const;
    /// The widget's own parts, followed by `childNodes()`. Use this to lay out or walk a tree.
    std::span<Node *const> allChildNodes() const;
    Scene *scene() const;
    /// The canvas at the top of this node's tree, or null outside a scene.
    Canvas *canvas() const;
    /// Whether `other` is this node or lies below it.
    bool contains(const Node *other) const;

    /// Sets the properties that `props` names, and leaves the others alone.
    void apply(const Props &props);

    // Activity

    bool isVisible() const;
    void setVisible(bool visible);
    /// A node is active while it is in a scene, and it and all its ancestors are visible. Only an
    /// active node gets events and runs timers.
    bool isActive() const;

    // The group: flags that apply to this node and to all below it. Group describes each.

    const Group &group() const;
    /// Sets the flags that `change` names, and leaves the others alone. `setGroup({})` names none,
    /// and restores all defaults.
    void setGroup(const GroupChange &change);
    qreal opacity() const { return group().opacity; }
    void setOpacity(qreal opacity);
    bool isGroupInteractable() const { return group().interactable; }
    void setGroupInteractable(bool interactable) { setGroup({.interactable = interactable}); }
    void setBlocksRaycasts(bool blocks) { setGroup({.blocksRaycasts = blocks}); }
    void setIgnoresParentGroups(bool ignores) { setGroup({.ignoreParentGroups = ignores}); }
    void setKeepsSelection(bool keeps) { setGroup({.keepsSelection = keeps}); }
    void setContainsNavigation(bool contains) { setGroup({.containsNavigation = contains}); }
    void setAlwaysAvailable(bool available) { setGroup({.alwaysAvailable = available}); }
    /// Whether `flag` is set here and in the ancestors, up to one that ignores its parent groups.
    bool groupsAllow(bool Group::*flag) const;
    /// This node or the nearest ancestor whose group has `flag` set. Null if there is none.
    Node *nearestGroupWith(bool Group::*flag) const;

    // Geometry

    /// Where the node lies in its parent. Layout updates this before each frame.
    const QRectF &geometry() const;
    /// The node's area in its own coordinates, which start at its top left corner.
    QRectF rect() const { return {QPointF(), geometry().size()}; }
    /// Takes the node out of its parent's layout and puts it exactly here.
    void setGeometry(const QRectF &geometry);
    /// Takes the node out of its parent's layout and ties it to the parent's edges.
    void setAnchors(const Anchors &anchors);
    /// Hands the node back to its parent's layout.
    void returnToFlow();

    /// An affine transform about the node's centre. It applies to drawing and to hits.
    QTransform transform() const;
    void setTransform(const QTransform &transform);
    /// An offset, scale and opacity that change only how the node is drawn.
    Pose pose() const;
    void setPose(const Pose &pose);
    QPointF poseOffset() const { return pose().offset; }
    void setPoseOffset(QPointF offset);
    qreal poseScale() const { return pose().scale; }
    void setPoseScale(qreal scale);
    /// Whether the node has a transform or a pose.
    bool isTransformed() const;

    /// Whether children are drawn and hit only within `rect()`.
    bool clips() const;
    void setClips(bool clips);
    /// Rounds the corners to which the children's drawing is clipped, if the node clips.
    qreal clipRadius() const;
    void setClipRadius(qreal radius);
    /// How far the children are scrolled. If the node clips, a change moves the pixels that are on
    /// screen and paints only the strip that comes into view.
    QPointF contentOffset() const;
    void setContentOffset(QPointF offset);

    QTransform sceneTransform() const;
    QPointF mapToScene(QPointF local) const { return sceneTransform().map(local); }
    QPointF mapFromScene(QPointF point) const { return sceneTransform().inverted().map(point); }
    /// The smallest upright rectangle of the scene that holds the node.
    QRectF sceneRect() const { return sceneTransform().mapRect(rect()); }

    // Layout. Sizing describes each of these values.

    const Sizing &sizing() const;
    /// Replaces every field. Use the setters below to change one and keep the others.
    void setSizing(const Sizing &sizing);
    void setGrow(qreal grow);
    void setAlign(Align align);
    /// Pass std::nullopt to this or to the next three to remove the limit.
    void setWidth(std::optional<Length> width);
    void setHeight(std::optional<Length> height);
    void setMaxWidth(std::optional<Length> width);
    void setMaxHeight(std::optional<Length> height);
    void setMinWidth(Length width);
    void setMinHeight(Length height);
    /// Whether the parent's layout places the node: it is visible, and has no geometry or anchors.
    bool isInFlow() const;
    /// The result of `measure()` within the limits of `sizing()`. It is cached until `relayout()`.
    QSizeF preferredSize(qreal maxWidth = kUnbounded) const;
    /// The result of `measureSlack()` within the limits of `sizing()`. It is cached too.
    qreal slack(qreal maxWidth) const;
    /// The size nearest to `size` that `sizing()` and the node's own minimum allow.
    QSizeF boundedSize(QSizeF size) const;

    /// The scene's direction, unless this node or an ancestor has its own, as a number pad does.
    Qt::LayoutDirection layoutDirection() const;
    void setLayoutDirection(Qt::LayoutDirection direction);
    /// Flips `local` within `rect()` if the layout runs right to left.
    QRectF mirrored(const QRectF &local) const;

    // Hits

    /// Whether pointers can hit the node. By default they can if it has a handler or is solid.
    bool isHitTarget() const;
    void setHitTarget(bool isTarget);
    /// Widens the area that pointers hit. Negative margins narrow it.
    void setHitPadding(const QMarginsF &padding);
    QRectF hitRect() const;
    /// While this is set, pointers hit no descendant. A list sets it during a fling, so that the
    /// touch that stops the list presses no row.
    bool shieldsChildren() const;
    void setShieldsChildren(bool shields);
    /// Override this to give the target a shape. It is asked only about points within `hitRect()`.
    virtual bool isHitAt(QPointF /*local*/) const { return true; }
    /// The events that the node's enabled handlers take, as bits from `maskOf`.
    quint32 handlerMask() const;

    // Looks

    /// Picks the theme's styles: a button with the variant "primary" uses "button.primary".
    const QString &variant() const;
    void setVariant(const QString &variant);
    /// Do not keep the reference. It is valid only until the theme or the text scale changes.
    const Style &style(Part part, StyleState state = {}) const;
    const StyleSheet &styleSheet() const;
    /// The shapes that the node painted last, in its own coordinates and without its children's.
    const Drawing &drawing() const;

    // Live data. A binding calls a setter now, and again whenever its source changes. It lasts
    // until the node goes, or until the same setter is bound again.

    void bindVisible(Source<bool> source);
    void bindVariant(Source<QString> source);
    void bindOpacity(Source<qreal> source);
    void bindGroupInteractable(Source<bool> source);

    /// Binds any setter of this node, as in `icon.bindSetter(&Icon::setIcon, name)`. `setStale` is
    /// told whether the value came from a feed that is stale.
    template <typename Widget, typename Value>
    void bindSetter(void (Widget::*set)(Value), SourceFor<Value> source,
                    void (std::type_identity_t<Widget>::*setStale)(bool) = nullptr)
    {
        auto *widget = dynamic_cast<Widget *>(this);
        if (!canBind(widget))
            return;
        if (setStale && source.isEmpty())
            (widget->*setStale)(false);
        const auto apply = [=](const auto &value, bool isStale) {
            (widget->*set)(value);
            if (setStale)
                (widget->*setStale)(isStale);
        };
        setBinding(Binding::keyOf(set), Binding::from(std::move(source), apply));
    }

    /// Runs `effect` now, and again whenever a QProperty or a Feed that it read changes.
    void watch(std::function<void()> effect);
    /// Makes the node repaint when a QProperty or a Feed that `paint()` read changes, and do the
    /// same for `measure()`.
    void followProperties();

    // Assistive technology

    /// Replaces the name in `semantics()`. An icon or a slider has no words, and so needs one.
    void setAccessibleName(const Text &name);
    Semantics semantics() const;
    /// Does what a user's input would. Returns false if the node cannot.
    virtual bool perform(Semantics::Action /*action*/) { return false; }

    /// Asks for `paint()` to be called before the next frame.
    void repaint();
    /// Asks for the node to be measured, arranged and painted before the next frame.
    void relayout();

    /// Returns false, and logs a warning, if the caller is not on the node's thread.
    bool checkThread(const char *call = TACTUS_CALLER_NAME) const;

    /// Makes a timer that runs only while the node is active. Deactivation stops it.
    Timer makeTimer();
    /// Makes a tween that repaints the node as its value changes.
    Tween makeTween(Easing easing = Easing::Linear);
    Tween makeTween(Timer::Callback onChange, Easing easing = Easing::Linear);

signals:
    /// Emitted during layout, before the node's children are placed.
    void resized(QSizeF size);
    /// The node became active, or it was hidden, removed or deleted. Connect to this to hear that
    /// a node went away: it is still whole when the signal comes.
    void activeChanged(bool isActive);
    void visibleChanged(bool visible);
    void groupChanged();
    void variantChanged(const QString &variant);
    /// Emitted after layout, before the frame that shows the new geometry is painted.
    void geometryChanged(const QRectF &geometry);
    void poseChanged();

protected:
    /// Binds an input both ways: when one of the signals in `changed` comes, the source is given
    /// what `get` returns. If the source does not take it, the input goes back before it is
    /// painted.
    template <typename Widget, typename Result, typename Value, typename Getter, typename... Signal>
    void bindInput(Result (Widget::*set)(Value), SourceFor<Value> source, Getter get,
                   Signal... changed)
    {
        auto *widget = dynamic_cast<Widget *>(this);
        if (!canBind(widget))
            return;
        const Binding::Key key = Binding::keyOf(set);
        Binding binding = Binding::from(source, [=](const auto &value, bool) {
            if (value != (widget->*get)())
                (widget->*set)(value);
        });
        if (!source.isEmpty()) {
            binding.writeBack = [=] { source.write((widget->*get)()); };
            binding.connections = {
                connect(widget, changed, this, [this, key] { onInputChanged(key); })...};
        }
        setBinding(key, std::move(binding));
    }

    /// Keep one of these while you change an input's limits. A value that they clamp is then not
    /// written to the source, and the source's value is shown again afterwards.
    class TACTUS_EXPORT LimitChange {
    public:
        explicit LimitChange(Node &node);
        ~LimitChange();
        Q_DISABLE_COPY_MOVE(LimitChange)

    private:
        CallScope m_scope;
        NodeBindings *m_bindings;
    };

    /// Returns the words that this node shows for `text`. Use it in a getter. Inside `paint()`,
    /// `measure()` and `describe()`, `text.toString()` gives the same.
    QString wordsOf(const Text &text) const;
    /// A Text function of this node has returned other words. A new layout is already asked for.
    virtual void onWordsChanged() { }

    /// Adds a child that belongs to the widget itself. A part lies behind the other children, is
    /// not listed by `childNodes()`, and cannot be removed except by `destroyPart`.
    template <std::derived_from<Node> T, typename... Arguments>
    T &addPart(const Props &props = {}, Arguments &&...arguments)
    {
        return keepAsPart(add<T>(props, std::forward<Arguments>(arguments)...));
    }
    /// Turns a node that is already in the widget's tree into a part of its parent.
    template <std::derived_from<Node> T>
    static T &keepAsPart(T &node)
    {
        markAsPart(node);
        return node;
    }
    static void destroyPart(Node &part);

    /// Runs what the user has confirmed, such as a click. Until `action` returns, even if it waits
    /// in an event loop, the node ignores presses and Enter, and this refuses to run another.
    bool runAction(const std::function<void()> &action);

    /// The body of a setter: stores `value` in `field`, and returns whether that changed it. From
    /// another thread it stores nothing, and logs a warning that names the setter.
    template <typename Value>
    bool assign(Value &field, const std::type_identity_t<Value> &value,
                const char *call = TACTUS_CALLER_NAME)
    {
        if (!checkThread(call) || field == value)
            return false;
        field = value;
        return true;
    }

    /// Paints the node, beneath its children.
    virtual void paint(Painter & /*painter*/) const { }
    /// Paints what lies over the children, such as a focus ring.
    virtual void paintOverlay(Painter & /*painter*/) const { }
    /// Return true for a node that looks opaque, so that fingers do not reach what is behind it.
    virtual bool isSolid() const { return false; }

    /// Returns the size that the content would like. `maxWidth` may be `kUnbounded`.
    virtual QSizeF measure(qreal maxWidth) const;
    /// Returns how much of its preferred height the node can give up and still show everything, as
    /// a keypad does with lower keys. Columns, scroll views and dialogs take it when short of room.
    virtual qreal measureSlack(qreal /*maxWidth*/) const { return 0; }
    /// No layout makes the node smaller than this, unless `sizing()` says so.
    virtual QSizeF minimumSize() const { return {0, 0}; }
    /// The space between `rect()` and the children that the node lays out.
    virtual QMarginsF padding() const { return {}; }
    /// Runs before each `arrange()`. Override it to show, hide and size children to suit the room.
    /// `room` is the node's size divided by the text scale, so larger text counts as less room.
    virtual void adaptTo(QSizeF /*room*/) { }
    /// Calls `place` or `placeIn` for each child that is in flow.
    virtual void arrange();
    /// Gives a child its geometry. The coordinates are left to right, and are mirrored if needed.
    void place(Node &child, const QRectF &geometry);
    /// Like `place`, but the child's `sizing()` decides how much of `cell` it takes.
    void placeIn(Node &child, const QRectF &cell, Qt::Orientations alignedAxes);
    /// Asks for `arrange()` alone to run again. Use it when nothing that `measure()` reads changed.
    void rearrange();

    /// Whether the node is active, but has not been part of a frame since it became so.
    bool isNewlyShown() const;

    /// Returns what the node is and says, for assistive technology and for tests.
    virtual Semantics describe() const { return {}; }

    virtual void onActivated() { }
    /// By now the node's timers have stopped, and no pointer holds it any more.
    virtual void onDeactivated() { }
    /// Something that the node inherits may have changed: a group, the variant, the theme, the
    /// language, the direction, or whether selection and hover are shown.
    virtual void onContextChanged() { }

    /// Keeps the tree in step with `QObject::setParent`.
    void childEvent(QChildEvent *event) override;
    void connectNotify(const QMetaMethod &signal) override;

private:
    friend class NodePrivate;

    static void markAsPart(Node &node);
    bool canBind(const void *widget) const;
    void setBinding(const Binding::Key &key, Binding binding);
    void onInputChanged(const Binding::Key &key);

    /// Room for the NodePrivate. It lies inside the node, because following a pointer to it would
    /// cost a cache miss for every node in every pass.
    struct PrivateStorage {
        NodePrivate *operator->() const { return reinterpret_cast<NodePrivate *>(bytes); }
        NodePrivate &operator*() const { return *operator->(); }

        alignas(qint64) mutable unsigned char bytes[688]; // NOLINT(*-avoid-c-arrays)
    };

    PrivateStorage d;
};

} // namespace tactus
