#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/toggle.h>

namespace tactus {

/// A toggle that shows its state in a mark beside a caption, which wraps. All of it is the target.
class TACTUS_EXPORT MarkedToggle : public Toggle {
    Q_OBJECT

protected:
    /// The mark stands before the caption at `Align::Start`, and at the far edge at `Align::End`.
    MarkedToggle(Text text, Part face, Align markSide);

    virtual QSizeF markSize() const = 0;
    /// `area` runs left to right; pass what is painted through `mirrored`.
    virtual void paintMark(Painter &painter, const QRectF &area) const = 0;
    /// The size of a part that holds an icon or a dot, which grows with the text.
    QSizeF sizeAroundIcon(Part part) const;

    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    QSizeF minimumSize() const override { return style(face()).sizeFor(markSize()); }

private:
    bool hasCaption() const { return !text().isEmpty() || !icon().isEmpty(); }

    Align m_markSide;
};

} // namespace tactus
