#pragma once

#include <tactus/widgets/text_entry/key.h>

namespace tactus {

/// The popup of accented letters that appears when a key is held. The user picks one by sliding the
/// same finger along the strip, or just below it.
class AccentStrip : public Node, private HoverHandler {
    Q_OBJECT

public:
    /// The first choice is the key's own character. It stays chosen until the pointer moves.
    AccentStrip(const QStringList &choices, int pointerId, QPointF start);

    /// Positions the strip above `key`, within the parent's width. `key` must be a sibling.
    void placeAbove(const Node &key);
    void moveFingerTo(QPointF scenePoint);
    /// Returns the chosen text, or an empty string while the pointer is away from the strip.
    QString choice() const { return m_choices.value(m_chosen); }

    /// Returns the caption of a key that types `text`. A lone combining mark gets a placeholder to
    /// sit on.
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
    // Where the pointer started. It is cleared once the pointer has moved away.
    std::optional<QPointF> m_start;
    int m_chosen = 0;
};

} // namespace tactus
