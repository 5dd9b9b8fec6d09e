#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

#include <QPainter>

namespace tactus {

/// The part of Painted that does not depend on its base class.
class TACTUS_EXPORT KeptSurface {
public:
    explicit KeptSurface(Node &node) : m_node(node) { }

    void paint(Painter &painter, PaintFunction draw) const;
    void setOpaque(bool opaque);
    /// Has `rect` erased and drawn again, or has `drawOver` add to it if that is given.
    void change(const QRectF &rect, const PaintFunction &drawOver = {});

private:
    Node &m_node;
    Opaque m_opaque = Opaque::No;
    mutable std::weak_ptr<Painting> m_painting;
};

/// A node or control that draws itself with a QPainter, as a QWidget does.
///
/// Derive from `Painted<>` for something that only shows, or from `Painted<Selectable>` or any
/// other widget for a control. `draw` takes the place of that widget's own painting.
///
/// What you draw is kept on a surface. Scrolling, or changes to something in front or behind, call
/// `draw` once at most.
template <std::derived_from<Node> Base = Node>
class Painted : public Base {
public:
    using Base::Base;

    /// Has the whole widget drawn again in the next frame. A change of size, state or theme does so
    /// too.
    void update() { this->repaint(); }
    /// Has only `rect` drawn again. The painter that `draw` gets is then clipped to it.
    void update(const QRectF &rect) { m_surface.change(rect); }

    /// Promises that `draw` covers all of `rect()` with opaque paint. The surface is then not
    /// erased first, and nothing is painted behind it.
    void setOpaque(bool opaque) { m_surface.setOpaque(opaque); }

protected:
    /// Draws the whole widget in its own coordinates, within `rect()`. The painter is antialiased,
    /// and starts with the font and pen of the theme's labels. It is called again when a
    /// QProperty or a Feed that it read changes.
    virtual void draw(QPainter &painter) const = 0;

    /// Adds to what the surface holds within `rect`, without calling `draw`. Use it for the next
    /// stroke of a signature. The surface can be dropped at any time, so `draw` must from now on
    /// draw the addition too.
    void drawOver(const QRectF &rect, const PaintFunction &addition)
    {
        m_surface.change(rect, addition);
    }

    /// Returns the style of `part`. A control's follows the transition between its states.
    Style look(Part part) const
    {
        if constexpr (requires { Base::look(part); })
            return Base::look(part);
        else
            return this->style(part);
    }

    /// Override this, and call it, to paint ordinary shapes beneath or over the drawing.
    void paint(Painter &painter) const override
    {
        m_surface.paint(painter, [this](QPainter &canvas) { draw(canvas); });
    }

private:
    KeptSurface m_surface{*this};
};

} // namespace tactus
