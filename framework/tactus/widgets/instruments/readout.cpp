#include <tactus/widgets/instruments/readout.h>

#include <tactus/widgets/instruments/status.h>

#include <QtMath>

namespace tactus {
namespace {

Font atSize(const Font &font, qreal size)
{
    FontSpec spec = font.spec();
    spec.size = size;
    return Font(spec);
}

/// The pieces of a Readout, laid out at one font size.
struct ReadoutLine {
    ReadoutLine(const Node &node, const Readout &readout, qreal size)
        : numberStyle(node.style("readout")),
          unitStyle(node.style("readout/unit")),
          icon(readout.status == u"ok" ? QString() : status::iconOf(readout.status))
    {
        const qreal scale = size / std::max<qreal>(1, numberStyle.text.font.spec().size);
        const TextOptions options{.lineHeight = 1};
        number = TextLayout(readout.number, atSize(numberStyle.text.font, size), options);
        if (!readout.unit.isEmpty()) {
            const Font &font = unitStyle.text.font;
            unit = TextLayout(readout.unit, atSize(font, font.spec().size * scale), options);
        }
        gap = numberStyle.gap * scale;
        iconSize = icon.isEmpty() ? 0 : std::round(numberStyle.iconSize * scale);
    }

    qreal width() const
    {
        return (icon.isEmpty() ? 0 : iconSize + gap) + number.size().width()
            + (unit ? gap + unit->size().width() : 0);
    }

    const Style &numberStyle;
    const Style &unitStyle;
    QString icon;
    TextLayout number;
    std::optional<TextLayout> unit;
    qreal gap;
    qreal iconSize;
};

} // namespace

TextStyle zoomedText(const Node &node, const Style &style, qreal zoom)
{
    // The font has the text scale in it already, so growing with the instrument starts later.
    if (zoom > 1)
        zoom = std::max<qreal>(1, zoom / node.styleSheet().environment().textScale);
    TextStyle text = style.text;
    const qreal size = std::round(text.font.spec().size * zoom);
    text.font = atSize(text.font, std::max(size, style.minSize.height()));
    return text;
}

qreal captionHeight(const Node &node, const QString &caption, qreal zoom)
{
    return caption.isEmpty()
        ? 0
        : std::ceil(zoomedText(node, node.style("readout/caption"), zoom).linePitch());
}

QSizeF measureRound(const Node &node, const QString &caption, qreal naturalSide, qreal maxWidth)
{
    const qreal side = std::min(maxWidth, naturalSide * node.styleSheet().environment().textScale);
    return {side, side + captionHeight(node, caption)};
}

RoundLayout::RoundLayout(const Node &node, const QString &caption, qreal naturalSide)
{
    const QRectF area = node.rect();
    naturalSide = std::max<qreal>(1, naturalSide);
    zoom = std::min(area.width() / naturalSide,
                    area.height() / (naturalSide + captionHeight(node, caption)));
    const qreal below = captionHeight(node, caption, zoom);
    const qreal side = std::max<qreal>(0, std::min(area.width(), area.height() - below));
    square = centeredIn(area.adjusted(0, 0, 0, -below), {side, side});
    scale = side / naturalSide;
}

QPointF RoundLayout::pointAt(qreal degrees, qreal distance) const
{
    const qreal angle = qDegreesToRadians(degrees);
    return square.center() + distance * QPointF(std::cos(angle), -std::sin(angle));
}

void RoundLayout::paintCaption(const Node &node, Painter &painter, const QString &caption) const
{
    painter.text({0, square.bottom(), node.rect().width(), captionHeight(node, caption, zoom)},
                 caption, zoomedText(node, node.style("readout/caption"), zoom));
}

qreal Readout::sizeWithin(const Node &node, QSizeF room, qreal wanted) const
{
    wanted = std::min(wanted, room.height());
    const qreal width = ReadoutLine(node, *this, wanted).width();
    return std::floor(width > room.width() ? wanted * room.width() / width : wanted);
}

void Readout::paint(const Node &node, Painter &painter, const QRectF &box, qreal fontSize,
                    TextAlign align) const
{
    if (fontSize < 1)
        return;
    const ReadoutLine line(node, *this, fontSize);
    const qreal spare = box.width() - line.width();
    if (spare < 0) {
        paint(node, painter, box, std::min(fontSize - 1, sizeWithin(node, box.size(), fontSize)),
              align);
        return;
    }

    qreal x = align == TextAlign::Start ? 0 : align == TextAlign::End ? spare : spare / 2;
    const auto nextLeft = [&](qreal width) {
        const qreal start = std::exchange(x, x + width + line.gap);
        const bool isMirrored = node.layoutDirection() == Qt::RightToLeft;
        return std::round(isMirrored ? box.right() - start - width : box.left() + start);
    };
    const QRgb ink = status::inkOf(status::styleOf(node, status));
    const qreal middle = box.center().y();
    if (!line.icon.isEmpty()) {
        const qreal side = line.iconSize;
        painter.icon({nextLeft(side), middle - side / 2, side, side}, line.icon, ink);
    }
    const bool isDoubtful = status == status::kStale || status == status::kAboveRange
        || status == status::kBelowRange || status == status::kNoReading;
    const qreal top = middle - line.number.size().height() / 2;
    painter.text({nextLeft(line.number.size().width()), top}, line.number,
                 isDoubtful ? ink : line.numberStyle.text.color);
    if (line.unit) {
        painter.text({nextLeft(line.unit->size().width()),
                      top + line.number.baseline() - line.unit->baseline()},
                     *line.unit, line.unitStyle.text.color);
    }
}

QString Readout::description() const
{
    const QString words = unit.isEmpty() ? number : number + u' ' + unit;
    return status::described(status == status::kNoReading ? QString() : words, status);
}

} // namespace tactus
