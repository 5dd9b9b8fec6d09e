#pragma once

#include <tactus/core/error.h>

#include <QString>

#include <span>

namespace tactus::panel {

/// Returns an error that explains `errno`, which was set by an attempt to `action` the device, such
/// as "open". Like every display error, it is a whole sentence that names the device.
detail::Error deviceError(const char *action, const QString &device);
/// Returns the error for a display that another program is using.
detail::Error busyError(const QString &device);

/// An open card or frame buffer.
class DeviceFile {
public:
    /// Throws detail::Error.
    explicit DeviceFile(QString path);
    ~DeviceFile();
    Q_DISABLE_COPY_MOVE(DeviceFile)

    const QString &path() const { return m_path; }
    int descriptor() const { return m_descriptor; }

private:
    QString m_path;
    int m_descriptor;
};

/// A part of a device's memory, mapped into ours.
class Mapping {
public:
    /// Throws detail::Error.
    Mapping(const DeviceFile &device, quint64 offset, size_t size);
    ~Mapping();
    Q_DISABLE_COPY_MOVE(Mapping)

    uchar *bits() const { return m_bytes.data(); }

private:
    std::span<uchar> m_bytes;
};

} // namespace tactus::panel
