#pragma once

#include <qpa/qplatformcursor.h>

namespace tactus::panel {

class Screens;

/// Draws the mouse cursor. It stays hidden until a mouse first moves.
class MouseCursor : public QPlatformCursor {
public:
    explicit MouseCursor(Screens &screens) : m_screens(screens) { }

    void pointerEvent(const QMouseEvent &event) override;
    void changeCursor(QCursor *cursor, QWindow *window) override;

private:
    void follow(const QWindow *window);

    Screens &m_screens;
    std::optional<QPoint> m_position;
    bool m_isHidden = qEnvironmentVariableIntValue("QT_QPA_FB_HIDECURSOR") != 0;
};

} // namespace tactus::panel
