#include <tactus/kiosk/overflow_guard.h>

#include <tactus/kiosk/kiosk_log.h>
#include <tactus/kiosk/panel_platform.h>

#include <QTouchEvent>

#include <fcntl.h>
#include <linux/input.h>
#include <sys/sysmacros.h>
#include <unistd.h>

namespace tactus {

OverflowGuard::OverflowGuard(Locator locate) : m_locate(std::move(locate))
{
    qGuiApp->installEventFilter(this);
}

QString OverflowGuard::deviceFile(qint64 number)
{
    return QString("/dev/char/%1:%2").arg(gnu_dev_major(number)).arg(gnu_dev_minor(number));
}

bool OverflowGuard::eventFilter(QObject *, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::TouchBegin && type != QEvent::TouchUpdate && type != QEvent::TouchEnd)
        return false;
    const auto &touch = static_cast<const QTouchEvent &>(*event);
    const qint64 number = touch.device()->systemId();
    const auto [entry, isNew] = m_queues.try_emplace(number);
    Queue &queue = entry->second;
    if (isNew)
        connect(&queue.notifier, &QSocketNotifier::activated, this, [&queue] { drain(queue); });
    if (queue.file.isOpen())
        drain(queue);
    if (!queue.file.isOpen() && touch.isBeginEvent())
        open(queue, number);
    return false;
}

void OverflowGuard::open(Queue &queue, qint64 number)
{
    const int descriptor =
        ::open(QFile::encodeName(m_locate(number)).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor >= 0 && queue.file.open(descriptor, QFile::ReadOnly, QFile::AutoCloseHandle)) {
        queue.notifier.setSocket(descriptor);
        queue.notifier.setEnabled(true);
    }
}

void OverflowGuard::drain(Queue &queue)
{
    bool hasDropped = false;
    std::array<input_event, 64> events{};
    ssize_t size = 0;
    while ((size = ::read(queue.file.handle(), events.data(), sizeof events)) > 0) {
        for (const input_event &event : std::span(events).first(size / sizeof(input_event)))
            hasDropped |= event.type == EV_SYN && event.code == SYN_DROPPED;
    }
    if (size == 0 || errno != EAGAIN) { // Unplugged.
        queue.notifier.setEnabled(false);
        queue.file.close();
    }
    if (hasDropped) {
        qCInfo(logKiosk, "contacts cancelled after the kernel dropped events");
        cancelAllInput();
    }
}

} // namespace tactus
