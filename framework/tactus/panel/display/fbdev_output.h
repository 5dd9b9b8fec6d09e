#pragma once

#include <tactus/panel/display/device_file.h>
#include <tactus/panel/display/output.h>

namespace tactus::panel {

/// A Linux frame buffer device, in the mode that it is found in.
class FbdevOutput final : public Output {
public:
    /// Throws detail::Error.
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
