// This header is not part of the public API.
#pragma once

#include <QString>

#include <optional>

namespace tactus {

/// The two things that a window asks of the operating system and Qt does not offer. The code in
/// panel/ fills them in for Linux when the library loads. A window works without either.
struct SystemHooks {
    /// Advises the kernel to back this memory with huge pages.
    void (*adviseHugePages)(void *start, size_t length) = nullptr;
    /// Returns the number of the device at `path`, which is what QInputDevice::systemId() holds.
    std::optional<qint64> (*deviceNumber)(const QString &path) = nullptr;
};

SystemHooks &systemHooks();

} // namespace tactus
