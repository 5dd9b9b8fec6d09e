#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// The ways in which a widget can show a change of state. The theme gives the values for each
/// state.
enum class Transition : quint8 {
    None = 0,
    Tint = 1, ///< Colours, border and corners cross-fade.
    SpriteSwap = 2, ///< The style's picture changes at once.
    Animation = 4, ///< The style's named animation moves, scales or fades the whole widget.
};
Q_DECLARE_FLAGS(Transitions, Transition)
Q_DECLARE_OPERATORS_FOR_FLAGS(Transitions)

/// Animates a node's look from one state to the next. If the state changes again during a
/// transition, the new transition starts from what is on screen.
class TACTUS_EXPORT StateTransition {
public:
    /// The style of `face` sets the durations and animations.
    StateTransition(Node &node, Part face);

    Transitions kinds() const { return m_kinds; }
    void setKinds(Transitions kinds);

    StyleState target() const { return m_target; }
    void runTo(StyleState target);
    void jumpTo(StyleState target);

    /// Returns the style of one of the node's parts at the current point of the transition.
    Style look(Part part) const;
    /// Returns the progress from the unchecked look (0) to the checked look (1).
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
