#pragma once

#include <QFile>
#include <QSocketNotifier>

#include <map>

namespace tactus {

/// Cancels all contacts when the kernel has dropped a panel's events, as it does while the GUI
/// thread stands still. libinput then reports a lost lift where the finger was last seen, which
/// would turn a swipe into a tap.
///
/// Qt does not say when that happens, so this reads each panel too: its queue fills alike.
class OverflowGuard : public QObject {
    Q_OBJECT

public:
    /// Gives the event device for a QInputDevice::systemId().
    using Locator = std::function<QString(qint64)>;

    explicit OverflowGuard(Locator locate = &deviceFile);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Queue {
        QFile file;
        QSocketNotifier notifier{QSocketNotifier::Read};
    };

    static QString deviceFile(qint64 number);
    void open(Queue &queue, qint64 number);
    static void drain(Queue &queue);

    Locator m_locate;
    std::map<qint64, Queue> m_queues;
};

} // namespace tactus
