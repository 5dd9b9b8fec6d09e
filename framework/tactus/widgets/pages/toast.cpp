#include <tactus/widgets/pages/toast.h>

namespace tactus {
namespace {

struct ToastLook {
    const char *variant;
    const char *icon;
};

constexpr std::array<ToastLook, 3> kToastLooks{
    {{"", "info"}, {"success", "check_circle"}, {"error", "error"}}};

Duration readingTime(const QString &text)
{
    return std::clamp<Duration>(2s + 60ms * text.size(), 3s, 10s);
}

} // namespace

void Toast::show(Node &owner, Text text, Kind kind, std::optional<Duration> time)
{
    if (!owner.checkThread("show"))
        return;
    auto &toast = create<Toast>(owner, std::move(text), kind, time);
    if (owner.isActive())
        return;
    // The owner may stay hidden for months, so the toasts that wait for it are limited too.
    std::vector<Toast *> waiting;
    for (Overlay *overlay : waitingFor(owner)) {
        if (auto *other = qobject_cast<Toast *>(overlay))
            waiting.push_back(other);
    }
    delete toast.findToastToDrop(waiting);
}

Toast::Toast(Text text, Kind kind, std::optional<Duration> time)
    : Overlay(kCanvasOrder),
      m_text(std::move(text)),
      m_kind(kind),
      m_time(time),
      m_presence(makeTween(
          [this] {
              const qreal amount = m_presence.value();
              setPose({.offset = {0, (amount - 1) * style("toast/area").padding.top()},
                       .opacity = amount});
          },
          Easing::OutCubic))
{
    setVariant(QString::fromLatin1(kToastLooks[size_t(kind)].variant));
    setBlocksRaycasts(false);
    setPose({.opacity = 0});
}

std::vector<Toast *> Toast::queue() const
{
    std::vector<Toast *> toasts;
    for (Node *node : parentNode() ? parentNode()->childNodes() : std::span<Node *const>()) {
        if (auto *toast = qobject_cast<Toast *>(node))
            toasts.push_back(toast);
    }
    return toasts;
}

void Toast::onPresented()
{
    const std::vector<Toast *> toasts = queue();
    if (toasts.front() == this) {
        appear();
        return;
    }
    setVisible(false);
    if (repeats(*toasts.front()) && toasts.front()->isVisible())
        toasts.front()->appear();
    if (Toast *surplus = findToastToDrop(toasts))
        surplus->destroy();
}

bool Toast::repeats(const Toast &other) const
{
    return &other != this && other.owner() == owner() && other.m_kind == m_kind
        && other.text() == text();
}

Toast *Toast::findToastToDrop(const std::vector<Toast *> &toasts)
{
    if (std::ranges::any_of(toasts, [this](const Toast *other) { return repeats(*other); }))
        return this;
    if (std::ssize(toasts) <= 1 + kMaxWaiting)
        return nullptr;
    const auto isError = [](const Toast *toast) { return toast->m_kind == Kind::Error; };
    return *std::ranges::min_element(toasts.begin() + 1, toasts.end(), {}, isError);
}

void Toast::appear()
{
    setVisible(true);
    m_presence.runTo(1, style("toast").transition);
    m_stay.start(m_time.value_or(readingTime(text())),
                 [this] { m_presence.runTo(0, style("toast").transition, [this] { destroy(); }); });
}

/// Shows the next toast in the queue, whatever the reason that this one went away.
void Toast::onDeactivated()
{
    // Skip toasts whose owner is inactive. They are about to be destroyed too.
    const std::vector<Toast *> toasts = queue();
    const auto next = std::ranges::find_if(toasts, [this](const Toast *other) {
        return other != this && other->owner() && other->owner()->isActive();
    });
    if (next != toasts.end() && !(*next)->isVisible())
        (*next)->appear();
}

void Toast::onContextChanged()
{
    setAnchors(Anchors::at(Qt::AlignTop | Qt::AlignHCenter, style("toast/area").padding));
}

qreal Toast::iconWidth() const
{
    return style("toast").iconSize + style("toast").gap;
}

QSizeF Toast::measure(qreal maxWidth) const
{
    const qreal lead = iconWidth();
    return style("toast").sizeFor(text(), std::max(0.0, maxWidth - lead)) + QSizeF(lead, 0);
}

void Toast::paint(Painter &painter) const
{
    const Style &look = style("toast");
    painter.box(rect(), look);
    const QRectF content = rect().marginsRemoved(look.padding);
    const qreal side = look.iconSize;
    painter.icon(mirrored({content.x(), content.center().y() - side / 2, side, side}),
                 QString::fromLatin1(kToastLooks[size_t(m_kind)].icon), look.text.color);
    painter.text(mirrored(content.adjusted(iconWidth(), 0, 0, 0)), text(), look.text);
}

Semantics Toast::describe() const
{
    return {m_kind == Kind::Error ? QAccessible::AlertMessage : QAccessible::Notification, text()};
}

} // namespace tactus
