#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/clickable.h>

namespace tactus {

class Toggle;

/// Makes a set of toggles mutually exclusive: at most one of them is checked.
class TACTUS_EXPORT ToggleGroup : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    Toggle *checkedToggle() const { return m_checked; }

    /// Whether clicking the checked toggle unchecks it. `Toggle::setChecked(false)` always works.
    bool allowsSwitchOff() const { return m_allowsSwitchOff; }
    void setAllowsSwitchOff(bool allows) { m_allowsSwitchOff = allows; }

private:
    friend class Toggle;

    QPointer<Toggle> m_checked;
    bool m_allowsSwitchOff = false;
};

/// A button that switches between checked and unchecked with each click.
class TACTUS_EXPORT Toggle : public Clickable {
    Q_OBJECT
    Q_PROPERTY(bool checked READ isChecked WRITE setChecked NOTIFY toggled)

public:
    explicit Toggle(Text text = {}, Part face = "toggle") : Clickable(face, std::move(text)) { }

    bool isChecked() const { return m_isChecked; }
    void setChecked(bool checked);
    void bindChecked(Source<bool> source);

    ToggleGroup *toggleGroup() const { return m_group; }
    /// Joins `group`. If this toggle is checked, the group's previously checked toggle is
    /// unchecked.
    void setToggleGroup(ToggleGroup *group);

signals:
    /// Emitted for every change. In a group, the toggle that is unchecked emits first. Clicking a
    /// toggle that its group keeps checked emits true again.
    void toggled(bool checked);
    /// Emitted after `toggled` if the user made the change.
    void checkedEdited(bool checked);

protected:
    void activate() override;
    Semantics describe() const override;

private:
    void change(bool checked);

    QPointer<ToggleGroup> m_group;
    bool m_isChecked = false;
};

} // namespace tactus
