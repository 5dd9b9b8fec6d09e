#pragma once

#include <tactus/scene/scene.h>

#include <QBackingStore>

namespace tactus {

class DirectOutput;

/// Paints the changed parts of a scene into a QWindow. It uses the window's DirectOutput if the
/// platform provides one, and a QBackingStore otherwise.
class Presenter {
public:
    Presenter(QWindow &window, Scene &scene);

    /// Returns the window's size in device pixels, before any rotation.
    QSize bufferSize() const;
    /// Paints and flushes what has changed. It returns false if nothing had changed.
    bool present(Rotation rotation);
    /// Discards the scene's damage without painting, for a window that is not on screen. The next
    /// frame is then painted in full.
    void skipFrame();
    void invalidate() { m_isValid = false; }

    /// Returns the damage of the last frame that painted anything.
    const Damage &damage() const { return m_damage; }

private:
    void paintDirectly(DirectOutput &output, Rotation rotation);
    void paintBackingStore(Rotation rotation);
    /// Returns the damage as a region of the window. The region may be slightly larger than the
    /// damage.
    QRegion regionToPaint(Rotation rotation);
    /// Returns an image that shares the pixels of `image`, cut to the window's size and without
    /// Qt's device pixel ratio.
    QImage &frameBuffer(QImage &image);

    QWindow &m_window;
    Scene &m_scene;
    QBackingStore m_store;
    QImage m_frameBuffer;
    Damage m_damage;
    Damage m_nextDamage;
    /// Whether `beginPaint` keeps the previous frame's pixels, which is what allows scrolling by
    /// moving them.
    bool m_storeKeepsPixels = false;
    bool m_isValid = false;
};

} // namespace tactus
