#include <gallery/pages.h>

#include <tactus/widgets/button.h>
#include <tactus/widgets/label.h>
#include <tactus/widgets/scrolling/drag_and_drop.h>
#include <tactus/widgets/scrolling/grid_view.h>
#include <tactus/widgets/scrolling/list_view.h>
#include <tactus/widgets/scrolling/pinch.h>
#include <tactus/widgets/scrolling/scroll_view.h>
#include <tactus/widgets/scrolling/swipe.h>

#include <QTime>

using namespace tactus;

namespace gallery {
namespace {

class NumberedModel : public QAbstractListModel {
public:
    /// `pattern` has a %1 for the number.
    NumberedModel(QObject *parent, int count, Text pattern, QString icon = {})
        : QAbstractListModel(parent),
          m_count(count),
          m_pattern(std::move(pattern)),
          m_icon(std::move(icon))
    {
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : m_count;
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::DisplayRole)
            return m_pattern.toString().arg(index.row() + 1);
        return role == Qt::DecorationRole ? m_icon : QVariant();
    }

private:
    int m_count;
    Text m_pattern;
    QString m_icon;
};

class ScrollingPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    ScrollingPage()
    {
        addStrip();
        addViews();
        addGestures();
    }

private:
    void addStrip()
    {
        auto &strip =
            addSection([] { return tr("A strip that snaps"); }).add<ScrollView>(Qt::Horizontal);
        strip.setSnap(Scroller::Snap::Items);
        strip.setIndicator(Scroller::Indicator::Never);
        auto &times = strip.setContent<Row>(Space::Small);
        for (QTime time(9, 0); time < QTime(18, 0); time = time.addSecs(30 * 60))
            times.add<Button>([time] { return time.toString("HH:mm"); });
    }

    void addViews()
    {
        auto &row = addSection([] {
                        return tr("A list of a million rows, and a grid");
                    }).add<Row>({.height = 250}, Space::Large);
        auto *orders = new NumberedModel(
            this, 1'000'000, [] { return tr("Order %1"); }, "receipt_long");
        row.add<ListView>({.grow = 1}, orders).setIndicator(Scroller::Indicator::Always);
        auto *tables = new NumberedModel(this, 60, [] { return tr("Table %1"); });
        row.add<GridView>({.grow = 2}, tables, CellSpec{.minWidth = 150});
    }

    void addGestures()
    {
        auto &row = addRow(addSection([] { return tr("Gestures"); }));
        auto &ticket = row.add<Button>({.variant = "tile"}, [] { return tr("Drag me"); });
        ticket.setIcon("drag_indicator");
        DragSource::of(ticket);
        auto &tray = addWell(row, [] { return tr("Drop here"); });
        connect(&DropTarget::of(*tray.parentNode()), &DropTarget::dropped, &tray,
                [&tray] { tray.setText([] { return tr("Dropped"); }); });

        Node &card = *addWell(row, [] { return tr("Swipe sideways"); }).parentNode();
        Swipe &swipe = Swipe::of(card);
        const auto putBack = [&card] { card.setPose({}); };
        connect(&swipe, &Swipe::moved, &card,
                [&card](QPointF travel) { card.setPose({.offset = travel}); });
        connect(&swipe, &Swipe::swiped, &card, putBack);
        connect(&swipe, &Swipe::cancelled, &card, putBack);

        auto &words = addWell(row, [] { return tr("Pinch with two fingers"); });
        Pinch &pinch = Pinch::of(*words.parentNode());
        connect(&pinch, &Pinch::changed, &words, [&words](const Pinch::Change &change) {
            words.setPose({.scale = std::clamp(change.scale, 0.5, 2.0)});
        });
        connect(&pinch, &Pinch::finished, &words, [&words] { words.setPose({}); });
    }

    static Label &addWell(Node &row, const Text &text)
    {
        return row.add<Stack>({.variant = "well"}).add<Label>({.align = Align::Center}, text);
    }
};

} // namespace

std::unique_ptr<Page> makeScrollingPage()
{
    return std::make_unique<ScrollingPage>();
}

} // namespace gallery
