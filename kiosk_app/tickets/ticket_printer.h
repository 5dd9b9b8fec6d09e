#pragma once

#include <shop/shop.h>

#include <tactus/printing/printer.h>

namespace kiosk {

/// Connects a shop's ticket queue and cash register to its receipt printer and cash drawer.
class TicketPrinter : private tactus::PrintQueue {
public:
    /// `shop` must outlive the TicketPrinter.
    explicit TicketPrinter(Shop &shop);

    tactus::Printer &printer() { return m_printer; }

private:
    tactus::PrinterSettings settings() const;

    std::optional<tactus::PrintJob> next() override;
    bool begin(qint64 id) override;
    void end(qint64 id, tactus::PrintOutcome outcome) override;
    void hold(qint64 id) override;
    bool wasInterrupted() override;
    QString answeringPrinter() override;
    void setAnsweringPrinter(const QString &printer) override;

    Shop &m_shop;
    tactus::Printer m_printer;
};

} // namespace kiosk
