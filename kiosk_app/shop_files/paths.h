#pragma once

#include <QCommandLineParser>

namespace kiosk {

/// The folders that the kiosk and its sub-commands use. docs/shop.md explains how they are chosen.
struct Paths {
    QString shopFolder;
    /// The folder with this shop's orders. It is normally the state folder. The sample shop, and
    /// any second shop on the same desktop, get a folder of their own inside that.
    QString storeFolder;
    QString stateFolder = storeFolder; ///< The state folder, which holds the PIN.

    /// Returns the command-line options --shop DIR and --state DIR.
    static QList<QCommandLineOption> options();
    static Paths forKiosk(const QCommandLineParser &parser, const Paths &package = packaged());
    /// Returns the folders for a sub-command. Without --shop, it uses the shop that the state
    /// folder remembers, if there is one.
    static Paths forCommand(const QCommandLineParser &parser, const Paths &package = packaged());
    /// Returns the folders that may hold the orders of real shops, which leaves out the sample's.
    static QStringList storesIn(const QString &stateFolder);
    static Paths packaged() { return {"/etc/tactus-kiosk/shop", "/var/lib/tactus-kiosk"}; }
};

} // namespace kiosk
