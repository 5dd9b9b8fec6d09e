#pragma once

#include <tactus/core/export.h>
#include <tactus/paint/text/font.h>

#include <QList>
#include <QRectF>
#include <QRgb>

#include <limits>
#include <memory>

namespace tactus {

class Surface;

namespace text {
struct LayoutData;
struct ShapedLine;
class StyledText;
} // namespace text

/// Start is the left side in a left-to-right layout, and the right side in a right-to-left one.
enum class TextAlign : quint8 { Start, Center, End };

struct TACTUS_EXPORT TextOptions {
    qreal maxWidth = std::numeric_limits<qreal>::infinity();
    /// The text wraps onto at most this many lines, and the rest is elided. Set it to 0 to allow
    /// any number. A paragraph is also elided after 1,024 characters for each line allowed.
    int maxLines = 1;
    /// The line height is in ems, and is the same for every line, whichever fonts it uses.
    qreal lineHeight = 1.3;
    TextAlign align = TextAlign::Start; ///< This aligns each line within `TextLayout::size()`.
    /// The direction decides which sides Start and End mean. It is also the direction of a
    /// paragraph that has no letters.
    Qt::LayoutDirection direction = Qt::LeftToRight;

    bool operator==(const TextOptions &) const = default;
};

/// Plain text that has been shaped and broken into lines. A layout never changes, and is cheap to
/// copy.
///
/// Its geometry is in scene pixels from its top left corner, and does not depend on the scale at
/// which it is drawn. Recent layouts are cached, so making the same one again is cheap. Use this
/// class only on the GUI thread.
class TACTUS_EXPORT TextLayout {
public:
    TextLayout() = default;
    TextLayout(const QString &text, const Font &font, const TextOptions &options = {});

    const QString &text() const;
    const Font &font() const;

    /// Returns the width of the widest line and the height of all lines. Empty text has one line.
    QSizeF size() const;
    /// Returns the bounding rectangle of everything that is drawn. It may reach outside `size()`.
    QRectF inkBounds() const;
    /// Returns the y of the first line's baseline. It is placed so that capital letters are centred
    /// vertically in the line.
    qreal baseline() const;
    int lineCount() const;
    bool isElided() const;

    /// These three functions are for editing a single line. A position is an index into `text()`
    /// that lies between two graphemes.
    qreal caretX(int position) const;
    int positionAt(qreal x) const;
    /// A selection needs more than one rectangle if it mixes directions.
    QList<QRectF> selectionRects(int from, int to) const;

    /// Draws the text with its top left corner at `origin`, in device pixels. No pixel more than
    /// one away from the scaled `inkBounds()` is changed. The text looks exactly the same if
    /// `origin` moves by whole pixels, if the surface is rotated, or if its clip is split into
    /// parts.
    void draw(Surface &surface, QPointF origin, qreal scale, QRgb color) const;

    /// Two layouts that compare equal draw the same pixels.
    bool operator==(const TextLayout &other) const;

private:
    friend class text::StyledText;

    /// Makes a layout of one line from glyphs that were shaped as part of a longer text.
    TextLayout(const QString &text, const Font &font, qreal lineHeight, text::ShapedLine glyphs);
    const text::LayoutData &data() const;

    std::shared_ptr<const text::LayoutData> m_data;
};

} // namespace tactus
