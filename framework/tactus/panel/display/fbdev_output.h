#pragma once

#include <tactus/panel/display/device_file.h>
#include <tactus/panel/display/output.h>

namespace tactus::panel {

/// Shows the picture on a Linux frame buffer device, without changing the device's mode.
class FbdevOutput final : public Output {
public:
    /// Throws detail::Error if the device is missing, busy or in a mode that we cannot write.
    static std::unique_ptr<Output> open(const QString &path);

    struct Format;
    FbdevOutput(std::unique_ptr<DeviceFile> device, const Format &format);
    ~FbdevOutput() override;

private:
    void switchPower(bool isPowered) override;

    std::unique_ptr<DeviceFile> m_device;
    Mapping m_mapping;
};

} // namespace tactus::panel
