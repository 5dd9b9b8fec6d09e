// These functions encode receipts in ESC/POS, the command language of receipt printers. You do not
// need them to use a Printer. They are for programs that send the bytes to a printer themselves.
#pragma once

#include <tactus/core/export.h>
#include <tactus/printing/printer_model.h>
#include <tactus/printing/receipt.h>

#include <QImage>

namespace tactus::escpos {

/// A run of bytes after which the printer is at the start of a line, so that any other command may
/// follow.
struct Command {
    QByteArray bytes;
    int rows = 0; ///< Roughly how many rows of dots the paper advances.
};

using Commands = QList<Command>;

/// A picture is sent in strips, each with at most this many bytes of dots.
inline constexpr int kMaxStripBytes = 2048;

/// Returns a complete job that prints `receipt` as a picture, which works for any script. Call it
/// only on the GUI thread.
TACTUS_EXPORT Commands rasterJob(const Receipt &receipt, const PrinterModel &model);
/// Returns a complete job that prints `receipt` in the printer's own font, which takes far fewer
/// bytes than a picture. A row with characters outside the model's code page is still sent as a
/// picture. Call it only on the GUI thread.
TACTUS_EXPORT Commands textJob(const Receipt &receipt, const PrinterModel &model);

TACTUS_EXPORT QByteArray join(const Commands &commands);

// The functions below return the parts that a job is made of.

/// Resets the printer, and centres everything that follows.
Command start(const PrinterModel &model);
/// Prints a Format_Mono image in which 1 is black. Blank rows are sent as paper feeds, to save
/// bytes.
TACTUS_EXPORT Commands picture(const QImage &image, bool isDoubleSize = false);
TACTUS_EXPORT Commands feed(int rows);
/// Cuts the paper or, if the model has no cutter, feeds it to the tear bar.
Command finish(const PrinterModel &model);

/// Returns enough zero bytes to complete any picture or command that was interrupted. A printer
/// that is between commands ignores them.
TACTUS_EXPORT QByteArray padding();

/// Returns the command that opens the cash drawer. The ordinary command waits until the data before
/// it has printed, and so needs paper. The real-time command acts as soon as it arrives, but not
/// every printer supports it.
QByteArray drawerPulse(int pin, bool isRealTime);

} // namespace tactus::escpos
