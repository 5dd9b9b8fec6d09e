#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/controls/marked_toggle.h>

namespace tactus {

/// A box with a tick and a caption, for an option that is independent of the others around it.
class TACTUS_EXPORT CheckBox : public MarkedToggle {
    Q_OBJECT

public:
    explicit CheckBox(Text text = {}) : MarkedToggle(std::move(text), "checkbox", Align::Start) { }

protected:
    QSizeF markSize() const override { return sizeAroundIcon("checkbox/mark"); }
    void paintMark(Painter &painter, const QRectF &area) const override;
};

} // namespace tactus
