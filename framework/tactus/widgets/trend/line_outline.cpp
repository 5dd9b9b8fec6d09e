#include <tactus/widgets/trend/line_outline.h>

#include <cmath>

namespace tactus {
namespace {

QPolygonF outlineOfPiece(std::span<const LineColumn> columns, qreal left, qreal width)
{
    // The pen is an octagon, which keeps the thickness almost the same at every slope. At each edge
    // between columns, it covers the crossing fully, and the columns beside it with its sides.
    const qreal radius = width / 2;
    const qreal side = radius * std::tan(M_PI / 8);
    const qsizetype beside = std::max(1, int(radius));
    const qsizetype count = std::ssize(columns);
    QPolygonF outline(2 * (count + 1));
    for (qsizetype edge = 0; edge <= count; ++edge) {
        ValueRange near;
        for (auto i = std::max<qsizetype>(0, edge - beside); i < std::min(count, edge + beside);
             ++i)
            near.include(columns[i].reach);
        const qreal entry = edge < count ? columns[edge].entry : std::nan("");
        const qreal margin = std::isnan(entry) ? radius : side;
        ValueRange covered{near.low - margin, near.high + margin};
        covered.include({entry - radius, entry + radius});

        // The ends stick out a little, so that a lone sample shows as a dot.
        const qreal x = left + qreal(edge) + (edge == 0 ? -0.5 : edge == count ? 0.5 : 0) * radius;
        outline[edge] = {x, covered.low};
        outline[outline.size() - 1 - edge] = {x, covered.high};
    }
    return outline;
}

} // namespace

std::vector<QPolygonF> lineOutlines(std::span<const LineColumn> columns, qreal left, qreal width)
{
    const auto isGap = [](const LineColumn &column) { return column.reach.isEmpty(); };
    std::vector<QPolygonF> outlines;
    for (auto end = columns.begin();;) {
        const auto start = std::find_if_not(end, columns.end(), isGap);
        if (start == columns.end())
            return outlines;
        end = std::find_if(start, columns.end(), isGap);
        outlines.push_back(
            outlineOfPiece({start, end}, left + qreal(start - columns.begin()), width));
    }
}

} // namespace tactus
