#include <tactus/platform/window_private.h>

#include <tactus/core/deferred_delete.h>
#include <tactus/core/feed_hub.h>
#include <tactus/core/logging.h>
#include <tactus/events/input_method.h>
#include <tactus/platform/accessibility.h>
#include <tactus/platform/device_claim.h>
#include <tactus/platform/direct_output.h>
#include <tactus/scene/node_private.h>
#include <tactus/scene/scene_private.h>
#include <tactus/theme/theme_watcher.h>

#include <QAbstractEventDispatcher>
#include <QGuiApplication>
#include <QInputEvent>
#include <QInputMethod>
#include <QScreen>

namespace tactus {
namespace {

constexpr qreal kMmPerInch = 25.4;

qreal diagonal(QSizeF size)
{
    return std::hypot(size.width(), size.height());
}

QSizeF landscape(QSizeF size)
{
    return size.width() >= size.height() ? size : size.transposed();
}

/// Calls `translate`, which feeds one Qt event to the filters, and then handles what came of it.
template <typename Translate>
void handleInput(WindowPrivate &target, Translate translate)
{
    const CallScope scope;
    target.router.enterNestedLoop();
    target.router.routeTogether([&] {
        if (target.window)
            translate();
    });
    target.input.noteHandled();
}

} // namespace

WindowPrivate::WindowPrivate(Window &owner, Clock *clock)
    : window(&owner),
      ownClock(clock ? nullptr : std::make_unique<SystemClock>()),
      scene(clock ? *clock : *ownClock),
      router(events, [this](QPointF point) { return toScene.map(point); }),
      filters([this](const InputEvent &event) {
          pacer.noteInput(event.time, input.lastArrival());
          router.route(event);
      }),
      input(owner, scene.clock(), filters),
      presenter(std::in_place, owner, scene)
{
}

WindowPrivate::~WindowPrivate() = default;

void WindowPrivate::start()
{
    accessibility = std::make_unique<AccessibilityBridge>(*window);
    deviceClaim = std::make_unique<DeviceClaim>(
        *window, std::bind_front(&WindowPrivate::takeClaimedInput, this));
    // Otherwise X11 would merge the move events that we need to measure the speed of a fling.
    QCoreApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, false);

    // The event loop emits one of these signals right after it has handled the queued input, which
    // is the earliest moment to paint. `requestUpdate()` would wait 5 ms, and posting an event
    // costs three system calls.
    for (const auto turn :
         {&QAbstractEventDispatcher::awake, &QAbstractEventDispatcher::aboutToBlock}) {
        connect(QAbstractEventDispatcher::instance(), turn, this, &WindowPrivate::onEventLoopTurn);
    }
    connect(&scene, &Scene::frameNeeded, this, &WindowPrivate::requestFrame);
    connect(&events, &EventSystem::updateNeeded, this, [this] { router.refresh(); });
    connect(window, &QWindow::screenChanged, this, &WindowPrivate::updateViewport);
    connectInputMethod();
    FeedHub::instance().addClock(scene.clock());
    updateViewport();
    router.refresh();
}

void WindowPrivate::shutDown()
{
    NodePrivate::of(scene.root()).shutDown();
    accessibility.reset();
    while (!scene.root().childNodes().empty())
        delete scene.root().childNodes().back();
    // Qt would delete these later, when the scene and the clock that they use are gone.
    while (!window->children().isEmpty())
        delete window->children().last();

    window->disconnect(this);
    if (const auto *dispatcher = QAbstractEventDispatcher::instance())
        dispatcher->disconnect(this);
    input.shutDown();
    FeedHub::instance().removeClock(scene.clock());
    window = nullptr;
    presenter.reset();
    deviceClaim.reset();
    themeWatcher.reset();
}

bool WindowPrivate::takeInput(const QInputEvent &event)
{
    bool isTaken = true;
    handleInput(*this, [&] { isTaken = DeviceClaim::forward(event) || input.translate(event); });
    return isTaken;
}

void WindowPrivate::takeClaimedInput(const QInputEvent &event, const QRectF &area)
{
    const QTransform toWindow =
        QTransform::fromScale(window->width() / area.width(), window->height() / area.height())
            .translate(-area.x(), -area.y());
    handleInput(*this, [&] { input.translate(event, &toWindow); });
}

void WindowPrivate::connectInputMethod()
{
    // A window inside a widget does not have the focus itself, but the window around it does.
    const auto hasFocus = [this] {
        const QWindow *focused = QGuiApplication::focusWindow();
        return window && focused && (focused == window || focused->isAncestorOf(window));
    };
    const InputMethod *method = &InputMethod::of(scene);
    connect(method, &InputMethod::editorChanged, this, [hasFocus] {
        if (QWindow *focused = hasFocus() ? QGuiApplication::focusWindow() : nullptr)
            emit focused->focusObjectChanged(focused->focusObject());
    });
    connect(method, &InputMethod::updated, this, [hasFocus](Qt::InputMethodQueries questions) {
        if (hasFocus())
            QGuiApplication::inputMethod()->update(questions);
    });
    connect(method, &InputMethod::wasReset, this, [hasFocus] {
        if (hasFocus())
            QGuiApplication::inputMethod()->reset();
    });
}

void WindowPrivate::takeComposition(const QInputMethodEvent &event)
{
    handleInput(*this, [&] { input.translate(event); });
}

void WindowPrivate::answer(QInputMethodQueryEvent &event)
{
    Node *editor = InputMethod::of(scene).editor();
    event.setValue(Qt::ImEnabled, editor != nullptr);
    if (!editor)
        return;
    QCoreApplication::sendEvent(editor, &event);
    const QTransform toWindow = editor->sceneTransform() * toScene.inverted();
    for (const Qt::InputMethodQuery question :
         {Qt::ImCursorRectangle, Qt::ImAnchorRectangle, Qt::ImInputItemClipRectangle}) {
        if (const QVariant local = event.value(question); local.isValid())
            event.setValue(question, toWindow.mapRect(local.toRectF()));
    }
}

void WindowPrivate::onFocusOut()
{
    const QWindow *focused = QGuiApplication::focusWindow();
    if (focused && focused != window)
        router.releaseKeys();
    else
        input.report(InputEvent::Kind::FocusLost);
}

void WindowPrivate::followSize()
{
    if (window
        && turned(presenter->bufferSize().expandedTo({1, 1}), rotation) != scene.deviceSize())
        updateViewport();
}

void WindowPrivate::updateViewport()
{
    if (!window)
        return;
    if (const DirectOutput *output = DirectOutput::of(*window); output && followsMounting)
        rotation = output->mounting();
    const qreal ratio = window->devicePixelRatio();
    const QSize buffer = presenter->bufferSize().expandedTo({1, 1});
    qreal total = scale * ratio;
    if (!referenceSize.isEmpty()) {
        const QSizeF have = landscape(buffer);
        const QSizeF want = landscape(referenceSize);
        total = scale * std::min(have.width() / want.width(), have.height() / want.height());
    }

    const QTransform unturn = QImage::trueMatrix(QTransform().rotate(-90 * int(rotation)),
                                                 buffer.width(), buffer.height());
    toScene =
        QTransform::fromScale(ratio, ratio) * unturn * QTransform::fromScale(1 / total, 1 / total);
    scene.setViewport(turned(buffer, rotation), total);
    if (const QScreen *screen = window->screen(); ownClock && screen && screen->refreshRate() >= 20)
        ownClock->setFrameInterval(Duration(qRound(1e6 / screen->refreshRate())));
    presenter->invalidate();
    requestFrame();

    Environment environment = scene.environment();
    environment.pixelsPerMm = devicePixelsPerMm() / total;
    scene.setEnvironment(environment);
}

qreal WindowPrivate::devicePixelsPerMm() const
{
    if (!panelSize.isEmpty())
        return diagonal(presenter->bufferSize()) / diagonal(panelSize);
    // Panels without EDID report no size at all, or fbdev's guess of 100 dpi.
    const qreal ratio = window->devicePixelRatio();
    const qreal dpi = window->screen() ? window->screen()->physicalDotsPerInch() * ratio : 0;
    const bool isPlausible = dpi >= 30 && dpi <= 600;
    return (isPlausible ? dpi : 96 * ratio) / kMmPerInch;
}

void WindowPrivate::requestFrame()
{
    // While input is being handled, the event loop is awake already.
    if (!std::exchange(m_frameIsPending, true) && !events.isBusy())
        QAbstractEventDispatcher::instance()->wakeUp();
}

void WindowPrivate::onEventLoopTurn()
{
    if (ScenePrivate::of(scene).isInPass) {
        if (!std::exchange(m_hasWarnedOfWait, true)) {
            qCWarning(logGeneral,
                      "An event loop is running inside bind, paint or layout. The "
                      "window takes no input and paints nothing until that returns.");
        }
        return;
    }
    DeferredDelete::noteEventLoopTurn();
    router.onEventLoopTurn();
    if (!window)
        return;
    if (m_frameIsPending && pacer.admitFrame())
        renderNow();
}

void WindowPrivate::renderNow()
{
    renderFrame();
    // This comes last, since it may free this very object.
    DeferredDelete::flush();
}

void WindowPrivate::renderFrame()
{
    ScenePrivate &phases = ScenePrivate::of(scene);
    if (phases.isInPass)
        return;
    const CallScope scope;
    FeedHub::instance().deliverWhenDue();
    followSize();
    phases.runPhase(Phase::AfterInput);
    if (phases.takeTargetsChanged()) {
        router.refreshPointers();
        scene.sync();
    }

    m_frameIsPending = false;
    if (!window)
        return;
    if (!window->isExposed()) {
        presenter->skipFrame();
    } else if (presenter->present(rotation)) {
        pacer.noteFrame();
        TACTUS_EMIT(window->framePainted(presenter->damage()));
    }
}

} // namespace tactus
