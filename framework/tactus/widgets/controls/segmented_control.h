#pragma once

#include <tactus/core/export.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/toggle.h>

namespace tactus {

/// A row of equally wide segments, from which the user picks one. Segments that do not fit wrap
/// onto another line.
class TACTUS_EXPORT SegmentedControl : public Row {
    Q_OBJECT
    Q_PROPERTY(int currentIndex READ currentIndex WRITE setCurrentIndex NOTIFY currentChanged)

public:
    /// Makes one segment for each caption.
    template <std::convertible_to<Text>... Captions>
    explicit SegmentedControl(Captions &&...captions) : SegmentedControl(Kind::Segments)
    {
        (addSegment(std::forward<Captions>(captions)), ...);
    }

    /// Appends a segment, and returns it so that you can give it an icon or a name, or disable it.
    /// The first segment that is added becomes the current one.
    Toggle &addSegment(const Text &caption);
    /// Destroys all segments.
    void clear();
    int count() const { return int(segments().size()); }
    /// Returns the segment at `index`, or null if there is none.
    Toggle *segment(int index) const { return segments().value(index); }

    /// Returns the index of the current segment, or -1 if no segment is current.
    int currentIndex() const { return int(segments().indexOf(m_group.checkedToggle())); }
    /// Makes a segment current. An index that is out of range leaves no segment current.
    void setCurrentIndex(int index);
    void bindCurrentIndex(Source<int> source);

signals:
    /// Emitted when the current segment changes. Tapping the current one again does not emit it.
    void currentChanged(int index);
    /// Emitted after `currentChanged` if the user made the change.
    void chosen(int index);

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
