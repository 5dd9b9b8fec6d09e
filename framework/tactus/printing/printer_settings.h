// This header needs only Qt Core, and no Tactus library.
#pragma once

#include <QString>

#include <optional>

namespace tactus {

/// Says where a receipt printer is and what kind it is. Set either `host` or `device`.
struct PrinterSettings {
    enum class FlowControl { None, XonXoff, Hardware };
    /// Text uses the printer's own font, and Raster sends a picture. Automatic means Text on a
    /// serial port, and Raster everywhere else.
    enum class Mode { Automatic, Raster, Text };

    static constexpr int kMinDots = 256;
    static constexpr int kMaxDots = 1024;

    QString host = {};
    quint16 port = 9100;
    /// The path of a USB printer, such as /dev/usb/lp0, or of a serial port, such as /dev/ttyUSB0.
    QString device = {};
    /// The speed and flow control of a serial port. If they are not set, the port keeps its current
    /// ones, as set by `stty` for example.
    std::optional<int> baud = {};
    std::optional<FlowControl> flowControl = {};

    /// The model's name, such as "Epson TM-T88V"; see PrinterModel. If it is empty, the printer is
    /// asked for its name.
    QString model = {};
    /// The width of a line in dots, if it differs from the model's. It must be a multiple of 8.
    std::optional<int> dots = {};
    Mode mode = Mode::Automatic;
    /// If this is false, or the model has no cutter, the paper is fed to the tear bar instead.
    bool cuts = true;
    /// The connector pin of the cash drawer, 2 or 5. Set it only if a drawer is plugged into the
    /// printer.
    std::optional<int> drawerPin = {};

    /// If there is no host and no device, receipts are saved as PNG files in this folder. The
    /// newest 300 are kept.
    QString pictureFolder = {};

    bool hasPrinter() const { return !host.isEmpty() || !device.isEmpty(); }
    bool hasDrawer() const { return hasPrinter() && drawerPin.has_value(); }

    bool operator==(const PrinterSettings &) const = default;
};

} // namespace tactus
