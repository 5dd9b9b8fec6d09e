// The Qt platform "tactus". `preparePanel` chooses it, and gives it these arguments:
//
//   drm, fbdev            Use only a card, or only a frame buffer.
//   device=PATH, fb=PATH  Use only this device. The path is percent-encoded.
//   wait                  Start even if there is no display.
//   tty=PATH              The console to silence.
//   nographicsmodeswitch  Let the console go on drawing.
#include <tactus/panel/display/console.h>
#include <tactus/panel/display/display_window.h>
#include <tactus/panel/display/screens.h>
#include <tactus/panel/panel_log.h>

#include <QUrl>
#include <QtGui/private/qgenericunixeventdispatcher_p.h>
#include <QtGui/private/qgenericunixfontdatabase_p.h>
#include <qpa/qplatformintegration.h>
#include <qpa/qplatformintegrationplugin.h>
#include <qpa/qplatformnativeinterface.h>

namespace tactus::panel {

class DisplayIntegration : public QPlatformIntegration {
public:
    explicit DisplayIntegration(QStringList arguments) : m_arguments(std::move(arguments)) { }

    void initialize() override
    {
        const QString device = valueOf("device=");
        m_screens = std::make_unique<Screens>(
            DisplayFinder::Options{.device = device.isEmpty() ? valueOf("fb=") : device,
                                   .allowsDrm = !m_arguments.contains("fbdev"),
                                   .allowsFbdev = !m_arguments.contains("drm")});
        if (!m_screens->hasDisplay()) {
            if (!m_arguments.contains("wait"))
                qFatal("%s", qPrintable(m_screens->error()));
            qCWarning(logPanel, "Waiting for a display. %s", qPrintable(m_screens->error()));
        }
        m_console.emplace(valueOf("tty="), !m_arguments.contains("nographicsmodeswitch"),
                          qEnvironmentVariableIntValue("QT_QPA_ENABLE_TERMINAL_KEYBOARD") == 0);
    }

    void destroy() override
    {
        m_screens.reset();
        m_console.reset();
    }

    bool hasCapability(Capability capability) const override
    {
        return capability == ThreadedPixmaps || capability == MultipleWindows
            || capability == NonFullScreenWindows || capability == NativeWidgets
            || capability == WindowActivation;
    }

    QPlatformWindow *createPlatformWindow(QWindow *window) const override
    {
        return new DisplayWindow(window, *m_screens);
    }

    QPlatformBackingStore *createPlatformBackingStore(QWindow *window) const override
    {
        return new DisplayBackingStore(window);
    }

    QAbstractEventDispatcher *createEventDispatcher() const override
    {
        return createUnixEventDispatcher();
    }

    QPlatformFontDatabase *fontDatabase() const override { return m_fonts.get(); }
    QPlatformNativeInterface *nativeInterface() const override { return m_native.get(); }

private:
    QString valueOf(const QString &key) const
    {
        for (const QString &argument : m_arguments) {
            if (argument.startsWith(key))
                return QUrl::fromPercentEncoding(argument.mid(key.size()).toUtf8());
        }
        return {};
    }

    QStringList m_arguments;
    std::unique_ptr<QPlatformFontDatabase> m_fonts = std::make_unique<QGenericUnixFontDatabase>();
    std::unique_ptr<QPlatformNativeInterface> m_native =
        std::make_unique<QPlatformNativeInterface>();
    std::optional<Console> m_console;
    std::unique_ptr<Screens> m_screens;
};

class DisplayPlugin : public QPlatformIntegrationPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QPlatformIntegrationFactoryInterface_iid FILE "plugin.json")

public:
    using QPlatformIntegrationPlugin::create;
    QPlatformIntegration *create(const QString &, const QStringList &arguments) override
    {
        return new DisplayIntegration(arguments);
    }
};

} // namespace tactus::panel

#include "plugin.moc"
