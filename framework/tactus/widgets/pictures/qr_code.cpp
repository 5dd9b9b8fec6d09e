#include <tactus/widgets/pictures/qr_code.h>

#include <tactus/core/logging.h>
#include <tactus/scene/scene.h>
#include <tactus/widgets/pictures/qr_encoder.h>

namespace tactus {
namespace {

// These are the sizes of one module in device pixels. Cameras struggle below the first.
constexpr int kSmallestModule = 2;
constexpr int kComfortableModule = 3;
constexpr int kLargestCodeSide = 4096;

} // namespace

QrCode::QrCode(const QString &text)
{
    setText(text);
}

void QrCode::setText(const QString &text)
{
    if (!assign(m_text, text))
        return;
    m_modules = text.isEmpty() ? QImage() : encodeQrCode(text);
    m_enlarged = {};
    if (!text.isEmpty() && !isValid()) {
        qCWarning(logGeneral, "A text of %lld characters is too long for a QR code.",
                  qint64(text.size()));
    }
    relayout();
    TACTUS_EMIT(textChanged(m_text));
}

qreal QrCode::deviceScale() const
{
    return scene() ? scene()->scale() : 1;
}

int QrCode::span() const
{
    return m_modules.width() + 2 * kQrQuietModules;
}

void QrCode::paint(Painter &painter) const
{
    const qreal side = std::min(rect().width(), rect().height());
    const QRectF square = centeredIn(rect(), {side, side});
    const int module = int(std::min<qreal>(side * deviceScale() + 0.01, kLargestCodeSide)) / span();
    if (!isValid() || module == 0) {
        const Style &placeholder = style("qr-code/placeholder");
        const qreal icon = std::min(placeholder.iconSize, side / 2);
        painter.box(square, placeholder);
        painter.icon(centeredIn(square, {icon, icon}), "qr_code_2", placeholder.text.color);
        return;
    }

    const Style &paper = style("qr-code");
    const QSize pixels = m_modules.size() * module;
    const QList<QRgb> colors{paper.box.fill, paper.text.color};
    if (m_enlarged.size() != pixels || m_colors != colors) {
        QImage colored = m_modules;
        colored.setColorTable(m_colors = colors);
        m_enlarged = colored.convertToFormat(QImage::Format_RGB32).scaled(pixels);
    }
    BoxStyle box = paper.box;
    // Larger corners would cut into the margin that a scanner needs beside the code.
    box.radius = std::min(box.radius, kQrQuietModules * module / deviceScale());
    painter.box(square, box);
    painter.picture(centeredIn(square, QSizeF(pixels) / deviceScale()), m_enlarged, Fit::Stretch);
}

QSizeF QrCode::measure(qreal maxWidth) const
{
    const qreal comfortable = std::ceil(span() * kComfortableModule / deviceScale());
    const qreal side = std::min(maxWidth, std::max(style("qr-code").iconSize, comfortable));
    return {side, side};
}

QSizeF QrCode::minimumSize() const
{
    const qreal side = std::ceil(span() * kSmallestModule / deviceScale());
    return {side, side};
}

Semantics QrCode::describe() const
{
    return {QAccessible::Graphic, tr("QR code")};
}

} // namespace tactus
