#pragma once

#include <tactus/widgets/pages/popup.h>

namespace tactus {

/// The popup list that a Dropdown opens. The Dropdown is its `owner()`.
class DropdownList : public Popup {
    Q_OBJECT

public:
    DropdownList(const std::vector<Text> &items, int current);

signals:
    void picked(int index);

protected:
    void onPresented() override;
    void onKey(KeyEvent &event) override;

private:
    class Option;

    /// Returns the option that Home, End or a typed letter jumps to, or null if there is none.
    Option *optionFor(const KeyEvent &event) const;

    std::vector<Option *> m_options;
    Option *m_current = nullptr;
    FrameTask m_showCurrent{*this, Phase::AfterLayout};
};

} // namespace tactus
