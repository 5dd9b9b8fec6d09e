#pragma once

#include <tactus/widgets/pages/modal.h>

namespace tactus {

class ScrollView;

/// The popup of a Dropdown, which is its owner.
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

    /// In the left-to-right coordinates that `place` takes.
    QRectF ownerRect() const;
    void followOwner();
    /// The option that Home, End or a letter leads to, if any.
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
