#include <tactus/printing/receipt_parts.h>

#include <tactus/paint/text/line_breaks.h>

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

qsizetype lineLength(const QString &text, const std::function<bool(const QString &)> &fits)
{
    if (fits(text))
        return text.size();
    // This returns the length of the longest prefix that may end a line and fits, or else 0.
    const auto fittingLength = [&](const auto &mayEndAt) {
        QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
        qsizetype length = 0;
        while (graphemes.toNextBoundary() > 0) {
            if (!mayEndAt(graphemes.position()))
                continue;
            if (!fits(withoutTrailingSpaces(text.left(graphemes.position()))))
                break;
            length = graphemes.position();
        }
        return length;
    };
    text::LineBreaks breaks(text);
    if (const qsizetype words = fittingLength([&](qsizetype end) { return breaks.isAt(end); }))
        return words;
    return std::max<qsizetype>(fittingLength([](qsizetype) { return true; }), 1);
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
