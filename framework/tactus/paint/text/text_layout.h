#pragma once

#include <tactus/paint/text/font.h>

#include <QList>
#include <QRectF>
#include <QRgb>

#include <limits>
#include <memory>

namespace tactus {

class Surface;

/// Start and End follow the direction of the layout.
enum class TextAlign : quint8 { Start, Center, End };

struct TextOptions {
    qreal maxWidth = std::numeric_limits<qreal>::infinity();
    /// Text wraps onto this many lines, or any number for 0. What is left over is elided,
    /// as is a paragraph beyond 1,024 characters for each line allowed.
    int maxLines = 1;
    qreal lineHeight = 1.3; ///< In ems. The same for every line, whichever fonts it draws on.
    TextAlign align = TextAlign::Start; ///< Of each line, within `TextLayout::size()`.
    /// Gives `align` its sides, and is the direction of a paragraph without a strong character.
    Qt::LayoutDirection direction = Qt::LeftToRight;

    bool operator==(const TextOptions &) const = default;
};

/// Plain text, shaped and broken into lines. Immutable, and cheap to copy.
///
/// Its geometry is in scene pixels from its top left corner, and does not depend on the scale at
/// which it is drawn. Recent layouts are kept, so making the same one again is a look-up.
/// For the GUI thread only.
class TextLayout {
public:
    TextLayout() = default;
    TextLayout(const QString &text, const Font &font, const TextOptions &options = {});

    const QString &text() const;
    const Font &font() const;

    /// The widest line by the height of all lines. Empty text has one line.
    QSizeF size() const;
    /// Contains every mark of every glyph, and may reach outside `size()`.
    QRectF inkBounds() const;
    /// Of the first line. Capitals stand in the middle of their line.
    qreal baseline() const;
    int lineCount() const;
    bool isElided() const;

    /// For editing a single line. Positions are indexes into `text()`, between graphemes.
    qreal caretX(int position) const;
    int positionAt(qreal x) const;
    /// More than one rectangle where directions mix.
    QList<QRectF> selectionRects(int from, int to) const;

    /// Draws with the top left corner at `origin`, in device pixels. Touches no pixel that is more
    /// than one away from the scaled `inkBounds()`. Moving `origin` by whole pixels, turning the
    /// surface or splitting its clip changes no pixel's value.
    void draw(Surface &surface, QPointF origin, qreal scale, QRgb color) const;

    /// True only if both draw the same.
    bool operator==(const TextLayout &other) const;

private:
    struct Data;

    /// Given `natural`, the layout of the same text at unbounded width, fits that to `options`.
    static std::shared_ptr<const Data> layOut(const QString &text, const Font &font,
                                              const TextOptions &options, const Data *natural);
    const Data &data() const;

    std::shared_ptr<const Data> m_data;
};

} // namespace tactus
