#include <tactus/kiosk/calibration.h>

#include <tactus/kiosk/kiosk_log.h>
#include <tactus/kiosk/state_file.h>

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tactus {
namespace {

/// A corrected sample may miss its target by this much, as a fraction of the panel's size.
constexpr qreal kFitTolerance = 0.03;

/// Returns the transform's six numbers in the order of libinput's calibration matrix.
QJsonArray matrixOf(const QTransform &transform)
{
    return {transform.m11(), transform.m21(), transform.dx(),
            transform.m12(), transform.m22(), transform.dy()};
}

/// Returns false for a transform that squashes the panel to a line, or stretches a tiny part of it
/// over the whole screen.
bool isUsable(const QTransform &transform)
{
    const qreal growth = qAbs(transform.determinant());
    const QJsonArray matrix = matrixOf(transform);
    return growth > 0.02 && growth < 50
        && std::all_of(matrix.begin(), matrix.end(),
                       [](const QJsonValue &entry) { return qAbs(entry.toDouble(qInf())) <= 100; });
}

bool isPanelSize(QSizeF millimetres)
{
    return millimetres.expandedTo({20, 20}).boundedTo({5000, 5000}) == millimetres;
}

} // namespace

std::optional<QTransform> Calibration::fit(std::span<const Sample> samples)
{
    // This is a least-squares fit by the normal equations. QTransform serves as the 3 x 3 matrix
    // type.
    QTransform moments(0, 0, 0, 0, 0, 0, 0, 0, 0);
    QTransform products = moments;
    const auto addOuter = [](QTransform &sum, QPointF p, QPointF q) {
        sum.setMatrix(sum.m11() + p.x() * q.x(), sum.m12() + p.x() * q.y(), sum.m13() + p.x(),
                      sum.m21() + p.y() * q.x(), sum.m22() + p.y() * q.y(), sum.m23() + p.y(),
                      sum.m31() + q.x(), sum.m32() + q.y(), sum.m33() + 1);
    };
    for (const Sample &sample : samples) {
        addOuter(moments, sample.reported, sample.reported);
        addOuter(products, sample.reported, sample.actual);
    }
    const QTransform best = moments.inverted() * products;
    const QTransform affine(best.m11(), best.m12(), best.m21(), best.m22(), best.dx(), best.dy());
    const bool fits = std::ranges::all_of(samples, [&](const Sample &sample) {
        return QLineF(affine.map(sample.reported), sample.actual).length() <= kFitTolerance;
    });
    return fits && isUsable(affine) ? std::optional(affine) : std::nullopt;
}

Calibration Calibration::load(const QString &path, const DisplaySettings &display)
{
    Calibration fromSettings{display.touchTransform, display.touchIsMouse, display.size};
    if (!QFile::exists(path))
        return fromSettings;
    const QJsonObject saved = QJsonDocument::fromJson(readSmallFile(path).value_or("")).object();
    const QJsonArray matrix = saved["matrix"].toArray();
    const auto m = [&](int index) { return matrix.at(index).toDouble(qQNaN()); };
    const QTransform transform(m(0), m(3), m(1), m(4), m(2), m(5));
    if (!isUsable(transform)) {
        qCWarning(logKiosk, "%s is damaged, and is not used. Calibrate again.", qPrintable(path));
        return fromSettings;
    }
    const QSizeF size(saved["width_mm"].toDouble(), saved["height_mm"].toDouble());
    if (fromSettings.panelSize.isEmpty() && isPanelSize(size))
        fromSettings.panelSize = size;
    if (saved["replaces"] != matrixOf(display.touchTransform)) {
        qCInfo(logKiosk, "The touch settings are newer than %s, and win.", qPrintable(path));
        return fromSettings;
    }
    return {transform, fromSettings.isForMouse || saved["mouse"].toBool(), fromSettings.panelSize};
}

bool Calibration::save(const QString &path, const DisplaySettings &display) const
{
    const QJsonObject saved{{"matrix", matrixOf(transform)},
                            {"replaces", matrixOf(display.touchTransform)},
                            {"mouse", isForMouse},
                            {"width_mm", panelSize.width()},
                            {"height_mm", panelSize.height()}};
    return writeStateFile(path, QJsonDocument(saved).toJson());
}

void TouchCorrection::filter(const InputEvent &event)
{
    const bool applies = event.isTouch() || m_calibration.isForMouse;
    if (!applies || m_calibration.transform.isIdentity()) {
        pass(event);
        return;
    }
    // The point is clamped to the window, so that a touch on the bezel still hits a control at the
    // edge.
    const auto along = [](qreal fraction, int length) {
        return std::max(0.0, std::min(fraction * length, length - 0.5));
    };
    const QPointF actual = m_calibration.transform.map(fractionOf(m_window, event.position));
    InputEvent corrected = event;
    corrected.position = {along(actual.x(), m_window.width()),
                          along(actual.y(), m_window.height())};
    pass(corrected);
}

QPointF fractionOf(const QWindow &window, QPointF point)
{
    return {point.x() / std::max(1, window.width()), point.y() / std::max(1, window.height())};
}

} // namespace tactus
