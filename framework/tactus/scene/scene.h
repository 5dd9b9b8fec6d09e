#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/rotation.h>
#include <tactus/scene/canvas.h>
#include <tactus/scene/damage.h>

namespace tactus {

class Language;
class ScenePrivate;

/// The tree of nodes that one window shows.
///
/// A setter marks its node, and the scene emits `frameNeeded`. The window then calls `sync()`,
/// which lays out the marked nodes, records what they paint, and works out which pixels changed.
class TACTUS_EXPORT Scene : public QObject {
    Q_OBJECT

public:
    /// The event system's side of the scene. It hears of changes before any application code does.
    class Router {
    public:
        virtual void onCanvasAdded(Canvas &canvas) = 0;
        virtual void onNodesDeactivated() = 0;
        /// Whether a pointer is pressing or dragging `node`.
        virtual bool isHeld(const Node &node) const = 0;

    protected:
        ~Router() = default;
    };

    explicit Scene(Clock &clock);
    ~Scene() override;

    Clock &clock() const { return m_clock; }
    Router *router() const { return m_router; }
    void setRouter(Router *router) { m_router = router; }

    /// The main canvas, of order 0. Most screens need no other. It is made on first use.
    Canvas &canvas();
    Canvas &addCanvas(int order = 0);
    /// The node whose children are the canvases, from back to front.
    Node &root() const;

    /// The size in scene pixels.
    QSizeF size() const { return root().geometry().size(); }
    /// The size in device pixels, before the window's rotation.
    QSize deviceSize() const;
    /// How many device pixels make one scene pixel.
    qreal scale() const;
    void setViewport(QSize deviceSize, qreal scale = 1);

    const StyleSheet &styleSheet() const;
    const Environment &environment() const { return styleSheet().environment(); }
    void setEnvironment(const Environment &environment);
    /// Has every node measure and paint itself again, as a change of language needs.
    void restyle();
    /// The language in which the nodes measure, paint and describe themselves. Set one to keep a
    /// cashier's screen from following the customer. Null, the default, is the application's.
    const Language *language() const;
    void setLanguage(std::shared_ptr<const Language> language);

    /// Brings geometry and drawings up to date. It is cheap when nothing has changed. A widget
    /// should not call it, since it runs other widgets' code: schedule a FrameTask instead.
    void sync();
    /// Whether any node's geometry is out of date.
    bool needsLayout() const;

    /// Syncs, and paints the whole scene into a new image. The window's next frame is not affected.
    QImage render(Rotation rotation = Rotation::None);

    /// Frees the nodes that were destroyed, as the end of a frame does. Inside a handler, it leaves
    /// them for later.
    void freeDestroyedNodes();

signals:
    /// Something has changed. This is emitted only once until the next frame has been painted.
    void frameNeeded();
    /// Emitted during a sync, after a node has painted. A receiver must change nothing.
    void nodeRepainted(tactus::Node *node);
    void environmentChanged();

private:
    friend class ScenePrivate;

    Clock &m_clock;
    Router *m_router = nullptr;
    const std::unique_ptr<ScenePrivate> d;
};

} // namespace tactus
