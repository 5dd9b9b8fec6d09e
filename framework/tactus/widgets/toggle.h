#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/clickable.h>

namespace tactus {

class Toggle;

/// Keeps at most one of its toggles checked.
class TACTUS_EXPORT ToggleGroup : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    Toggle *checkedToggle() const { return m_checked; }

    /// Whether a click on the checked toggle unchecks it. `Toggle::setChecked` always can.
    bool allowsSwitchOff() const { return m_allowsSwitchOff; }
    void setAllowsSwitchOff(bool allows) { m_allowsSwitchOff = allows; }

private:
    friend class Toggle;

    QPointer<Toggle> m_checked;
    bool m_allowsSwitchOff = false;
};

/// A button that stays checked or unchecked.
class TACTUS_EXPORT Toggle : public Clickable {
    Q_OBJECT

public:
    explicit Toggle(Text text = {}, Part face = "toggle") : Clickable(face, std::move(text)) { }

    bool isChecked() const { return m_isChecked; }
    void setChecked(bool checked);

    ToggleGroup *toggleGroup() const { return m_group; }
    /// A checked toggle that joins a group unchecks the one that was.
    void setToggleGroup(ToggleGroup *group);

signals:
    /// For every change, the unchecking in a group first. A click on a toggle that its group keeps
    /// checked reports true again.
    void toggled(bool checked);

protected:
    void activate() override;
    Semantics describe() const override;

private:
    void change(bool checked);

    QPointer<ToggleGroup> m_group;
    bool m_isChecked = false;
};

} // namespace tactus
