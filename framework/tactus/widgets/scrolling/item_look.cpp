#include <tactus/widgets/scrolling/item_look.h>

#include <tactus/core/language.h>
#include <tactus/core/locale_formats.h>
#include <tactus/scene/scene.h>

#include <QAbstractItemModel>
#include <QDateTime>
#include <QIcon>

namespace tactus {

QString displayText(const QVariant &value)
{
    // A number may be a year or a room's number, so its digits are not grouped.
    const auto ungrouped = [] { return withoutDigitGroups(currentLocale()); };
    switch (value.typeId()) {
    case QMetaType::Int:
    case QMetaType::LongLong:
        return ungrouped().toString(value.toLongLong());
    case QMetaType::UInt:
    case QMetaType::ULongLong:
        return ungrouped().toString(value.toULongLong());
    case QMetaType::Float:
        return ungrouped().toString(value.toDouble(), 'g', 7);
    case QMetaType::Double:
        return ungrouped().toString(value.toDouble(), 'g', 15);
    case QMetaType::QDate:
        return currentLocale().toString(value.toDate(), QLocale::ShortFormat);
    case QMetaType::QTime:
        return currentLocale().toString(value.toTime(), QLocale::ShortFormat);
    case QMetaType::QDateTime:
        return currentLocale().toString(value.toDateTime(), QLocale::ShortFormat);
    default:
        return value.toString();
    }
}

Decoration Decoration::of(const QModelIndex &item, const Node &node, const Style &style)
{
    const QVariant value = item.data(Qt::DecorationRole);
    switch (value.typeId()) {
    case QMetaType::UnknownType:
        return {};
    case QMetaType::QIcon: {
        const int side = qRound(style.iconSize * (node.scene() ? node.scene()->scale() : 1));
        const auto mode = item.flags() & Qt::ItemIsEnabled ? QIcon::Normal : QIcon::Disabled;
        return {.picture = value.value<QIcon>().pixmap(QSize(side, side), 1, mode).toImage()};
    }
    case QMetaType::QPixmap:
        return {.picture = value.value<QPixmap>().toImage()};
    case QMetaType::QImage:
        return {.picture = value.value<QImage>()};
    case QMetaType::QColor:
        return {.swatch = value.value<QColor>().rgba()};
    default:
        return {.icon = value.toString()};
    }
}

qreal Decoration::width(const Style &style) const
{
    return icon.isEmpty() && picture.isNull() && swatch == 0 ? 0 : style.iconSize + style.gap;
}

void Decoration::paint(Painter &painter, const Node &node, const QRectF &area,
                       const Style &style) const
{
    const qreal side = style.iconSize;
    const QRectF square = node.mirrored({area.x(), area.center().y() - side / 2, side, side});
    if (swatch != 0)
        painter.box(square, BoxStyle{.fill = swatch, .radius = side});
    else if (!picture.isNull())
        painter.picture(square, picture);
    else
        painter.icon(square, icon, style.text.color);
}

void ItemButton::bind(const QModelIndex &item)
{
    Decoration decoration = Decoration::of(item, *this, style(face()));
    setText(displayText(item.data()));
    setIcon(std::exchange(decoration.icon, {}));
    if (assign(m_picture, decoration))
        relayout();
    setInteractable(item.flags().testFlag(Qt::ItemIsEnabled));
}

void ItemButton::paint(Painter &painter) const
{
    const qreal lead = m_picture.width(style(face()));
    if (lead == 0 || isBusy()) {
        Button::paint(painter);
        return;
    }
    const Style current = look(face());
    painter.box(rect(), current);
    QRectF content = rect().marginsRemoved(current.padding);
    if (current.text.align == TextAlign::Center) {
        const qreal words = std::ceil(captionSize(current, content.width() - lead).width());
        content =
            centeredIn(content, {words > 0 ? lead + words : current.iconSize, content.height()});
    }
    m_picture.paint(painter, *this, content, current);
    painter.text(mirrored(content.adjusted(lead, 0, 0, 0)), text(), current.text);
}

QSizeF ItemButton::measure(qreal maxWidth) const
{
    const Style &resting = style(face());
    const qreal lead = m_picture.width(resting);
    if (lead == 0)
        return Button::measure(maxWidth);
    return (Button::measure(std::max<qreal>(0, maxWidth - lead)) + QSizeF(lead, 0))
        .expandedTo(resting.sizeFor(QSizeF(lead, resting.iconSize)));
}

} // namespace tactus
