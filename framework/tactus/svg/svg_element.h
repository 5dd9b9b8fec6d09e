#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/button.h>

#include <QColor>

namespace tactus {

class SvgView;

/// A shape, text or group of an SvgView, as a node that lies over it. Get one from
/// `SvgView::element`.
///
/// Node's `setVisible` and `setOpacity` apply to that part of the drawing. `setVariant` colours it
/// with a variant of the theme's "status" part, such as "ok" or "danger". Where elements are
/// nested, the inner one's colour counts.
class TACTUS_EXPORT SvgElement : public Node {
    Q_OBJECT
    Q_PROPERTY(QColor fill READ fill WRITE setFill NOTIFY lookChanged)
    Q_PROPERTY(QColor stroke READ stroke WRITE setStroke NOTIFY lookChanged)
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY lookChanged)
    Q_PROPERTY(bool stale READ isStale WRITE setStale NOTIFY lookChanged)

public:
    QColor fill() const { return m_fill; }
    /// Replaces the fill of the element's shapes, or the colour of its text if it has no shapes. An
    /// invalid QColor brings back the file's own.
    void setFill(const QColor &color);
    QColor stroke() const { return m_stroke; }
    /// Replaces the colour of the element's lines. An invalid QColor brings back the file's own.
    void setStroke(const QColor &color);

    /// The text that has been set, and not the file's.
    QString text() const { return m_text ? wordsOf(*m_text) : QString(); }
    /// Replaces all the element's text with one line, in the place and the font of its first.
    void setText(const Text &text);

    /// Whether what the element shows is too old to be trusted. It is then grey and has a badge.
    bool isStale() const { return m_staleSources != 0; }
    void setStale(bool stale) { setStaleSource<0>(stale); }

    // The element is also stale while any of these reads a Feed that is.
    void bindVariant(Source<QString> source);
    void bindText(Source<QString> source);
    void bindFill(Source<QColor> source);

    /// Makes the element a control, and returns the button that lies over it. A finger hits it on
    /// or near its shapes. Its accessible name is the element's, its `<title>`, or its id.
    Button &button();
    /// Connects the `clicked` signal of `button()` to `slot` for as long as `context` lives.
    template <typename Context, typename Slot>
    SvgElement &onClick(Context *context, Slot &&slot)
    {
        button().onClick(context, std::forward<Slot>(slot));
        return *this;
    }

signals:
    /// The fill, the stroke, the text or the staleness has changed.
    void lookChanged();

protected:
    /// Paints the badge that tells a status apart without colour.
    void paintOverlay(Painter &painter) const override;
    Semantics describe() const override;
    void onContextChanged() override { requestRestyle(); }
    void onWordsChanged() override { onLookChanged(); }

private:
    friend class Node;
    friend class SvgView;
    class Target;

    SvgElement(SvgView &view, const QString &id);

    template <int Bit>
    void setStaleSource(bool stale)
    {
        if (assign(m_staleSources, (m_staleSources & ~(1 << Bit)) | (int(stale) << Bit)))
            onLookChanged();
    }
    void setBoundText(const QString &text) { setText(text); }
    QString shownStatus() const;
    QString description() const;
    void requestRestyle();
    void onLookChanged();
    /// Puts the node over `bounds`. It is not drawn if it or a group around it is hidden.
    void cover(const QRectF &bounds, bool isDrawn);

    SvgView &m_view;
    const QString m_id;
    Button *m_button = nullptr;
    QColor m_fill;
    QColor m_stroke;
    std::optional<Text> m_text;
    QString m_title;
    int m_group = -1;
    int m_staleSources = 0;
    bool m_isDrawn = false;
    bool m_needsRestyle = true;
};

} // namespace tactus
