#include <tactus/widgets/text_entry/keypad.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/text_entry/key.h>

namespace tactus {
namespace {

// The number of columns and rows of a pad, and of one that is too low for four rows.
constexpr QSize kUsualPad(3, 4);
constexpr QSize kLowPad(4, 3);
constexpr int kPadSlots = 12;
constexpr int kExtraSlot = 9;
constexpr int kZeroSlot = 10;
constexpr int kBackspaceSlot = 11;
constexpr QSizeF kPreferredPadKey(1.6, 1.15); // This is relative to the smallest key size.

/// Returns a key's column and row. A low pad moves the bottom row to the right of the others, so
/// that 1 to 9 keep their places.
QPoint cellOfSlot(int slot, QSize grid)
{
    if (grid == kUsualPad || slot < kExtraSlot)
        return {slot % kUsualPad.width(), slot / kUsualPad.width()};
    return {kUsualPad.width(), slot == kBackspaceSlot ? 0 : slot == kExtraSlot ? 1 : 2};
}

} // namespace

Keypad::Keypad() : KeyHandler(this), FocusScope(this)
{
    setLayoutDirection(Qt::LeftToRight);
    // A tap must not select a key, because the selection would reveal the last digit of a PIN. The
    // arrow keys can still select each key.
    setKeepsSelection(true);
    for (int slot = 0; slot < kPadSlots; ++slot) {
        const bool isDigit = slot != kExtraSlot && slot != kBackspaceSlot;
        const QString digit = QString::number(slot == kZeroSlot ? 0 : slot + 1);
        Key &key = addPart<Key>({}, isDigit ? "keypad/key" : "keypad/function");
        if (isDigit)
            key.setCaption(digit);
        m_keys.append(&key);
        connect(&key, &Key::triggered, this, [this, slot, digit, &key] {
            if (!(key.isSelected() && !key.isPressed()) && !takeSelection())
                return;
            type([&] {
                if (slot == kExtraSlot)
                    pressExtraKey();
                else if (slot == kBackspaceSlot)
                    eraseDigit();
                else
                    enterDigits(digit);
            });
        });
    }
    m_keys[kBackspaceSlot]->setCaption({}, "backspace", [] { return tr("Backspace"); });
}

void Keypad::type(const std::function<void()> &edit)
{
    m_isTyping = true;
    edit();
    m_isTyping = false;
}

Key &Keypad::extraKey() const
{
    return *m_keys[kExtraSlot];
}

bool Keypad::takeSelection()
{
    if (EventSystem *events = EventSystem::of(*this))
        events->select(this);
    return isActive();
}

void Keypad::onKey(KeyEvent &event)
{
    const bool isChord = event.modifiers & (Qt::ControlModifier | Qt::AltModifier);
    if (isChord || !isActive() || !groupsAllow(&Group::interactable))
        return;
    const QChar typed = event.text.size() == 1 ? event.text.front() : QChar();
    const bool isEnter = event.key == Qt::Key_Return || event.key == Qt::Key_Enter;

    std::function<void()> action;
    if (typed.isDigit())
        action = [&] { enterDigits(QString::number(typed.digitValue())); };
    else if (typed == u'.' || typed == u',')
        action = [this] { enterPoint(); };
    else if (event.key == Qt::Key_Backspace)
        action = [this] { eraseDigit(); };
    else if (event.key == Qt::Key_Delete)
        action = [this] { clear(); };
    else if (isEnter && EventSystem::of(*this)->selected() == this)
        action = [this] { submit(); };

    event.used = action != nullptr;
    // Ignore auto-repeat, or holding a digit a little too long would multiply the amount by ten.
    const bool isUnwanted = event.isRepeat && event.key != Qt::Key_Backspace;
    if (!action || isUnwanted || !takeSelection())
        return;
    // Enter does not count as typing, so that a value set by a receiver of `submitted` is a preset.
    if (isEnter)
        action();
    else
        type(action);
}

qreal Keypad::displayHeight() const
{
    const Style &display = style("keypad/display");
    return std::ceil(display.sizeFor(QSizeF(0, display.text.linePitch())).height());
}

QRectF Keypad::displayRect() const
{
    return {0, 0, rect().width(), displayHeight()};
}

QSizeF Keypad::sizeWithKeys(QSizeF key, QSize grid) const
{
    const qreal gap = style("keypad").gap;
    return {grid.width() * (key.width() + gap) - gap,
            displayHeight() + grid.height() * (key.height() + gap)};
}

QSizeF Keypad::minimumSize() const
{
    const QSizeF key = style("keypad/key").minSize;
    return sizeWithKeys(key, kUsualPad).boundedTo(sizeWithKeys(key, kLowPad));
}

qreal Keypad::measureSlack(qreal maxWidth) const
{
    const QSizeF key = style("keypad/key").sizeFor(QStringLiteral("0"));
    const QSize grid = sizeWithKeys(key, kLowPad).width() <= maxWidth ? kLowPad : kUsualPad;
    return measure(maxWidth).height() - sizeWithKeys(key, grid).height();
}

QSizeF Keypad::measure(qreal maxWidth) const
{
    const Style &key = style("keypad/key");
    const QSizeF least = key.sizeFor(QStringLiteral("00"));
    return sizeWithKeys({std::round(least.width() * kPreferredPadKey.width()),
                         std::round(least.height() * kPreferredPadKey.height())},
                        kUsualPad)
        .boundedTo({maxWidth, kUnbounded});
}

void Keypad::arrange()
{
    const qreal gap = style("keypad").gap;
    const qreal top = displayHeight() + gap;
    const auto pitchOf = [&](QSize grid) {
        return QSizeF((rect().width() + gap) / grid.width(),
                      (rect().height() - top + gap) / grid.height());
    };
    const qreal usualHeight = pitchOf(kUsualPad).height();
    const Style &key = style("keypad/key");
    const qreal neededHeight = std::max(key.minSize.height(), key.text.linePitch()) + gap;
    const bool isLow = usualHeight < neededHeight && pitchOf(kLowPad).width() > usualHeight;
    const QSize grid = isLow ? kLowPad : kUsualPad;
    const QSizeF pitch = pitchOf(grid);
    for (int slot = 0; slot < m_keys.size(); ++slot) {
        const QPoint cell = cellOfSlot(slot, grid);
        place(*m_keys[slot],
              {QPointF(cell.x() * pitch.width(), top + cell.y() * pitch.height()),
               pitch - QSizeF(gap, gap)});
        m_keys[slot]->setHitPadding(QMarginsF() + gap / 2);
    }
}

void Keypad::paint(Painter &painter) const
{
    const bool isEnabled = groupsAllow(&Group::interactable);
    Style display = style("keypad/display", {isEnabled ? State::Normal : State::Disabled});
    painter.box(displayRect(), display);

    // A long number is drawn in a smaller font. Eliding it would show the wrong number.
    const QString words = displayText();
    const qreal room = display.innerWidth(rect().width());
    if (const qreal width = display.text.layOut(words).size().width(); width > room) {
        FontSpec font = display.text.font.spec();
        font.size = std::max(1.0, std::floor(font.size * room / width));
        display.text.font = Font(font);
    }
    painter.text(displayRect(), words, display);
}

Semantics Keypad::describe() const
{
    Semantics meaning{.role = QAccessible::Grouping, .name = tr("Keypad"), .value = displayText()};
    meaning.state.disabled = !groupsAllow(&Group::interactable);
    return meaning;
}

} // namespace tactus
