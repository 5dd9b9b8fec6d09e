#pragma once

#include <tactus/core/timer.h>
#include <tactus/core/worker.h>

namespace tactus {

/// Checks the staff's PIN, which a folder keeps as a salted hash. There is no default PIN.
///
/// After kFreeTries wrong ones, each further try has to wait: 30 seconds, doubling up to 15
/// minutes. A restart begins the wait afresh, and setting the date does not shorten it. One wrong
/// try is forgotten for each kForgetTime without another.
class PinCheck : public QObject {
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

    /// Each `terminal` has a count of its own, so that a customer who guesses at one screen cannot
    /// lock out the cashier at another. The name becomes part of a file's name.
    PinCheck(const QString &folder, Clock &clock, const QString &terminal = {});

    /// Looks each time, since another program may set the PIN while the kiosk runs.
    bool isSet() const;
    /// Until the next try, rounded up. Zero if it may be made now.
    std::chrono::seconds wait() const;
    bool isChecking() const { return m_isChecking; }

    /// Checks off this thread, then emits accepted() or rejected(). Returns false, and does
    /// neither, if there is no PIN, a wait, or a check under way.
    bool submit(const QString &pin);
    /// Blocks until a check that is under way has had its answer.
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
    QByteArray m_salt; ///< Of the PIN that the failures count against.
    int m_failures = 0;
    Duration m_lastFailure;
    bool m_isChecking = false;
    TimeScope m_time;
    Timer m_forget{m_time};
    Worker m_worker;
};

} // namespace tactus
