#pragma once

#include <tactus/core/export.h>
#include <tactus/core/length.h>
#include <tactus/core/text.h>
#include <tactus/scene/anchors.h>

#include <optional>

namespace tactus {

/// Where a node sits in a space that is larger than it needs. A node that should stretch, but has
/// reached its maximum size, is centred.
enum class Align : quint8 { Stretch, Start, Center, End };

/// What a node asks of its parent's layout. Node has a setter for each field.
struct Sizing {
    /// The node's share of the space that a Row or Column has left after the children that do not
    /// grow. A share may be less than the node prefers.
    qreal grow = 0;
    Align align = Align::Stretch; ///< In a Row or Column, this applies only across the line.
    std::optional<Length> width{}; ///< If set, the node has exactly this width.
    std::optional<Length> height{};
    Length minWidth{};
    Length minHeight{};
    std::optional<Length> maxWidth{};
    std::optional<Length> maxHeight{};

    bool operator==(const Sizing &) const = default;
};

struct Group;

/// The argument of `Node::setGroup`. The fields of Group that it leaves out stay as they are.
struct TACTUS_EXPORT GroupChange {
    std::optional<qreal> opacity{};
    std::optional<bool> interactable{};
    std::optional<bool> blocksRaycasts{};
    std::optional<bool> ignoreParentGroups{};
    std::optional<bool> keepsSelection{};
    std::optional<bool> containsNavigation{};
    std::optional<bool> alwaysAvailable{};

    Group appliedTo(const Group &old) const;
    bool operator==(const GroupChange &) const = default;
};

/// Flags that apply to a node and to all nodes below it. Node has a setter for each field.
struct Group {
    qreal opacity = 1; ///< The subtree fades as one picture, so its parts do not show through.
    bool interactable = true; ///< If false, widgets are disabled.
    bool blocksRaycasts = true; ///< If false, pointers pass through.
    bool ignoreParentGroups = false; ///< If true, the three fields above are not inherited.
    bool keepsSelection = false; ///< If true, a press inside leaves the selection where it is.
    bool containsNavigation = false; ///< If true, keys do not move the selection out.
    /// If true, taps work even just after a page change and through a dialog's backdrop, and a
    /// dialog that opens does not cancel a press. This is for a control such as a Stop button.
    bool alwaysAvailable = false;

    /// Lets `setGroup` take a whole group, such as another node's.
    operator GroupChange() const
    {
        return {opacity,        interactable,       blocksRaycasts, ignoreParentGroups,
                keepsSelection, containsNavigation, alwaysAvailable};
    }
    bool operator==(const Group &) const = default;
};

/// The properties that any node can be given as it is added: `add<Label>({.grow = 1}, "Total")`.
/// Each has a setter on Node. Those that are left out stay as the node's constructor set them.
struct Props {
    /// Nothing converts to this, so a list of values without names does not compile as Props. That
    /// keeps `add<Dropdown>({"Tea", "Coffee"})` from taking its items for a name and a variant.
    struct NamesRequired {
        NamesRequired() = default;
    };

    NamesRequired namesRequired{};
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

/// Any argument but Props. This tells the two overloads of `add` apart.
template <typename T>
concept NotProps = !std::same_as<std::remove_cvref_t<T>, Props>;

} // namespace tactus
