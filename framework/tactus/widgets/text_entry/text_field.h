#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/secret_entry.h>
#include <tactus/widgets/selectable.h>
#include <tactus/widgets/text_entry/edit_model.h>

namespace tactus {

/// An editable single line of text. Tapping it opens the on-screen keyboard.
///
/// The field's size does not depend on its text, and a long text scrolls sideways. Editing ends
/// when the field loses the selection, or is disabled or deactivated.
class TACTUS_EXPORT TextField : public Selectable,
                                protected ClickHandler,
                                protected DragHandler,
                                protected KeyHandler {
    Q_OBJECT
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged)
    Q_PROPERTY(bool editing READ isEditing NOTIFY editingChanged)

public:
    /// What the field is for. This decides the layout of the on-screen keyboard.
    enum class Purpose : quint8 {
        Text,
        Email,
        Number,
        /// The text is shown as dots, and is kept out of `semantics()` and the clipboard.
        Password,
        /// The keyboard has digits, a minus sign and the decimal mark of the window's locale.
        Decimal,
    };

    /// The placeholder is also the accessible name, unless one is set.
    explicit TextField(Text placeholder = {}, Purpose purpose = Purpose::Text);

    const QString &text() const { return m_model.text(); }
    /// Replaces the text, truncated to the maximum length. The validator is not consulted.
    void setText(const QString &text);
    void bindText(Source<QString> source);
    void clear() { setText({}); }

    void setPlaceholder(const Text &placeholder);
    /// Sets the Material icon that is shown before the text.
    void setIcon(const QString &name);
    /// Sets words that are shown after the text and cannot be edited, such as a unit.
    void setSuffix(const Text &suffix);
    /// Sets the Material icon that is shown at the end of the field.
    void setTrailingIcon(const QString &name);
    /// Sets what the keyboard's Enter key shows, such as Qt::EnterKeyNext. Whatever it shows, the
    /// key emits `submitted`.
    void setEnterKey(Qt::EnterKeyType type);
    Qt::EnterKeyType enterKey() const { return m_enterKey; }
    Purpose purpose() const { return m_purpose; }
    void setPurpose(Purpose purpose);

    /// Limits the length in graphemes, which are characters as the user sees them.
    /// `EditModel::kCapacity` always applies as well.
    void setMaxLength(int length);
    /// Sets a validator, which the field does not own. The field refuses an edit that makes the
    /// text Invalid, and refuses Enter unless the text is Acceptable.
    void setValidator(const QValidator *validator) { m_model.setValidator(validator); }
    bool isAcceptable() const { return m_model.isAcceptable(); }
    /// Shows the field's error look until the text changes. A refused Enter does the same.
    void setInvalid(bool invalid);
    bool isInvalid() const { return m_isInvalid; }

    /// The caret's position, as an index into `text()`.
    int caret() const { return m_model.caret(); }
    /// The caret's rectangle, in the field's own coordinates.
    QRectF caretRect() const;
    QString selectedText() const { return m_model.selectedText(); }
    void setSelection(int anchor, int caret);
    void selectAll() { setSelection(0, EditModel::kCapacity); }

    bool isEditing() const { return m_isEditing; }
    /// Selects the field and opens the on-screen keyboard. For a hardware keyboard, `select()` is
    /// enough. It does nothing unless the field is active and interactable.
    void startEditing();
    void stopEditing();

    /// These edit the field as if the user had typed text, or pressed Backspace or Enter.
    void insert(const QString &text);
    void backspace();
    void submit();

    bool perform(Semantics::Action action) override;

signals:
    /// Emitted for every change, whether the user or the program made it.
    void textChanged(const QString &text);
    /// Emitted after `textChanged` if the user made the change.
    void edited(const QString &text);
    /// Emitted when the user presses Enter and the text is acceptable. Editing has ended by then.
    void submitted(const QString &text);
    /// Emitted when the user presses Enter and the text is not acceptable.
    void submitRefused();
    void editingChanged(bool isEditing);

protected:
    /// Returns what to insert for text that the user typed or pasted. Override it to rewrite that
    /// text, or return an empty string to refuse it. The validator judges the result.
    virtual QString filterTyped(const QString &typed) { return typed; }

    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    void arrange() override;
    Semantics describe() const override;

    void onDeactivated() override;
    void onContextChanged() override;
    void onSelect(Event &event) override;
    void onDeselect(Event &event) override;
    void onSubmit(Event &) override { startEditing(); }

    void onDown(PointerEvent &event) override;
    void onUp(PointerEvent &event) override;
    void onClick(PointerEvent &event) override;
    bool acceptsDrag(const PointerEvent &event) const override;
    void onBeginDrag(PointerEvent &event) override;
    void onDrag(PointerEvent &event) override;
    void onEndDrag(PointerEvent &) override { m_dragScroll.stop(); }
    void onKey(KeyEvent &event) override;

private:
    bool isSecret() const { return m_purpose == Purpose::Password; }
    void setEditing(bool editing);
    void updateSecrecy();
    void releaseSelection();
    /// Runs `edit` on the model, repaints, and emits the signals if the text has changed.
    void change(const std::function<void()> &edit, bool byUser);
    void wakeCaret();

    QString shownText() const;
    TextLayout shownLayout() const;
    /// Maps a position in the text to one in the displayed text. They can differ for a password.
    int toShown(int position) const;
    int positionAt(QPointF scenePoint) const;
    /// The width that the suffix and the trailing icon take, with their gaps.
    qreal trailingWidth() const;
    QRectF textArea() const;
    QPointF textOrigin() const;
    void scrollToCaret();

    bool handleEditingKey(const KeyEvent &event);
    bool handleShortcut(int key);
    bool moveCaret(const KeyEvent &event, EditModel::Step step, EditModel::Towards towards);

    EditModel m_model;
    Text m_placeholder;
    Text m_suffix;
    QString m_icon;
    QString m_trailingIcon;
    Qt::EnterKeyType m_enterKey = Qt::EnterKeyDefault;
    Purpose m_purpose;
    std::optional<SecretEntry> m_secret;
    Timer m_blink = makeTimer();
    Timer m_dragScroll = makeTimer();
    qreal m_textShift = 0; // The text's horizontal offset from the left edge of the text area.
    bool m_isEditing = false;
    bool m_isInvalid = false;
    bool m_caretIsLit = false;
    bool m_isTakingPress = false;
    bool m_pressHasDragged = false;
};

} // namespace tactus
