#include <tactus/core/tracker.h>

#include <tactus/core/guarded_call.h>

#include <QCoreApplication>
#include <QProperty>
#include <QScopedValueRollback>

namespace tactus {

/// A Qt binding that runs the tracked code the first time, and only counts a change the second.
struct Tracker::Probe {
    explicit Probe(Tracker &owner) : tracker(owner) { }

    ~Probe()
    {
        // Qt 6.4 leaks a binding that loses its last owner before it has been notified, as when a
        // property's own handler deletes a node that follows that property.
        if (awaitsNotice && qApp)
            QMetaObject::invokeMethod(
                qApp, [kept = binding] {}, Qt::QueuedConnection);
    }
    Q_DISABLE_COPY_MOVE(Probe)

    void notify()
    {
        awaitsNotice = false;
        if (isBusy)
            return;
        const QScopedValueRollback busy(isBusy, true);
        tracker.onChangesSettled();
    }

    quint32 evaluate()
    {
        const std::function<void()> *once = std::exchange(code, nullptr);
        if (!once) {
            awaitsNotice = true;
            tracker.onTrackedChange();
            return changes.valueBypassingBindings() + 1;
        }
        callGuarded(what, [&] {
            (*once)();
            hasSucceeded = true;
        });
        return changes.valueBypassingBindings();
    }

    Tracker &tracker;
    QProperty<quint32> changes;
    QPropertyBinding<quint32> binding = Qt::makePropertyBinding([this] { return evaluate(); });
    QPropertyNotifier notifier = changes.addNotifier([this] { notify(); });
    const std::function<void()> *code = nullptr;
    const char *what = nullptr;
    bool hasSucceeded = false;
    bool awaitsNotice = false;
    bool isBusy = false;
};

Tracker::Tracker() = default;

Tracker::~Tracker() = default;

bool Tracker::track(const char *what, const std::function<void()> &code)
{
    Probe *idle = nullptr;
    for (const std::unique_ptr<Probe> &probe : m_probes) {
        if (!probe->isBusy) {
            probe->changes.takeBinding();
            idle = probe.get();
        }
    }
    Probe &probe = idle ? *idle : *m_probes.emplace_back(std::make_unique<Probe>(*this));
    const QScopedValueRollback busy(probe.isBusy, true);
    probe.code = &code;
    probe.what = what;
    probe.hasSucceeded = false;
    probe.changes.setBinding(probe.binding);
    probe.code = nullptr;
    return probe.hasSucceeded;
}

} // namespace tactus
