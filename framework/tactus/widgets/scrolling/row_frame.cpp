#include <tactus/widgets/scrolling/row_frame.h>

#include <tactus/events/event_system.h>
#include <tactus/events/navigation_search.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/scrolling/row_mover.h>
#include <tactus/widgets/scrolling/swipe.h>

namespace tactus {
namespace {

constexpr Part kSectionPart = "list/section";
constexpr Length kSwipeToOpen = 10_mm;

} // namespace

void SectionHeader::setTitle(const QString &title)
{
    if (assign(m_title, title))
        relayout();
}

qreal SectionHeader::heightFor(const QString &title, qreal width) const
{
    return std::ceil(style(kSectionPart).sizeFor(title, width).height());
}

QSizeF SectionHeader::measure(qreal maxWidth) const
{
    return style(kSectionPart).sizeFor(m_title, maxWidth);
}

void SectionHeader::paint(Painter &painter) const
{
    painter.box(rect(), style(kSectionPart));
    painter.text(rect(), m_title, style(kSectionPart));
}

Semantics SectionHeader::describe() const
{
    return m_isSticky ? Semantics() : Semantics{QAccessible::Heading, m_title};
}

/// Holds the row. While the actions show, a tap on the row only hides them.
class RowFrame::Slot : public Node, private ClickHandler {
public:
    explicit Slot(RowFrame &frame) : ClickHandler(this), m_frame(frame) { setGuarding(false); }

    void setGuarding(bool guards)
    {
        setShieldsChildren(guards);
        setHandlerEnabled(guards);
    }

private:
    void onClick(PointerEvent &) override { m_frame.setOpen(false); }

    RowFrame &m_frame;
};

/// Holds a button for each action. If they do not fit, they all shrink in proportion.
class RowFrame::Tray : public Node {
public:
    using Node::addPart;

private:
    QSizeF measure(qreal) const override
    {
        qreal width = 0;
        for (const Node *button : allChildNodes())
            width += button->isVisible() ? std::ceil(button->preferredSize().width()) : 0;
        return {width, 0};
    }

    void arrange() override
    {
        const qreal scale = rect().width() / std::max<qreal>(1, preferredSize().width());
        qreal end = 0;
        for (Node *button : allChildNodes()) {
            if (!button->isVisible())
                continue;
            const qreal start = std::round(end);
            end += std::ceil(button->preferredSize().width()) * scale;
            place(*button, {start, 0, std::round(end) - start, rect().height()});
        }
    }
};

/// The row and its buttons. The tray slides over them, so that the row's name stays in view.
class RowFrame::Body : public Node, private KeyHandler {
public:
    explicit Body(RowFrame &frame) : KeyHandler(this), m_frame(frame) { }

    using Node::addPart;
    using Node::rearrange;

    qreal roomForTray() const
    {
        return std::max<qreal>(0, rect().width() - widthOf(m_frame.m_opener));
    }
    qreal trayWidth() const
    {
        return m_frame.m_tray ? std::min(m_frame.m_tray->preferredSize().width(), roomForTray())
                              : 0;
    }

private:
    static qreal widthOf(const Node *button)
    {
        return button ? std::ceil(button->preferredSize().width()) : 0;
    }

    qreal buttonsWidth() const { return widthOf(m_frame.m_handle) + widthOf(m_frame.m_opener); }

    QSizeF measure(qreal maxWidth) const override
    {
        const qreal buttons = buttonsWidth();
        const QSizeF row = m_frame.m_slot.preferredSize(std::max<qreal>(0, maxWidth - buttons));
        const qreal least = buttons > 0 ? style("list/handle").minSize.height() : 0;
        return {row.width() + buttons, std::max(row.height(), least)};
    }

    void arrange() override
    {
        qreal x = 0;
        const auto append = [&](Node *part, qreal width) {
            if (part)
                place(*part, {std::exchange(x, x + width), 0, width, rect().height()});
        };
        append(&m_frame.m_slot, std::max<qreal>(0, rect().width() - buttonsWidth()));
        append(m_frame.m_handle, widthOf(m_frame.m_handle));
        append(m_frame.m_opener, widthOf(m_frame.m_opener));
        x = rect().width() - std::round(m_frame.m_reveal.value() * trayWidth());
        append(m_frame.m_tray, trayWidth());
    }

    void paint(Painter &painter) const override
    {
        if (m_frame.m_isLifted)
            painter.box(rect(), style("list/lifted"));
    }

    void onKey(KeyEvent &event) override
    {
        if (m_frame.m_isOpen && isCancelKey(event.key)) {
            event.use();
            m_frame.setOpen(false);
        }
    }

    RowFrame &m_frame;
};

RowFrame::RowFrame(ListView &list)
    : m_list(&list),
      m_actions(list.m_actions),
      m_applies(m_actions.size()),
      m_header(addPart<SectionHeader>({}, false)),
      m_body(addPart<Body>({}, *this)),
      m_slot(m_body.addPart<Slot>({}, *this)),
      m_reveal(makeTween([this] { showReveal(); }, Easing::OutCubic)),
      m_displacement(makeTween(
          [this] {
              m_body.setPoseOffset({0, std::round(m_displacement.value())});
          },
          Easing::OutCubic))
{
    if (list.isReorderable())
        m_handle = &m_body.addPart<RowHandle>({}, *list.m_mover, *this);
    if (!m_actions.empty())
        addActions();
}

Node *RowFrame::row() const
{
    return m_row && m_row->parentNode() == &m_slot && m_slot.childNodes().size() == 1 ? m_row.data()
                                                                                      : nullptr;
}

void RowFrame::setRow(std::unique_ptr<Node> row)
{
    m_row = &m_slot.adopt(std::move(row));
}

void RowFrame::bind(const QModelIndex &item)
{
    if (m_item != item) {
        m_item = item;
        comeToRest();
    }
    m_header.setTitle(m_list->sectionOf(item));
    m_beginsSection =
        item.row() == 0 || m_list->sectionOf(item.siblingAtRow(item.row() - 1)) != section();
    m_header.setVisible(m_beginsSection && !section().isEmpty());

    const bool isEnabled = item.flags().testFlag(Qt::ItemIsEnabled);
    if (m_handle)
        m_handle->setGroupInteractable(isEnabled);
    if (!m_opener)
        return;
    const std::vector<bool> applied = m_applies;
    for (size_t i = 0; i < m_actions.size(); ++i)
        m_applies[i] = isEnabled && (!m_actions[i].appliesTo || m_actions[i].appliesTo(m_item));
    // If the actions have changed, another one may now lie where the user is about to tap.
    if (m_applies != applied)
        comeToRest();
    Swipe::of(m_body).setEnabled(std::ranges::count(m_applies, true) > 0);
    showReveal();
}

qreal RowFrame::lead(qreal width) const
{
    return m_header.isVisible() ? std::ceil(m_header.preferredSize(width).height()) : 0;
}

QSizeF RowFrame::measure(qreal maxWidth) const
{
    return m_body.preferredSize(maxWidth) + QSizeF(0, lead(maxWidth));
}

void RowFrame::arrange()
{
    const qreal top = lead(rect().width());
    place(m_header, {0, 0, rect().width(), top});
    place(m_body, rect().adjusted(0, top, 0, 0));
}

void RowFrame::addActions()
{
    m_opener = &m_body.addPart<Button>({}, Text(), "list/handle");
    m_opener->setIcon("more_vert");
    m_opener->setAccessibleName([] { return ListView::tr("Actions"); });
    m_opener->onClick(this, [this] {
        // The second half of a double tap must not run the action that comes to lie here.
        EventSystem::of(*this)->guardTaps(m_body);
        setOpen(true);
    });

    Swipe &swipe = Swipe::of(m_body);
    swipe.setDistance(kSwipeToOpen);
    connect(&swipe, &Swipe::moved, this, [this](QPointF travel) { followSwipe(travel.x()); });
    connect(&swipe, &Swipe::cancelled, this, [this] { setOpen(m_isOpen); });
    connect(&swipe, &Swipe::swiped, this, [this](Direction direction) {
        setOpen((direction == Direction::Left) == (layoutDirection() == Qt::LeftToRight));
    });
}

void RowFrame::prepareTray()
{
    if (!m_tray) {
        m_tray = &m_body.addPart<Tray>();
        for (size_t i = 0; i < m_actions.size(); ++i) {
            auto &button =
                m_tray->addPart<Button>({.variant = m_actions[i].variant}, Text(), "list/action");
            button.setIcon(m_actions[i].icon);
            button.setAccessibleName(m_actions[i].text);
            button.onClick(this, [this, i] { runRowAction(i); });
        }
    }
    for (const bool isCramped : {false, true}) {
        for (size_t i = 0; i < m_actions.size(); ++i) {
            auto &button = static_cast<Button &>(*m_tray->allChildNodes()[i]);
            button.setVisible(m_applies[i]);
            button.setText(isCramped && !m_actions[i].icon.isEmpty() ? Text() : m_actions[i].text);
        }
        if (m_tray->preferredSize().width() <= m_body.rect().width() * 0.6)
            break;
    }
}

void RowFrame::runRowAction(size_t index)
{
    const RowAction action = m_actions[index];
    const QModelIndex item = m_list && m_isOpen ? m_list->indexOf(*this) : QModelIndex();
    // The item may have changed since the row was last bound.
    const bool applies = item.isValid() && (!action.appliesTo || action.appliesTo(item));
    setOpen(false);
    if (!applies || !action.run)
        return;
    const QPointer<ListView> list = m_list;
    const QPointer<EventSystem> events = EventSystem::of(*this);
    const bool usesKeys = events && events->highlights().selection && contains(events->selected());
    action.run(item);
    // An action that removes its item would otherwise send the next key to the top of the view.
    if (usesKeys && list && events && !events->selected())
        list->selectAfterLayout(item.row(), &RowFrame::lastControl);
}

Node *RowFrame::lastControl() const
{
    const std::vector<Node *> controls = tabStopsIn(*this);
    return controls.empty() ? nullptr : controls.back();
}

void RowFrame::followSwipe(qreal travel)
{
    if (!m_revealAtSwipe) {
        m_revealAtSwipe = m_reveal.value();
        m_list->setOpenRow(this);
        prepareTray();
    }
    const qreal inward = layoutDirection() == Qt::LeftToRight ? -travel : travel;
    const qreal share = inward / std::max<qreal>(1, m_body.trayWidth());
    m_reveal.reset(std::clamp<qreal>(m_revealAtSwipe.value_or(0) + share, 0, 1));
}

void RowFrame::setOpen(bool open)
{
    if (!m_opener)
        return;
    m_revealAtSwipe.reset();
    m_isOpen = open && m_list && isActive();
    if (m_isOpen) {
        m_list->setOpenRow(this);
        prepareTray();
    }
    EventSystem *events = isActive() ? EventSystem::of(*this) : nullptr;
    const Node *selected = events ? events->selected() : nullptr;
    const bool passesSelection =
        selected && (m_isOpen ? selected == m_opener : m_tray && m_tray->contains(selected));
    m_slot.setGuarding(m_isOpen);
    m_reveal.runTo(m_isOpen, isActive() ? style("scroller").transition : Duration());
    showReveal();
    if (passesSelection) {
        const std::vector<Node *> actions = tabStopsIn(*m_tray);
        events->select(m_isOpen && !actions.empty() ? actions.front() : m_opener);
    }
}

void RowFrame::showReveal()
{
    m_opener->setVisible(!m_isOpen && std::ranges::count(m_applies, true) > 0);
    if (m_handle)
        m_handle->setVisible(!m_isOpen);
    if (!m_tray)
        return;
    m_tray->setVisible(m_isOpen || m_reveal.value() > 0);
    // Buttons that are sliding past a finger take no taps.
    m_tray->setShieldsChildren(!m_isOpen || m_reveal.value() < 0.9);
    m_body.setClips(m_tray->isVisible());
    m_body.rearrange();
}

void RowFrame::setLifted(bool lifted)
{
    if (assign(m_isLifted, lifted))
        m_body.repaint();
}

void RowFrame::displace(qreal distance, Scroller::Motion motion)
{
    if (motion == Scroller::Motion::Instant)
        m_displacement.reset(distance);
    else if (m_displacement.target() != distance)
        m_displacement.runTo(distance, style("list/row").transition);
}

void RowFrame::comeToRest()
{
    if (m_tray) {
        setOpen(false);
        m_reveal.reset();
    }
    m_displacement.reset();
}

} // namespace tactus
