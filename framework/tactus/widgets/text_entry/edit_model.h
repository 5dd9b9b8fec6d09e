#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/text_entry/edit_history.h>

#include <QPointer>
#include <QValidator>

#include <optional>

namespace tactus {

/// The editing logic of a TextField: text with a caret, a selection, a mask and undo.
///
/// Positions are indexes into `text()`, and always lie between graphemes. The text is always valid
/// UTF-16, and its only control characters are the line breaks of a multi-line text. An edit that
/// is refused changes nothing and returns false.
class TACTUS_EXPORT EditModel {
public:
    /// The hard limit on the text's length in UTF-16 units. `setMaxLength` cannot raise it.
    static constexpr int kCapacity = 1024;
    /// The same limit for a multi-line text.
    static constexpr int kMultilineCapacity = 100'000;

    /// `Line` goes to the start or the end of the whole text.
    enum class Step : quint8 { Grapheme, Word, Line };
    enum class Towards : quint8 { Start, End };

    const QString &text() const { return m_text; }
    /// Replaces the text, truncated to the maximum length, and moves the caret to the end. The
    /// validator is not consulted, and the undo history is cleared.
    void setText(const QString &text);
    /// Like `setText`, but it counts as part of the latest edit, and is undone with it.
    void amend(const QString &text, int caret);

    /// A single line turns line breaks into spaces.
    bool isMultiline() const { return m_isMultiline; }
    void setMultiline(bool multiline);

    /// See `TextField::setMask`. A multi-line text has no mask.
    const QString &mask() const { return m_mask; }
    void setMask(const QString &mask);
    /// The text without the separators of the mask.
    QString unmaskedText() const;
    /// The part of the mask that is still to be typed, such as "__-____".
    const QString &guide() const { return m_guide; }

    /// Sets the maximum length in graphemes, and truncates the text if it is longer.
    void setMaxLength(int length);
    int maxLength() const { return std::min(m_maxLength, capacity()); }
    /// Sets a validator, which the model does not own. An edit that makes the text Invalid is
    /// refused. Deleting is still allowed if it empties the text, or if the text was already
    /// invalid.
    void setValidator(const QValidator *validator);
    bool isAcceptable() const;
    /// Lets the validator repair unacceptable text. Returns true if the text was replaced by an
    /// acceptable one.
    bool fixUp();

    int caret() const { return m_caret; }
    /// The end of the selection that is opposite the caret. It equals the caret if nothing is
    /// selected.
    int anchor() const { return m_anchor; }
    bool hasSelection() const { return m_anchor != m_caret; }
    QString selectedText() const;
    void select(int anchor, int caret);
    void selectWordAt(int position);
    void move(Step step, Towards towards, bool extendsSelection);

    /// Replaces the selection with as much of `text` as fits.
    bool insert(const QString &text);
    /// Replaces a range with as much of `text` as fits, and puts the caret after that.
    bool replace(qsizetype from, qsizetype to, const QString &text);
    /// Erases the selection. If nothing is selected, it erases one `step` from the caret.
    /// Backwards, a letter's last mark goes by itself, but an emoji goes whole.
    bool erase(Step step, Towards towards);

    /// A word that is typed, or a run of deletions, is one step.
    bool undo();
    bool redo();
    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    void clearHistory();
    /// Turn this off for a secret. It clears the history.
    void setKeepsHistory(bool keeps);

    /// Returns all valid caret positions, in rising order.
    const QList<int> &stops() const { return m_stops; }

private:
    /// What the latest edit was. The next one joins its undo step if it is of the same kind.
    enum class Run : quint8 { None, Typing, Erasing };

    struct Edited {
        QString text;
        QString unmasked;
        int caret;
    };

    int capacity() const { return m_isMultiline ? kMultilineCapacity : kCapacity; }
    /// The text without the separators that a mask has added, which cannot always be told from what
    /// was typed.
    QString entry() const;
    EditHistory::State state() const { return {entry(), m_anchor, m_caret}; }
    int stopIndexFrom(int position) const;
    int stepFromCaret(Step step, Towards towards) const;
    bool fits(const QString &text) const;
    QValidator::State verdictOn(QString text) const;
    QString cleaned(const QString &text) const;

    bool edit(int from, int to, const QString &typed, Run run);
    /// These return std::nullopt if nothing of `typed` fits.
    std::optional<Edited> editedPlain(int from, int to, const QString &typed) const;
    std::optional<Edited> editedMasked(int from, int to, const QString &typed) const;
    void restore(const EditHistory::State &state);
    void assign(const QString &text, int caret);
    void assignUnmasked(const QString &unmasked, int caret);

    QString m_text;
    QList<int> m_stops{0};
    int m_caret = 0;
    int m_anchor = 0;
    int m_maxLength = kMultilineCapacity;
    QString m_mask;
    QString m_guide;
    EditHistory m_history;
    Run m_run = Run::None;
    bool m_isMultiline = false;
    bool m_keepsHistory = true;
    QPointer<const QValidator> m_validator;
};

} // namespace tactus
