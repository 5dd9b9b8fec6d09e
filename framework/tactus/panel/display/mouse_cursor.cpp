#include <tactus/panel/display/mouse_cursor.h>

#include <tactus/panel/display/screens.h>

#include <QGuiApplication>
#include <QMouseEvent>
#include <QWindow>

namespace tactus::panel {

void MouseCursor::pointerEvent(const QMouseEvent &event)
{
    if (m_isHidden)
        return;
    m_position = event.globalPosition().toPoint();
    changeCursor(nullptr, nullptr);
}

void MouseCursor::changeCursor(QCursor *, QWindow *)
{
    // Qt calls this for a cursor change in any window, but only the window under the mouse matters.
    if (m_position)
        follow(QGuiApplication::topLevelAt(*m_position));
}

void MouseCursor::follow(const QWindow *window)
{
    const QCursor *override = QGuiApplication::overrideCursor();
    const QCursor cursor = override ? *override : window ? window->cursor() : QCursor();
    if (cursor.shape() == Qt::BlankCursor) {
        m_screens.showCursor({}, {});
        return;
    }
    QPlatformCursorImage picture(nullptr, nullptr, 0, 0, 0, 0);
    if (cursor.shape() == Qt::BitmapCursor)
        picture.set(cursor.pixmap().toImage(), cursor.hotSpot().x(), cursor.hotSpot().y());
    else
        picture.set(cursor.shape());
    m_screens.showCursor(*picture.image(), *m_position - picture.hotspot());
}

} // namespace tactus::panel
