#include <tactus/kiosk/touch_test_screen.h>

#include <tactus/kiosk/contact_map.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>

#include <set>

namespace tactus {
namespace {

constexpr Duration kTouchTestTimeout = 60s;

} // namespace

class TouchTestScreen::Marks : public Node {
public:
    Marks() { setLayoutDirection(Qt::LeftToRight); }

    int contactCount() const { return m_contacts.size(); }

    void follow(const InputEvent &event, QPointF position)
    {
        m_contacts.dropEnded(event);
        if (event.isPress())
            m_contacts.put(event, position);
        if (QPointF *contact = m_contacts.find(event)) {
            *contact = position;
            const QSizeF cell = cellSize();
            m_touched.emplace(qFloor(position.x() / cell.width()),
                              qFloor(position.y() / cell.height()));
        }
        repaint();
    }

private:
    QSize grid() const
    {
        const qreal side = std::max(16.0, style("touch-test/cell").minSize.width());
        return (rect().size() / side).toSize().expandedTo({1, 1});
    }

    QSizeF cellSize() const
    {
        const QSizeF size = rect().size().expandedTo({1, 1});
        return {size.width() / grid().width(), size.height() / grid().height()};
    }

    void paint(Painter &painter) const override
    {
        const QSize cells = grid();
        const QSizeF cell = cellSize();
        for (int row = 0; row < cells.height(); ++row) {
            for (int column = 0; column < cells.width(); ++column) {
                painter.box(
                    QRectF({column * cell.width(), row * cell.height()}, cell),
                    style("touch-test/cell", {.checked = m_touched.contains({column, row})}));
            }
        }
        const Style &ring = style("touch-test/contact");
        for (const auto &contact : m_contacts) {
            QRectF around(0, 0, ring.minSize.width(), ring.minSize.width());
            around.moveCenter(contact.second);
            painter.box(around, ring);
        }
    }

    ContactMap<QPointF> m_contacts;
    std::set<std::pair<int, int>> m_touched;
};

TouchTestScreen::TouchTestScreen(Window &window)
    : m_window(window), m_marks(background().add<Marks>())
{
    Column &page = showPage(LAZY(tr("Touch test")),
                            LAZY(tr("Draw over the whole screen. Every cell should fill.")));
    m_counts = &page.add<Label>({.name = "touch-counts", .variant = "service-counts"});
    page.add<Button>({.name = "touch-test-done", .variant = "primary", .align = Align::Center},
                     LAZY(tr("Done")))
        .onClick(this, &Modal::close);
    showCounts();
    m_timeout.start(kTouchTestTimeout, [this] { close(); });
    window.addFilter(*this);
}

void TouchTestScreen::filter(const InputEvent &event)
{
    if (isOpen() && isActive()) {
        m_marks.follow(event, m_window.mapToScene(event.position));
        showCounts();
        if (event.isPress())
            m_timeout.start(kTouchTestTimeout, [this] { close(); });
    }
    pass(event);
}

void TouchTestScreen::showCounts()
{
    const int now = m_marks.contactCount();
    m_peak = std::max(m_peak, now);
    m_counts->setText(tr("Contacts: %L1 now, %L2 at most").arg(now).arg(m_peak));
}

} // namespace tactus
