#include <tactus/scene/scene_private.h>

#include <tactus/core/cache.h>
#include <tactus/core/deferred_delete.h>
#include <tactus/core/language.h>
#include <tactus/core/logging.h>
#include <tactus/paint/text/layout_cache.h>
#include <tactus/scene/node_private.h>

#include <QScopedValueRollback>

namespace tactus {
namespace {

constexpr int kMaxLayoutPasses = 32;
constexpr int kMaxTasksInPhase = 10'000;

class Backdrop : public Node {
    void paint(Painter &painter) const override
    {
        const Style &window = style("window");
        painter.fill(rect(), window.box.fill | 0xff000000);
        if (window.gradient)
            painter.box(rect(), window);
    }
};

void relayoutSubtree(Node &node)
{
    node.relayout();
    for (Node *child : node.allChildNodes())
        relayoutSubtree(*child);
}

} // namespace

Scene::Scene(Clock &clock) : m_clock(clock), d(std::make_unique<ScenePrivate>(*this))
{
    d->root = std::make_unique<Backdrop>();
    NodePrivate::of(root()).scene = this;
    NodePrivate::of(root()).isActive = true;
}

Scene::~Scene()
{
    blockSignals(true);
    NodePrivate::of(root()).shutDown();
    // Nodes that cannot be freed yet must not keep a pointer to this scene.
    if (CallScope::isOpen())
        NodePrivate::of(root()).setScene(nullptr);
    DeferredDelete::forEach([this](QObject &queued) {
        if (const auto *node = qobject_cast<Node *>(&queued); node && node->scene() == this)
            NodePrivate::of(*node).setScene(nullptr);
    });
    // The root goes last, because the destructors of the other nodes may still ask for it.
    while (!root().childNodes().empty())
        delete root().childNodes().back();
    if (!CallScope::isOpen())
        qDeleteAll(root().findChildren<Node *>(Qt::FindDirectChildrenOnly));
    d->root.reset();
}

Node &Scene::root() const
{
    return *d->root;
}

QSize Scene::deviceSize() const
{
    return d->view.clip.size();
}

qreal Scene::scale() const
{
    return d->view.placement.scale;
}

const StyleSheet &Scene::styleSheet() const
{
    return *d->styleSheet;
}

const Language *Scene::language() const
{
    return d->language.get();
}

bool Scene::needsLayout() const
{
    return NodePrivate::of(root()).dirty & (NodePrivate::Arrange | NodePrivate::ArrangeBelow);
}

Canvas &Scene::canvas()
{
    if (!d->mainCanvas || NodePrivate::of(*d->mainCanvas).isDestroyed)
        d->mainCanvas = &addCanvas();
    return *d->mainCanvas;
}

Canvas &Scene::addCanvas(int order)
{
    const auto behind = std::ranges::count_if(root().childNodes(), [order](const Node *node) {
        const auto *other = qobject_cast<const Canvas *>(node);
        return !other || other->order() <= order;
    });
    auto *added = new Canvas(order);
    added->moveTo(root(), behind);
    if (m_router)
        m_router->onCanvasAdded(*added);
    return *added;
}

void Scene::setViewport(QSize deviceSize, qreal scale)
{
    if (deviceSize == this->deviceSize() && scale == this->scale())
        return;
    d->view = {{{}, scale}, QRect(QPoint(), deviceSize)};
    root().setGeometry({QPointF(), QSizeF(deviceSize) / scale});
    d->damageAll();
}

void Scene::setEnvironment(const Environment &environment)
{
    if (environment == this->environment())
        return;
    d->makeStyleSheet(environment);
    restyle();
    TACTUS_EMIT(environmentChanged());
}

void ScenePrivate::makeStyleSheet(const Environment &environment)
{
    const Language::Scope speaking(language.get());
    styleSheet = std::make_unique<StyleSheet>(environment);
}

void Scene::restyle()
{
    if (const Language::Scope speaking(language());
        d->styleSheet->language() != currentLocale().bcp47Name())
        d->makeStyleSheet(environment());
    d->damageAll();
    NodePrivate::of(root()).announceContext(true);
}

void Scene::setLanguage(std::shared_ptr<const Language> language)
{
    d->language = std::move(language);
    restyle();
}

void Scene::sync()
{
    if (!d->needsSync || d->isInPass)
        return;
    const CallScope scope;
    const text::LayoutBatch batch;
    d->runPhase(Phase::AfterLayout);

    const QScopedValueRollback inPass(d->isInPass, true);
    const Language::Scope speaking(language());
    d->damagePass.run(root(), d->view);
    d->needsSync = Effect::isAnyScheduled();
    ++d->syncCount;
}

QImage Scene::render(Rotation rotation)
{
    d->finishDamage();
    QImage image(turned(deviceSize(), rotation), QImage::Format_RGB32);
    if (!image.isNull()) {
        Surface surface(image, rotation);
        d->paint(surface, {&d->view.clip, 1});
    }
    return image;
}

void Scene::freeDestroyedNodes()
{
    DeferredDelete::flush();
}

void ScenePrivate::layOut()
{
    for (int pass = 0; Effect::runScheduled() || self.needsLayout(); ++pass) {
        if (pass == kMaxLayoutPasses) {
            qCWarning(logGeneral, "The layout does not settle: an arrange() keeps changing it.");
            break;
        }
        const QScopedValueRollback inPass(isInPass, true);
        const Language::Scope speaking(language.get());
        NodePrivate::of(*root).layOut();
    }
}

void ScenePrivate::runPhase(Phase phase)
{
    for (int count = 0; count < kMaxTasksInPhase; ++count) {
        if (phase == Phase::AfterLayout)
            layOut();
        else
            self.sync();
        FrameTask *task = FrameTask::next(self, phase);
        if (!task)
            return;
        task->run();
    }
    qCWarning(logGeneral, "The frame does not end: a FrameTask keeps scheduling itself.");
}

void ScenePrivate::finishDamage()
{
    self.sync();
    if (!damagePass.hasPaintings() || isInPass)
        return;
    const CallScope scope;
    const QScopedValueRollback inPass(isInPass, true);
    const Language::Scope speaking(language.get());
    damagePass.settlePaintings(view);
}

void ScenePrivate::takeDamage(Damage &taken, bool canScroll)
{
    finishDamage();
    if (canScroll)
        damagePass.settleScrolls(*root, view);
    else
        damage.dropScrolls();
    std::swap(taken, damage);
    damage.clear();
    if (taken.isEmpty())
        CacheBase::makeRoomFor(0); // Otherwise `paint` does this.
    frameIsRequested = false;
    // The last layout may have scheduled work whose phase had already passed, and a painting
    // may have asked for its next frame.
    if (FrameTask::next(self, Phase::AfterInput) || needsSync)
        reportChange(false);
}

void ScenePrivate::paint(Surface &surface, std::span<const QRect> area,
                         const Renderer::BandDone &onBandDone)
{
    const QScopedValueRollback inPass(isInPass, true);
    const CallScope scope;
    const Language::Scope speaking(language.get());
    renderer.render(*root, view, area, surface, onBandDone);
    CacheBase::makeRoomFor(0);
}

void ScenePrivate::damageAll()
{
    damage.clear();
    NodePrivate::of(*root).markDirty(NodePrivate::Moved);
}

void ScenePrivate::invalidateAllNodes()
{
    relayoutSubtree(*root);
}

void ScenePrivate::reportChange(bool affectsTargets)
{
    needsSync = true;
    targetsChanged |= affectsTargets;
    if (!std::exchange(frameIsRequested, true))
        emit self.frameNeeded();
}

} // namespace tactus
