#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/controls/marked_toggle.h>

namespace tactus {

/// One of several choices that do not exclude each other.
class TACTUS_EXPORT CheckBox : public MarkedToggle {
    Q_OBJECT

public:
    explicit CheckBox(Text text = {}) : MarkedToggle(std::move(text), "checkbox", Align::Start) { }

protected:
    QSizeF markSize() const override { return sizeAroundIcon("checkbox/mark"); }
    void paintMark(Painter &painter, const QRectF &area) const override;
};

} // namespace tactus
