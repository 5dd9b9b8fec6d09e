#pragma once

#include <tactus/paint/text/styled_text.h>
#include <tactus/widgets/clickable.h>

namespace tactus {

class RichLabel;

/// A link inside a TextBlock. Its words may run over several lines. Each stretch of them is as
/// large a target as the theme asks for, and where two links' targets overlap, the nearer one wins.
class TextLink : public Clickable {
    Q_OBJECT

public:
    TextLink(RichLabel &label, QString target);

    /// Takes the link's words in its parent's coordinates, and returns where the link has to be.
    QRectF setPieces(std::vector<text::StyledText::Piece> pieces);
    /// Returns how far `point` is from the words, or infinity if it is outside their targets.
    qreal distanceTo(QPointF point) const;
    bool isHitAt(QPointF local) const override;

private:
    void activate() override;
    void paint(Painter &painter) const override;
    void paintOverlay(Painter &painter) const override;
    QSizeF minimumSize() const override { return {0, 0}; }
    Semantics describe() const override;

    QRectF targetAround(const QRectF &stretch) const;

    RichLabel &m_label;
    QString m_target;
    std::vector<text::StyledText::Piece> m_pieces;
    std::vector<QRectF> m_stretches; ///< Each is made of pieces that adjoin on one line.
};

} // namespace tactus
