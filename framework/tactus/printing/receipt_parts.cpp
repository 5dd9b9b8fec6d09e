#include <tactus/printing/receipt_parts.h>

#include <QTextBoundaryFinder>

namespace tactus::detail {
namespace {

/// No printed line has this many characters. Looking no further ahead keeps the cost of wrapping
/// linear in the length of the text.
constexpr qsizetype kLongestLine = 400;

QString withoutTrailingSpaces(QString text)
{
    while (text.endsWith(u' '))
        text.chop(1);
    return text;
}

/// Returns the length of the longest prefix of `text` that ends at a boundary of `type` and fits,
/// or 0 if there is none.
qsizetype fittingLength(const QString &text, QTextBoundaryFinder::BoundaryType type,
                        const std::function<bool(const QString &)> &fits)
{
    QTextBoundaryFinder boundaries(type, text);
    qsizetype length = 0;
    while (boundaries.toNextBoundary() > 0
           && fits(withoutTrailingSpaces(text.left(boundaries.position())))) {
        length = boundaries.position();
    }
    return length;
}

qsizetype lineLength(const QString &text, const std::function<bool(const QString &)> &fits)
{
    if (fits(text))
        return text.size();
    if (const qsizetype words = fittingLength(text, QTextBoundaryFinder::Line, fits))
        return words;
    return std::max<qsizetype>(fittingLength(text, QTextBoundaryFinder::Grapheme, fits), 1);
}

} // namespace

QString withoutControls(const QString &text)
{
    const QString source = QString(text).replace("\r\n", "\n");
    QString kept;
    for (const QChar character : source) {
        if (QStringView(u"\n\r\u2028\u2029").contains(character))
            kept += u'\n';
        else if (character == u'\t')
            kept += u' ';
        else if (character.category() != QChar::Other_Control)
            kept += character;
    }
    return kept;
}

QStringList wrapLines(const QString &text,
                      const std::function<bool(const QString &line, bool isFirst)> &fits)
{
    QStringList lines;
    const auto fitsNext = [&](const QString &line) { return fits(line, lines.isEmpty()); };
    for (QStringView rest : QStringView(text).split(u'\n')) {
        do {
            const qsizetype length = lineLength(rest.left(kLongestLine).toString(), fitsNext);
            lines.append(withoutTrailingSpaces(rest.left(length).toString()));
            rest = rest.mid(length);
        } while (!rest.isEmpty());
    }
    return lines;
}

QImage qrModules(const QString &text, int dots)
{
    const QImage modules = encodeQrCode(text);
    return qrModuleDots(modules.width(), dots) == 0 ? QImage() : modules;
}

int qrModuleDots(int modules, int dots)
{
    constexpr int kLargest = 6;
    return std::min(kLargest, dots / (modules + 2 * kQrQuietModules) / 2 * 2);
}

} // namespace tactus::detail
