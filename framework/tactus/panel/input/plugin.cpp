// This is the generic Qt plugin "tactus-input", which preparePanel() tells Qt to load. If it is
// given the argument "quit-keys", Ctrl+Alt+Backspace quits the application.
#include <tactus/panel/input/device_reader.h>
#include <tactus/panel/input/input_devices.h>

#include <QGenericPlugin>
#include <QGuiApplication>

namespace tactus::panel {

class PanelInput : public InputDevices {
public:
    using InputDevices::InputDevices;

private:
    DeviceReader m_reader{[this](DeviceReports reports) {
        QMetaObject::invokeMethod(this, [this, reports = std::move(reports)] { handle(reports); });
    }};
};

class InputPlugin : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "plugin.json")

public:
    QObject *create(const QString &, const QString &argument) override
    {
        // A `-platform` option on the command line may have chosen a platform that reads input
        // itself. This plugin then does nothing.
        const QString platform = QGuiApplication::platformName();
        if (platform != u"tactus" && platform != u"eglfs")
            return new QObject;
        return new PanelInput(argument == u"quit-keys");
    }
};

} // namespace tactus::panel

#include "plugin.moc"
