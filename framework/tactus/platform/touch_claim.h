// How a window gets the touches of the device that it has named. Not part of the API.
#pragma once

#include <QRectF>
#include <QString>

#include <functional>

class QTouchEvent;

namespace tactus {

/// While it lives, the touches of one device come to it, whichever window the platform gave them.
class TouchClaim {
public:
    /// `area` is the part of the desktop that the event's global positions are spread over.
    using Take = std::function<void(const QTouchEvent &event, const QRectF &area)>;

    /// `device` is its name, or the path of its node under /dev/input.
    TouchClaim(QString device, Take take);
    ~TouchClaim();
    Q_DISABLE_COPY_MOVE(TouchClaim)

    /// Hands `event` to the latest claim on its device. False if there is none.
    static bool forward(const QTouchEvent &event);

private:
    QString m_device;
    Take m_take;
};

} // namespace tactus
