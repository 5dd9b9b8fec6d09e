// Scenes that change at random, for comparing partial frames with full ones.
#pragma once

#include <tactus/scene/scene.h>

#include <QPainter>
#include <QRandomGenerator>

namespace suite {

using namespace tactus;

/// Paints a few shapes of every kind, chosen by its seed.
class Doodle : public Node {
public:
    explicit Doodle(quint32 seed) : m_seed(seed) { }

    void reseed(quint32 seed, bool onlyColor)
    {
        (onlyColor ? m_colorSeed : m_seed) = seed;
        repaint();
    }

private:
    static QImage photo(bool opaque)
    {
        static const auto make = [](QImage::Format format) {
            QImage image(90, 70, format);
            QRandomGenerator noise(1);
            for (int i = 0; i < 90 * 70; ++i)
                image.setPixel(i % 90, i / 90, noise.generate() | 0x80000000);
            return image;
        };
        static const std::array images{make(QImage::Format_ARGB32), make(QImage::Format_RGB32)};
        return images[opaque];
    }

    void paint(Painter &painter) const override
    {
        QRandomGenerator random(m_seed);
        const auto color = [&] {
            return random.generate() | (random.bounded(2) ? 0xff000000 : 0x40000000);
        };
        const auto radius = [&] { return random.bounded(2) ? 0 : random.bounded(30.0); };
        if (random.bounded(3) > 0)
            painter.box(rect(),
                        BoxStyle{color() ^ (m_colorSeed & 0xffffff), color(),
                                 qreal(random.bounded(3)), radius()});
        for (int count = random.bounded(3); count > 0; --count) {
            const QRectF area = rect().adjusted(random.bounded(20.0) - 5, random.bounded(20.0) - 5,
                                                -random.bounded(20.0), -random.bounded(20.0));
            Style style;
            style.text = {Font({.size = 9 + random.bounded(20.0)}), color(), TextAlign::Center, 2};
            style.shadow = {color(), random.bounded(20.0), 4};
            style.box.radius = radius();
            if (random.bounded(5) == 0)
                painter.setClip(area.adjusted(0, 0, -10.3, -3), radius());
            const Stroke stroke{color() ^ (m_colorSeed & 0xff), random.bounded(9.0),
                                random.bounded(2) ? Qt::SquareCap : Qt::RoundCap,
                                Qt::PenStyle(1 + random.bounded(2)),
                                random.bounded(2) ? Qt::MiterJoin : Qt::RoundJoin};
            // This moves with the colour seed, so that most of a figure stays as it was.
            const QPointF tip = area.center() + QPointF(m_colorSeed % 31, m_colorSeed % 17);
            switch (random.bounded(9)) {
            case 0:
                painter.text(area, random.bounded(2) ? "Jaffa office 42" : "قهوة fjord", style);
                break;
            case 1:
                painter.box(area, style);
                break;
            case 2:
                painter.custom(area, [area, ink = color()](QPainter &pen) {
                    pen.setBrush(QColor::fromRgba(ink));
                    pen.drawEllipse(area);
                });
                break;
            case 3:
                painter.custom(
                    area, random.bounded(2) ? PaintKey(std::tuple(area, tip, stroke)) : PaintKey(),
                    [=](QPainter &pen) {
                        pen.fillRect(area.adjusted(-1, -1, 1, 1), QColor(stroke.color & 0xffff00));
                        pen.drawEllipse(tip, 9, 7);
                    },
                    Opaque(random.bounded(2)));
                break;
            case 4:
                painter.polyline({{area.topLeft(), area.topRight(), tip, area.bottomLeft()}},
                                 stroke);
                break;
            case 5:
                painter.ellipse(area, color(), stroke);
                break;
            case 6:
                painter.arc(area, 200, -qreal(m_colorSeed % 300) - 20, stroke);
                break;
            default:
                painter.picture(area, photo(random.bounded(3) > 0), Fit(random.bounded(3)),
                                radius());
            }
        }
    }

    quint32 m_seed;
    quint32 m_colorSeed = 0;
};

class RandomEditor {
public:
    RandomEditor(Scene &scene, quint32 seed) : m_scene(scene), m_random(seed)
    {
        for (int i = 0; i < 25; ++i)
            add(i % 3 == 0 ? static_cast<Node &>(scene.canvas()) : *anyNode());
    }

    void edit()
    {
        Doodle *node = anyNode();
        if (!node || m_random.bounded(12) == 0)
            return add(node && m_random.bounded(3) > 0 ? static_cast<Node &>(*node)
                                                       : m_scene.canvas());
        switch (m_random.bounded(16)) {
        case 0:
            return m_nodes.size() > 20 ? node->destroy() : void();
        case 1:
            return node->setVisible(m_random.bounded(4) > 0);
        case 2:
            return node->setGeometry(anyRect());
        case 3:
            return node->setGeometry({node->geometry().topLeft(), anyRect().size()});
        case 4:
            node->setClipRadius(m_random.bounded(2) * m_random.bounded(40.0));
            return node->setClips(m_random.bounded(4) > 0);
        case 5:
            return node->setGroup({.opacity = std::min(1.0, m_random.bounded(3.0)),
                                   .ignoreParentGroups = m_random.bounded(4) == 0});
        case 6:
            return node->setTransform(anyTransform());
        case 7:
            return node->setPose(m_random.bounded(2) ? Pose() : Pose{{3.3, -7}, 0.9, 0.8});
        case 8:
            if (Doodle *parent = anyNode(); !node->contains(parent))
                node->moveTo(*parent, m_random.bounded(3));
            return;
        case 9:
        case 10:
        case 11:
            return node->reseed(m_random.generate(), m_random.bounded(3) > 0);
        default:
            node->setContentOffset(node->contentOffset() * 0.8
                                   + QPointF(m_random.bounded(2) * (m_random.bounded(20.0) - 10),
                                             m_random.bounded(40.0) - 20));
        }
    }

    int between(int low, int high) { return m_random.bounded(low, high + 1); }

private:
    void add(Node &parent)
    {
        m_nodes.append(&parent.add<Doodle>(
            {.geometry = anyRect(), .clips = m_random.bounded(2) == 0}, m_random.generate()));
    }

    Doodle *anyNode()
    {
        m_nodes.removeAll(nullptr);
        return m_nodes.isEmpty() ? nullptr : m_nodes[m_random.bounded(m_nodes.size())].data();
    }

    QRectF anyRect()
    {
        const QRectF rect(m_random.bounded(150.0) - 20, m_random.bounded(120.0) - 20,
                          m_random.bounded(220.0), m_random.bounded(180.0));
        return m_random.bounded(2) ? QRectF(rect.toRect()) : rect;
    }

    QTransform anyTransform()
    {
        const int kind = m_random.bounded(8);
        const qreal scale = 0.5 + m_random.bounded(1.0);
        return kind == 0 ? QTransform().rotate(m_random.bounded(360))
            : kind == 1  ? QTransform::fromScale(scale, scale)
            : kind == 2  ? QTransform().shear(scale - 1, 0).scale(-scale, 1)
                         : QTransform();
    }

    Scene &m_scene;
    QRandomGenerator m_random;
    QList<QPointer<Doodle>> m_nodes;
};

} // namespace suite
