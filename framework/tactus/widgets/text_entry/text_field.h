#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/secret_entry.h>
#include <tactus/widgets/selectable.h>
#include <tactus/widgets/text_entry/edit_model.h>

namespace tactus {

/// One line of text that the user can edit. A tap brings up the on-screen keyboard.
///
/// Its size does not depend on its text, which scrolls sideways when it is long. Editing ends when
/// the field loses the selection, or is disabled or deactivated.
class TACTUS_EXPORT TextField : public Selectable,
                                protected ClickHandler,
                                protected DragHandler,
                                protected KeyHandler {
    Q_OBJECT

public:
    /// Picks the on-screen keyboard's layout.
    enum class Purpose : quint8 {
        Text,
        Email,
        Number,
        Password, ///< Shows dots, and reaches neither `semantics()` nor the clipboard.
    };

    /// The placeholder is also the accessible name, unless one is set.
    explicit TextField(Text placeholder = {}, Purpose purpose = Purpose::Text);

    const QString &text() const { return m_model.text(); }
    /// Cut to the maximum length. The validator is not asked.
    void setText(const QString &text);
    void clear() { setText({}); }

    void setPlaceholder(const Text &placeholder);
    /// The name of a Material icon, which stands before the text.
    void setIcon(const QString &name);
    Purpose purpose() const { return m_purpose; }
    void setPurpose(Purpose purpose);

    /// In characters as the user sees them. No text is longer than `EditModel::kCapacity`.
    void setMaxLength(int length);
    /// Not owned. It refuses edits that are Invalid, and Enter unless the text is Acceptable.
    void setValidator(const QValidator *validator) { m_model.setValidator(validator); }
    bool isAcceptable() const { return m_model.isAcceptable(); }
    /// Marks the text as wrong until it changes, as a refused Enter does.
    void setInvalid(bool invalid);

    /// An index into `text()`.
    int caret() const { return m_model.caret(); }
    /// In the field's coordinates.
    QRectF caretRect() const;
    QString selectedText() const { return m_model.selectedText(); }
    void setSelection(int anchor, int caret);
    void selectAll() { setSelection(0, EditModel::kCapacity); }

    bool isEditing() const { return m_isEditing; }
    /// Selects the field and asks for the on-screen keyboard; `select()` alone is enough for
    /// hardware keys. Does nothing unless the field is active and interactable.
    void startEditing();
    void stopEditing();

    /// What a keyboard's keys do.
    void insert(const QString &text);
    void backspace();
    void submit();

    bool perform(Semantics::Action action) override;

signals:
    /// By the user or by the program.
    void textChanged(const QString &text);
    /// By the user.
    void edited(const QString &text);
    /// Enter was pressed on acceptable text. Editing has ended.
    void submitted(const QString &text);
    void editingChanged(bool isEditing);

protected:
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
    /// Runs `edit` on the model, and then shows and announces what it did.
    void change(const std::function<void()> &edit, bool byUser);
    void wakeCaret();

    QString shownText() const;
    TextLayout shownLayout() const;
    /// Between positions in the text and in what is shown, which differ for a password.
    int toShown(int position) const;
    int positionAt(QPointF scenePoint) const;
    QRectF textArea() const;
    QPointF textOrigin() const;
    void scrollToCaret();

    bool handleEditingKey(const KeyEvent &event);
    bool handleShortcut(int key);
    bool moveCaret(const KeyEvent &event, EditModel::Step step, EditModel::Towards towards);

    EditModel m_model;
    Text m_placeholder;
    QString m_icon;
    Purpose m_purpose;
    std::optional<SecretEntry> m_secret;
    Timer m_blink = makeTimer();
    Timer m_dragScroll = makeTimer();
    qreal m_textShift = 0; // From the left of the text area to that of the text.
    bool m_isEditing = false;
    bool m_isInvalid = false;
    bool m_caretIsLit = false;
    bool m_isTakingPress = false;
    bool m_pressHasDragged = false;
};

} // namespace tactus
