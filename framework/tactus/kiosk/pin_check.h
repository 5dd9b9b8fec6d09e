#pragma once

#include <tactus/core/export.h>
#include <tactus/core/timer.h>
#include <tactus/core/worker.h>

namespace tactus {

/// Checks the staff PIN against a salted hash that is stored in a folder. There is no default PIN.
///
/// After kFreeTries wrong tries, each further try is locked out for a time that starts at 30
/// seconds and doubles up to 15 minutes. Restarting the program restarts the lockout, and changing
/// the date does not shorten it. One wrong try is forgiven for each kForgetTime that passes without
/// another.
class TACTUS_EXPORT PinCheck : public QObject {
    Q_OBJECT

public:
    static constexpr int kMinDigits = 4;
    static constexpr int kMaxDigits = 12;
    static constexpr int kFreeTries = 5;
    static constexpr int kHashRounds = 200'000;
    static constexpr std::chrono::minutes kForgetTime{20};

    static bool isWellFormed(const QString &pin);
    /// Stores a new PIN in `folder`, which also ends any lockout. It fails if the PIN is not well
    /// formed or the file cannot be written.
    [[nodiscard]] static bool setPin(const QString &folder, const QString &pin,
                                     int rounds = kHashRounds, QString *error = nullptr);

    /// Uses the PIN that is stored in `folder`. Wrong tries are counted separately for each
    /// `terminal` name, so that a customer who guesses at one screen cannot lock out the cashier at
    /// another. The name becomes part of a file name.
    PinCheck(const QString &folder, Clock &clock, const QString &terminal = {});

    /// Returns whether a PIN has been set. It reads the file each time, because another program may
    /// set the PIN while the kiosk runs.
    bool isSet() const;
    /// Returns how long the lockout still lasts, rounded up. It is zero if a PIN may be submitted
    /// now.
    std::chrono::seconds wait() const;
    bool isChecking() const { return m_isChecking; }

    /// Checks `pin` on a background thread, and then emits accepted() or rejected(). It returns
    /// false, and emits nothing, if no PIN is set, a lockout is in force, or another check is
    /// running.
    bool submit(const QString &pin);
    /// Blocks until a running check has emitted its answer.
    void finish() { m_worker.finish(); }

signals:
    void accepted();
    void rejected();

private:
    struct Secret {
        int rounds = 0;
        QByteArray salt;
        QByteArray hash;
    };

    std::optional<Secret> readSecret() const;
    void setFailures(int failures);
    void forgetLater();

    QString m_pinFile;
    QString m_triesFile;
    /// The salt of the PIN that `m_failures` refers to. A new PIN has a new salt, which resets the
    /// count.
    QByteArray m_salt;
    int m_failures = 0;
    Duration m_lastFailure;
    bool m_isChecking = false;
    TimeScope m_time;
    Timer m_forget{m_time};
    Worker m_worker;
};

} // namespace tactus
