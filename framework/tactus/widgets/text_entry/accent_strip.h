#pragma once

#include <tactus/widgets/text_entry/key.h>

namespace tactus {

/// The choices that rise above a key that is held. One pointer slides along them, or just below.
class AccentStrip : public Node, private HoverHandler {
    Q_OBJECT

public:
    /// The first choice is the key's own, and stays chosen until the pointer moves.
    AccentStrip(const QStringList &choices, int pointerId, QPointF start);

    /// Beside `key` in the tree, and within their parent's width.
    void placeAbove(const Node &key);
    void moveFingerTo(QPointF scenePoint);
    /// Empty while the pointer is away from the strip.
    QString choice() const { return m_choices.value(m_chosen); }

    /// What a key shows for `text`: a lone mark needs something to sit on.
    static QString captionFor(const QString &text);

protected:
    void paint(Painter &painter) const override { painter.box(rect(), style("keyboard/accents")); }
    void onPointerMove(PointerEvent &event) override;
    void onExit(PointerEvent &event) override { onPointerMove(event); }

private:
    void choose(int index);

    QStringList m_choices;
    QList<Key *> m_cells;
    int m_pointerId;
    std::optional<QPointF> m_start; // Until the pointer has left it.
    int m_chosen = 0;
};

} // namespace tactus
