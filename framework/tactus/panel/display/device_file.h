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

/// Owns the open file descriptor of a DRM card or a frame buffer.
class DeviceFile {
public:
    /// Throws detail::Error if the device cannot be opened.
    explicit DeviceFile(QString path);
    ~DeviceFile();
    Q_DISABLE_COPY_MOVE(DeviceFile)

    const QString &path() const { return m_path; }
    int descriptor() const { return m_descriptor; }

private:
    QString m_path;
    int m_descriptor;
};

/// Maps part of a device's memory into this process, for as long as it lives.
class Mapping {
public:
    /// Throws detail::Error if the memory cannot be mapped.
    Mapping(const DeviceFile &device, quint64 offset, size_t size);
    ~Mapping();
    Q_DISABLE_COPY_MOVE(Mapping)

    uchar *bits() const { return m_bytes.data(); }

private:
    std::span<uchar> m_bytes;
};

} // namespace tactus::panel
