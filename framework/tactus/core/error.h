// How Tactus reports a failure internally. This header is not part of the public API.
//
// A public function that can fail returns std::optional or bool, and takes `QString *error` as its
// last parameter. Code that finds a mistake many calls deep may throw detail::Error, which the
// public function catches and copies into `error`.
#pragma once

#include <QString>

#include <stdexcept>

namespace tactus::detail {

/// The private exception for a file or a device that cannot be used.
class Error : public std::runtime_error {
public:
    explicit Error(const QString &message, int line = 0)
        : std::runtime_error(message.toStdString()), m_line(line)
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
    /// The line of the file that is wrong, counted from 1. It is 0 if no one line is to blame.
    int line() const { return m_line; }
    /// Returns the message with the file and the line in front: "brand.json: line 3: not valid".
    QString messageFor(const QString &path) const
    {
        return path + (m_line > 0 ? QStringLiteral(": line %1: ").arg(m_line) : ": ") + message();
    }

private:
    int m_line;
};

/// Stores `message` in `error`, unless the caller passed null because it wants no message.
inline void setError(QString *error, const QString &message)
{
    if (error)
        *error = message;
}

} // namespace tactus::detail
