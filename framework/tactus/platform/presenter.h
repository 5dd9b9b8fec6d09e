#pragma once

#include <tactus/scene/scene.h>

#include <QBackingStore>

namespace tactus {

/// Brings a QWindow's pixels up to date with a scene.
class Presenter {
public:
    Presenter(QWindow &window, Scene &scene);

    /// The window's size in device pixels, as the frame buffer has it.
    QSize bufferSize() const;
    /// Paints and flushes what has changed; false if nothing has. The scene's viewport has to
    /// match the window.
    bool present(Rotation rotation);
    /// Drops the damage, for a window that does not show. The next frame is painted whole.
    void skipFrame();
    void invalidate() { m_isValid = false; }

    /// Of the last frame that painted anything.
    const Damage &damage() const { return m_damage; }

private:
    /// The region of the window that the damage touches, which may be a little more.
    QRegion regionToPaint(Rotation rotation);
    /// The backing store's pixels, without Qt's own scaling.
    QImage &frameBuffer();

    QWindow &m_window;
    Scene &m_scene;
    QBackingStore m_store;
    QImage m_frameBuffer;
    Damage m_damage;
    Damage m_nextDamage;
    bool m_keepsPixels;
    bool m_isValid = false;
};

} // namespace tactus
