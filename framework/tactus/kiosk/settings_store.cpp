#include <tactus/kiosk/settings_store.h>

#include <tactus/core/error.h>
#include <tactus/kiosk/state_file.h>

#include <QCryptographicHash>
#include <QFile>

namespace tactus {
namespace {

constexpr int kStartsBeforeFallback = 3;

std::optional<KioskSettings> loadSettings(const QString &path, QByteArray &toml, QString *error)
{
    const std::optional<QByteArray> bytes = readSmallFile(path, error);
    if (!bytes)
        return std::nullopt;
    toml = *bytes;
    return KioskSettings::parse(toml, path, error);
}

} // namespace

std::optional<KioskSettings> SettingsStore::check(const QString &path, QString *error)
{
    QByteArray toml;
    return loadSettings(path, toml, error);
}

SettingsStore::SettingsStore(QString path, const QString &stateDirectory)
    : m_path(std::move(path)),
      m_lastGoodPath(stateDirectory + "/last-good-settings.toml"),
      m_startsPath(stateDirectory + "/failed-starts")
{
}

bool SettingsStore::load(QString *error)
{
    QByteArray toml;
    QString why;
    const std::optional<KioskSettings> read = loadSettings(m_path, toml, &why);
    if (!read) {
        fallBack(why, error);
        return false;
    }
    if (toml != readSmallFile(m_lastGoodPath)) {
        if (countStart(toml)) {
            fallBack(m_path + ": the kiosk failed to start with these settings, three times.",
                     error);
            return false;
        }
        m_unconfirmed = toml;
    }
    m_settings = *read;
    return true;
}

bool SettingsStore::countStart(const QByteArray &toml)
{
    const QByteArray id = QCryptographicHash::hash(toml, QCryptographicHash::Sha256).toHex();
    const QByteArrayList record = readSmallFile(m_startsPath).value_or("").split(' ');
    const int failed = record.value(0) == id ? record.value(1).toInt() : 0;
    // The count restarts after a fallback, so the file is tried again. The cause may only have been
    // a display that was slow to appear.
    const bool givesUp = failed >= kStartsBeforeFallback;
    writeStateFile(m_startsPath, id + ' ' + QByteArray::number(givesUp ? 0 : failed + 1));
    return givesUp;
}

void SettingsStore::fallBack(const QString &why, QString *error)
{
    const std::optional<KioskSettings> lastGood = check(m_lastGoodPath);
    m_settings = lastGood.value_or(KioskSettings());
    detail::setError(
        error,
        QString("Running on the %1 settings.\n%2").arg(lastGood ? "last good" : "default", why));
}

void SettingsStore::confirm()
{
    if (const std::optional<QByteArray> toml = std::exchange(m_unconfirmed, {})) {
        writeStateFile(m_lastGoodPath, *toml);
        QFile::remove(m_startsPath);
    }
}

} // namespace tactus
