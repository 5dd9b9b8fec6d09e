#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/controls/marked_toggle.h>

namespace tactus {

/// A button for one of several mutually exclusive choices. Radio buttons with the same parent form
/// a group automatically, unless you give them a ToggleGroup yourself.
class TACTUS_EXPORT RadioButton : public MarkedToggle {
    Q_OBJECT

public:
    explicit RadioButton(Text text = {});

protected:
    QSizeF markSize() const override { return sizeAroundIcon("radio/mark"); }
    void paintMark(Painter &painter, const QRectF &area) const override;
    void onContextChanged() override;

private:
    void joinSiblings();
};

} // namespace tactus
