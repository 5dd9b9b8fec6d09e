#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// The ways in which a widget's look follows its state. The theme supplies each for each state.
enum class Transition : quint8 {
    None = 0,
    Tint = 1, ///< Colours, border and corners cross-fade.
    SpriteSwap = 2, ///< The style's picture changes at once.
    Animation = 4, ///< The style's named animation moves, scales or fades the whole widget.
};
Q_DECLARE_FLAGS(Transitions, Transition)
Q_DECLARE_OPERATORS_FOR_FLAGS(Transitions)

/// Takes a node's look from one state to the next. A change in mid-transition carries on from
/// what is on screen.
class TACTUS_EXPORT StateTransition {
public:
    /// The style of `face` gives the durations and animations.
    StateTransition(Node &node, Part face);

    Transitions kinds() const { return m_kinds; }
    void setKinds(Transitions kinds);

    StyleState target() const { return m_target; }
    void runTo(StyleState target);
    void jumpTo(StyleState target);

    /// The style of any part of the node at this moment.
    Style look(Part part) const;
    /// How far the look is towards checked, from 0 to 1.
    qreal checkedAmount() const;

private:
    using Weights = std::array<float, StyleState::kCount>;

    Weights weights() const;
    StyleState shownBy(Transition kind) const;
    void animate(bool atOnce);
    void applyPose();

    Node &m_node;
    Part m_face;
    Transitions m_kinds = Transition::Tint | Transition::SpriteSwap | Transition::Animation;
    StyleState m_target;
    Weights m_startWeights{};
    Tween m_fade;
    std::shared_ptr<const Animation> m_animation;
    Pose m_startPose;
    Tween m_motion;
};

} // namespace tactus
