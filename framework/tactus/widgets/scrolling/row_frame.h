#pragma once

#include <tactus/widgets/scrolling/list_view.h>

namespace tactus {

class Button;

/// The title of a section. A sticky one repeats it over the rows, and keeps taps from them.
class SectionHeader : public Node {
public:
    explicit SectionHeader(bool isSticky) : m_isSticky(isSticky) { setVisible(false); }

    const QString &title() const { return m_title; }
    void setTitle(const QString &title);
    qreal heightFor(const QString &title, qreal width) const;

private:
    QSizeF measure(qreal maxWidth) const override;
    void paint(Painter &painter) const override;
    bool isSolid() const override { return m_isSticky; }
    Semantics describe() const override;

    QString m_title;
    bool m_isSticky;
};

/// Wraps a row when its list adds something to it: a section header above, and a handle and actions
/// at its end. The list then recycles and places the frame instead of the row.
class RowFrame : public Node {
public:
    explicit RowFrame(ListView &list);

    /// Returns the row, or null if the application has destroyed it or taken it away.
    Node *row() const;
    void setRow(std::unique_ptr<Node> row);
    const QPersistentModelIndex &item() const { return m_item; }
    /// Updates what the frame adds to the row.
    void bind(const QModelIndex &item);

    const QString &section() const { return m_header.title(); }
    bool beginsSection() const { return m_beginsSection; }
    /// Returns the height of what lies above the row.
    qreal lead(qreal width) const;

    /// Shows or hides the actions.
    void setOpen(bool open);

    Node *handle() const { return m_handle; }
    /// The last control in the row that keys can select, or null.
    Node *lastControl() const;
    /// Draws the row as lifted off the list.
    void setLifted(bool lifted);
    /// Draws the row `distance` below its place. The section header stays where it is.
    void displace(qreal distance, Scroller::Motion motion);

private:
    class Body;
    class Slot;
    class Tray;

    QSizeF measure(qreal maxWidth) const override;
    void arrange() override;
    void onDeactivated() override { comeToRest(); }

    void addActions();
    void runRowAction(size_t index);
    /// Makes the tray's buttons suit the item and the room.
    void prepareTray();
    void followSwipe(qreal travel);
    void showReveal();
    void comeToRest();

    QPointer<ListView> m_list;
    const std::vector<RowAction> m_actions;
    std::vector<bool> m_applies;
    QPersistentModelIndex m_item;
    QPointer<Node> m_row;
    SectionHeader &m_header;
    Body &m_body;
    Slot &m_slot;
    Node *m_handle = nullptr;
    Button *m_opener = nullptr;
    Tray *m_tray = nullptr;
    Tween m_reveal; // The share of the tray that shows, from 0 to 1.
    Tween m_displacement;
    std::optional<qreal> m_revealAtSwipe;
    bool m_beginsSection = false;
    bool m_isOpen = false;
    bool m_isLifted = false;
};

} // namespace tactus
