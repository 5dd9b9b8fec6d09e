// This file holds a text field's state and painting. Input handling is in text_field_input.cpp.
#include <tactus/widgets/text_entry/text_field.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/text_entry/on_screen_keyboard.h>

namespace tactus {
namespace {

constexpr Duration kBlinkInterval = 500ms;
// The caret stops blinking after this long, so that an idle screen needs no more frames.
constexpr Duration kBlinkTime = 5s;
constexpr qreal kPreferredEms = 14;
constexpr QChar kBullet(0x2022);

} // namespace

TextField::TextField(Text placeholder, Purpose purpose)
    : Selectable("field"),
      ClickHandler(this),
      DragHandler(this),
      KeyHandler(this),
      m_placeholder(std::move(placeholder)),
      m_purpose(purpose)
{
}

void TextField::setText(const QString &text)
{
    if (!checkThread() || text == this->text())
        return;
    // A receiver of `edited` often reformats the text. The caret keeps its distance from the end,
    // so that the user's next character lands where they expect it.
    const qsizetype fromEnd = m_isEditing ? this->text().size() - caret() : 0;
    change(
        [&] {
            m_model.setText(text);
            const auto position = int(std::max<qsizetype>(0, this->text().size() - fromEnd));
            m_model.select(position, position);
        },
        false);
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
    if (assign(m_enterKey, type) && m_isEditing)
        OnScreenKeyboard::of(*scene()).follow(*this);
}

void TextField::setPurpose(Purpose purpose)
{
    if (!assign(m_purpose, purpose))
        return;
    updateSecrecy();
    relayout();
    if (m_isEditing)
        OnScreenKeyboard::of(*scene()).follow(*this);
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

void TextField::submit()
{
    if (!checkThread())
        return;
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
    const QString before = text();
    edit();
    wakeCaret();
    const QString after = text();
    if (after == before)
        return;
    m_isInvalid = false;
    TACTUS_EMIT(textChanged(after));
    if (byUser)
        TACTUS_EMIT(edited(after));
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
    if (std::exchange(m_isEditing, editing) == editing)
        return;
    if (editing) {
        OnScreenKeyboard::of(*scene()).follow(*this);
    } else {
        m_model.select(caret(), caret());
        m_dragScroll.stop();
    }
    updateSecrecy();
    wakeCaret();
    showChecked(editing);
    TACTUS_EMIT(editingChanged(editing));
}

void TextField::updateSecrecy()
{
    if (m_isEditing && isSecret())
        m_secret.emplace(*scene());
    else
        m_secret.reset();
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
    stopEditing();
}

void TextField::onContextChanged()
{
    Selectable::onContextChanged();
    if (!isInteractable())
        stopEditing();
}

QString TextField::shownText() const
{
    return isSecret() ? QString(m_model.stops().size() - 1, kBullet) : text();
}

TextLayout TextField::shownLayout() const
{
    // A number such as +44 20 7946 reads from the left in every language.
    const bool isProse = m_purpose == Purpose::Text;
    return style(face()).text.layOut(shownText(), kUnbounded,
                                     isProse ? layoutDirection() : Qt::LeftToRight);
}

int TextField::toShown(int position) const
{
    return isSecret() ? int(m_model.stops().indexOf(position)) : position;
}

int TextField::positionAt(QPointF scenePoint) const
{
    const int shown = shownLayout().positionAt(mapFromScene(scenePoint).x() - textOrigin().x());
    return isSecret() ? m_model.stops().value(shown) : shown;
}

qreal TextField::trailingWidth() const
{
    const Style &resting = style(face());
    const QString suffix = wordsOf(m_suffix);
    const qreal words = style("field/placeholder").text.layOut(suffix).size().width();
    return (suffix.isEmpty() ? 0 : resting.gap + std::ceil(words))
        + (m_trailingIcon.isEmpty() ? 0 : resting.gap + resting.iconSize);
}

QRectF TextField::textArea() const
{
    const Style &resting = style(face());
    QRectF area = rect().marginsRemoved(resting.padding);
    if (!m_icon.isEmpty())
        area.setLeft(area.left() + resting.iconSize + resting.gap);
    return mirrored(area.adjusted(0, 0, -trailingWidth(), 0));
}

QPointF TextField::textOrigin() const
{
    const QRectF area = textArea();
    return {area.left() + m_textShift, area.center().y() - style(face()).text.linePitch() / 2};
}

QRectF TextField::caretRect() const
{
    const qreal width = style("field/caret").minSize.width();
    const QPointF top = textOrigin() + QPointF(shownLayout().caretX(toShown(caret())), 0);
    return {top.x() - width / 2, top.y(), width, style(face()).text.linePitch()};
}

void TextField::scrollToCaret()
{
    const TextLayout layout = shownLayout();
    const qreal room = std::max<qreal>(0, textArea().width());
    const qreal spare = room - layout.size().width();
    if (spare >= 0) {
        m_textShift = layoutDirection() == Qt::RightToLeft ? spare : 0;
    } else if (m_isEditing) {
        const qreal x = layout.caretX(toShown(caret()));
        m_textShift = std::clamp(std::clamp(m_textShift + x, 0.0, room) - x, spare, 0.0);
    } else {
        m_textShift = layout.text().isRightToLeft() ? spare : 0;
    }
}

void TextField::arrange()
{
    Selectable::arrange();
    scrollToCaret();
}

QSizeF TextField::measure(qreal maxWidth) const
{
    const Style &resting = style(face());
    const qreal words = std::max(kPreferredEms * resting.text.font.spec().size,
                                 resting.text.layOut(m_placeholder.toString()).size().width());
    const qreal lead = trailingWidth() + (m_icon.isEmpty() ? 0 : resting.iconSize + resting.gap);
    const QSizeF size = resting.sizeFor(QSizeF(lead + std::ceil(words), resting.text.linePitch()));
    return size.boundedTo({maxWidth, kUnbounded});
}

void TextField::paint(Painter &painter) const
{
    const Style current = look(face());
    const Style hint = look("field/placeholder");
    painter.box(rect(), current);
    if (m_isInvalid)
        painter.box(rect(), look("field/invalid"));

    // An invalid field also changes its icon, for people who cannot tell the colours apart.
    const QRectF content = rect().marginsRemoved(current.padding);
    painter.icon(mirrored({content.topLeft(), QSizeF(current.iconSize, content.height())}),
                 m_isInvalid && !m_icon.isEmpty() ? QStringLiteral("error") : m_icon,
                 look(m_isInvalid ? "field/invalid" : "field/icon").text.color);

    QRectF end = content;
    end.setLeft(content.right() - trailingWidth() + current.gap);
    painter.text(mirrored(end), m_suffix.toString(), hint.text);
    end.setLeft(content.right() - current.iconSize);
    painter.icon(mirrored(end), m_trailingIcon, look("field/icon").text.color);

    const QRectF area = textArea();
    if (text().isEmpty())
        painter.text(area, m_placeholder.toString(), hint.text);

    const TextLayout layout = shownLayout();
    const QPointF origin = textOrigin();
    const QRectF window(area.left() - 1, 0, area.width() + 2, rect().height());
    painter.setClip(window);
    painter.text(origin, layout, current.text.color);
    if (m_isEditing && m_model.hasSelection()) {
        const Style &selection = style("field/selection");
        for (QRectF span : layout.selectionRects(toShown(m_model.anchor()), toShown(caret()))) {
            span.translate(origin);
            painter.setClip(span & window);
            painter.box(span, selection);
            painter.text(origin, layout, selection.text.color);
        }
    }
    painter.setClip({});
    if (m_caretIsLit && !m_model.hasSelection())
        painter.box(caretRect(), style("field/caret"));
}

Semantics TextField::describe() const
{
    Semantics meaning = Selectable::describe();
    meaning.role = QAccessible::EditableText;
    meaning.name = m_placeholder.toString();
    meaning.value = shownText();
    meaning.state.editable = true;
    meaning.state.passwordEdit = isSecret();
    return meaning;
}

void TextField::bindText(Source<QString> source)
{
    bindInput(&TextField::setText, std::move(source), &TextField::text, &TextField::textChanged);
}

} // namespace tactus
