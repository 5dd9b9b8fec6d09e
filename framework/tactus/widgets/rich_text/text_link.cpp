#include <tactus/widgets/rich_text/text_link.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/rich_text/rich_label.h>
#include <tactus/widgets/rich_text/text_block.h>

namespace tactus {

TextLink::TextLink(RichLabel &label, QString target)
    : Clickable("markdown/link", {}), m_label(label), m_target(std::move(target))
{
}

QRectF TextLink::targetAround(const QRectF &stretch) const
{
    return centeredIn(stretch, stretch.size().expandedTo(style(face()).minSize));
}

QRectF TextLink::setPieces(std::vector<text::StyledText::Piece> pieces)
{
    QRectF area;
    for (const text::StyledText::Piece &piece : pieces)
        area |= piece.box;
    area = area.toAlignedRect();

    m_pieces = std::move(pieces);
    m_stretches.clear();
    for (text::StyledText::Piece &piece : m_pieces) {
        piece.box.translate(-area.topLeft());
        constexpr qreal kMaxGap = 0.01;
        if (!m_stretches.empty()
            && (m_stretches.back().topRight() - piece.box.topLeft()).manhattanLength() < kMaxGap)
            m_stretches.back() |= piece.box;
        else
            m_stretches.push_back(piece.box);
    }

    QRectF reach(QPointF(), area.size());
    for (const QRectF &stretch : m_stretches)
        reach |= targetAround(stretch);
    setHitPadding({-reach.left(), -reach.top(), reach.right() - area.width(),
                   reach.bottom() - area.height()});
    repaint();
    return area;
}

qreal TextLink::distanceTo(QPointF point) const
{
    qreal least = kUnbounded;
    for (const QRectF &stretch : m_stretches) {
        if (!targetAround(stretch).contains(point))
            continue;
        const qreal across =
            std::max({stretch.left() - point.x(), point.x() - stretch.right(), 0.0});
        const qreal down = std::max({stretch.top() - point.y(), point.y() - stretch.bottom(), 0.0});
        least = std::min(least, std::hypot(across, down));
    }
    return least;
}

bool TextLink::isHitAt(QPointF local) const
{
    const auto *block = qobject_cast<const TextBlock *>(parentNode());
    return block && block->linkNearest(local + geometry().topLeft()) == this;
}

void TextLink::activate()
{
    // A receiver may replace the label's text, and this link with it.
    emit m_label.linkActivated(QString(m_target));
}

void TextLink::paint(Painter &painter) const
{
    const Style current = look(face());
    for (const QRectF &stretch : m_stretches)
        painter.box(stretch.marginsAdded(current.padding), current);
    for (const text::StyledText::Piece &piece : m_pieces)
        painter.text(piece.box.topLeft(), piece.layout, current.text.color);
    if (m_pieces.empty())
        return;

    // The line marks a link for those who cannot tell its colour from that of the text.
    const TextLayout &words = m_pieces.front().layout;
    const qreal em = words.font().spec().size;
    for (const QRectF &stretch : m_stretches) {
        painter.fill({stretch.left(), std::round(stretch.top() + words.baseline() + em / 6),
                      stretch.width(), std::max(1.0, std::round(em / 16))},
                     current.text.color);
    }
}

void TextLink::paintOverlay(Painter &painter) const
{
    if (!isSelected() || !EventSystem::of(*this)->highlights().selection)
        return;
    // The ring lies outside the words, which it would otherwise cover.
    BoxStyle ring = style("focus").box;
    ring.radius = style(face()).box.radius + ring.borderWidth;
    for (const QRectF &stretch : m_stretches) {
        const qreal width = ring.borderWidth;
        painter.box(stretch.adjusted(-width - 1, -width / 2, width + 1, width / 2), ring);
    }
}

Semantics TextLink::describe() const
{
    Semantics meaning = Clickable::describe();
    meaning.role = QAccessible::Link;
    meaning.state.linked = true;
    return meaning;
}

} // namespace tactus
