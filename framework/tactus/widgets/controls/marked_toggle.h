#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/toggle.h>

namespace tactus {

/// The base class of CheckBox, RadioButton and Switch. It shows its state in a mark, such as a tick
/// box, beside a caption that can wrap. Tapping either the mark or the caption toggles it.
class TACTUS_EXPORT MarkedToggle : public Toggle {
    Q_OBJECT

protected:
    /// `Align::Start` puts the mark before the caption, and `Align::End` puts it at the far edge.
    MarkedToggle(Text text, Part face, Align markSide);

    virtual QSizeF markSize() const = 0;
    /// Paints the mark in `area`. The coordinates are for a left-to-right layout, so pass each
    /// rectangle through `mirrored` before painting it.
    virtual void paintMark(Painter &painter, const QRectF &area) const = 0;
    /// Returns the size of a mark that holds an icon or a dot. It grows with the text scale.
    QSizeF sizeAroundIcon(Part part) const;

    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    QSizeF minimumSize() const override { return style(face()).sizeFor(markSize()); }

private:
    bool hasCaption() const { return !text().isEmpty() || !icon().isEmpty(); }

    Align m_markSide;
};

} // namespace tactus
