#include <tactus/testing/screenshot.h>

#include <tactus/paint/color.h>
#include <tactus/paint/painting.h>
#include <tactus/scene/scene_private.h>
#include <tactus/testing/diagnosis.h>
#include <tactus/testing/drawn_scene.h>

#include <QDir>

namespace tactus::test {
namespace {

int levelsApart(QRgb one, QRgb other)
{
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))});
}

/// Turns `reference` into a pale copy of itself with the differences in magenta, and counts them.
int markDifferences(QImage &reference, const QImage &actual, int level)
{
    int count = 0;
    for (int y = 0; y < actual.height(); ++y) {
        auto *marked = reinterpret_cast<QRgb *>(reference.scanLine(y));
        const auto *found = reinterpret_cast<const QRgb *>(actual.constScanLine(y));
        for (int x = 0; x < actual.width(); ++x) {
            const bool differs = levelsApart(marked[x], found[x]) > level;
            marked[x] = differs ? 0xffff00ff : over(0xc0ffffff, marked[x]);
            count += differs;
        }
    }
    return count;
}

QString sizeText(const QImage &image)
{
    return QStringLiteral("%1 x %2").arg(image.width()).arg(image.height());
}

QString saveEvidence(const QImage &image, const QFileInfo &reference, const QString &kind)
{
    const QString path = evidencePath(reference.completeBaseName() + '-' + kind.toLower() + ".png");
    return "\n   " + (image.save(path) ? kind + ": " : "Cannot write ") + path;
}

/// Returns the device pixels that QPainter drew under a clip, which changes how it rounds.
QRegion drawnInParts(const Scene &scene)
{
    const DrawnScene drawn(scene);
    QRegion region;
    for (const DrawnScene::Item &item : drawn.itemsOf(scene.root())) {
        const auto *custom = std::get_if<Shape::Custom>(&item.shape->content);
        if (custom && custom->painting->isDrawnInParts())
            region += Placement{{}, scene.scale()}.around(item.shown());
    }
    return region;
}

} // namespace

bool Stage::matchesFullRepaint()
{
    const QImage partial = screenshot();
    ScenePrivate::of(scene()).invalidateAllNodes();
    const Rotation rotation = m_window.rotation();
    const QImage full = scene().render(rotation);
    // If Qt scales the window, the offscreen platform returns only the top left part of its pixels.
    QImage expected = m_window.devicePixelRatio() > 1 ? full.copy(partial.rect()) : full;
    if (partial == expected)
        return true;

    constexpr int kRoundingUnderClip = 12;
    for (const QRect &upright : drawnInParts(scene())) {
        const QRect area = turned(upright, scene().deviceSize(), rotation) & partial.rect();
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                if (levelsApart(partial.pixel(x, y), expected.pixel(x, y)) <= kRoundingUnderClip)
                    expected.setPixel(x, y, partial.pixel(x, y));
            }
        }
    }
    return partial == expected;
}

void expectScreenshot(Stage &stage, const QString &reference, Tolerance tolerance, Caller caller)
{
    const QFileInfo file(besideSource(reference, caller));
    const QImage actual = stage.screenshot();
    QImage expected = QImage(file.filePath()).convertToFormat(QImage::Format_RGB32);

    QString problem;
    if (expected.isNull()) {
        problem = "it cannot be read";
    } else if (expected.size() != actual.size()) {
        problem = "it is " + sizeText(expected) + ", and the screen " + sizeText(actual);
    } else if (const int count = markDifferences(expected, actual, tolerance.level);
               count > tolerance.pixels) {
        problem = QStringLiteral("%1 pixels differ").arg(count);
    } else {
        return;
    }

    if (qEnvironmentVariableIntValue("TACTUS_UPDATE_SCREENSHOTS") == 1) {
        if (!file.dir().mkpath(".") || !actual.save(file.filePath(), "PNG"))
            fail("Cannot write " + file.filePath(), caller);
        return;
    }
    QString message = "The screen is not like " + file.filePath() + ": " + problem
        + ". TACTUS_UPDATE_SCREENSHOTS=1 accepts it." + saveEvidence(actual, file, "Actual");
    if (expected.size() == actual.size())
        message += saveEvidence(expected, file, "Difference");
    fail(message, caller);
}

} // namespace tactus::test
