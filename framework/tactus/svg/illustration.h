// This header is not part of the public API.
#pragma once

#include <tactus/svg/artwork.h>

#include <QColor>

#include <span>

namespace tactus::svg {

/// An artwork with the changes that a program has made to its groups. All rectangles and points
/// are in the artwork's coordinates.
class Illustration {
public:
    /// What is changed about one group. An invalid colour changes nothing.
    struct Look {
        QColor fill{};
        QColor stroke{};
        /// This colours the group's fills, or else its lines, or else its text.
        QColor status{};
        std::optional<QString> text{};
        qreal opacity = 1;
        bool isVisible = true;

        bool operator==(const Look &) const = default;
    };

    explicit Illustration(Artwork artwork);

    const Artwork &artwork() const { return m_art; }
    /// Whether the file uses currentColor anywhere, and so is made to suit any background.
    bool followsTheme() const { return m_followsTheme; }
    /// Sets the fonts for text whose own are missing. Returns whether they have changed.
    bool setFallbackFonts(const QStringList &families);

    /// Returns the area that has to be drawn again.
    QRectF setLook(int group, const Look &look);
    QRectF boundsOf(int group) const;
    /// Whether the group and all those around it are visible.
    bool isVisible(int group) const;

    /// Returns the group that `accepts`, and that has the frontmost mark within `reach` of `point`.
    /// An unfilled shape counts only if no other does. The result is -1 if there is none.
    int groupAt(QPointF point, qreal reach, const std::function<bool(int group)> &accepts) const;
    /// Draws the marks that meet `area`. Those that follow the theme get the colour `ink`.
    void draw(QPainter &painter, const QRectF &area, const QColor &ink) const;

private:
    /// A Look, and the kinds of mark that its colours go to.
    struct GroupState : Look {
        bool isOneShape = false;
        Mark::Kind fillKind = Mark::Kind::Fill;
        Mark::Kind statusKind = Mark::Kind::Fill;
    };

    std::span<const Mark> marksOf(int group) const;
    int parentOf(int group) const { return m_art.groups[size_t(group)].parent; }
    /// Returns the bounds of all the marks, even of strokes that the file leaves out.
    QRectF areaOf(int group) const;
    void letter(int group);
    QBrush brushOf(const Mark &mark, const QColor &ink) const;
    qreal opacityOf(int group) const;
    /// Returns the outermost group within `outer` that holds `mark` and is faded, or -1.
    int fadedGroupOf(const Mark &mark, int outer) const;
    /// Draws the marks of a group without its own opacity. `depth` counts the faded groups around.
    void drawGroup(QPainter &painter, int group, const QRectF &area, const QColor &ink,
                   int depth) const;
    /// Draws a group on a layer, so that its shapes do not show through each other.
    void drawFaded(QPainter &painter, int group, const QRectF &area, const QColor &ink,
                   int depth) const;

    Artwork m_art;
    std::vector<GroupState> m_states;
    QStringList m_fallbackFonts;
    bool m_followsTheme;
};

} // namespace tactus::svg
