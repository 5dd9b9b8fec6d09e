#pragma once

#include <tactus/core/length.h>
#include <tactus/core/text.h>
#include <tactus/scene/anchors.h>

#include <optional>

namespace tactus {

/// Where a node sits in room that is larger than it needs. A node that a size limit keeps from
/// stretching is centred.
enum class Align : quint8 { Stretch, Start, Center, End };

/// What a node asks of its parent's layout.
struct Sizing {
    /// Its share, against its siblings', of the room that a Row or Column has left once the
    /// children that do not grow have theirs. That may be less than it prefers.
    qreal grow = 0;
    Align align = Align::Stretch; ///< Across a Row or Column; both ways elsewhere.
    std::optional<Length> width{}; ///< Exactly this.
    std::optional<Length> height{};
    Length minWidth{};
    Length minHeight{};
    std::optional<Length> maxWidth{};
    std::optional<Length> maxHeight{};

    bool operator==(const Sizing &) const = default;
};

/// Flags that hold for a node and all below it.
struct Group {
    qreal opacity = 1; ///< Applied to each shape on its own.
    bool interactable = true; ///< If false, widgets are disabled.
    bool blocksRaycasts = true; ///< If false, pointers pass through.
    bool ignoreParentGroups = false; ///< For the three above.
    bool keepsSelection = false; ///< A press inside leaves the selection where it is.
    bool containsNavigation = false; ///< Keys do not move the selection out.

    bool operator==(const Group &) const = default;
};

/// The properties that any node can be given as it is added: `add<Label>({.grow = 1}, "Total")`.
/// Each has a setter on Node, and what is left out stays as the node's constructor set it.
struct Props {
    QString name{};
    QString variant{};
    Text accessibleName{};
    std::optional<QRectF> geometry{};
    std::optional<Anchors> anchors{};
    std::optional<qreal> grow{};
    std::optional<Align> align{};
    std::optional<Length> width{};
    std::optional<Length> height{};
    std::optional<Length> minWidth{};
    std::optional<Length> minHeight{};
    std::optional<Length> maxWidth{};
    std::optional<Length> maxHeight{};
    std::optional<bool> visible{};
    std::optional<bool> clips{};
};

/// Keeps the overloads of `add` apart.
template <typename T>
concept NotProps = !std::same_as<std::remove_cvref_t<T>, Props>;

} // namespace tactus
