#pragma once

#include <tactus/core/feed.h>
#include <tactus/paint/color.h>
#include <tactus/widgets/painted.h>

#include <QPainterPath>
#include <QProperty>

/// Shows how brown the bread comes out. It is ordinary QPainter code in the theme's colours, and
/// is drawn again whenever a property that `draw` read has changed.
class Loaf : public tactus::Painted<> {
public:
    explicit Loaf(const tactus::Feed<double> &browning)
    {
        m_percent.setBinding([&browning] { return qRound(100 * browning.value()); });
        m_isStale.setBinding([&browning] { return browning.isStale(); });
    }

private:
    void draw(QPainter &painter) const override
    {
        // Draw on a grid of 100 by 60, as large as fits.
        const qreal scale = std::min(rect().width() / 100, rect().height() / 60);
        painter.translate(rect().center());
        painter.scale(scale, scale);

        QPainterPath outline({-40, 26});
        outline.cubicTo(-56, 20, -46, -24, 0, -24);
        outline.cubicTo(46, -24, 56, 20, 40, 26);
        outline.closeSubpath();
        if (m_isStale) {
            painter.strokePath(outline, look("loaf/stale").pen());
            return;
        }

        const qreal browning = m_percent / 100.0;
        QRadialGradient crust({-10, -18}, 64);
        crust.setStops({{0, colorAt(browning * 0.8)}, {1, colorAt(browning + 0.2)}});
        painter.fillPath(outline, crust);

        painter.setPen(QPen(colorAt(browning * 0.3), 4, Qt::SolidLine, Qt::RoundCap));
        for (const qreal x : {-22, -2, 18}) {
            QPainterPath cut({x - 5, 4});
            cut.quadTo(x - 2, -8, x + 8, -13);
            painter.drawPath(cut);
        }
    }

    QColor colorAt(qreal browning) const
    {
        const QRgb golden = look("loaf/golden").box.fill;
        const QRgb far = (browning < 0.5 ? look("loaf/dough") : look("loaf/burnt")).box.fill;
        return tactus::mix(golden, far, std::min(1.0, 2 * std::abs(browning - 0.5)));
    }

    // These change far less often than the feed does.
    QProperty<int> m_percent;
    QProperty<bool> m_isStale;
};
