#include <tactus/widgets/controls/segmented_control.h>

namespace tactus {
namespace {

/// Fills `area` inside the style's padding. If the style has a height, this paints only a line of
/// that height along the bottom.
void paintBoxOrUnderline(Painter &painter, const QRectF &area, const Style &style)
{
    QRectF place = area.marginsRemoved(style.padding);
    if (style.minSize.height() > 0)
        place.setTop(place.bottom() - style.minSize.height());
    painter.box(place, style);
}

} // namespace

class SegmentedControl::Segment : public Toggle {
public:
    Segment(const Text &caption, Kind kind)
        : Toggle(caption, kind == Kind::Tabs ? Part("tabs/tab") : Part("segmented/segment")),
          m_isTab(kind == Kind::Tabs)
    {
    }

private:
    void paint(Painter &painter) const override
    {
        const Style current = look(face());
        painter.box(rect(), current);
        paintBoxOrUnderline(painter, rect(),
                            look(m_isTab ? Part("tabs/marker") : Part("segmented/marker")));
        paintCaption(painter, rect(), current);
    }

    /// A segment is at least as wide as its longest word. Unequal widths look better than a word
    /// that is split across lines.
    QSizeF minimumSize() const override
    {
        const Style &resting = style(face());
        qreal longestWord = 0;
        for (const QString &word : text().split(u' '))
            longestWord = std::max(longestWord, resting.text.layOut(word).size().width());
        const qreal lead =
            icon().isEmpty() || text().isEmpty() ? 0 : resting.iconSize + resting.gap;
        return resting.sizeFor(QSizeF(lead + longestWord, 0));
    }

    Semantics describe() const override
    {
        Semantics meaning = Toggle::describe();
        if (m_isTab) {
            meaning.role = QAccessible::PageTab;
            meaning.state.selectable = true;
            meaning.state.selected = isChecked();
        }
        return meaning;
    }

    bool m_isTab;
};

SegmentedControl::SegmentedControl(Kind kind) : Row(Space::None), m_kind(kind)
{
    setWraps(true);
}

Toggle &SegmentedControl::addSegment(const Text &caption)
{
    const LimitChange change(*this);
    const bool isFirst = count() == 0;
    auto &added =
        add<Segment>({.variant = variant(), .grow = m_kind == Kind::Tabs ? 0 : 1}, caption, m_kind);
    added.setToggleGroup(&m_group);
    connect(&added, &Toggle::toggled, this, &SegmentedControl::reportCurrent);
    connect(&added, &Toggle::checkedEdited, this, [this] { emit chosen(currentIndex()); });
    added.setChecked(isFirst);
    return added;
}

void SegmentedControl::clear()
{
    if (!checkThread())
        return;
    const LimitChange change(*this);
    destroyChildren();
    reportCurrent();
}

QList<Toggle *> SegmentedControl::segments() const
{
    QList<Toggle *> found;
    for (Node *child : childNodes()) {
        if (auto *toggle = qobject_cast<Toggle *>(child))
            found.append(toggle);
    }
    return found;
}

void SegmentedControl::setCurrentIndex(int index)
{
    if (!checkThread())
        return;
    if (Toggle *wanted = segment(index))
        wanted->setChecked(true);
    else if (Toggle *current = m_group.checkedToggle())
        current->setChecked(false);
}

void SegmentedControl::reportCurrent()
{
    const int index = currentIndex();
    const Toggle *current = segment(index);
    if (std::exchange(m_reported, current) != current)
        TACTUS_EMIT(currentChanged(index));
}

void SegmentedControl::paint(Painter &painter) const
{
    paintBoxOrUnderline(painter, rect(),
                        style(m_kind == Kind::Tabs ? Part("tabs") : Part("segmented")));
}

Semantics SegmentedControl::describe() const
{
    const Toggle *current = segment(currentIndex());
    return {.role = m_kind == Kind::Tabs ? QAccessible::PageTabList : QAccessible::Grouping,
            .value = current ? current->semantics().name : QString()};
}

void SegmentedControl::onContextChanged()
{
    for (Toggle *each : segments())
        each->setVariant(variant());
}

void SegmentedControl::bindCurrentIndex(Source<int> source)
{
    bindInput(&SegmentedControl::setCurrentIndex, std::move(source),
              &SegmentedControl::currentIndex, &SegmentedControl::currentChanged);
}

} // namespace tactus
