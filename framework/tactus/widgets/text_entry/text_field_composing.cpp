// This file is a text field's side of Qt's input-method protocol.
#include <tactus/widgets/text_entry/text_field.h>

#include <tactus/events/input_method.h>
#include <tactus/widgets/text_entry/input_mask.h>

#include <QInputMethodEvent>

namespace tactus {
namespace {

constexpr qsizetype kMaxPreeditLength = 256;

} // namespace

bool TextField::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::InputMethodQuery: {
        auto &query = static_cast<QInputMethodQueryEvent &>(*event);
        for (quint32 left = query.queries().toInt(); left != 0; left &= left - 1) {
            const auto question = Qt::InputMethodQuery(left & ~(left - 1));
            query.setValue(question, inputMethodQuery(question));
        }
        return true;
    }
    case QEvent::InputMethod:
        if (m_isEditing)
            compose(static_cast<QInputMethodEvent &>(*event));
        return true;
    case QEvent::CloseSoftwareInputPanel:
        stopEditing();
        return true;
    default:
        return Selectable::event(event);
    }
}

QVariant TextField::inputMethodQuery(Qt::InputMethodQuery question) const
{
    // An input method may store what it reads, so a password reads as empty.
    const QString readable = isSecret() ? QString() : text();
    const int position = isSecret() ? 0 : caret();
    switch (question) {
    case Qt::ImEnabled:
        return m_isEditing;
    case Qt::ImHints:
        return inputMethodHints().toInt();
    case Qt::ImEnterKeyType:
        return int(m_model.isMultiline() ? Qt::EnterKeyReturn : m_enterKey);
    case Qt::ImCursorRectangle:
    case Qt::ImAnchorRectangle:
        return caretRect();
    case Qt::ImInputItemClipRectangle:
        return rect();
    case Qt::ImSurroundingText:
        return readable;
    case Qt::ImTextBeforeCursor:
        return readable.first(position);
    case Qt::ImTextAfterCursor:
        return readable.sliced(position);
    case Qt::ImCurrentSelection:
        return isSecret() ? QString() : selectedText();
    case Qt::ImCursorPosition:
    case Qt::ImAbsolutePosition:
        return position;
    case Qt::ImAnchorPosition:
        return isSecret() ? 0 : m_model.anchor();
    case Qt::ImMaximumTextLength:
        return m_model.maxLength();
    default:
        return {};
    }
}

Qt::InputMethodHints TextField::inputMethodHints() const
{
    switch (m_purpose) {
    case Purpose::Email:
        return Qt::ImhEmailCharactersOnly | Qt::ImhNoAutoUppercase;
    case Purpose::Number:
        return Qt::ImhDialableCharactersOnly;
    case Purpose::Decimal:
        return Qt::ImhFormattedNumbersOnly;
    case Purpose::Password:
        return Qt::ImhHiddenText | Qt::ImhSensitiveData | Qt::ImhNoPredictiveText
            | Qt::ImhNoAutoUppercase;
    case Purpose::Text:
        break;
    }
    if (mask().isEmpty())
        return m_model.isMultiline() ? Qt::ImhMultiLine : Qt::ImhNone;
    return InputMask(mask()).takesOnlyDigits() ? Qt::ImhDigitsOnly : Qt::ImhNoPredictiveText;
}

void TextField::compose(const QInputMethodEvent &event)
{
    const auto edit = [&] {
        m_preedit = event.preeditString().left(kMaxPreeditLength).replace(u'\n', u' ');
        m_preeditCaret = int(m_preedit.size());
        const QString &commit = event.commitString();
        const QString typed = commit.isEmpty() ? commit : filterTyped(commit);
        const bool replaces = event.replacementStart() != 0 || event.replacementLength() > 0;
        if (m_model.hasSelection() && (replaces || (commit.isEmpty() && !m_preedit.isEmpty())))
            m_model.erase(EditModel::Step::Grapheme, EditModel::Towards::Start);
        if (!replaces) {
            m_model.insert(typed);
        } else if (typed.isEmpty() == commit.isEmpty()) {
            const qsizetype from = qsizetype(caret()) + event.replacementStart();
            m_model.replace(from, from + event.replacementLength(), typed);
        }
        for (const QInputMethodEvent::Attribute &attribute : event.attributes()) {
            if (attribute.type == QInputMethodEvent::Cursor) {
                m_preeditCaret = std::clamp(attribute.start, 0, int(m_preedit.size()));
            } else if (attribute.type == QInputMethodEvent::Selection && !isSecret()) {
                const qint64 end = qint64(attribute.start) + attribute.length;
                m_model.select(attribute.start, int(std::clamp<qint64>(end, 0, text().size())));
            }
        }
    };
    change(edit, true);
}

void TextField::finishComposing()
{
    if (m_preedit.isEmpty())
        return;
    const QString unfinished = m_preedit;
    dropComposition();
    insert(unfinished);
}

void TextField::dropComposition()
{
    m_preeditCaret = 0;
    if (!std::exchange(m_preedit, {}).isEmpty() && scene())
        InputMethod::of(*scene()).reset();
}

void TextField::tellInputMethod(Qt::InputMethodQueries questions)
{
    if (scene() && (m_isEditing || questions.testFlag(Qt::ImEnabled)))
        InputMethod::of(*scene()).update(questions);
}

} // namespace tactus
