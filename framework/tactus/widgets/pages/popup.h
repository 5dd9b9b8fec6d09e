#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/pages/modal.h>

namespace tactus {

class ScrollView;

/// A card that opens below or above its owner, such as a Dropdown's list or a DateField's calendar.
/// It stays inside the window, follows its owner, and scrolls if its content does not fit.
///
/// Make one with `Overlay::create<Popup>(owner)`, and set the content of its `view()`.
class TACTUS_EXPORT Popup : public Modal {
    Q_OBJECT

public:
    enum class Kind : quint8 {
        Whole, ///< The card has its content's size, and covers the owner sooner than scroll.
        List, ///< The card is at least as wide as the owner, and scrolls sooner than cover it.
    };

    explicit Popup(Kind kind = Kind::Whole);

    ScrollView &view() const { return m_view; }

protected:
    void arrange() override;
    void showOpenness() override { m_card.setPose({.opacity = openness()}); }
    Semantics describe() const override;
    void onPresented() override;

private:
    /// Returns the owner's rectangle in the left-to-right coordinates that `place` takes.
    QRectF ownerRect() const;
    void followOwner();

    Kind m_kind;
    Node &m_card;
    ScrollView &m_view;
    QRectF m_placedBeside;
    FrameTask m_ownerCheck{*this, Phase::AfterLayout};
};

} // namespace tactus
