#pragma once

#include <tactus/core/export.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/toggle.h>

namespace tactus {

/// A few choices of equal width side by side, of which one is current. Those that do not fit go on
/// below.
class TACTUS_EXPORT SegmentedControl : public Row {
    Q_OBJECT

public:
    /// With a segment for each caption.
    template <std::convertible_to<Text>... Captions>
    explicit SegmentedControl(Captions &&...captions) : SegmentedControl(Kind::Segments)
    {
        (addSegment(std::forward<Captions>(captions)), ...);
    }

    /// The first becomes current. Give the result an icon or a name, or disable it.
    Toggle &addSegment(const Text &caption);
    /// Destroys all segments.
    void clear();
    int count() const { return int(segments().size()); }
    /// Null if there is no such segment.
    Toggle *segment(int index) const { return segments().value(index); }

    /// -1 for none.
    int currentIndex() const { return int(segments().indexOf(m_group.checkedToggle())); }
    /// With no such segment, none is current.
    void setCurrentIndex(int index);

signals:
    /// Not for a tap on the segment that is current already.
    void currentChanged(int index);

protected:
    enum class Kind : quint8 { Segments, Tabs };

    explicit SegmentedControl(Kind kind);

    void paint(Painter &painter) const override;
    bool isSolid() const override { return false; }
    Semantics describe() const override;
    void onContextChanged() override;

private:
    class Segment;

    QList<Toggle *> segments() const;
    void reportCurrent();

    Kind m_kind;
    ToggleGroup m_group;
    QPointer<const Toggle> m_reported;
};

/// A segmented control that switches between views: each tab is as wide as its caption, and the
/// current one is underlined.
class TACTUS_EXPORT Tabs : public SegmentedControl {
    Q_OBJECT

public:
    template <std::convertible_to<Text>... Captions>
    explicit Tabs(Captions &&...captions) : SegmentedControl(Kind::Tabs)
    {
        (addSegment(std::forward<Captions>(captions)), ...);
    }
};

} // namespace tactus
