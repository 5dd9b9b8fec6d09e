#include <tactus/widgets/text_entry/accent_strip.h>

#include <tactus/events/event_system.h>

#include <QLineF>

namespace tactus {

AccentStrip::AccentStrip(const QStringList &choices, int pointerId, QPointF start)
    : HoverHandler(this), m_choices(choices), m_pointerId(pointerId), m_start(start)
{
    setShieldsChildren(true);
    for (const QString &choice : choices) {
        Key &cell = addPart<Key>({}, "keyboard/accent");
        cell.setNavigation({.mode = Navigation::Mode::None});
        cell.setCaption(captionFor(choice), {}, choice);
        m_cells.append(&cell);
    }
    choose(0);
}

QString AccentStrip::captionFor(const QString &text)
{
    if (text.isEmpty() || !text.front().isMark())
        return text;
    constexpr QChar kDottedCircle(0x25cc);
    constexpr QChar kTatweel(0x0640);
    const bool isArabic = text.front().row() == kTatweel.row();
    return (isArabic ? kTatweel : kDottedCircle) + text;
}

void AccentStrip::placeAbove(const Node &key)
{
    const Style &look = style("keyboard/accents");
    const QMarginsF &rim = look.padding;
    const QRectF home = key.geometry();
    const qreal room = parentNode()->rect().width();
    const auto count = qreal(m_cells.size());
    const QSizeF cell(std::min(home.width(), look.innerWidth(room) / count), home.height());
    const QSizeF size = QSizeF(cell.width() * count, cell.height()).grownBy(rim);

    const bool runsLeft = home.center().x() > room / 2;
    const qreal left =
        runsLeft ? home.right() + rim.right() - size.width() : home.left() - rim.left();
    setGeometry({QPointF(std::max(0.0, std::min(left, room - size.width())),
                         home.top() - look.gap - size.height()),
                 size});
    const qreal reach = cell.width() / 2;
    setHitPadding({reach, cell.height() / 2, reach, look.gap + 1.5 * cell.height()});
    for (qsizetype i = 0; i < m_cells.size(); ++i) {
        const auto column = qreal(runsLeft ? m_cells.size() - 1 - i : i);
        m_cells[i]->setGeometry({QPointF(rim.left() + column * cell.width(), rim.top()), cell});
    }
}

void AccentStrip::onPointerMove(PointerEvent &event)
{
    if (event.id == m_pointerId)
        moveFingerTo(event.position);
}

void AccentStrip::moveFingerTo(QPointF scenePoint)
{
    const qreal threshold = EventSystem::of(*this)->dragThresholdInPixels();
    if (m_start && QLineF(*m_start, scenePoint).length() < threshold)
        return;
    m_start.reset();
    const QPointF point = mapFromScene(scenePoint);
    const auto distance = [&](const Key *cell) {
        return std::abs(cell->geometry().center().x() - point.x());
    };
    const auto nearest = int(std::ranges::min_element(m_cells, {}, distance) - m_cells.begin());
    choose(hitRect().contains(point) ? nearest : -1);
}

void AccentStrip::choose(int index)
{
    m_chosen = index;
    for (qsizetype i = 0; i < m_cells.size(); ++i)
        m_cells[i]->setLit(i == index);
}

} // namespace tactus
