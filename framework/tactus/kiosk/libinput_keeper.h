#pragma once

#include <QTimer>

#include <functional>
#include <memory>

namespace tactus {

/// Owns Qt's libinput handler, and replaces it after each TouchCancel: the handler keeps the
/// cancelled point, for which Qt would discard all further touches.
class LibinputKeeper : public QObject {
    Q_OBJECT

public:
    using Factory = std::function<QObject *()>;

    /// Null unless `preparePanel` has left the input to one.
    static std::unique_ptr<LibinputKeeper> createIfNeeded();
    explicit LibinputKeeper(Factory makeHandler);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void restart();
    void start();

    Factory m_makeHandler;
    std::unique_ptr<QObject> m_handler;
    QTimer m_restart;
};

} // namespace tactus
