// Tactus's entry in the benchmark of long lists and tables: the stock views, with their stock rows.
#include "rows_harness.h"

#include <tactus/panel/panel.h>
#include <tactus/platform/window.h>
#include <tactus/widgets/scrolling/list_view.h>
#include <tactus/widgets/scrolling/table_view.h>

using namespace bench;

namespace {

class StockViews : public RowsScreen {
public:
    explicit StockViews(tactus::Window &window) : m_window(window) { }

private:
    void open(AlarmLog &log) override
    {
        if (log.isTable()) {
            m_view = &m_window.add<tactus::TableView>(log).setColumns({{.width = kColumnWidths[0]},
                                                                       {.width = kColumnWidths[1]},
                                                                       {.width = kColumnWidths[2]},
                                                                       {.grow = 1}});
        } else {
            m_view = &m_window.add<tactus::ListView>(log);
        }
        m_view->setIndicator(tactus::Scroller::Indicator::Never); // The peers have no scroll bar.
    }

    void close() override { delete m_view; }

    tactus::Window &m_window;
    tactus::ItemView *m_view = nullptr;
};

} // namespace

int main(int argc, char **argv)
{
    const Options options(argc, argv);
    prepareQt(options.window());
    tactus::preparePanel();
    const QGuiApplication application(argc, argv);

    // Like the peers, the window paints at once, and does not wait for the display to refresh.
    tactus::SystemClock clock;
    clock.setFrameInterval(tactus::Duration(1));
    tactus::Window window(&clock);
    window.setFlag(Qt::FramelessWindowHint);
    window.setGeometry(toQt(options.window()));
    window.setTheme(tactus::Theme::load(QStringLiteral(":/bench/theme.json")).value());
    window.setReducedMotion(true);
    window.show();

    StockViews views(window);
    QtDriver driver(&window);
    return RowsHarness(options, views, driver).run();
}
