#pragma once

#include <tactus/core/export.h>
#include <tactus/events/focus_scope.h>
#include <tactus/widgets/scrolling/scroller.h>
#include <tactus/widgets/selectable.h>

namespace tactus {

/// A scroller's focus scope. It keeps the selection in view, and handles Page Up, Page Down, Home
/// and End. Where there is content but no control to move to, it takes the selection itself, and
/// the arrow keys then scroll.
class TACTUS_EXPORT ScrollKeys : public Selectable, private KeyHandler, private FocusScope {
    Q_OBJECT

public:
    explicit ScrollKeys(Scroller &scroller);

private:
    Qt::Orientations scrollAxes() const override { return m_scroller.orientations(); }
    void reveal(const Node &node) override;
    void prepareMove(const Node *from, Direction direction) override;
    Node *standIn() const override;
    bool hasMoreTowards(Direction arrow) const override;

    void paint(Painter &) const override { }
    Semantics describe() const override;
    void onMove(MoveEvent &event) override;
    void onKey(KeyEvent &event) override;

    bool canScroll() const { return isInteractable() && !m_scroller.maxOffset().isNull(); }
    /// Returns the controls that are fully in view, in Tab order.
    std::vector<Node *> controlsInView() const;

    Scroller &m_scroller;
    /// Selects a row after a scroll. It has to wait, because new rows exist only after layout.
    FrameTask m_selectAfterScroll{*this, Phase::AfterLayout};
};

} // namespace tactus
