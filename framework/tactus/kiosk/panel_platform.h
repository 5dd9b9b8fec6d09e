#pragma once

#include <tactus/kiosk/settings.h>

#include <QGuiApplication>

namespace tactus {

struct KioskOptions;

/// Sets the environment variables that make Qt run a panel as `settings` say. Comes before the
/// QGuiApplication. A QT_QPA_PLATFORM that is set already stays.
void preparePanel(const KioskSettings &settings);

/// Where there is no display, says so and exits with status 1, rather than abort as Qt does.
std::unique_ptr<QGuiApplication> startApplication(int &argc, char **argv,
                                                  const KioskOptions &options);

/// In every window.
void cancelAllInput();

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
