#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/secret_entry.h>
#include <tactus/widgets/selectable.h>
#include <tactus/widgets/text_entry/edit_model.h>

class QInputMethodEvent;

namespace tactus {

class Button;
class TextLines;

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
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY undoStateChanged)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY undoStateChanged)
    Q_PROPERTY(
        bool passwordShown READ isPasswordShown WRITE setPasswordShown NOTIFY passwordShownChanged)

public:
    /// What the field is for. This decides the layout of the on-screen keyboard.
    enum class Purpose : quint8 {
        Text,
        Email,
        Number,
        /// The text is shown as dots, and is kept out of `semantics()`, the clipboard and undo.
        Password,
        /// The keyboard has digits, a minus sign and the decimal mark of the window's locale.
        Decimal,
    };

    /// The placeholder is also the accessible name, unless one is set.
    explicit TextField(Text placeholder = {}, Purpose purpose = Purpose::Text);
    ~TextField() override;

    const QString &text() const { return m_model.text(); }
    /// Replaces the text, truncated to the maximum length. The validator is not consulted, and what
    /// came before cannot be brought back by undo.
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

    /// Makes the text follow a pattern such as "(999) 999-9999", in the letters of
    /// `QLineEdit::inputMask`. The field adds the separators, and refuses Enter while the pattern
    /// is partly filled. Pass an empty string for no mask.
    void setMask(const QString &mask);
    const QString &mask() const { return m_model.mask(); }
    /// The text without the separators of the mask.
    QString unmaskedText() const { return m_model.unmaskedText(); }

    /// Gives a password field a button that shows the password.
    void setCanShowPassword(bool can);
    bool isPasswordShown() const { return m_shownSecret.has_value(); }
    /// Shows the password on the screen, and nowhere else. It is hidden again when editing ends,
    /// when the program sets the text, and after ten seconds without an edit.
    void setPasswordShown(bool shown);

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
    void selectAll() { setSelection(0, int(text().size())); }

    bool isEditing() const { return m_isEditing; }
    /// Selects the field and opens the on-screen keyboard. For a hardware keyboard, `select()` is
    /// enough. It does nothing unless the field is active and interactable.
    void startEditing();
    void stopEditing();

    /// These edit the field as if the user had typed text, or pressed Backspace or Enter.
    void insert(const QString &text);
    void backspace();
    void submit();

    /// A word that is typed, or a run of deletions, is one step. The steps are forgotten when the
    /// field is hidden, and when a kiosk's visit ends.
    void undo();
    void redo();
    bool canUndo() const { return m_model.canUndo(); }
    bool canRedo() const { return m_model.canRedo(); }
    void clearUndoHistory();

    /// The text that an input method is still composing. It shows at the caret, underlined, and is
    /// not part of `text()`.
    const QString &preeditText() const { return m_preedit; }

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
    void passwordShownChanged(bool isShown);
    /// Emitted when `canUndo()` or `canRedo()` changes.
    void undoStateChanged();

protected:
    /// Returns what to insert for text that the user typed or pasted. Override it to rewrite that
    /// text, or return an empty string to refuse it. The validator judges the result.
    virtual QString filterTyped(const QString &typed) { return typed; }

    /// Answers the on-screen keyboard and the platform's input method.
    virtual QVariant inputMethodQuery(Qt::InputMethodQuery question) const;

    bool event(QEvent *event) override;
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
    friend class TextArea;

    bool isSecret() const { return m_purpose == Purpose::Password; }
    void setEditing(bool editing);
    void releaseSelection();
    /// Runs `edit` on the model, repaints, and emits the signals if the text has changed.
    void change(const std::function<void()> &edit, bool byUser);
    void reportUndoState();
    void wakeCaret();
    void updateEye();
    void hidePasswordLater();

    // In text_field_painting.cpp

    bool showsDots() const { return isSecret() && !isPasswordShown(); }
    QString dots() const;
    /// The displayed text, which has dots for a password, and includes what is being composed.
    const TextLines &lines() const;
    TextLayout guideLayout() const;
    /// Maps a position in the text to one in the displayed text.
    int toShown(int position) const;
    int positionAt(QPointF scenePoint) const;
    // The widths of what lies before and after the text, with the gaps.
    qreal leadingWidth() const;
    qreal trailingWidth() const;
    qreal eyeWidth() const;
    qreal widthBesideText() const;
    QRectF textArea() const;
    qreal firstLineTop() const;
    virtual QPointF textOrigin() const;
    QPointF caretInText() const;
    virtual void scrollToCaret();
    void paintText(Painter &painter, const Style &current, QRgb guideColor) const;

    // In text_field_input.cpp

    bool handleEditingKey(const KeyEvent &event);
    bool handleShortcut(const KeyEvent &event);
    /// Calls `move` with whether the key extends the selection. Returns whether the key is used up.
    bool moveCaret(const KeyEvent &event, const std::function<void(bool)> &move);

    // In text_field_composing.cpp

    Qt::InputMethodHints inputMethodHints() const;
    void compose(const QInputMethodEvent &event);
    /// Keeps the text that is being composed, as if it had been typed.
    void finishComposing();
    void dropComposition();
    void tellInputMethod(Qt::InputMethodQueries questions);

    EditModel m_model;
    Text m_placeholder;
    Text m_suffix;
    QString m_icon;
    QString m_trailingIcon;
    Qt::EnterKeyType m_enterKey = Qt::EnterKeyDefault;
    Purpose m_purpose;
    std::unique_ptr<TextLines> m_lines;
    QString m_preedit;
    int m_preeditCaret = 0;
    Button *m_eye = nullptr;
    std::optional<SecretEntry> m_shownSecret;
    Timer m_hidePassword = makeTimer();
    Timer m_blink = makeTimer();
    Timer m_dragScroll = makeTimer();
    qreal m_textShift = 0; // The text's horizontal offset from the left edge of the text area.
    std::pair<bool, bool> m_reportedUndoState;
    bool m_canShowPassword = false;
    bool m_isReportingEdit = false;
    bool m_isEditing = false;
    bool m_isInvalid = false;
    bool m_caretIsLit = false;
    bool m_isTakingPress = false;
    bool m_pressHasDragged = false;
};

} // namespace tactus
