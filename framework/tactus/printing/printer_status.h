#pragma once

#include <tactus/core/export.h>

#include <QObject>

namespace tactus {

/// The state of a printer when it was last queried.
struct TACTUS_EXPORT PrinterStatus {
    Q_GADGET
public:
    enum State { Ready, PaperLow, PaperOut, CoverOpen, Fault, Unreachable };
    Q_ENUM(State)

    State state = Ready;
    /// Explains a Fault or Unreachable state, in English. A printer that has never answered a query
    /// counts as Ready, and this then says that its jobs cannot be confirmed.
    QString detail = {};

    bool canPrint() const { return state == Ready || state == PaperLow; }
    bool needsStaff() const { return state != Ready; }

    bool operator==(const PrinterStatus &) const = default;
};

} // namespace tactus
