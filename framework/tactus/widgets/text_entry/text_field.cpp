// This file holds a text field's state. The files beside it have its painting and its input.
#include <tactus/widgets/text_entry/text_field.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>
#include <tactus/widgets/text_entry/text_lines.h>

#include <QScopedValueRollback>

namespace tactus {
namespace {

constexpr Duration kBlinkInterval = 500ms;
// The caret stops blinking after this long, so that an idle screen needs no more frames.
constexpr Duration kBlinkTime = 5s;
constexpr Duration kPasswordShowTime = 10s;

} // namespace

TextField::TextField(Text placeholder, Purpose purpose)
    : Selectable("field"),
      ClickHandler(this),
      DragHandler(this),
      KeyHandler(this),
      m_placeholder(std::move(placeholder)),
      m_purpose(purpose),
      m_lines(std::make_unique<TextLines>())
{
    m_model.setKeepsHistory(!isSecret());
}

TextField::~TextField() = default;

void TextField::setText(const QString &text)
{
    if (!checkThread())
        return;
    // A receiver of `edited` often reformats the text, which then belongs to the user's edit.
    const bool reformats = m_isReportingEdit && !text.isEmpty();
    if (text == this->text() && !text.isEmpty())
        return;
    const CallScope scope;
    if (!reformats) {
        m_model.clearHistory();
        dropComposition();
        setPasswordShown(false);
    }
    // The caret keeps its distance from the end, so that the user's next character lands where they
    // expect it.
    const qsizetype fromEnd = m_isEditing ? this->text().size() - caret() : 0;
    const auto position = int(fromEnd == 0 ? EditModel::kMultilineCapacity : text.size() - fromEnd);
    change([&] { m_model.amend(text, position); }, false);
}

void TextField::setMask(const QString &mask)
{
    if (!checkThread() || mask == this->mask())
        return;
    const LimitChange limits(*this);
    dropComposition();
    change([&] { m_model.setMask(mask); }, false);
    tellInputMethod(Qt::ImHints);
}

void TextField::setCanShowPassword(bool can)
{
    if (assign(m_canShowPassword, can))
        updateEye();
}

void TextField::setPasswordShown(bool shown)
{
    if (!checkThread() || shown == isPasswordShown() || (shown && !(isSecret() && canAct())))
        return;
    if (shown)
        m_shownSecret.emplace(*scene());
    else
        m_shownSecret.reset();
    updateEye();
    hidePasswordLater();
    wakeCaret();
    TACTUS_EMIT(passwordShownChanged(shown));
}

void TextField::hidePasswordLater()
{
    if (isPasswordShown())
        m_hidePassword.start(kPasswordShowTime, [this] { setPasswordShown(false); });
    else
        m_hidePassword.stop();
}

void TextField::updateEye()
{
    const bool isWanted = m_canShowPassword && isSecret();
    if (isWanted && !m_eye) {
        m_eye = &addPart<Button>({}, Text(), "field/button");
        m_eye->setKeepsSelection(true);
        m_eye->setInteractable(isInteractable());
        connect(this, &Selectable::stateChanged, m_eye,
                [eye = m_eye](State now) { eye->setInteractable(now != State::Disabled); });
        m_eye->onClick(this, [this] { setPasswordShown(!isPasswordShown()); });
    } else if (!isWanted && m_eye) {
        destroyPart(*std::exchange(m_eye, nullptr));
    }
    if (m_eye) {
        m_eye->setIcon(isPasswordShown() ? "visibility_off" : "visibility");
        m_eye->setAccessibleName([isShown = isPasswordShown()] {
            return isShown ? tr("Hide password") : tr("Show password");
        });
    }
    relayout();
}

void TextField::setPlaceholder(const Text &placeholder)
{
    if (assign(m_placeholder, placeholder))
        relayout();
}

void TextField::setIcon(const QString &name)
{
    if (assign(m_icon, name))
        relayout();
}

void TextField::setSuffix(const Text &suffix)
{
    if (assign(m_suffix, suffix))
        relayout();
}

void TextField::setTrailingIcon(const QString &name)
{
    if (assign(m_trailingIcon, name))
        relayout();
}

void TextField::setEnterKey(Qt::EnterKeyType type)
{
    if (assign(m_enterKey, type))
        tellInputMethod(Qt::ImEnterKeyType);
}

void TextField::setPurpose(Purpose purpose)
{
    if (!assign(m_purpose, purpose))
        return;
    const CallScope scope;
    m_model.setKeepsHistory(!isSecret());
    dropComposition();
    updateEye();
    tellInputMethod(Qt::ImHints);
    setPasswordShown(false);
    reportUndoState();
}

void TextField::setMaxLength(int length)
{
    if (!checkThread())
        return;
    const LimitChange limits(*this);
    change([&] { m_model.setMaxLength(length); }, false);
}

void TextField::setInvalid(bool invalid)
{
    if (assign(m_isInvalid, invalid))
        repaint();
}

void TextField::setSelection(int anchor, int caret)
{
    if (!checkThread())
        return;
    change([&] { m_model.select(anchor, caret); }, false);
}

void TextField::insert(const QString &text)
{
    change([&] { m_model.insert(filterTyped(text)); }, true);
}

void TextField::backspace()
{
    change([this] { m_model.erase(EditModel::Step::Grapheme, EditModel::Towards::Start); }, true);
}

void TextField::undo()
{
    change([this] { m_model.undo(); }, true);
}

void TextField::redo()
{
    change([this] { m_model.redo(); }, true);
}

void TextField::clearUndoHistory()
{
    if (!checkThread())
        return;
    m_model.clearHistory();
    reportUndoState();
}

void TextField::reportUndoState()
{
    if (assign(m_reportedUndoState, std::pair(canUndo(), canRedo())))
        TACTUS_EMIT(undoStateChanged());
}

void TextField::submit()
{
    if (!checkThread())
        return;
    const CallScope scope;
    finishComposing();
    change([this] { m_model.fixUp(); }, true);
    if (!isAcceptable()) {
        setInvalid(true);
        TACTUS_EMIT(submitRefused());
        return;
    }
    const QString entered = text();
    stopEditing();
    TACTUS_EMIT(submitted(entered));
}

void TextField::change(const std::function<void()> &edit, bool byUser)
{
    if (!checkThread())
        return;
    const CallScope scope;
    const QString before = text();
    edit();
    wakeCaret();
    tellInputMethod(Qt::ImQueryInput);
    const QString after = text();
    if (after != before) {
        m_isInvalid = false;
        hidePasswordLater();
        const QScopedValueRollback reporting(m_isReportingEdit, m_isReportingEdit || byUser);
        TACTUS_EMIT(textChanged(after));
        if (byUser)
            TACTUS_EMIT(edited(after));
    }
    reportUndoState();
}

void TextField::startEditing()
{
    if (!checkThread() || !canAct())
        return;
    select();
    if (isActive() && isSelected())
        setEditing(true);
    if (m_isEditing)
        OnScreenKeyboard::of(*scene()).openFor(*this);
}

void TextField::stopEditing()
{
    if (!checkThread())
        return;
    setEditing(false);
    releaseSelection();
}

void TextField::releaseSelection()
{
    // The field stays selected for a keyboard user, so that Tab carries on from here.
    EventSystem *events = EventSystem::of(*this);
    if (events && !m_isEditing && events->selected() == this && !events->highlights().selection)
        events->select(nullptr);
}

void TextField::setEditing(bool editing)
{
    const CallScope scope;
    if (!editing) {
        finishComposing();
        setPasswordShown(false);
    }
    if (std::exchange(m_isEditing, editing) == editing)
        return;
    if (!editing) {
        m_model.select(caret(), caret());
        m_dragScroll.stop();
    }
    tellInputMethod(Qt::ImQueryAll);
    wakeCaret();
    showChecked(editing);
    TACTUS_EMIT(editingChanged(editing));
}

void TextField::wakeCaret()
{
    m_caretIsLit = m_isEditing;
    m_blink.stop();
    if (m_isEditing && !m_model.hasSelection() && !styleSheet().environment().reducedMotion) {
        const Duration end = scene()->clock().now() + kBlinkTime;
        m_blink.startRepeating(kBlinkInterval, kBlinkInterval, [this, end] {
            const bool isOver = scene()->clock().now() >= end;
            m_caretIsLit = isOver || !m_caretIsLit;
            if (isOver)
                m_blink.stop();
            repaint();
        });
    }
    scrollToCaret();
    repaint();
}

bool TextField::perform(Semantics::Action action)
{
    const bool can = action == Semantics::Action::Press && canAct();
    if (can)
        startEditing();
    return can;
}

void TextField::onDeactivated()
{
    Selectable::onDeactivated();
    dropComposition();
    clearUndoHistory();
    stopEditing();
}

void TextField::onContextChanged()
{
    Selectable::onContextChanged();
    if (!isInteractable())
        stopEditing();
}

Semantics TextField::describe() const
{
    Semantics meaning = Selectable::describe();
    meaning.role = QAccessible::EditableText;
    meaning.name = m_placeholder.toString();
    meaning.value = isSecret() ? dots() : text();
    meaning.state.editable = true;
    meaning.state.multiLine = m_model.isMultiline();
    meaning.state.passwordEdit = isSecret();
    return meaning;
}

void TextField::bindText(Source<QString> source)
{
    bindInput(&TextField::setText, std::move(source), &TextField::text, &TextField::textChanged);
}

} // namespace tactus
