// The Qt Widgets peers for the long list and table. This file is built twice: as it is, tuned for
// scrolling, and with LAZY_ROWS, tuned for the first frame. See ../README.md.
#include "rows_harness.h"

#include <QAbstractItemDelegate>
#include <QApplication>
#include <QHeaderView>
#include <QListView>
#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTableView>

using namespace bench;

namespace {

#ifdef LAZY_ROWS
constexpr bool kIsLazy = true;
#else
constexpr bool kIsLazy = false;
#endif

// Paints opaque cells with no style, and lays out each line of text as it is given.
class CellDelegate final : public QAbstractItemDelegate {
public:
    explicit CellDelegate(const AlarmLog &log) : m_log(log) { }

private:
    struct Cached {
        int row = -1;
        QPixmap pixels;
    };

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &item) const override
    {
        return {1, m_log.heightOf(item.row())};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &item) const override
    {
        if (kIsLazy) {
            draw(*painter, option.rect, item);
            return;
        }
        Cached &cached = m_cache[item.row() % 32 * 4 + item.column()];
        if (std::exchange(cached.row, item.row()) != item.row()) {
            // Only the part with text is kept, since filling the rest is quicker than copying it.
            cached.pixels = QPixmap(option.rect.size().boundedTo({320, kWindow.h}));
            QPainter onPixmap(&cached.pixels);
            draw(onPixmap, cached.pixels.rect(), item);
        }
        painter->drawPixmap(option.rect.topLeft(), cached.pixels);
        if (const QRect rest = option.rect.adjusted(cached.pixels.width(), 0, 0, 0); rest.isValid())
            drawBackground(*painter, rest);
    }

    void drawBackground(QPainter &painter, QRect cell) const
    {
        painter.fillRect(cell, QColor(kWhite));
        if (m_log.isTable())
            painter.fillRect(cell.x(), cell.bottom(), cell.width(), 1, QColor(kBorder));
    }

    void draw(QPainter &painter, QRect cell, const QModelIndex &item) const
    {
        drawBackground(painter, cell);
        painter.setFont(m_font);
        painter.setPen(QColor(kInk));
        const QStringList lines = item.data().toString().split(u'\n');
        int baseline = cell.y() + (cell.height() - int(lines.size()) * kLineHeight) / 2 + 19;
        for (const QString &line : lines)
            painter.drawText(cell.x() + kCellPaddingX,
                             std::exchange(baseline, baseline + kLineHeight), line);
    }

    const AlarmLog &m_log;
    QFont m_font = fontFor({0, 0, 0, 18, false, Text::Left, 0});
    mutable std::array<Cached, 128> m_cache;
};

class PlainHeader final : public QHeaderView {
public:
    PlainHeader() : QHeaderView(Qt::Horizontal) { setSectionResizeMode(Fixed); }

private:
    QSize sizeHint() const override { return {1, kTableHeaderHeight}; }

    void paintSection(QPainter *painter, const QRect &area, int column) const override
    {
        painter->fillRect(area, QColor(kBackground));
        painter->fillRect(area.x(), area.bottom(), area.width(), 1, QColor(kBorder));
        painter->setFont(fontFor({0, 0, 0, 15, true, Text::Left, 0}));
        painter->setPen(QColor(kSlate));
        painter->drawText(area.x() + kCellPaddingX, 33, kColumnTitles.at(column));
    }
};

// A view that fills its window and follows a finger, with no frame, selection or scroll bar.
template <typename View>
class TouchView : public View {
public:
    TouchView(QWidget &window, AlarmLog &log) : View(&window), m_delegate(log)
    {
        this->setGeometry(window.rect());
        this->setFrameShape(View::NoFrame);
        this->setFocusPolicy(Qt::NoFocus);
        this->setSelectionMode(View::NoSelection);
        this->setVerticalScrollMode(View::ScrollPerPixel);
        this->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        this->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        this->setItemDelegate(&m_delegate);
        this->viewport()->setAutoFillBackground(false);
        this->viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
        this->viewport()->setAttribute(Qt::WA_AcceptTouchEvents);
    }

protected:
    virtual void scrollToOffset(int offset) { this->verticalScrollBar()->setValue(offset); }

private:
    bool viewportEvent(QEvent *event) override
    {
        const QEvent::Type type = event->type();
        if (type != QEvent::TouchBegin && type != QEvent::TouchUpdate && type != QEvent::TouchEnd)
            return View::viewportEvent(event);
        const int y = qRound(static_cast<QTouchEvent *>(event)->point(0).position().y());
        if (type == QEvent::TouchBegin)
            m_anchor = y + this->verticalScrollBar()->value();
        else if (type == QEvent::TouchUpdate)
            scrollToOffset(m_anchor - y);
        event->accept();
        return true;
    }

    CellDelegate m_delegate;
    int m_anchor = 0;
};

class List final : public TouchView<QListView> {
public:
    List(QWidget &window, AlarmLog &log) : TouchView(window, log) { setModel(&log); }
};

class Table final : public TouchView<QTableView> {
public:
    Table(QWidget &window, AlarmLog &log) : TouchView(window, log), m_log(log)
    {
        setShowGrid(false);
        setHorizontalHeader(new PlainHeader);
        horizontalHeader()->setVisible(log.isTable());
        verticalHeader()->hide();
        verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        verticalHeader()->setDefaultSectionSize(kLeastRowHeight);
        setModel(&log);
        const int last = log.columnCount() - 1;
        for (int column = 0; column < last; ++column)
            setColumnWidth(column, kColumnWidths.at(column));
        setColumnWidth(last, width() - columnViewportPosition(last));
        sizeRowsDownTo(kIsLazy ? height() : std::numeric_limits<int>::max());
    }

private:
    void scrollToOffset(int offset) override
    {
        sizeRowsDownTo(offset + height());
        TouchView::scrollToOffset(offset);
    }

    void sizeRowsDownTo(int bottom)
    {
        if (m_sizedHeight >= bottom)
            return;
        // With its signals and updates off, the header only stores each height.
        const QSignalBlocker quiet(verticalHeader());
        verticalHeader()->setUpdatesEnabled(false);
        for (; m_sizedHeight < bottom && m_sizedRows < m_log.rowCount(); ++m_sizedRows) {
            verticalHeader()->resizeSection(m_sizedRows, m_log.heightOf(m_sizedRows));
            m_sizedHeight += m_log.heightOf(m_sizedRows);
        }
    }

    const AlarmLog &m_log;
    int m_sizedRows = 0;
    int m_sizedHeight = 0;
};

class WidgetViews : public RowsScreen {
public:
    explicit WidgetViews(QWidget &window) : m_window(window) { }

private:
    void open(AlarmLog &log) override
    {
        // A QListView paints nothing until it has placed every row, even in its batched mode.
        m_view = log.isTable() || kIsLazy ? static_cast<QWidget *>(new Table(m_window, log))
                                          : new List(m_window, log);
        m_view->show();
    }

    void close() override { delete m_view; }

    QWidget &m_window;
    QWidget *m_view = nullptr;
};

} // namespace

int main(int argc, char **argv)
{
    const Options options(argc, argv);
    prepareQt(options.window());
    const QApplication application(argc, argv);
    prepareFonts();

    QWidget window(nullptr, Qt::FramelessWindowHint);
    window.setGeometry(toQt(options.window()));
    window.setPalette(QPalette(QColor(kWhite), QColor(kWhite)));
    window.show();

    WidgetViews views(window);
    QtDriver driver(window.windowHandle());
    return RowsHarness(options, views, driver).run();
}
