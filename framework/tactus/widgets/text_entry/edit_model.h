#pragma once

#include <tactus/core/export.h>

#include <QPointer>
#include <QValidator>

namespace tactus {

/// The editing logic of a TextField: one line of text, with a caret and a selection.
///
/// Positions are indexes into `text()`, and always lie between graphemes. The text is always valid
/// UTF-16 without control characters. An edit that is refused changes nothing and returns false.
class TACTUS_EXPORT EditModel {
public:
    /// The hard limit on the text's length in UTF-16 units. `setMaxLength` cannot raise it.
    static constexpr int kCapacity = 1024;

    enum class Step : quint8 { Grapheme, Word, Line };
    enum class Towards : quint8 { Start, End };

    const QString &text() const { return m_text; }
    /// Replaces the text, truncated to the maximum length, and moves the caret to the end. The
    /// validator is not consulted.
    void setText(const QString &text);

    /// Sets the maximum length in graphemes, and truncates the text if it is longer.
    void setMaxLength(int length);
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
    /// Erases the selection. If nothing is selected, it erases one `step` from the caret.
    bool erase(Step step, Towards towards);

    /// Returns all valid caret positions, in rising order.
    const QList<int> &stops() const { return m_stops; }

private:
    int stopFrom(int position) const;
    int stepFromCaret(Step step, Towards towards) const;
    bool fits(const QString &text) const;
    bool replace(int from, int to, const QString &with);
    void assign(const QString &text, int caret);

    QString m_text;
    QList<int> m_stops{0};
    int m_caret = 0;
    int m_anchor = 0;
    int m_maxLength = kCapacity;
    QPointer<const QValidator> m_validator;
};

} // namespace tactus
