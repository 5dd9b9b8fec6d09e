// This header is not part of the public API.
#pragma once

#include <tactus/printing/task.h>

#include <QImage>

namespace tactus::detail {

/// Saves `picture` in `folder` as DATE-NAME.png, on a background thread and readable only by this
/// user. It then removes all but the newest `keep` such files. The task throws PrinterFailure if
/// the file cannot be written.
Task savePicture(const QImage &picture, const QString &folder, QString name, int keep,
                 Alarm &alarm);

} // namespace tactus::detail
