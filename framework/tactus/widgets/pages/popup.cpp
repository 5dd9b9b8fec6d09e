#include <tactus/widgets/pages/popup.h>

#include <tactus/layout/container.h>
#include <tactus/scene/scene.h>
#include <tactus/widgets/scrolling/scroll_view.h>

namespace tactus {

Popup::Popup(Kind kind)
    : Modal("dropdown/backdrop"),
      m_kind(kind),
      m_card(addPart<Stack>({.variant = "popup"})),
      m_view(keepAsPart(m_card.add<ScrollView>()))
{
    m_view.setIndicator(Scroller::Indicator::Always);
}

void Popup::onPresented()
{
    Modal::onPresented();
    // The owner can move in any frame, for example while its page is still scrolling.
    if (isOpen() && scene())
        connect(scene(), &Scene::frameNeeded, this, &Popup::followOwner);
}

QRectF Popup::ownerRect() const
{
    return mirrored(sceneTransform().inverted().mapRect(owner()->sceneRect()));
}

void Popup::arrange()
{
    if (!owner())
        return;
    const Style &backdrop = style("dropdown/backdrop");
    const QRectF area = rect().marginsRemoved(backdrop.padding);
    const QRectF anchor = ownerRect();
    const bool isList = m_kind == Kind::List;

    const qreal natural = std::ceil(m_card.preferredSize().width());
    const bool isLow = !isList && m_card.preferredSize().height() > area.height();
    // Content that is too tall gets more width, which it may trade for height.
    const qreal wide = isLow ? 1.5 * natural : isList ? anchor.width() : 0;
    const qreal width = std::min(std::ceil(std::max(natural, wide)), area.width());
    const qreal wanted = m_card.preferredSize(width).height();
    const qreal below = area.bottom() - anchor.bottom() - backdrop.gap;
    const qreal above = anchor.top() - backdrop.gap - area.top();
    const bool goesBelow = wanted <= below || below >= above;
    // If there is little room above and below, even a list covers its owner.
    const qreal room = std::max(goesBelow ? below : above, backdrop.minSize.height());
    const qreal height = std::min({wanted, isList ? room : wanted, area.height()});
    const qreal top =
        goesBelow ? anchor.bottom() + backdrop.gap : anchor.top() - backdrop.gap - height;
    place(m_card,
          {std::max(area.left(), std::min(anchor.left(), area.right() - width)),
           std::max(area.top(), std::min(top, area.bottom() - height)), width, height});

    m_placedBeside = anchor;
    // Check again after layout, since the owner's canvas may be laid out after this one.
    followOwner();
}

void Popup::followOwner()
{
    m_ownerCheck.schedule([this] {
        if (owner() && ownerRect() != m_placedBeside)
            rearrange();
    });
}

Semantics Popup::describe() const
{
    return {m_kind == Kind::List ? QAccessible::List : QAccessible::Dialog,
            owner() ? owner()->semantics().name : QString()};
}

} // namespace tactus
