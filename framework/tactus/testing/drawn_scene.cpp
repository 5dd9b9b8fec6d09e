#include <tactus/events/focus_scope.h>
#include <tactus/testing/drawn_scene.h>

#include <tactus/paint/color.h>
#include <tactus/paint/outline.h>
#include <tactus/paint/painting.h>
#include <tactus/scene/node_private.h>
#include <tactus/scene/view.h>
#include <tactus/widgets/scrolling/scroller.h>
#include <tactus/widgets/scrolling/zoom_view.h>

#include <QPainter>
#include <QPainterPath>

namespace tactus::test {
namespace {

constexpr qreal kFar = 1e9;

QRgb faded(QRgb color, qreal opacity)
{
    return qRgba(qRed(color), qGreen(color), qBlue(color), qRound(qAlpha(color) * opacity));
}

bool isInRounded(QPointF point, const QRectF &rect, qreal radius)
{
    radius = std::clamp(radius, 0.0, std::max(0.0, std::min(rect.width(), rect.height()) / 2));
    QPainterPath path;
    path.addRoundedRect(rect, radius, radius);
    return path.contains(point);
}

/// Returns the colour of a shape at `point`. Text and shadows count as transparent.
QRgb colorOf(const Shape &shape, QPointF point)
{
    const QRectF &rect = shape.rect;
    if (const auto *box = std::get_if<BoxStyle>(&shape.content)) {
        const qreal edge = box->borderWidth;
        if (isInRounded(point, rect.adjusted(edge, edge, -edge, -edge), box->radius - edge))
            return box->fill;
        return isInRounded(point, rect, box->radius) ? over(box->border, box->fill) : 0;
    }
    QImage pixel(1, 1, QImage::Format_ARGB32);
    pixel.fill(0);
    QPainter painter(&pixel);
    painter.translate(QPointF(0.5, 0.5) - point);
    if (const auto *picture = std::get_if<Shape::Picture>(&shape.content))
        painter.drawImage(rect, picture->image, picture->source);
    else if (const auto *custom = std::get_if<Shape::Custom>(&shape.content))
        custom->painting->paint(painter);
    else if (const auto *figure = std::get_if<Shape::Figure>(&shape.content))
        painter.fillPath(figure->outline->filledPath(), QColor::fromRgba(figure->color));
    painter.end();
    return pixel.pixel(0, 0);
}

QRgb colorOf(const DrawnScene::Item &item, QPointF point)
{
    if (item.words() || !item.shown().contains(point))
        return 0;
    return faded(colorOf(*item.shape, item.fromScene.map(point)), item.opacity);
}

/// Returns the axes along which the children of `node` can be scrolled.
Qt::Orientations scrollingOf(const Node &node)
{
    if (qobject_cast<const ZoomView *>(node.parentNode()) && node.clips())
        return Qt::Horizontal | Qt::Vertical;
    if (const FocusScope *scope = FocusScope::of(node); scope && node.clips())
        return scope->scrollAxes();
    const auto *scroller = qobject_cast<const Scroller *>(node.parentNode());
    return scroller && node.clips() ? scroller->orientations() : Qt::Orientations();
}

QRectF opened(QRectF clip, Qt::Orientations ways)
{
    if (ways & Qt::Horizontal)
        clip.adjust(-kFar, 0, kFar, 0);
    if (ways & Qt::Vertical)
        clip.adjust(0, -kFar, 0, kFar);
    return clip;
}

} // namespace

DrawnScene::DrawnScene(const Scene &scene)
{
    const QRectF screen = scene.root().rect();
    collect(scene.root(), {nullptr, nullptr, {}, {}, screen, screen, 1});
}

void DrawnScene::collect(Node &node, Item state)
{
    const size_t first = m_items.size();
    const QTransform toScene = drawTransform(node) * state.fromScene.inverted();
    state.node = &node;
    state.fromScene = toScene.inverted();
    state.opacity = View{{}, {}, state.opacity}.opacityOf(node);
    const auto addShapes = [this, toScene, own = state](std::span<const Shape> shapes) {
        for (const Shape &shape : own.opacity > 0 ? shapes : std::span<const Shape>()) {
            Item &item = m_items.emplace_back(own);
            item.shape = &shape;
            item.bounds = toScene.mapRect(shape.rect);
            if (shape.clip) {
                item.clip &= toScene.mapRect(*shape.clip);
                item.clipAtAnyScroll &= toScene.mapRect(*shape.clip);
            }
        }
    };
    addShapes(NodePrivate::of(node).shapesBeneathChildren());

    if (node.clips()) {
        const QRectF own = toScene.mapRect(node.rect());
        state.clip &= own;
        state.clipAtAnyScroll = opened(state.clipAtAnyScroll & own, scrollingOf(node));
    }
    state.fromScene *=
        QTransform::fromTranslate(node.contentOffset().x(), node.contentOffset().y());
    for (Node *child : node.allChildNodes()) {
        if (child->isActive())
            collect(*child, state);
    }
    addShapes(NodePrivate::of(node).shapesOverChildren());
    m_ranges[&node] = {first, m_items.size() - first};
}

std::span<const DrawnScene::Item> DrawnScene::itemsOf(const Node &root) const
{
    const auto [first, count] = m_ranges.at(&root);
    return std::span(m_items).subspan(first, count);
}

bool DrawnScene::isCoveredAt(QPointF point, const Item &item) const
{
    return std::any_of(&item + 1, m_items.data() + m_items.size(), [&](const Item &later) {
        // The soft edge of an opaque figure, such as a gauge's needle over a label, covers too.
        const auto *figure = std::get_if<Shape::Figure>(&later.shape->content);
        const bool isOpaque = figure && qAlpha(faded(figure->color, later.opacity)) == 255;
        return qAlpha(colorOf(later, point)) >= (isOpaque ? 1 : 255);
    });
}

std::optional<qreal> DrawnScene::contrastAt(QPointF point, QRgb color, const Item &item,
                                            const Item &beneath) const
{
    if (!item.clip.contains(point) || isCoveredAt(point, item))
        return std::nullopt;
    QRgb with = 0xff000000;
    QRgb without = with;
    for (const Item &other : m_items) {
        const QRgb own = colorOf(other, point);
        with = over(&other == &item ? faded(color, item.opacity) : own, with);
        if (&other < &beneath || &other > &item)
            without = over(own, without);
    }
    return contrast(with, without);
}

} // namespace tactus::test
