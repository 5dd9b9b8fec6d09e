// Layouts that are nested very deep, for tests and benchmarks.
#pragma once

#include <tactus/layout/grid.h>
#include <tactus/layout/linear_layout.h>
#include <tactus/widgets/label.h>

namespace suite {

/// How each level of a deep layout holds the next.
struct Nesting {
    const char *name;
    tactus::Props inner{};
    bool hasGrids = false;
    bool wraps = false;
    qreal padding = 0;
    qreal labelGrow = 0;
    /// Each column's label is wider than all below it, so every level offers those a new width.
    bool widens = false;
};

inline std::vector<Nesting> nestings()
{
    using tactus::Align;
    return {{.name = "rows and columns"},
            {.name = "growing", .inner = {.grow = 1}},
            {.name = "all growing", .inner = {.grow = 1}, .labelGrow = 1},
            {.name = "centred", .inner = {.align = Align::Center}, .padding = 1},
            {.name = "padded", .inner = {.grow = 1}, .padding = 1.3},
            {.name = "wrapping", .wraps = true, .padding = 1},
            {.name = "widening", .inner = {.grow = 1}, .widens = true},
            {.name = "grids", .hasGrids = true},
            {.name = "padded grids", .inner = {.grow = 1}, .hasGrids = true, .padding = 1}};
}

/// Adds `depth` layouts, each with a label and the next one inside it, and returns the innermost.
/// `Watched` can wrap each layout's class, to count its calls.
template <template <typename> class Watched = std::type_identity_t>
tactus::Node &nest(tactus::Node &top, int depth, const Nesting &how)
{
    using namespace tactus;
    Node *parent = &top;
    for (int level = 0; level < depth; ++level) {
        Container *layout = nullptr;
        if (how.hasGrids && level % 2 == 0) {
            layout =
                &parent->add<Watched<Grid>>(how.inner, GridSpec{.columns = level % 3, .gap = 1});
        } else {
            auto &line = parent->add<Watched<LinearLayout>>(
                how.inner, level % 2 == 0 ? Qt::Vertical : Qt::Horizontal, 1);
            line.setWraps(how.wraps);
            layout = &line;
        }
        layout->setPadding(how.padding);
        const int least = how.widens && level % 2 == 0 ? 50 * (depth - level) : 0;
        layout->add<Label>({.grow = how.labelGrow, .minWidth = least},
                           QString("Level %1").arg(level));
        parent = layout;
    }
    return *parent;
}

} // namespace suite
