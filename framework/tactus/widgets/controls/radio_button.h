#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/controls/marked_toggle.h>

namespace tactus {

/// One of several choices that exclude each other. The radio buttons of one parent form a group,
/// apart from those that were given another.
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
