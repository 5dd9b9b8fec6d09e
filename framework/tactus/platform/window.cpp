#include <tactus/platform/window.h>

#include <tactus/core/deferred_delete.h>
#include <tactus/core/logging.h>
#include <tactus/platform/device_claim.h>
#include <tactus/platform/window_private.h>
#include <tactus/theme/theme_watcher.h>
#include <tactus/widgets/image.h>

#include <QGuiApplication>
#include <QInputEvent>

namespace tactus {
namespace {

template <typename Value>
void changeEnvironment(Scene &scene, Value Environment::*field, const Value &value)
{
    Environment changed = scene.environment();
    changed.*field = value;
    scene.setEnvironment(changed);
}

} // namespace

Window::Window(Clock *clock) : d(new WindowPrivate(*this, clock))
{
    connect(qGuiApp, &QGuiApplication::layoutDirectionChanged, this,
            [this] { setLayoutDirection(d->direction); });
    setLayoutDirection(d->direction);
    resize(1280, 800);
    d->start();
}

Window::~Window()
{
    d->shutDown();
    if (CallScope::isOpen())
        DeferredDelete::add(*d, false);
    else
        delete d;
}

Window *Window::of(const Node &node)
{
    for (QWindow *candidate : QGuiApplication::allWindows()) {
        auto *window = qobject_cast<Window *>(candidate);
        if (window && &window->scene() == node.scene())
            return window;
    }
    return nullptr;
}

Scene &Window::scene()
{
    return d->scene;
}

EventSystem &Window::events()
{
    return d->events;
}

Clock &Window::clock() const
{
    return d->scene.clock();
}

void Window::setTheme(const Theme &theme)
{
    if (!checkThread(*this))
        return;
    d->themeWatcher.reset();
    d->watchedTheme.clear();
    changeEnvironment(d->scene, &Environment::theme, theme);
}

void Window::watchTheme(const QString &path)
{
    if (!checkThread(*this))
        return;
    d->watchedTheme = path;
    d->themeWatcher = std::make_unique<ThemeWatcher>(path, clock());
    connect(d->themeWatcher.get(), &ThemeWatcher::loaded, this, [this](const Theme &theme) {
        changeEnvironment(d->scene, &Environment::theme, theme);
    });
    connect(d->themeWatcher.get(), &ThemeWatcher::failed, this, [this](const QString &message) {
        qCWarning(logGeneral, "%s", qPrintable(message));
        emit themeFailed(message);
    });
    d->themeWatcher->reload();
}

void Window::setTextScale(qreal scale)
{
    if (!checkThread(*this))
        return;
    changeEnvironment(d->scene, &Environment::textScale, std::clamp<qreal>(scale, 0.5, 4));
}

void Window::setReducedMotion(bool reduced)
{
    if (!checkThread(*this))
        return;
    changeEnvironment(d->scene, &Environment::reducedMotion, reduced);
}

void Window::setLayoutDirection(Qt::LayoutDirection direction)
{
    if (!checkThread(*this))
        return;
    d->direction = direction;
    const bool follows = direction == Qt::LayoutDirectionAuto;
    changeEnvironment(d->scene, &Environment::direction,
                      follows ? QGuiApplication::layoutDirection() : direction);
}

Window::Looks Window::looks() const
{
    const Environment &now = d->scene.environment();
    return {now.theme, d->watchedTheme, now.textScale, now.reducedMotion, d->direction};
}

void Window::setLooks(const Looks &looks)
{
    if (looks.watchedTheme.isEmpty() || looks.watchedTheme != d->watchedTheme) {
        setTheme(looks.theme);
        if (!looks.watchedTheme.isEmpty())
            watchTheme(looks.watchedTheme);
    }
    setTextScale(looks.textScale);
    setReducedMotion(looks.reducedMotion);
    setLayoutDirection(looks.direction);
}

void Window::setRotation(Rotation rotation)
{
    if (!checkThread(*this))
        return;
    d->followsMounting = false;
    if (std::exchange(d->rotation, rotation) == rotation)
        return;
    d->events.cancelPointers(d->scene.root()); // What was under each finger is now elsewhere.
    d->updateViewport();
}

void Window::setScale(qreal scale)
{
    if (!checkThread(*this))
        return;
    d->scale = std::clamp<qreal>(scale, 0.1, 10);
    d->updateViewport();
}

void Window::setReferenceSize(QSizeF size)
{
    if (!checkThread(*this))
        return;
    d->referenceSize = size;
    d->updateViewport();
}

void Window::setPanelSize(QSizeF millimetres)
{
    if (!checkThread(*this))
        return;
    d->panelSize = millimetres;
    d->updateViewport();
}

Rotation Window::rotation() const
{
    return d->rotation;
}

QPointF Window::mapToScene(QPointF windowPoint) const
{
    return d->toScene.map(windowPoint);
}

QPointF Window::mapFromScene(QPointF scenePoint) const
{
    return d->toScene.inverted().map(scenePoint);
}

TouchSettings &Window::touchSettings()
{
    return d->router.settings();
}

void Window::setTouchDevice(const QString &device)
{
    d->deviceClaim->setTouchDevice(device);
}

void Window::setKeyDevices(const QStringList &devices)
{
    d->deviceClaim->setKeyDevices(devices);
}

void Window::addFilter(InputFilter &filter)
{
    d->filters.append(filter);
}

void Window::addFilterFirst(InputFilter &filter)
{
    d->filters.prepend(filter);
}

void Window::removeFilter(InputFilter &filter)
{
    d->filters.remove(filter);
}

void Window::renderNow()
{
    if (!checkThread(*this))
        return;
    d->renderNow();
}

void Window::cancelInput()
{
    if (!checkThread(*this))
        return;
    d->router.routeTogether([this] {
        d->input.cancelContacts();
        d->router.releaseKeys();
    });
}

QImage Window::grab()
{
    d->followSize();
    Image::waitForPictures(d->scene);
    return d->scene.render();
}

QAccessibleInterface *Window::accessibleRoot() const
{
    return QAccessible::queryAccessibleInterface(const_cast<Window *>(this));
}

bool Window::event(QEvent *event)
{
    // A handler may delete the window, so nothing touches it after one has run.
    if (event->isInputEvent() && d->takeInput(*static_cast<QInputEvent *>(event))) {
        event->accept(); // Otherwise Qt would make mouse events from the touches.
        return true;
    }

    switch (event->type()) {
    case QEvent::Expose:
        d->updateViewport();
        renderNow();
        return true;
    case QEvent::Resize:
        d->updateViewport();
        break;
    case QEvent::InputMethod:
        d->takeComposition(*static_cast<QInputMethodEvent *>(event));
        return true;
    case QEvent::InputMethodQuery:
        d->answer(*static_cast<QInputMethodQueryEvent *>(event));
        return true;
    case QEvent::Leave:
        d->input.report(InputEvent::Kind::MouseLeave);
        return true;
    case QEvent::FocusIn:
        d->events.setFocused(true);
        break;
    case QEvent::FocusOut: {
        const bool isHandled = QWindow::event(event);
        d->onFocusOut();
        return isHandled;
    }
    case QEvent::Hide: {
        const bool isHandled = QWindow::event(event);
        d->input.report(InputEvent::Kind::FocusLost);
        return isHandled;
    }
    case QEvent::LanguageChange:
        d->scene.restyle();
        break;
    default:
        break;
    }
    return QWindow::event(event);
}

} // namespace tactus
