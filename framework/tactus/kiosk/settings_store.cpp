#include <tactus/kiosk/settings_store.h>

#include <tactus/kiosk/state_file.h>

#include <QCryptographicHash>
#include <QFile>

namespace tactus {
namespace {

constexpr int kStartsBeforeFallback = 3;

std::optional<KioskSettings> loadSettings(const QString &path, QByteArray &toml,
                                          QStringList &problems)
{
    QString problem;
    const std::optional<QByteArray> bytes = readSmallFile(path, &problem);
    if (!bytes) {
        problems.append(problem);
        return std::nullopt;
    }
    toml = *bytes;
    return KioskSettings::parse(toml, path, problems);
}

} // namespace

std::optional<KioskSettings> SettingsStore::check(const QString &path, QStringList &problems)
{
    QByteArray toml;
    return loadSettings(path, toml, problems);
}

SettingsStore::SettingsStore(const QString &path, const QString &stateDirectory)
    : m_lastGoodPath(stateDirectory + "/last-good-settings.toml"),
      m_startsPath(stateDirectory + "/failed-starts")
{
    QByteArray toml;
    QStringList problems;
    const std::optional<KioskSettings> read = loadSettings(path, toml, problems);
    if (!read) {
        fallBack(problems.join(u'\n'));
        return;
    }
    if (toml != readSmallFile(m_lastGoodPath)) {
        if (countStart(toml)) {
            fallBack(path + ": the kiosk failed to start with these settings, three times.");
            return;
        }
        m_unconfirmed = toml;
    }
    m_settings = *read;
}

bool SettingsStore::countStart(const QByteArray &toml)
{
    const QByteArray id = QCryptographicHash::hash(toml, QCryptographicHash::Sha256).toHex();
    const QByteArrayList record = readSmallFile(m_startsPath).value_or("").split(' ');
    const int failed = record.value(0) == id ? record.value(1).toInt() : 0;
    // The file gets further turns, as the fault may have been a display that was slow to appear.
    const bool givesUp = failed >= kStartsBeforeFallback;
    writeStateFile(m_startsPath, id + ' ' + QByteArray::number(givesUp ? 0 : failed + 1));
    return givesUp;
}

void SettingsStore::fallBack(const QString &why)
{
    QStringList ignored;
    const std::optional<KioskSettings> lastGood = check(m_lastGoodPath, ignored);
    m_settings = lastGood.value_or(KioskSettings());
    m_problem =
        QString("Running on the %1 settings.\n%2").arg(lastGood ? "last good" : "default", why);
}

void SettingsStore::confirm()
{
    if (const std::optional<QByteArray> toml = std::exchange(m_unconfirmed, {})) {
        writeStateFile(m_lastGoodPath, *toml);
        QFile::remove(m_startsPath);
    }
}

} // namespace tactus
