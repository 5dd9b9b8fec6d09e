#include <tactus/widgets/text_entry/key_panel.h>

#include <tactus/events/event_system.h>
#include <tactus/widgets/text_entry/pinyin_bar.h>

namespace tactus {
namespace {

constexpr Duration kCapsLockWindow = 400ms;

// The keyboard's height, as fractions of the screen's height.
constexpr qreal kUsualHeight = 0.34;
constexpr qreal kGreatestHeight = 0.6;
/// On a small screen the keyboard may be taller than that, if it leaves this many field heights.
constexpr qreal kLeastRoomAbove = 1.8;

// The maximum width of a key and the minimum width of all keys together, in row heights.
constexpr qreal kWidestKey = 1.35;
constexpr qreal kNarrowestBlock = 7;

/// Returns a key's width, where a letter key has a width of 1.
qreal keyUnits(KeyboardLayout::Action action)
{
    using enum KeyboardLayout::Action;
    if (action == Space)
        return 2;
    const bool isNarrow =
        action == Type || action == Language || action == Close || action == Undo || action == Redo;
    return isNarrow ? 1 : 1.5;
}

Part keyFace(KeyboardLayout::Action action)
{
    using enum KeyboardLayout::Action;
    if (action == Type)
        return "key";
    if (action == Space)
        return "key/space";
    return action == Enter ? "key/enter" : "key/function";
}

QString enterIcon(Qt::EnterKeyType type)
{
    switch (type) {
    case Qt::EnterKeyDone:
    case Qt::EnterKeyGo:
        return "check";
    case Qt::EnterKeySearch:
        return "search";
    case Qt::EnterKeySend:
        return "send";
    default:
        return "keyboard_return";
    }
}

} // namespace

KeyPanel::KeyPanel()
{
    setLayoutDirection(Qt::LeftToRight);
}

void KeyPanel::setLayouts(const QList<KeyboardLayout> &layouts)
{
    if (std::exchange(m_layouts, layouts) != layouts)
        showLanguage(0);
}

void KeyPanel::showLanguage(qsizetype index)
{
    m_language = index;
    if (m_pinyin)
        destroyPart(*std::exchange(m_pinyin, nullptr));
    if (!m_layouts.isEmpty() && layout().usesPinyin) {
        m_pinyin = &addPart<PinyinBar>();
        connect(m_pinyin, &PinyinBar::composed, this, &KeyPanel::typed);
    }
    showLayer(KeyboardLayout::Layer::Letters);
}

bool KeyPanel::isComposing() const
{
    return m_pinyin && m_pinyin->isComposing();
}

void KeyPanel::finishComposing()
{
    if (m_pinyin)
        m_pinyin->commitLetters();
}

void KeyPanel::dropComposition()
{
    if (m_pinyin)
        m_pinyin->clear();
}

void KeyPanel::setEnterKey(Qt::EnterKeyType type)
{
    if (assign(m_enterKey, type))
        setShift(m_shift); // This updates every caption.
}

void KeyPanel::showLayer(KeyboardLayout::Layer layer)
{
    closeAccents(false);
    m_shift = Shift::Off;
    for (const QList<Slot> &row : std::exchange(m_rows, {})) {
        for (const Slot &slot : row)
            destroyPart(*slot.key);
    }
    if (m_layouts.isEmpty())
        return;
    for (const QList<KeySpec> &specs : layout().rows(layer)) {
        QList<Slot> &row = m_rows.emplace_back();
        for (const KeySpec &spec : specs) {
            if (spec.action != Action::Language || m_layouts.size() > 1)
                updateCaption(row.emplace_back(Slot{spec, &addKey(spec)}));
        }
    }
}

Key &KeyPanel::addKey(const KeySpec &spec)
{
    Key &key = addPart<Key>({}, keyFace(spec.action));
    key.setNavigation({.mode = Navigation::Mode::None});
    connect(&key, &Key::triggered, this, [this, spec] { act(spec); });
    if (spec.action == Action::Backspace) {
        key.setRepeat(m_repeat);
    } else if (spec.action == Action::Shift) {
        key.setHasLongPress(true);
        connect(&key, &Key::longPressed, this, [this] { setShift(Shift::Locked); });
    } else if (layout().accents.contains(spec.text)) {
        key.setHasLongPress(true);
        connect(&key, &Key::longPressed, this,
                [this, slot = Slot{spec, &key}](int pointerId) { openAccents(slot, pointerId); });
    }
    return key;
}

void KeyPanel::updateCaption(const Slot &slot)
{
    Key &key = *slot.key;
    switch (slot.spec.action) {
    case Action::Type: {
        const QString text = shifted(slot.spec.text);
        return key.setCaption(AccentStrip::captionFor(text), {}, text);
    }
    case Action::Letters:
        return key.setCaption(layout().lettersLabel, {}, [] { return tr("Letters"); });
    case Action::Symbols:
        return key.setCaption("?123", {}, [] { return tr("Symbols"); });
    case Action::More:
        return key.setCaption("#+=", {}, [] { return tr("More symbols"); });
    case Action::Shift:
        key.setLit(m_shift != Shift::Off);
        if (m_shift == Shift::Locked)
            return key.setCaption({}, "keyboard_capslock", [] { return tr("Caps lock"); });
        return key.setCaption({}, "arrow_upward", [] { return tr("Shift"); });
    case Action::Backspace:
        return key.setCaption({}, "backspace", [] { return tr("Backspace"); });
    case Action::Space:
        return key.setCaption(layout().name, m_layouts.size() > 1 ? "" : "space_bar",
                              [] { return tr("Space"); });
    case Action::Enter:
        if (m_enterKey == Qt::EnterKeyNext)
            return key.setCaption({}, "keyboard_tab", [] { return tr("Next field"); });
        return key.setCaption({}, enterIcon(m_enterKey), [] { return tr("Enter"); });
    case Action::Language:
        return key.setCaption({}, "language", [] { return tr("Next language"); });
    case Action::Close:
        return key.setCaption({}, "keyboard_hide", [] { return tr("Close keyboard"); });
    case Action::Undo:
        return key.setCaption({}, "undo", [] { return tr("Undo"); });
    case Action::Redo:
        return key.setCaption({}, "redo", [] { return tr("Redo"); });
    }
}

void KeyPanel::act(const KeySpec &spec)
{
    // If another finger is still choosing an accent, type that first, since it was pressed first.
    closeAccents(true);
    const bool wasComposing = isComposing();
    if (spec.action == Action::Enter || spec.action == Action::Language
        || spec.action == Action::Close || spec.action == Action::Undo)
        finishComposing();
    if (!isActive())
        return;

    switch (spec.action) {
    case Action::Type:
        return type(shifted(spec.text));
    case Action::Space:
        return type(QStringLiteral(" "));
    case Action::Letters:
    case Action::Symbols:
    case Action::More:
        return showLayer(KeyboardLayout::Layer(spec.action));
    case Action::Language:
        return showLanguage((m_language + 1) % m_layouts.size());
    case Action::Shift: {
        const Duration now = scene()->clock().now();
        const bool isDoubleTap = now - std::exchange(m_shiftTime, now) < kCapsLockWindow;
        if (m_shift == Shift::Off)
            return setShift(Shift::Once);
        return setShift(m_shift == Shift::Once && isDoubleTap ? Shift::Locked : Shift::Off);
    }
    case Action::Backspace:
        return wasComposing ? m_pinyin->eraseLetter() : emit keyPressed(Qt::Key_Backspace);
    case Action::Enter:
        if (!wasComposing)
            emit keyPressed(Qt::Key_Return);
        return;
    case Action::Undo:
        return emit keyPressed(Qt::Key_Undo);
    case Action::Redo:
        return emit keyPressed(Qt::Key_Redo);
    case Action::Close:
        return emit closePressed();
    }
}

void KeyPanel::type(const QString &text)
{
    if (m_shift == Shift::Once)
        setShift(Shift::Off);
    if (m_pinyin)
        m_pinyin->type(text);
    else
        TACTUS_EMIT(typed(text));
}

QString KeyPanel::shifted(const QString &text) const
{
    // Keys such as ".com" stay as they are, and so does ß, which would become two letters.
    if (m_shift == Shift::Off || text.startsWith(u'.'))
        return text;
    // The Greek rules are for words in capitals, and would drop the accent of the Ά in Άννα.
    const QLocale &locale = layout().locale;
    const QString upper =
        locale.language() == QLocale::Greek ? text.toUpper() : locale.toUpper(text);
    return upper.size() == text.size() ? upper : text;
}

void KeyPanel::setShift(Shift shift)
{
    m_shift = shift;
    for (const QList<Slot> &row : std::as_const(m_rows)) {
        for (const Slot &slot : row)
            updateCaption(slot);
    }
}

void KeyPanel::openAccents(const Slot &slot, int pointerId)
{
    const QPointer<Key> key(slot.key);
    closeAccents(true);
    const PointerEvent *pointer = key ? EventSystem::of(*key)->pointer(pointerId) : nullptr;
    if (!pointer)
        return;
    QStringList choices{shifted(slot.spec.text)};
    for (const QString &accent : layout().accents.value(slot.spec.text))
        choices.append(shifted(accent));
    m_accents = &add<AccentStrip>(choices, pointerId, pointer->position);
    m_accents->placeAbove(*key);
    connect(key, &Key::longPressEnded, m_accents,
            [this, strip = m_accents](std::optional<QPointF> point) {
                if (strip != m_accents)
                    return;
                if (point)
                    strip->moveFingerTo(*point);
                closeAccents(point.has_value());
            });
}

void KeyPanel::closeAccents(bool typesChoice)
{
    if (!m_accents)
        return;
    const QString choice = m_accents->choice();
    std::exchange(m_accents, nullptr)->destroy();
    if (typesChoice && !choice.isEmpty())
        type(choice);
}

qreal KeyPanel::heightOn(QSizeF screen) const
{
    qsizetype mostRows = 1;
    for (const KeyboardLayout &layout : m_layouts) {
        for (const KeyboardLayout::Rows &rows : layout.layers)
            mostRows = std::max(mostRows, rows.size() + int(layout.usesPinyin));
    }
    constexpr qreal kUsualRows = 4;
    constexpr qreal kUsualColumns = 10.5;
    const Style &look = style("keyboard");
    const qreal roomy =
        std::min(screen.height() * kUsualHeight / kUsualRows, screen.width() / kUsualColumns);
    const qreal pitch = std::max(roomy, style("key").minSize.height());
    const qreal height = pitch * qreal(mostRows) + look.padding.top() + look.padding.bottom();
    const qreal greatest =
        std::max(screen.height() * kGreatestHeight,
                 screen.height() - kLeastRoomAbove * style("field").minSize.height());
    return std::floor(std::min(height, greatest));
}

qreal KeyPanel::unitsOf(const QList<Slot> &row)
{
    qreal units = 0;
    for (const Slot &slot : row)
        units += keyUnits(slot.spec.action);
    return units;
}

void KeyPanel::arrange()
{
    qreal columns = 1;
    for (const QList<Slot> &row : std::as_const(m_rows))
        columns = std::max(columns, unitsOf(row));
    const QRectF inner = rect().marginsRemoved(style("keyboard").padding);
    const qsizetype rowCount = m_rows.size() + int(m_pinyin != nullptr);
    const qreal pitch = inner.height() / qreal(std::max<qsizetype>(1, rowCount));
    const qreal width =
        std::min(inner.width(), pitch * std::max(kWidestKey * columns, kNarrowestBlock));
    QRectF area(inner.center().x() - width / 2, inner.top(), width, pitch);
    if (m_pinyin) {
        place(*m_pinyin, area);
        area.translate(0, pitch);
    }
    for (const QList<Slot> &row : std::as_const(m_rows)) {
        arrangeRow(row, area, width / columns);
        area.translate(0, pitch);
    }
}

void KeyPanel::arrangeRow(const QList<Slot> &row, const QRectF &area, qreal unit)
{
    // The space bar takes the spare width. In a row without one, the function keys share it. A row
    // with neither is centred.
    const bool hasSpace = std::ranges::any_of(
        row, [](const Slot &slot) { return slot.spec.action == Action::Space; });
    const auto stretches = [&](const Slot &slot) {
        const Action action = slot.spec.action;
        return hasSpace ? action == Action::Space : action != Action::Type;
    };
    const auto stretching = qreal(std::ranges::count_if(row, stretches));
    const qreal spare = area.width() - unitsOf(row) * unit;
    const qreal indent = stretching > 0 ? 0 : spare / 2;
    const qreal half = style("keyboard").gap / 2;

    qreal x = area.left() + indent;
    for (const Slot &slot : row) {
        const qreal width =
            keyUnits(slot.spec.action) * unit + (stretches(slot) ? spare / stretching : 0);
        place(*slot.key,
              QRectF(x, area.top(), width, area.height()).adjusted(half, half, -half, -half));
        // Extend the hit areas over the gaps, so that every touch lands on a key.
        slot.key->setHitPadding({half + (&slot == &row.first() ? indent : 0), half,
                                 half + (&slot == &row.last() ? indent : 0), half});
        x += width;
    }
}

Semantics KeyPanel::describe() const
{
    return {.role = QAccessible::Grouping, .name = tr("On-screen keyboard")};
}

} // namespace tactus
