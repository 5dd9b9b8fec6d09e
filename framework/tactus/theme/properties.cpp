#include <tactus/theme/properties.h>

#include <tactus/theme/gradient_reader.h>

#include <QFileInfo>
#include <QImageReader>

#include <array>

namespace tactus {
namespace {

constexpr int kMaxPictureSide = 4096;
constexpr qint64 kMaxPicturePixels = 32'000'000;

using PropertyReader = std::function<StyleSetter(const ThemeValue &, ThemeAssets &)>;

/// Makes the reader for a simple property. `read` parses and validates the value, and `field`
/// returns the member of the draft that it is stored in.
template <typename Read, typename Field>
PropertyReader property(Read read, Field field)
{
    return [=](const ThemeValue &value, ThemeAssets &) -> StyleSetter {
        return [field, parsed = std::invoke(read, value)](StyleDraft &draft) {
            if constexpr (std::is_same_v<std::decay_t<decltype(parsed)>, Length>)
                *field(draft) = parsed.toPixels(draft.pixelsPerMm);
            else
                *field(draft) = parsed;
        };
    };
}

PropertyReader colorProperty(QRgb *(*field)(StyleDraft &))
{
    return property(&ThemeValue::color, field);
}

PropertyReader lengthProperty(qreal *(*field)(StyleDraft &), qreal min = 0)
{
    return property([min](const ThemeValue &value) { return value.length(min); }, field);
}

template <typename Number>
PropertyReader numberProperty(qreal min, qreal max, Number *(*field)(StyleDraft &))
{
    return property([=](const ThemeValue &value) { return Number(value.number(min, max)); }, field);
}

StyleSetter readFill(const ThemeValue &value, ThemeAssets &)
{
    std::shared_ptr<const Gradient> gradient;
    if (std::optional<Gradient> read = readGradient(value))
        gradient = std::make_shared<const Gradient>(std::move(*read));
    const QRgb color = gradient
        ? gradient->averageColor()
        : value.colorOr(QStringLiteral(R"x(, or "linear-gradient(90deg, red, blue)")x"));
    return [gradient, color](StyleDraft &draft) {
        draft.style.gradient = gradient;
        draft.style.box.fill = color;
    };
}

/// Reads one, two or four values, and returns them for the four sides, clockwise from the top.
std::array<ThemeValue, 4> readSides(const ThemeValue &value, const QString &forms)
{
    const QList<ThemeValue> given = value.elements();
    if (given.size() != 1 && given.size() != 2 && given.size() != 4)
        value.fail("expected " + forms);
    return {given[0], given[1 % given.size()], given[2 % given.size()], given[3 % given.size()]};
}

StyleSetter readPadding(const ThemeValue &value, ThemeAssets &)
{
    std::array<Length, 4> sides;
    std::ranges::transform(
        readSides(value, "one length, [vertical, horizontal] or [top, end, bottom, start]"),
        sides.begin(), [](const ThemeValue &side) { return side.length(); });
    return [sides](StyleDraft &draft) {
        const auto pixels = [&](int side) { return sides[side].toPixels(draft.pixelsPerMm); };
        draft.style.padding = {pixels(3), pixels(0), pixels(1), pixels(2)};
    };
}

QImage loadPicture(const ThemeValue &value, ThemeAssets &assets)
{
    const QString path = value.path();
    if (!QFileInfo(path).isFile())
        value.fail(QStringLiteral("cannot read %1: there is no such file").arg(path));
    QImageReader reader(path);
    const QSize size = reader.size().expandedTo({0, 0});
    if (std::max(size.width(), size.height()) > kMaxPictureSide)
        value.fail(QStringLiteral("%1 is over %2 pixels a side").arg(path).arg(kMaxPictureSide));
    assets.picturePixels += qint64(size.width()) * size.height();
    if (assets.picturePixels > kMaxPicturePixels) {
        value.fail(
            QStringLiteral("a theme's pictures may have %1 pixels in all").arg(kMaxPicturePixels));
    }
    QImage picture = reader.read();
    if (picture.isNull())
        value.fail(QStringLiteral("cannot read %1: %2").arg(path, reader.errorString()));
    return picture;
}

QImage sharedPicture(const ThemeValue &file, ThemeAssets &assets)
{
    const QString path = file.path();
    if (!assets.pictures.contains(path))
        assets.pictures.insert(path, loadPicture(file, assets));
    return assets.pictures[path];
}

QMargins readSliceMargins(const ThemeValue &value)
{
    const auto sides =
        readSides(value, "one number, [vertical, horizontal] or [top, right, bottom, left]");
    const auto pixels = [&](size_t side) { return qRound(sides[side].number(0, kMaxPictureSide)); };
    return {pixels(3), pixels(0), pixels(1), pixels(2)};
}

StyleSetter readPicture(const ThemeValue &value, ThemeAssets &assets)
{
    QImage picture;
    PictureSlices slices;
    if (value.isObject()) {
        for (const ThemeValue &member : value.resolved().members()) {
            if (member.name() == u"file")
                picture = sharedPicture(member, assets);
            else if (member.name() == u"slices")
                slices.margins = readSliceMargins(member);
            else if (member.name() == u"scale")
                slices.scale = member.number(0.1, 16);
            else
                member.fail(QStringLiteral("a picture has only a file, slices and a scale"));
        }
        if (picture.isNull())
            value.fail(QStringLiteral("the picture's \"file\" is missing"));
        if (picture.size().shrunkBy(slices.margins).isEmpty()) {
            value.fail(QStringLiteral("the slices leave no middle in a picture of %1 x %2 pixels")
                           .arg(picture.width())
                           .arg(picture.height()));
        }
    } else if (!value.string().isEmpty()) {
        picture = sharedPicture(value, assets);
    }
    return [picture, slices](StyleDraft &draft) {
        draft.style.picture = picture;
        draft.style.slices = slices;
    };
}

StyleSetter readAnimationName(const ThemeValue &value, ThemeAssets &assets)
{
    const QString name = value.string().toLower();
    if (!name.isEmpty() && !assets.animations.contains(name))
        value.fail(QStringLiteral("there is no animation \"%1\"").arg(value.string()));
    return [animation = assets.animations.value(name)](StyleDraft &draft) {
        draft.style.animation = animation;
    };
}

TextAlign readAlignment(const ThemeValue &value)
{
    return TextAlign(value.choice({"start", "center", "end"}));
}

struct Property {
    QLatin1StringView name;
    PropertyReader read;
};

const std::vector<Property> &properties()
{
    using namespace Qt::StringLiterals;
    using D = StyleDraft;
    static const std::vector<Property> all{
        {"fill"_L1, readFill},
        {"color"_L1, colorProperty([](D &d) { return &d.style.text.color; })},
        {"tint"_L1, colorProperty([](D &d) { return &d.tint; })},
        {"border"_L1, colorProperty([](D &d) { return &d.style.box.border; })},
        {"borderWidth"_L1, lengthProperty([](D &d) { return &d.style.box.borderWidth; })},
        {"radius"_L1, lengthProperty([](D &d) { return &d.style.box.radius; })},
        {"shadow"_L1, colorProperty([](D &d) { return &d.style.shadow.color; })},
        {"shadowBlur"_L1,
         numberProperty(
             0, 200, +[](D &d) { return &d.style.shadow.blur; })},
        {"shadowOffset"_L1, lengthProperty([](D &d) { return &d.style.shadow.offset; }, -200)},
        {"picture"_L1, readPicture},
        {"font"_L1, property(&ThemeValue::string, [](D &d) { return &d.font.family; })},
        {"fontSize"_L1, lengthProperty([](D &d) { return &d.font.size; }, 1)},
        {"fontWeight"_L1,
         numberProperty(
             100, 900, +[](D &d) { return &d.font.weight; })},
        {"tabularDigits"_L1,
         property(&ThemeValue::boolean, [](D &d) { return &d.font.tabularDigits; })},
        {"italic"_L1, property(&ThemeValue::boolean, [](D &d) { return &d.font.italic; })},
        {"language"_L1, property(&ThemeValue::string, [](D &d) { return &d.font.language; })},
        {"align"_L1, property(readAlignment, [](D &d) { return &d.style.text.align; })},
        {"maxLines"_L1,
         numberProperty(
             0, 1000, +[](D &d) { return &d.style.text.maxLines; })},
        {"lineHeight"_L1,
         numberProperty(
             0.5, 4, +[](D &d) { return &d.style.text.lineHeight; })},
        {"iconSize"_L1, lengthProperty([](D &d) { return &d.style.iconSize; })},
        {"padding"_L1, readPadding},
        {"gap"_L1, lengthProperty([](D &d) { return &d.style.gap; })},
        {"minWidth"_L1, lengthProperty([](D &d) { return &d.style.minSize.rwidth(); })},
        {"minHeight"_L1, lengthProperty([](D &d) { return &d.style.minSize.rheight(); })},
        {"transition"_L1,
         property([](const ThemeValue &value) { return value.duration(); },
                  [](D &d) { return &d.style.transition; })},
        {"animation"_L1, readAnimationName},
    };
    return all;
}

Pose readPose(const ThemeValue &frame)
{
    Pose pose;
    for (const ThemeValue &member : frame.members()) {
        const QString name = member.name();
        if (name == u"x")
            pose.offset.setX(member.number(-1000, 1000));
        else if (name == u"y")
            pose.offset.setY(member.number(-1000, 1000));
        else if (name == u"scale")
            pose.scale = member.number(0.01, 10);
        else if (name == u"opacity")
            pose.opacity = member.number(0, 1);
        else
            member.fail(QStringLiteral("a frame has only x, y, scale and opacity"));
    }
    return pose;
}

} // namespace

StyleSetter readProperty(const ThemeValue &value, ThemeAssets &assets)
{
    const QString name = value.name();
    for (const Property &known : properties()) {
        if (name.size() == known.name.size() && name.compare(known.name, Qt::CaseInsensitive) == 0)
            return known.read(value, assets);
    }
    QStringList names;
    for (const Property &known : properties())
        names.append(known.name);
    value.fail("there is no such property or state; the properties are " + names.join(u", "));
}

Animation readAnimation(const ThemeValue &value)
{
    Animation animation;
    for (const ThemeValue &member : value.members()) {
        if (member.name() == u"duration") {
            animation.duration = member.duration();
        } else if (member.name() == u"frames") {
            for (const ThemeValue &frame : member.elements())
                animation.frames.push_back(readPose(frame));
        } else {
            member.fail(QStringLiteral("an animation has only a duration and frames"));
        }
    }
    if (animation.frames.empty())
        value.fail(QStringLiteral("an animation needs at least one frame"));
    return animation;
}

} // namespace tactus
