#pragma once

#include <tactus/widgets/pages/modal.h>

namespace tactus {

class ScrollView;

/// The popup list that a Dropdown opens. The Dropdown is its `owner()`.
class DropdownList : public Modal {
    Q_OBJECT

public:
    DropdownList(const std::vector<Text> &items, int current);

signals:
    void picked(int index);

protected:
    void arrange() override;
    void showOpenness() override { m_card.setPose({.opacity = openness()}); }
    Semantics describe() const override;
    void onPresented() override;
    void onKey(KeyEvent &event) override;

private:
    class Option;

    /// Returns the dropdown's rectangle in the left-to-right coordinates that `place` takes.
    QRectF ownerRect() const;
    void followOwner();
    /// Returns the option that Home, End or a typed letter jumps to, or null if there is none.
    Option *optionFor(const KeyEvent &event) const;

    Node &m_card;
    ScrollView &m_view;
    std::vector<Option *> m_options;
    Option *m_current = nullptr;
    QRectF m_placedBeside;
    FrameTask m_ownerCheck{*this, Phase::AfterLayout};
    FrameTask m_showCurrent{*this, Phase::AfterLayout};
};

} // namespace tactus
