#pragma once

#include <tactus/core/export.h>
#include <tactus/kiosk/settings.h>

namespace tactus {

/// Chooses the settings for one start of the kiosk, so that a bad settings file can never keep it
/// from starting.
///
/// The store keeps a copy of the last good settings, which are those with which the kiosk last
/// became ready. It falls back to that copy, or to the defaults, if the file is invalid. It also
/// falls back for one start whenever a valid file has failed to make the kiosk ready three times in
/// a row.
class TACTUS_EXPORT SettingsStore {
public:
    SettingsStore(QString path, const QString &stateDirectory);

    /// Reads and checks a settings file, without changing any stored state.
    static std::optional<KioskSettings> check(const QString &path, QString *error = nullptr);

    /// Chooses the settings for this start, and counts the start. It returns false if the file
    /// cannot be used. settings() then holds the fallback, and `error` says which that is and why.
    bool load(QString *error = nullptr);
    const KioskSettings &settings() const { return m_settings; }
    /// Returns whether the settings are new, and have not been confirmed yet.
    bool isOnTrial() const { return m_unconfirmed.has_value(); }
    /// Records the settings as the last good ones. Call it once the kiosk is up.
    void confirm();

private:
    /// Counts one start with these settings. It returns true if they have failed so often that this
    /// start should use the fallback.
    bool countStart(const QByteArray &toml);
    void fallBack(const QString &why, QString *error);

    QString m_path;
    QString m_lastGoodPath;
    QString m_startsPath;
    std::optional<QByteArray> m_unconfirmed;
    KioskSettings m_settings;
};

} // namespace tactus
