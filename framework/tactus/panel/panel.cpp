#include <tactus/panel/panel.h>

#include <QCoreApplication>
#include <QFileInfo>
#include <QUrl>

#include <dlfcn.h>

namespace tactus {
namespace {

/// Returns the folder of Tactus's Qt plugins. It is found from this library's own path, so it is
/// right in a build folder and in an installation that has been moved.
QString pluginFolder()
{
    Dl_info library{};
    dladdr(reinterpret_cast<void *>(&pluginFolder), &library);
    return QFileInfo(QFile::decodeName(library.dli_fname)).absolutePath() + "/tactus";
}

/// Returns the name of the Qt platform that the environment calls for, followed by its arguments.
QByteArrayList wantedPlatform()
{
    QByteArrayList words = qgetenv("QT_QPA_PLATFORM").split(':');
    const bool hasServer =
        !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
    if (words.first() == "linuxfb") {
        words.first() = "tactus";
        words.append(qEnvironmentVariableIntValue("QT_QPA_FB_DRM") ? "drm" : "fbdev");
    } else if (words.first().isEmpty() && !hasServer) {
        words = {"tactus"};
    }
    return words;
}

void addInputPlugin(bool quitsByKeys)
{
    constexpr const char *kPlugins = "QT_QPA_GENERIC_PLUGINS";
    QByteArrayList plugins = qgetenv(kPlugins).split(',');
    plugins.removeIf(
        [](const QByteArray &name) { return name.isEmpty() || name.startsWith("tactus-input"); });
    plugins.append(quitsByKeys ? "tactus-input:quit-keys" : "tactus-input");
    qputenv(kPlugins, plugins.join(','));
}

} // namespace

void preparePanel(const PanelOptions &options)
{
    QByteArrayList platform = wantedPlatform();
    bool readsInput = qEnvironmentVariableIntValue("QT_QPA_FB_DISABLE_INPUT") == 0;
    if (platform.first() == "tactus") {
        // The path is percent-encoded because colons separate the arguments, and the paths under
        // /dev/dri/by-path contain colons.
        if (!options.device.isEmpty())
            platform.insert(1, "device=" + QUrl::toPercentEncoding(options.device));
        if (options.waitsForDisplay)
            platform.append("wait");
        qputenv("QT_QPA_PLATFORM", platform.join(':'));
    } else if (platform.first() == "eglfs") {
        readsInput = qEnvironmentVariableIntValue("QT_QPA_EGLFS_DISABLE_INPUT") == 0;
        qputenv("QT_QPA_EGLFS_DISABLE_INPUT", "1");
    } else {
        return;
    }
    QCoreApplication::addLibraryPath(pluginFolder());
    if (readsInput)
        addInputPlugin(options.quitsByKeys);
}

} // namespace tactus
