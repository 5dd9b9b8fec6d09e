#include <tactus/theme/gradient_reader.h>

namespace tactus {
namespace {

constexpr int kMaxStops = 16;
/// Stops at the same position make a sharp edge. They are put this far apart to keep their order.
constexpr qreal kLeastStopGap = 1e-5;

/// Reads "135deg" or "to right", and returns whether `argument` is meant as one of them.
bool readDirection(const ThemeValue &argument, Gradient &gradient)
{
    const QList<ThemeValue> words = argument.words();
    if (words.size() > 1 && words[0].isWord(u"to")) {
        if (words.size() > 2)
            argument.fail(QStringLiteral("for a diagonal, give an angle such as 135deg"));
        gradient.angle = 90 * words[1].choice({"top", "right", "bottom", "left"});
        return true;
    }
    const std::optional<qreal> degrees = argument.numberWithUnit(u"deg");
    gradient.angle = std::fmod(degrees.value_or(gradient.angle), 360);
    return degrees.has_value();
}

/// Reads "at 30% 20%", and returns whether `argument` is meant as that.
bool readCenter(const ThemeValue &argument, Gradient &gradient)
{
    const QList<ThemeValue> words = argument.words();
    if (words.isEmpty() || !words[0].isWord(u"at"))
        return false;
    if (words.size() != 3)
        argument.fail(QStringLiteral("write the centre of a gradient as in \"at 30% 20%\""));
    gradient.center = {words[1].share(), words[2].share()};
    return true;
}

/// Reads stops such as "red" and "red 40%". Those without a position are spread evenly.
std::vector<Gradient::Stop> readStops(const QList<ThemeValue> &arguments)
{
    std::vector<Gradient::Stop> stops;
    qsizetype lastPlaced = 0;
    for (qsizetype i = 0; i < arguments.size(); ++i) {
        const QList<ThemeValue> words = arguments[i].words();
        const bool hasPosition = words.size() == 2;
        const QRgb color = (hasPosition ? words[0] : arguments[i]).color();
        stops.push_back({hasPosition ? words[1].share() : qreal(i > 0), color});
        if (i == 0 || (!hasPosition && i + 1 < arguments.size()))
            continue;
        const qreal start = stops[lastPlaced].position;
        const qreal step = (stops[i].position - start) / qreal(i - lastPlaced);
        if (step < 0)
            arguments[i].fail(QStringLiteral("a gradient's positions must not go backwards"));
        for (qsizetype between = lastPlaced + 1; between < i; ++between)
            stops[between].position = start + step * qreal(between - lastPlaced);
        lastPlaced = i;
    }
    for (size_t i = 0; i < stops.size(); ++i) {
        const qreal spread = kLeastStopGap * qreal(stops.size() - 1);
        stops[i].position =
            std::min(1.0, stops[i].position * (1 - spread) + kLeastStopGap * qreal(i));
    }
    return stops;
}

} // namespace

std::optional<Gradient> readGradient(const ThemeValue &value)
{
    Gradient gradient;
    QList<ThemeValue> arguments = value.arguments(u"linear-gradient");
    if (arguments.isEmpty()) {
        gradient.isRadial = true;
        arguments = value.arguments(u"radial-gradient");
    }
    if (arguments.isEmpty())
        return std::nullopt;
    if ((gradient.isRadial ? readCenter : readDirection)(arguments.front(), gradient))
        arguments.removeFirst();
    if (arguments.size() < 2 || arguments.size() > kMaxStops)
        value.fail(QStringLiteral("a gradient has 2 to %1 colours").arg(kMaxStops));
    gradient.stops = readStops(arguments);
    return gradient;
}

} // namespace tactus
