#include <tactus/widgets/controls/check_box.h>

namespace tactus {

void CheckBox::paintMark(Painter &painter, const QRectF &area) const
{
    const Style mark = look("checkbox/mark");
    painter.box(mirrored(area), mark);
    painter.icon(mirrored(area.marginsRemoved(mark.padding)), QStringLiteral("check"),
                 mark.text.color);
}

} // namespace tactus
