// This file handles a text field's pointer and hardware keyboard input.
#include <tactus/widgets/text_entry/text_field.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>
#include <tactus/widgets/text_entry/text_lines.h>

#include <QClipboard>
#include <QGuiApplication>

namespace tactus {
namespace {

constexpr Duration kDragScrollInterval = 60ms;

bool typesText(const KeyEvent &event)
{
    // AltGr arrives as Control and Alt on some platforms.
    const auto chord = event.modifiers & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return !event.text.isEmpty() && event.text.front().category() != QChar::Other_Control
        && (!chord || chord == (Qt::ControlModifier | Qt::AltModifier));
}

} // namespace

void TextField::onSelect(Event &event)
{
    Selectable::onSelect(event);
    // A press may turn into a scroll, so it starts editing only when it clicks.
    if (!m_isTakingPress && canAct())
        setEditing(true);
}

void TextField::onDeselect(Event &event)
{
    Selectable::onDeselect(event);
    setEditing(false);
}

void TextField::onDown(PointerEvent &event)
{
    m_isTakingPress = true;
    Selectable::onDown(event);
    m_isTakingPress = false;
    if (isOwner(event))
        m_pressHasDragged = false;
}

void TextField::onUp(PointerEvent &event)
{
    const bool cameToNothing = isOwner(event)
        && (event.cancelled || event.dragging || !event.canClick || !contains(event.hit.node));
    Selectable::onUp(event);
    if (cameToNothing)
        releaseSelection();
}

void TextField::onClick(PointerEvent &event)
{
    if (event.button != PointerButton::Left || m_pressHasDragged || !isInteractable())
        return;
    finishComposing();
    const int position = positionAt(event.position);
    if (event.clickCount == 1 || !m_isEditing)
        m_model.select(position, position);
    else if (event.clickCount == 2 && !isSecret())
        m_model.selectWordAt(position);
    else
        m_model.select(0, int(text().size()));
    wakeCaret();
    tellInputMethod(Qt::ImQueryInput);
    startEditing();
}

bool TextField::acceptsDrag(const PointerEvent &event) const
{
    const QPointF travel = mapFromScene(event.position) - mapFromScene(event.pressPosition);
    return isOwner(event) && isInteractable() && (m_isEditing || !event.isBounce)
        && std::abs(travel.x()) > std::abs(travel.y());
}

void TextField::onBeginDrag(PointerEvent &event)
{
    m_pressHasDragged = true;
    finishComposing();
    const int position = positionAt(event.pressPosition);
    m_model.select(position, position);
    startEditing();
}

void TextField::onDrag(PointerEvent &event)
{
    if (!m_isEditing)
        return;
    const auto extend = [this, point = event.position] {
        setSelection(m_model.anchor(), positionAt(point));
    };
    extend();
    // While the finger is past an edge of the field, the text keeps scrolling even if it holds
    // still.
    if (!textArea().contains(mapFromScene(event.position)))
        m_dragScroll.startRepeating(kDragScrollInterval, kDragScrollInterval, extend);
    else
        m_dragScroll.stop();
}

void TextField::onKey(KeyEvent &event)
{
    // The key may be meant for a button inside the field.
    if (!isSelected())
        return;
    const bool isModifier = event.key >= Qt::Key_Shift && event.key <= Qt::Key_ScrollLock;
    if (!isModifier)
        finishComposing();
    const bool edits = typesText(event) || event.key == Qt::Key_Backspace;
    if (edits && isInteractable() && EventSystem::of(*this)->highlights().selection)
        setEditing(true);
    if (!isActive()) {
        event.use();
    } else if (m_isEditing && typesText(event)) {
        event.use();
        insert(event.text);
    } else if (m_isEditing) {
        event.used = handleEditingKey(event);
    }
}

bool TextField::handleEditingKey(const KeyEvent &event)
{
    using Step = EditModel::Step;
    using Towards = EditModel::Towards;
    const bool hasControl = event.modifiers & Qt::ControlModifier;
    // Moving word by word would reveal where a password has spaces.
    const Step step = !hasControl ? Step::Grapheme : isSecret() ? Step::Line : Step::Word;
    const auto moveBy = [&](Step size, Towards towards) {
        return moveCaret(event, [&](bool extends) { m_model.move(size, towards, extends); });
    };

    switch (event.key) {
    case Qt::Key_Left:
    case Qt::Key_Right: {
        const bool runsLeft = lines().paragraphAt(toShown(caret())).isRightToLeft();
        return moveBy(step,
                      (event.key == Qt::Key_Right) != runsLeft ? Towards::End : Towards::Start);
    }
    case Qt::Key_Home:
        return moveBy(Step::Line, Towards::Start);
    case Qt::Key_End:
        return moveBy(Step::Line, Towards::End);
    case Qt::Key_Undo:
        undo();
        return true;
    case Qt::Key_Redo:
        redo();
        return true;
    case Qt::Key_Backspace:
    case Qt::Key_Delete: {
        const Towards towards = event.key == Qt::Key_Delete ? Towards::End : Towards::Start;
        change([&] { m_model.erase(step, towards); }, true);
        return true;
    }
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!event.isRepeat)
            submit();
        return true;
    case Qt::Key_Escape:
    case Qt::Key_Back:
        // If the on-screen keyboard is closed, leave the key to the enclosing dialog or page.
        if (!OnScreenKeyboard::of(*scene()).isOpen())
            return false;
        stopEditing();
        return true;
    default:
        return hasControl && handleShortcut(event);
    }
}

bool TextField::moveCaret(const KeyEvent &event, const std::function<void(bool)> &move)
{
    const bool extends = event.modifiers & Qt::ShiftModifier;
    const std::pair before(m_model.anchor(), caret());
    change([&] { move(extends); }, true);
    // If the caret is already at the end, a new press of the arrow key is left unused, so that it
    // moves a keyboard user on to the next control.
    const bool leaves = before == std::pair(m_model.anchor(), caret()) && !extends
        && !event.isRepeat && EventSystem::of(*this)->highlights().selection;
    return !leaves;
}

bool TextField::handleShortcut(const KeyEvent &event)
{
    switch (event.key) {
    case Qt::Key_Z:
    case Qt::Key_Y:
        if (event.key == Qt::Key_Y || event.modifiers & Qt::ShiftModifier)
            redo();
        else
            undo();
        return true;
    case Qt::Key_A:
        selectAll();
        return true;
    case Qt::Key_C:
    case Qt::Key_X:
        if (isSecret() || !m_model.hasSelection())
            return true;
        QGuiApplication::clipboard()->setText(selectedText());
        if (event.key == Qt::Key_X)
            backspace();
        return true;
    case Qt::Key_V:
        insert(QGuiApplication::clipboard()->text());
        return true;
    default:
        return false;
    }
}

} // namespace tactus
