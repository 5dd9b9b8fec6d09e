#include <tactus/paint/style.h>

#include <tactus/paint/color.h>

#include <cmath>

namespace tactus {

TextLayout TextStyle::layOut(const QString &text, qreal maxWidth,
                             Qt::LayoutDirection direction) const
{
    return TextLayout(text, font, {maxWidth, maxLines, lineHeight, align, direction});
}

Pose Animation::poseAt(qreal progress, const Pose &start) const
{
    if (frames.empty())
        return {};
    if (progress >= 1)
        return frames.back();
    const qreal position = progress * qreal(frames.size());
    const auto next = size_t(position);
    const qreal amount = position - qreal(next);
    const Pose &from = next == 0 ? start : frames[next - 1];
    const Pose &to = frames[next];
    return {from.offset + (to.offset - from.offset) * amount,
            std::lerp(from.scale, to.scale, amount), std::lerp(from.opacity, to.opacity, amount)};
}

QSizeF Style::sizeFor(QSizeF content) const
{
    // Rounding up keeps edges sharp, and ensures that text which only just fits is not elided.
    const QSizeF size = content.grownBy(padding).expandedTo(minSize);
    return {std::ceil(size.width()), std::ceil(size.height())};
}

QSizeF Style::sizeFor(const QString &words, qreal maxWidth) const
{
    return sizeFor(text.layOut(words, innerWidth(maxWidth)).size());
}

Style mix(const Style &from, Style to, qreal amount)
{
    if (from.gradient != to.gradient && amount < 1) {
        const auto fillOf = [](const Style &style) {
            return style.gradient ? *style.gradient : Gradient{{{0, style.box.fill}}};
        };
        to.gradient = amount > 0
            ? std::make_shared<const Gradient>(mix(fillOf(from), fillOf(to), amount))
            : from.gradient;
    }
    to.box.fill = mix(from.box.fill, to.box.fill, amount);
    to.box.border = mix(from.box.border, to.box.border, amount);
    to.box.borderWidth = std::lerp(from.box.borderWidth, to.box.borderWidth, amount);
    to.box.radius = std::lerp(from.box.radius, to.box.radius, amount);
    to.shadow.color = mix(from.shadow.color, to.shadow.color, amount);
    to.text.color = mix(from.text.color, to.text.color, amount);
    return to;
}

} // namespace tactus
