#pragma once

#include <tactus/core/export.h>

#include <QString>

namespace tactus {

/// Controls the backlight of a built-in panel, through /sys/class/backlight.
///
/// The setters return false on failure, so that the caller can dim the picture some other way. Only
/// the first failure is logged.
class TACTUS_EXPORT Backlight {
public:
    /// Pass this as the name to use whichever backlight find() returns at the time of each call.
    static constexpr const char *kAny = "*";

    /// Returns the folder of the backlight that is most likely to work, or an empty string if there
    /// is none.
    static QString find(const QString &classFolder = kClassFolder);

    /// `name` is an entry of /sys/class/backlight, a full path, or kAny. If it is empty, every
    /// setter returns false without logging.
    explicit Backlight(QString name) : m_name(std::move(name)) { }

    /// Sets the brightness, as a fraction of the maximum. Even a level of zero leaves the backlight
    /// on.
    bool setLevel(qreal level);
    bool setPowered(bool isPowered);

private:
    static constexpr const char *kClassFolder = "/sys/class/backlight";

    QString folder() const;
    bool write(const char *attribute, int value);

    QString m_name;
    bool m_hasComplained = false;
};

} // namespace tactus
