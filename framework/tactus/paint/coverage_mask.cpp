#include <tactus/paint/coverage_mask.h>

#include <array>
#include <bit>
#include <cstring>
#include <span>

namespace tactus {
namespace {

constexpr int kStripWidth = CoverageMask::kSide;

/// A straight part of an outline that is not vertical, from its left to its right.
struct Edge {
    float left;
    float right;
    float leftY;
    float slope; ///< How far it moves down in each column.
    int winding; ///< 1 if the outline runs to the right here, and -1 if it runs to the left.
};

/// Turns a path into the edges that matter to an area whose top left corner is at (0, 0).
class EdgeList {
public:
    EdgeList(const QPainterPath &path, const Placement &placement, QSizeF size) : m_size(size)
    {
        const auto pointAt = [&](int index) { return placement.map(path.elementAt(index)); };
        edges.reserve(path.elementCount() + 1);
        QPointF start;
        for (int i = 0; i < path.elementCount(); ++i) {
            if (path.elementAt(i).isCurveTo()) {
                curveTo(pointAt(i), pointAt(i + 1), pointAt(i + 2));
                i += 2;
            } else if (path.elementAt(i).isMoveTo()) {
                lineTo(start);
                m_pen = start = pointAt(i);
            } else {
                lineTo(pointAt(i));
            }
        }
        lineTo(start);
        std::ranges::sort(edges, {}, &Edge::left);
    }

    std::vector<Edge> edges;

private:
    void curveTo(QPointF first, QPointF second, QPointF end)
    {
        // This many straight pieces stay within about a twentieth of a pixel of the curve.
        const QPointF start = m_pen;
        const qreal bend = std::max((start - 2 * first + second).manhattanLength(),
                                    (first - 2 * second + end).manhattanLength());
        const int pieces = 1 + int(std::min(2000.0, std::sqrt(15 * bend)));
        for (int i = 1; i <= pieces; ++i) {
            const qreal t = qreal(i) / pieces;
            const qreal s = 1 - t;
            lineTo(s * s * s * start + 3 * s * t * (s * first + t * second) + t * t * t * end);
        }
    }

    void lineTo(QPointF point)
    {
        QPointF start = std::exchange(m_pen, point);
        QPointF end = point;
        const int winding = start.x() < end.x() ? 1 : -1;
        if (winding < 0)
            std::swap(start, end);
        const qreal left = std::max<qreal>(0, start.x());
        const qreal right = std::min(m_size.width(), end.x());
        const qreal slope = (end.y() - start.y()) / (end.x() - start.x());
        if (left >= right || !std::isfinite(slope))
            return;

        // What lies above or below the area is moved onto its edge, where it still counts for the
        // winding.
        const auto yAt = [&](qreal x) {
            return std::clamp<qreal>(start.y() + (x - start.x()) * slope, 0, m_size.height());
        };
        const auto xAt = [&](qreal y) {
            return slope == 0 ? left : std::clamp(start.x() + (y - start.y()) / slope, left, right);
        };
        const auto [enters, leaves] = std::minmax({xAt(0), xAt(m_size.height())});
        const auto add = [&](qreal from, qreal to, qreal y, qreal step) {
            if (float(from) < float(to))
                edges.push_back({float(from), float(to), float(y), float(step), winding});
        };
        add(left, enters, yAt(left), 0);
        add(enters, leaves, yAt(enters), slope);
        add(leaves, right, yAt(right), 0);
    }

    QSizeF m_size;
    QPointF m_pen;
};

/// Works out the coverage of one column of blocks at a time.
///
/// Each edge notes, in the pixels that it crosses, how much the covered share changes there.
/// Summing those changes downwards gives the coverage, for all the pixels of a row at once.
/// Shares are counted in 256ths of a pixel, as values of the type `Share`.
template <typename Share>
class Strip {
public:
    /// The buffers are all zeros between uses, so one strip serves every mask.
    static Strip &ofHeight(int height)
    {
        static auto *const strip = new Strip;
        strip->m_height = height;
        const size_t size = std::max(strip->m_changes.size(), size_t(height) + 2);
        strip->m_changes.resize(size);
        strip->m_isNoted.resize(size);
        return *strip;
    }

    void add(const Edge &edge, int left)
    {
        const auto yAt = [&](float x) { return edge.leftY + (x - edge.left) * edge.slope; };
        const auto within = [](float y, float top, float bottom) {
            return std::min(std::max(y, top), bottom);
        };
        const float end = std::min(edge.right, float(left + kStripWidth));
        const float x = std::max(edge.left, float(left));
        float y = within(yAt(x), 0, float(m_height));
        const auto [highest, lowest] = std::minmax({y, within(yAt(end), 0, float(m_height))});
        const int top = int(highest);
        const int bottom = int(lowest);
        std::fill(&m_isNoted[top], &m_isNoted[bottom + 1] + 1, 1);
        m_top = std::min(m_top, top);
        m_bottom = std::max(m_bottom, bottom + 1);
        const auto in256ths = [](float pixels) { return int(pixels * 256); };
        const int last = in256ths(end);
        for (int from = in256ths(x); from < last;) {
            const int to = std::min(last, (from | 255) + 1);
            const float nextY = within(yAt(float(to) / 256), highest, lowest);
            addInColumn(from / 256 - left, std::min(y, nextY), std::max(y, nextY),
                        (to - from) * edge.winding);
            from = to;
            y = nextY;
        }
    }

    /// Appends the blocks to `mask`. `corner` is where the strip's top left pixel lies.
    void moveInto(CoverageMask &mask, QPoint corner, Qt::FillRule rule)
    {
        Changes sums{};
        Row row{};
        for (int y = m_top; y <= m_bottom; ++y) {
            if (std::exchange(m_isNoted[y], 0))
                row = sumRow(std::exchange(m_changes[y], {}), sums, rule);
            if (y >= m_height)
                continue;
            m_block[y % kStripWidth] = row;
            if (isInked(row))
                noteInk(y, row);
            if (m_inkTop >= 0 && (y % kStripWidth == kStripWidth - 1 || y == m_bottom))
                endBlock(mask, corner);
        }
        m_top = std::numeric_limits<int>::max();
        m_bottom = -1;
    }

private:
    using Changes = std::array<Share, kStripWidth>;
    using Row = std::array<quint8, kStripWidth>;

    /// Notes a piece of an edge that runs from `top` to `bottom` within one column.
    void addInColumn(int column, float top, float bottom, int width)
    {
        int y = int(top);
        const auto note = [&](float middle, int share) {
            const int beyond = int(float(share) * (middle - float(y)));
            m_changes[y][column] += Share(share - beyond);
            m_changes[y + 1][column] += Share(beyond);
        };
        int noted = 0;
        if (const int last = int(bottom); y < last) {
            const float start = top;
            const float widthPerPixel = float(width) / (bottom - top);
            for (; y < last; top = float(++y)) {
                const int passed = int((float(y + 1) - start) * widthPerPixel);
                note((top + float(y + 1)) / 2, passed - noted);
                noted = passed;
            }
        }
        note((top + bottom) / 2, width - noted);
    }

    /// The loop has no branches, so that the compiler does many pixels in each instruction.
    static Row sumRow(const Changes &changes, Changes &sums, Qt::FillRule rule)
    {
        const Share wrap = rule == Qt::OddEvenFill ? 511 : -1;
        const Share fold = rule == Qt::OddEvenFill ? 512 : std::numeric_limits<Share>::max();
        Row row; // NOLINT(*-member-init)
        for (int x = 0; x < kStripWidth; ++x) {
            const Share sum = sums[x] += changes[x];
            const Share value = std::max<Share>(sum, -sum) & wrap;
            row[x] = quint8(std::min<Share>(std::min<Share>(value, fold - value), 255));
        }
        return row;
    }

    static bool isInked(const Row &row)
    {
        const auto words = std::bit_cast<std::array<quint64, 4>>(row);
        return (words[0] | words[1] | words[2] | words[3]) != 0;
    }

    void noteInk(int y, Row row)
    {
        if (m_inkTop < 0)
            m_inkTop = y;
        m_inkBottom = y;
        for (int x = 0; x < kStripWidth; ++x)
            m_inkedColumns[x] |= row[x];
    }

    void endBlock(CoverageMask &mask, QPoint corner)
    {
        int left = 0;
        int right = kStripWidth - 1;
        while (m_inkedColumns[left] == 0)
            ++left;
        while (m_inkedColumns[right] == 0)
            --right;
        const QRect ink(QPoint(left, m_inkTop), QPoint(right, m_inkBottom));
        const size_t first = mask.values.size();
        const int top = m_inkTop / kStripWidth * kStripWidth;
        mask.blocks.push_back({{corner.y() + top, corner.x()}, ink.translated(corner), first});
        // Whole rows are quicker to copy. Each overwrites the excess of the one before.
        mask.values.resize(first + area(ink) + kStripWidth);
        quint8 *to = &mask.values[first];
        const auto *from = reinterpret_cast<const quint8 *>(&m_block[m_inkTop - top]) + left;
        for (int y = 0; y < ink.height(); ++y, to += ink.width(), from += kStripWidth)
            std::memcpy(to, from, kStripWidth);
        mask.values.resize(first + area(ink));
        m_inkTop = -1;
        m_inkedColumns = {};
    }

    int m_height = 0;
    std::vector<Changes> m_changes;
    std::vector<quint8> m_isNoted; ///< Whether each row of `m_changes` holds anything.
    int m_top = std::numeric_limits<int>::max(); ///< The first row that is noted.
    int m_bottom = -1;

    // The block that is being filled. Its extra row is read, but never used.
    std::array<Row, kStripWidth + 1> m_block{};
    Row m_inkedColumns{};
    int m_inkTop = -1;
    int m_inkBottom = -1;
};

template <typename Share>
void fillMask(CoverageMask &mask, std::span<Edge> edges, const QRect &area, Qt::FillRule rule)
{
    auto &strip = Strip<Share>::ofHeight(area.height());
    // The edges that reach the current strip are those from `first` to `next`.
    auto first = edges.begin();
    auto next = first;
    for (int left = 0; first != edges.end(); left += kStripWidth) {
        const auto right = float(left + kStripWidth);
        next =
            std::find_if(next, edges.end(), [=](const Edge &edge) { return edge.left >= right; });
        for (const Edge &edge : std::span(first, next))
            strip.add(edge, left);
        strip.moveInto(mask, area.topLeft() + QPoint(left, 0), rule);
        first = std::partition(first, next, [=](const Edge &edge) { return edge.right <= right; });
    }
}

} // namespace

CoverageMask::CoverageMask(const QPainterPath &path, const Placement &placement, const QRect &area)
{
    std::vector<Edge> edges =
        EdgeList(path, {placement.origin - area.topLeft(), placement.scale}, area.size()).edges;
    blocks.reserve(16);
    values.reserve(size_t(4) * kSide * kSide);
    // Sixteen bits are quicker, and hold the 126 layers that so few edges can put over one pixel.
    constexpr size_t kFewEdges = 252;
    if (edges.size() <= kFewEdges)
        fillMask<qint16>(*this, edges, area, path.fillRule());
    else
        fillMask<int>(*this, edges, area, path.fillRule());
    std::ranges::sort(blocks, {}, &Block::square);
    values.resize(values.size() + 3); // Surface::fillCoverage reads a little past the end.
}

} // namespace tactus
