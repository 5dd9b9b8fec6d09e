#include <tactus/widgets/pictures/qr_encoder.h>

#include <qrcodegen.hpp>

namespace tactus {

QImage encodeQrCode(const QString &text)
{
    using Code = qrcodegen::QrCode;
    constexpr qsizetype kMostDigitsInAnyCode = 7089;
    if (text.size() > kMostDigitsInAnyCode)
        return {};
    const QByteArray bytes = text.toUtf8();
    try {
        const Code code = bytes.contains('\0')
            ? Code::encodeBinary({bytes.begin(), bytes.end()}, Code::Ecc::MEDIUM)
            : Code::encodeText(bytes.constData(), Code::Ecc::MEDIUM);
        QImage modules(code.getSize(), code.getSize(), QImage::Format_Mono);
        modules.setColorTable({qRgb(255, 255, 255), qRgb(0, 0, 0)});
        modules.fill(0);
        for (int y = 0; y < code.getSize(); ++y) {
            for (int x = 0; x < code.getSize(); ++x)
                modules.setPixel(x, y, code.getModule(x, y) ? 1 : 0);
        }
        return modules;
    } catch (const qrcodegen::data_too_long &) {
        return {};
    }
}

} // namespace tactus
