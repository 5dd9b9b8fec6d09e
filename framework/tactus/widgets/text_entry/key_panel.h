#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/text_entry/accent_strip.h>
#include <tactus/widgets/text_entry/keyboard_layout.h>

namespace tactus {

class PinyinBar;

/// The block of keys in the on-screen keyboard. It tracks the language, the layer and Shift, and
/// reports key presses as signals. It knows nothing about text fields.
class TACTUS_EXPORT KeyPanel : public Node {
    Q_OBJECT

public:
    KeyPanel();

    /// Sets the available layouts, and shows the letters of the first. Setting the same layouts
    /// again does nothing.
    void setLayouts(const QList<KeyboardLayout> &layouts);
    void setRepeat(std::optional<Button::AutoRepeat> repeat) { m_repeat = repeat; }
    void setEnterKey(Qt::EnterKeyType type);
    /// Returns the panel's height on a screen of this size. It is the same for all layers and
    /// languages.
    qreal heightOn(QSizeF screen) const;
    /// These end a pinyin spelling. The first types its letters as they are.
    void finishComposing();
    void dropComposition();

signals:
    /// `preedit` is what is still being spelt after `text`.
    void typed(const QString &text, const QString &preedit = {});
    /// Emitted for the keys that edit without typing, such as Backspace and Enter.
    void keyPressed(Qt::Key key);
    void closePressed();

protected:
    void paint(Painter &painter) const override { painter.box(rect(), style("keyboard")); }
    bool isSolid() const override { return true; }
    void arrange() override;
    Semantics describe() const override;

private:
    using Action = KeyboardLayout::Action;
    using KeySpec = KeyboardLayout::KeySpec;
    enum class Shift : quint8 { Off, Once, Locked };

    struct Slot {
        KeySpec spec;
        Key *key;
    };

    const KeyboardLayout &layout() const { return m_layouts[m_language]; }
    bool isComposing() const;
    void showLanguage(qsizetype index);
    void showLayer(KeyboardLayout::Layer layer);
    Key &addKey(const KeySpec &spec);
    void updateCaption(const Slot &slot);
    static qreal unitsOf(const QList<Slot> &row);
    void arrangeRow(const QList<Slot> &row, const QRectF &area, qreal unit);

    void act(const KeySpec &spec);
    void type(const QString &text);
    QString shifted(const QString &text) const;
    void setShift(Shift shift);
    void openAccents(const Slot &slot, int pointerId);
    void closeAccents(bool typesChoice);

    QList<KeyboardLayout> m_layouts;
    qsizetype m_language = 0;
    QList<QList<Slot>> m_rows;
    QPointer<AccentStrip> m_accents;
    PinyinBar *m_pinyin = nullptr; // It exists while a pinyin layout is shown.
    std::optional<Button::AutoRepeat> m_repeat = Button::AutoRepeat();
    Qt::EnterKeyType m_enterKey = Qt::EnterKeyDefault;
    Shift m_shift = Shift::Off;
    Duration m_shiftTime{};
};

} // namespace tactus
