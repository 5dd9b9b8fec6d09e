#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/controls/marked_toggle.h>

namespace tactus {

/// An on/off switch for a setting that takes effect at once. The caption comes before the switch.
class TACTUS_EXPORT Switch : public MarkedToggle {
    Q_OBJECT

public:
    explicit Switch(Text text = {}) : MarkedToggle(std::move(text), "switch", Align::End) { }

protected:
    QSizeF markSize() const override;
    void paintMark(Painter &painter, const QRectF &area) const override;
};

} // namespace tactus
