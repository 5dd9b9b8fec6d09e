#pragma once

#include <tactus/paint/blend.h>
#include <tactus/paint/pixels.h>

#include <QPainterPath>

#include <vector>

namespace tactus {

/// Says how much of each pixel a filled path covers. It holds small blocks, and leaves out the
/// empty ones, so a long needle costs its length and not the area of its bounds.
///
/// QPainter could fill an image with the same values. Setting it up and searching that image for
/// the blocks takes many times as long as the whole of a gauge's update does in this way.
struct CoverageMask {
    static constexpr int kSide = 32;

    struct Block {
        /// Blocks are sorted by this, which is the top and then the left edge of their square.
        std::pair<int, int> square;
        QRect ink; ///< The smallest rectangle around the pixels that are covered at all.
        size_t firstValue;
    };

    CoverageMask() = default;
    /// Works out the pixels of `area`, whose edges must be multiples of `kSide`.
    CoverageMask(const QPainterPath &path, const Placement &placement, const QRect &area);

    Rows<const quint8> coverageOf(const Block &block) const
    {
        return {&values[block.firstValue], block.ink.width()};
    }

    std::vector<Block> blocks;
    std::vector<quint8> values;
};

} // namespace tactus
