#include <tactus/widgets/state_transition.h>

namespace tactus {

StateTransition::StateTransition(Node &node, Part face)
    : m_node(node),
      m_face(face),
      m_fade(node.makeTween()),
      m_motion(node.makeTween([this] { applyPose(); }))
{
    m_fade.reset(1);
}

void StateTransition::setKinds(Transitions kinds)
{
    if (std::exchange(m_kinds, kinds) != kinds)
        jumpTo(m_target);
}

StyleState StateTransition::shownBy(Transition kind) const
{
    return m_kinds.testFlag(kind) ? m_target : StyleState{.checked = m_target.checked};
}

void StateTransition::runTo(StyleState target)
{
    if (target == m_target)
        return;
    m_startWeights = weights();
    m_target = target;
    const bool fades = m_kinds.testFlag(Transition::Tint);
    m_fade.reset(0);
    m_fade.runTo(1, fades ? m_node.style(m_face, target).transition : Duration());
    m_node.repaint();
    animate(false);
}

void StateTransition::jumpTo(StyleState target)
{
    m_target = target;
    m_fade.reset(1);
    m_node.repaint();
    animate(true);
}

StateTransition::Weights StateTransition::weights() const
{
    const auto arrived = float(m_fade.value());
    Weights now = m_startWeights;
    for (float &weight : now)
        weight *= 1 - arrived;
    now[shownBy(Transition::Tint).index()] += arrived;
    return now;
}

Style StateTransition::look(Part part) const
{
    const StyleState tinted = shownBy(Transition::Tint);
    Style result = m_node.style(part, tinted);
    if (m_fade.value() < 1) {
        // Blend the styles of all states that still have a weight, as a running average.
        const Weights shares = weights();
        qreal mixed = shares[tinted.index()];
        for (int index = 0; index < StyleState::kCount; ++index) {
            if (index == tinted.index() || shares[index] <= 0)
                continue;
            const qreal before = std::exchange(mixed, mixed + shares[index]);
            result = mix(m_node.style(part, StyleState::at(index)), result, before / mixed);
        }
    }
    if (const StyleState swapped = shownBy(Transition::SpriteSwap); swapped != tinted) {
        result.picture = m_node.style(part, swapped).picture;
        result.slices = m_node.style(part, swapped).slices;
    }
    return result;
}

qreal StateTransition::checkedAmount() const
{
    const Weights shares = weights();
    qreal amount = 0;
    for (int index = 0; index < StyleState::kCount; ++index)
        amount += StyleState::at(index).checked ? shares[index] : 0;
    return amount;
}

void StateTransition::animate(bool atOnce)
{
    const Style &wanted = m_node.style(m_face, shownBy(Transition::Animation));
    std::shared_ptr<const Animation> next =
        m_kinds.testFlag(Transition::Animation) ? wanted.animation : nullptr;
    if (!next && !m_animation)
        return; // No animation is involved, so leave the pose to the application.
    if (next == m_animation && !atOnce)
        return;
    if (!next)
        next = std::make_shared<const Animation>(Animation{wanted.transition, {Pose()}});

    m_startPose = m_node.pose();
    m_animation = next;
    m_motion.reset(0);
    m_motion.runTo(1, atOnce ? Duration() : next->duration, [this, isLast = !wanted.animation] {
        if (isLast)
            m_animation.reset();
    });
}

void StateTransition::applyPose()
{
    m_node.setPose(m_animation->poseAt(m_motion.value(), m_startPose));
}

} // namespace tactus
