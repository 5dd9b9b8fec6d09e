// The instrument panel: geometry, colours and data. No toolkit types, so that both programs share
// one definition. See ../README.md.
#pragma once

#include "../peers/scene.h"

#include <cmath>
#include <numbers>

namespace scene {

inline constexpr Rgb kOutline = 0xff8a909c, kDanger = 0xffbe2326, kGridLine = 0xffe2e4e8;
inline constexpr int kGauges = 4, kGaugeMaximum = 120, kDangerFrom = 100, kLabels = 20;
inline constexpr int kTrendPoints = 10'000, kTrendMaximum = 100;
inline constexpr std::int64_t kColumnTime = 1000; // milliseconds
inline constexpr std::int64_t kStartColumn = 1'741'780'800; // noon on 12 March 2025, UTC

// The larger window has text and gauges of twice the size.
struct PanelLayout {
    explicit PanelLayout(Rect window) : window(window), zoom(window.h < kWindow.h ? 1 : 2) { }

    Rect gauge(int i) const
    {
        const int cell = window.w / kGauges;
        return {i * cell + (cell - 200 * zoom) / 2, 4 * zoom, 200 * zoom, 200 * zoom};
    }
    Rect trend() const
    {
        return {8 * zoom, 208 * zoom, window.w - 264 * zoom, window.h - 216 * zoom};
    }
    // The part of the trend that scrolls: the lines, and the time labels below them.
    Rect plot() const
    {
        const Rect frame = trend();
        const int left = zoom == 1 ? 42 : 68, top = zoom == 1 ? 36 : 55;
        return {frame.x + left, frame.y + top, frame.w - left - 8, frame.h - top - 8};
    }
    int linesHeight() const { return plot().h - (zoom == 1 ? 24 : 43); }
    // The y of a value, from the top of the plot.
    double plotY(double value) const
    {
        return 10 * zoom + (1 - value / kTrendMaximum) * (linesHeight() - 15 * zoom);
    }
    Rect caption(int i) const
    {
        const int pitch = trend().h / 10;
        return {window.w - (248 - i / 10 * 124) * zoom, trend().y + i % 10 * pitch, 44 * zoom,
                pitch};
    }
    Rect label(int i) const
    {
        const Rect name = caption(i);
        return {name.x + name.w, name.y, 68 * zoom, name.h};
    }
    Rect painted(bool isFull, bool isTurned) const
    {
        if (!isFull)
            return {120, 120, 200, 200};
        return isTurned ? Rect{0, 0, window.h, window.w} : window;
    }
    // The same area in the frame buffer, where a turned scene lies a quarter turn clockwise.
    Rect paintedOnPanel(bool isFull, bool isTurned) const
    {
        const Rect area = painted(isFull, isTurned);
        return isTurned ? Rect{window.w - area.y - area.h, area.x, area.h, area.w} : area;
    }

    Rect window;
    int zoom;
};

// The angle of a gauge's needle, in radians anticlockwise from 3 o'clock.
inline double needleAngle(double value)
{
    return (210 - 240 * value / kGaugeMaximum) * std::numbers::pi / 180;
}

inline std::string captionText(int i)
{
    return 'T' + std::to_string(10 + i);
}

// The values of the simulated plant. Each differs from the one before.
struct Plant {
    struct Sample {
        std::int64_t time;
        double value;
    };

    // The needle swings between 10 and 99, by 3 to 8 a step.
    int gaugeValue(int gauge, int step) const
    {
        const int travel = (37 * gauge + 5 * step + int(hash(seed, 50 + gauge, step) % 3)) % 178;
        return 10 + (travel < 89 ? travel : 178 - travel);
    }

    double labelValue(int label, int step) const
    {
        return 100 + hash(seed, 60 + label, step) % 899 + (step + label) % 10 / 10.0;
    }

    // The samples in one pixel column of the trend: a wave with noise on it.
    std::vector<Sample> column(std::int64_t number, int plotWidth) const
    {
        const int count = (kTrendPoints + plotWidth - 1) / plotWidth;
        std::vector<Sample> samples;
        for (int i = 0; i < count; ++i) {
            const std::int64_t time = number * kColumnTime + i * kColumnTime / count;
            const double wave = std::sin(double(time - kStartColumn * kColumnTime) / 40'000 + seed);
            samples.push_back(
                {time, 48 + 30 * wave + hash(seed, 5, std::uint32_t(time)) % 400 / 100.0});
        }
        return samples;
    }

    std::uint32_t seed;
};

} // namespace scene
