#include <tactus/widgets/controls/radio_button.h>

#include <QVariant>

namespace tactus {
namespace {

constexpr QLatin1StringView kSiblingGroup("tactus-sibling-radio-buttons");

ToggleGroup *siblingGroupOf(Node &parent)
{
    // The parent remembers the group, so that a thousand buttons do not each search its children.
    auto group = parent.property(kSiblingGroup.data()).value<QPointer<ToggleGroup>>();
    if (!group) {
        group = new ToggleGroup(&parent);
        group->setObjectName(kSiblingGroup);
        parent.setProperty(kSiblingGroup.data(), QVariant::fromValue(group));
    }
    return group;
}

} // namespace

RadioButton::RadioButton(Text text) : MarkedToggle(std::move(text), "radio", Align::Start)
{
    // A node outside a scene is not told when it gets a parent, so we also look for the group
    // whenever the button is toggled.
    connect(this, &Toggle::toggled, this, &RadioButton::joinSiblings);
}

void RadioButton::paintMark(Painter &painter, const QRectF &area) const
{
    const Style mark = look("radio/mark");
    painter.box(mirrored(area), mark);
    const qreal inset = area.width() / 4;
    painter.box(mirrored(area.adjusted(inset, inset, -inset, -inset)),
                BoxStyle{.fill = mark.text.color, .radius = mark.box.radius});
}

void RadioButton::onContextChanged()
{
    joinSiblings();
    MarkedToggle::onContextChanged();
}

void RadioButton::joinSiblings()
{
    const ToggleGroup *group = toggleGroup();
    const bool hasMoved =
        group && group->objectName() == kSiblingGroup && group->parent() != parentNode();
    if (parentNode() && (!group || hasMoved))
        setToggleGroup(siblingGroupOf(*parentNode()));
}

} // namespace tactus
