#pragma once

#include <tactus/kiosk/settings.h>

namespace tactus {

/// Picks the settings for one start, so that no file can keep the kiosk from starting.
///
/// The last good settings are those with which it last got ready. They, or else the defaults, stand
/// in for a file that is bad, and for every fourth start in a row with one that never gets ready.
class SettingsStore {
public:
    SettingsStore(QString path, const QString &stateDirectory);

    /// Reads and checks a settings file, without changing any stored state.
    static std::optional<KioskSettings> check(const QString &path, QString *error = nullptr);

    /// Chooses the settings for this start, and counts the start. It returns false if the file
    /// cannot be used. settings() then holds the fallback, and `error` says which that is and why.
    bool load(QString *error = nullptr);
    const KioskSettings &settings() const { return m_settings; }
    /// Whether the settings are new, and the kiosk has yet to get ready with them.
    bool isOnTrial() const { return m_unconfirmed.has_value(); }
    /// The kiosk is up.
    void confirm();

private:
    /// True if it is time to try something else.
    bool countStart(const QByteArray &toml);
    void fallBack(const QString &why, QString *error);

    QString m_path;
    QString m_lastGoodPath;
    QString m_startsPath;
    std::optional<QByteArray> m_unconfirmed;
    KioskSettings m_settings;
};

} // namespace tactus
