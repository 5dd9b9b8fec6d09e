#pragma once

class QValidator;

namespace tactus {

/// Returns a validator that judges as `validator` does, and lives as long. For a QIntValidator or a
/// QDoubleValidator, it also keeps the magnitude of what is typed. On their own, these drop the
/// decimal mark that their locale does not use, and so turn "10,50" into 1050.
const QValidator *keepingMagnitude(const QValidator *validator);

} // namespace tactus
