#pragma once

#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/forms/wheel_picker.h>

namespace tactus {

/// Wheels side by side, over an OK button. This class is not part of the public API.
class WheelPanel : public Column {
    Q_OBJECT

public:
    WheelPanel();

    WheelPicker &addWheel(const Text &name);
    Row &wheels() const { return m_wheels; }

signals:
    /// Emitted for OK or Enter, once all wheels are at rest.
    void confirmed();

protected:
    qreal measureSlack(qreal maxWidth) const override;

private:
    void confirm();

    Row &m_wheels;
};

} // namespace tactus
