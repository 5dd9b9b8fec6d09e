// The long list and table: their model, workloads and pixel checks. See ../README.md.
#pragma once

#include "../peers/qt_driver.h"

#include <QAbstractTableModel>

namespace bench {

inline constexpr int kLineHeight = 24, kLeastRowHeight = 56, kCellPaddingX = 16, kCellPaddingY = 8;
inline constexpr int kTableHeaderHeight = 56;
// The table's last column takes the rest of the window.
inline constexpr std::array kColumnWidths{120, 140, 100};
inline constexpr std::array kColumnTitles{"Number", "Unit", "Level", "Message"};

// A log of alarms, worked out on demand. A list shows only the message, of one to four lines.
class AlarmLog final : public QAbstractTableModel {
public:
    AlarmLog(int rows, std::uint32_t seed, bool isTable)
        : m_rows(rows), m_seed(seed), m_isTable(isTable)
    {
    }

    bool isTable() const { return m_isTable; }
    int rowCount(const QModelIndex & = {}) const override { return m_rows; }
    int columnCount(const QModelIndex & = {}) const override { return m_isTable ? 4 : 1; }

    // The peers take a row's height from here, and so measure no text. Tactus is not told it.
    int heightOf(int row) const
    {
        return std::max(kLeastRowHeight, linesOf(row) * kLineHeight + 2 * kCellPaddingY);
    }

    QVariant data(const QModelIndex &item, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        switch (m_isTable ? item.column() : 3) {
        case 0:
            return QString::number(item.row() + 1);
        case 1:
            return "Pump " + QString::number(pick(2, item.row(), 900));
        case 2:
            return QString::number(pick(3, item.row(), 1000) / 10.0, 'f', 1);
        default:
            return message(item.row());
        }
    }

    QVariant headerData(int column, Qt::Orientation way, int role) const override
    {
        return role == Qt::DisplayRole && way == Qt::Horizontal ? kColumnTitles.at(column)
                                                                : QVariant();
    }

private:
    int pick(int stream, int row, int limit) const
    {
        return int(hash(m_seed, stream, row) % unsigned(limit));
    }

    int linesOf(int row) const { return 1 + pick(1, row, 4); }

    QString message(int row) const
    {
        static constexpr std::array kPhrases{"The pressure rose above ", "Flow stopped at valve ",
                                             "The motor is hot in bay ", "No answer from sensor "};
        QString text;
        for (int line = 0; line < linesOf(row); ++line) {
            text += QLatin1String(line > 0 ? "\n" : "") + kPhrases.at(pick(10 + line, row, 4))
                + QString::number(pick(20 + line, row, 100'000));
        }
        return text;
    }

    int m_rows;
    std::uint32_t m_seed;
    bool m_isTable;
};

// What each program does with a model.
class RowsScreen {
public:
    virtual ~RowsScreen() = default;
    // Fills the window with a new view of `log`.
    virtual void open(AlarmLog &log) = 0;
    virtual void close() = 0;
};

class RowsHarness : Sampler {
public:
    RowsHarness(const Options &options, RowsScreen &screen, Driver &driver)
        : Sampler(options, driver), m_screen(screen)
    {
    }

    // Call this before the window has handled any events.
    int run()
    {
        m_junk.resize(std::size_t(m_options.evictMb) << 20);
        open(0);
        const double cpu = now(), wall = now(CLOCK_MONOTONIC);
        m_driver.settle();
        const char *launched = std::getenv("BENCH_T0_US");
        report(m_kind + "-start", {{cpu}, {launched ? wall - double(std::atoll(launched)) : 0}});
        if (m_options.wants(m_kind + "-open"))
            openAgain();
        if (m_options.wants(m_kind + "-scroll"))
            scroll();
        m_screen.close();
        return 0;
    }

private:
    // Whether there is text in the window's last 130 lines of pixels, which any row reaches.
    bool showsRows()
    {
        for (int y = m_window.h - 130; y < m_window.h; y += 6) {
            if (std::ranges::any_of(m_driver.grab({kCellPaddingX, y, 60, 1}),
                                    [](Rgb ink) { return ink != 0xff000000 && qRed(ink) < 128; }))
                return true;
        }
        return false;
    }

    // Returns as soon as the rows show, so that work which a peer puts off is not part of its first
    // frame.
    void open(int round)
    {
        m_log.emplace(m_options.rows, m_options.seed + 1000 * round, m_kind == "table");
        m_screen.open(*m_log);
        for (int turn = 0; turn == 0 || !showsRows(); ++turn) {
            if (turn > 100'000)
                fail("the rows do not show");
            QCoreApplication::processEvents();
        }
    }

    void openAgain()
    {
        Samples samples;
        for (int round = 1; round <= 9; ++round) {
            m_screen.close();
            m_driver.settle();
            if (showsRows())
                fail("open: the last view still shows");
            time(samples, [&] { open(round); });
            m_driver.settle();
        }
        report(m_kind + "-open", samples);
    }

    void scroll()
    {
        constexpr int kStep = 12, kSteps = 360, kGroup = 60;
        const int top = m_kind == "table" ? kTableHeaderHeight : 0;
        const int kept = m_window.h - top - kStep;
        Samples samples;
        int y = 0;
        for (int step = 0; step < kSteps; ++step) {
            if (y < top + 2 * kStep) {
                // Untimed: start another stroke, and pass the toolkit's drag threshold.
                if (step > 0)
                    m_driver.touch(Driver::Up, 600, y);
                m_driver.touch(Driver::Down, 600, y = m_window.h - 10);
                for (int i = 0; i < 4; ++i)
                    m_driver.touch(Driver::Move, 600, y -= kStep);
                m_driver.wait(200);
            }
            const auto before = m_driver.grab({kCellPaddingX, top + kStep, 60, kept});
            time(samples, [&] { m_driver.touch(Driver::Move, 600, y -= kStep); });
            if (m_driver.grab({kCellPaddingX, top, 60, kept}) != before || !showsRows())
                fail("scroll: the rows did not move by one step");
        }
        m_driver.touch(Driver::Up, 600, y);
        // The toolkits' drag thresholds differ, so their pictures cannot be compared here.
        print(m_kind + "-scroll",
              field("cpu_us", typical(samples.cpu, kGroup))
                  + field("p95_us", quantile(samples.cpu, 0.95))
                  + field("wall_us", typical(samples.wall, kGroup)));
    }

    RowsScreen &m_screen;
    std::string m_kind = m_options.workloads.starts_with("table") ? "table" : "list";
    Rect m_window = m_options.window();
    std::optional<AlarmLog> m_log;
};

} // namespace bench
