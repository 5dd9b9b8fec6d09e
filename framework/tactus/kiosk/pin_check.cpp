#include <tactus/kiosk/pin_check.h>

#include <tactus/core/error.h>
#include <tactus/kiosk/state_file.h>
#include <tactus/panel/draft_file.h>

#include <QDir>
#include <QMessageAuthenticationCode>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace tactus {
namespace {

constexpr QLatin1StringView kPinFile{"pin"};
constexpr char kHashMethod[] = "pbkdf2-sha256";
constexpr int kMostDoublings = 5;

/// Computes one block of PBKDF2-SHA256. Qt has its own, but in Qt Network, which a panel should not
/// have to load.
QByteArray hashOfPin(const QString &pin, const QByteArray &salt, int rounds)
{
    QMessageAuthenticationCode code(QCryptographicHash::Sha256, pin.toUtf8());
    QByteArray block = salt + QByteArray::fromHex("00000001");
    QByteArray key(QCryptographicHash::hashLength(QCryptographicHash::Sha256), 0);
    for (int round = 0; round < rounds; ++round) {
        code.reset();
        code.addData(block);
        block = code.result();
        std::ranges::transform(key, block, key.begin(), std::bit_xor<>());
    }
    return key.toHex();
}

QByteArrayList wordsInFile(const QString &path)
{
    return readSmallFile(path).value_or("").simplified().split(' ');
}

} // namespace

bool PinCheck::isWellFormed(const QString &pin)
{
    static const QRegularExpression form(
        QString(R"(^\d{%1,%2}\z)").arg(kMinDigits).arg(kMaxDigits));
    return form.match(pin).hasMatch();
}

bool PinCheck::setPin(const QString &folder, const QString &pin, int rounds, QString *error)
{
    if (!isWellFormed(pin)) {
        detail::setError(error,
                         QString("a PIN has %1 to %2 digits").arg(kMinDigits).arg(kMaxDigits));
        return false;
    }
    QByteArray salt;
    for (int part = 0; part < 2; ++part)
        salt += QByteArray::number(QRandomGenerator::system()->generate64(), 16);
    const QByteArrayList words{kHashMethod, QByteArray::number(rounds), salt,
                               hashOfPin(pin, salt, rounds)};
    return writeFile(QDir(folder).filePath(kPinFile), words.join(' ') + '\n', FileAccess::Private,
                     error);
}

PinCheck::PinCheck(const QString &folder, Clock &clock, const QString &terminal)
    : m_pinFile(QDir(folder).filePath(kPinFile)),
      m_triesFile(m_pinFile + "-tries" + (terminal.isEmpty() ? terminal : '-' + terminal)),
      m_lastFailure(clock.now()),
      m_time(&clock)
{
    const QByteArrayList words = wordsInFile(m_triesFile);
    m_salt = words.value(0);
    m_failures = std::clamp(words.value(1).toInt(), 0, kFreeTries + kMostDoublings);
    forgetLater();
}

std::optional<PinCheck::Secret> PinCheck::readSecret() const
{
    const QByteArrayList words = wordsInFile(m_pinFile);
    if (words.size() != 4 || words[0] != kHashMethod || words[1].toInt() < 1)
        return std::nullopt;
    return Secret{words[1].toInt(), words[2], words[3]};
}

bool PinCheck::isSet() const
{
    return readSecret().has_value();
}

std::chrono::seconds PinCheck::wait() const
{
    if (m_failures < kFreeTries || m_isChecking || readSecret().value_or(Secret()).salt != m_salt)
        return 0s;
    const auto penalty = std::min(30s * (1 << (m_failures - kFreeTries)), 900s);
    const auto left =
        std::chrono::ceil<std::chrono::seconds>(m_lastFailure + penalty - m_time.clock()->now());
    return std::max(left, 0s);
}

bool PinCheck::submit(const QString &pin)
{
    const std::optional<Secret> secret = readSecret();
    if (!secret || m_isChecking || wait() > 0s)
        return false;
    // The try is stored as a failure until it proves right, so that cutting the power during the
    // check does not earn a free try.
    const bool isSamePin = std::exchange(m_salt, secret->salt) == secret->salt;
    setFailures(isSamePin ? std::min(m_failures + 1, kFreeTries + kMostDoublings) : 1);
    m_isChecking = true;
    m_worker.run(
        [pin, secret] { return hashOfPin(pin, secret->salt, secret->rounds) == secret->hash; },
        [this](bool isRight) {
            m_isChecking = false;
            m_lastFailure = m_time.clock()->now();
            if (!isRight)
                return emit rejected();
            setFailures(0);
            emit accepted();
        });
    return true;
}

void PinCheck::setFailures(int failures)
{
    const bool isNewFailure = failures > std::exchange(m_failures, failures);
    const bool isStored = writeFile(m_triesFile, m_salt + ' ' + QByteArray::number(failures) + '\n',
                                    FileAccess::Private);
    // Staff must still be able to get in when the disk is full. But a restart would forget a
    // failure that was not stored, so the free tries count as used up.
    if (!isStored && isNewFailure)
        m_failures = std::max(failures, kFreeTries);
    forgetLater();
}

void PinCheck::forgetLater()
{
    m_forget.stop();
    if (m_failures > 0)
        m_forget.start(kForgetTime, [this] { setFailures(m_failures - 1); });
}

} // namespace tactus
