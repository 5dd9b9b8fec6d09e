#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/frame_task.h>
#include <tactus/widgets/text_entry/text_field.h>

namespace tactus {

class ScrollView;

/// A text field of several lines. The text wraps, and the field grows with it up to a limit, after
/// which it scrolls. Enter starts a new line, and Ctrl+Enter submits.
class TACTUS_EXPORT TextArea : public TextField {
    Q_OBJECT

public:
    explicit TextArea(Text placeholder = {});

    /// The field is at least this many lines high, which is 3 by default.
    int minLines() const { return m_minLines; }
    void setMinLines(int count);
    /// The field grows to this many lines, which is 6 by default. `minLines` wins if it is greater.
    int maxLines() const { return m_maxLines; }
    void setMaxLines(int count);

    /// The number of lines that the text takes up at the field's current width.
    int lineCount() const;

protected:
    QSizeF measure(qreal maxWidth) const override;
    void arrange() override;
    void onKey(KeyEvent &event) override;

private:
    QPointF textOrigin() const override;
    void scrollToCaret() override;

    /// How many lines the field may show, given the room that the keyboard leaves.
    int mostLinesShown() const;
    /// Returns where a key moves the caret, or std::nullopt if it is not a key for moving in lines.
    std::optional<int> destinationOf(int key);

    ScrollView &m_view;
    /// This is as high as the text, and gives the view something to scroll. The field paints.
    Node &m_extent;
    FrameTask m_scroll{*this, Phase::AfterLayout};
    /// The caret's position after Up or Down, and the x that those keys keep to from there.
    std::pair<int, qreal> m_column{-1, 0};
    int m_minLines = 3;
    int m_maxLines = 6;
    int m_lineCount = 0;
    bool m_watchesKeyboard = false;
};

} // namespace tactus
