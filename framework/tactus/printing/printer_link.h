// This header is not part of the public API.
#pragma once

#include <tactus/core/clock.h>
#include <tactus/printing/printer_settings.h>

#include <functional>
#include <memory>

namespace tactus::detail {

/// A connection to a printer over TCP, a serial port or another device file. No call blocks or
/// throws. Destroying the link discards any bytes that have not yet left this machine.
class PrinterLink {
public:
    /// Starts to connect. `onChange` is called when the link opens, fails or has something to read.
    static std::unique_ptr<PrinterLink> open(const PrinterSettings &settings, Clock &clock,
                                             std::function<void()> onChange);
    virtual ~PrinterLink() = default;

    /// Returns the printer's address or path, for use in messages.
    const QString &name() const { return m_name; }
    /// Returns why the link has failed, or an empty string if it has not.
    const QString &error() const { return m_error; }

    virtual bool isOpen() const { return true; }
    virtual bool canAnswer() const { return true; }
    /// Returns the speed of a serial port, or std::nullopt for any other link.
    virtual std::optional<int> baud() const { return std::nullopt; }

    virtual void write(const QByteArray &bytes) = 0;
    virtual QByteArray read() = 0;
    /// Returns whether everything that was written has reached the printer, as far as this machine
    /// can tell.
    virtual bool isDrained() const = 0;

protected:
    explicit PrinterLink(QString name) : m_name(std::move(name)) { }

    void notify() const;
    void fail(const QString &cause);

private:
    QString m_name;
    QString m_error;
    std::function<void()> m_onChange;
};

} // namespace tactus::detail
