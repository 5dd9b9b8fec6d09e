#include <tactus/svg/paint_markup.h>

#include <QColor>
#include <QRegularExpression>

#include <span>

namespace tactus::svg {
namespace {

QString elementMarkup(const QString &name, const Attributes &attributes,
                      const QString &content = {})
{
    QString markup = u'<' + name;
    for (const auto &[key, value] : attributes.asKeyValueRange()) {
        if (!value.isEmpty())
            markup += u' ' + key + "=\"" + value.toHtmlEscaped() + u'"';
    }
    return markup + u'>' + content + "</" + name + u'>';
}

/// Rewrites a CSS colour for Qt SVG, which knows neither hsl() nor any alpha. The alpha moves into
/// the opacity.
void simplifyColor(QString &color, qreal &opacity)
{
    static const QRegularExpression function(QStringLiteral(R"(^(rgb|hsl)a?\(([^)]{0,100})\))"));
    static const QRegularExpression separator(QStringLiteral(R"([\s,/]+)"));
    const QRegularExpressionMatch match = function.match(color);
    if (const QStringList parts = match.captured(2).split(separator, Qt::SkipEmptyParts);
        parts.size() >= 3) {
        const auto share = [&](int i, qreal whole) {
            return float(std::clamp(lengthOf(parts[i], whole) / whole, 0.0, 1.0));
        };
        const qreal turns = lengthOf(parts[0]) / 360;
        color =
            (match.captured(1) == u"rgb"
                 ? QColor::fromRgbF(share(0, 255), share(1, 255), share(2, 255))
                 : QColor::fromHslF(float(turns - std::floor(turns)), share(1, 100), share(2, 100)))
                .name();
        opacity *= opacityOf(parts.value(3));
    } else if (color.startsWith(u'#') && (color.size() == 5 || color.size() == 9)) {
        const qsizetype digits = color.size() / 4;
        opacity *= color.last(digits).toUInt(nullptr, 16) / (digits == 1 ? 15.0 : 255.0);
        color.chop(digits);
    }
}

QString stopsMarkup(const Tag &gradient)
{
    constexpr size_t kMostChildren = 1024;
    QString markup;
    for (const Tag &stop :
         std::span(gradient.children).first(std::min(gradient.children.size(), kMostChildren))) {
        if (stop.name != u"stop")
            continue;
        QString color = stop.attributes.value("stop-color", "black");
        qreal opacity = opacityOf(stop.value("stop-opacity"));
        simplifyColor(color, opacity);
        markup += elementMarkup("stop",
                                {{"offset", stop.value("offset")},
                                 {"stop-color", color},
                                 {"stop-opacity", QString::number(opacity)}});
    }
    return markup;
}

/// A gradient takes what it lacks from the one that it links to, as Inkscape's all do.
QString gradientMarkup(const QString &id, const Tag &gradient, const Links &links)
{
    constexpr int kMostLinks = 8;
    Attributes attributes{{"id", id}};
    QString stops;
    const Tag *source = &gradient;
    for (int i = 0; source && i < kMostLinks; ++i, source = links.find(source->value("href"))) {
        for (const char *name : {"x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy",
                                 "gradientUnits", "gradientTransform", "spreadMethod"}) {
            if (attributes.value(name).isEmpty())
                attributes.insert(name, source->value(name));
        }
        if (stops.isEmpty())
            stops = stopsMarkup(*source);
    }
    return elementMarkup(gradient.name, attributes, stops);
}

} // namespace

void Links::add(const Tag &tag)
{
    if (const QString id = tag.value("id"); !id.isEmpty() && !m_tags.contains(id))
        m_tags.insert(id, &tag);
    for (const Tag &child : tag.children)
        add(child);
}

const Tag *Links::find(const QString &link) const
{
    static const QRegularExpression local(QStringLiteral(R"(^\s*(?:url\(\s*['"]?)?#([^'")\s]+))"));
    return link.isEmpty() ? nullptr : m_tags.value(local.match(link).captured(1));
}

qreal opacityOf(const QString &value)
{
    return value.isEmpty() || value == u"inherit" ? 1 : std::clamp(lengthOf(value, 1), 0.0, 1.0);
}

Paint paintOf(const QString &property, const Attributes &properties, const Links &links)
{
    Paint paint{.opacity = opacityOf(properties.value(property + "-opacity"))};
    QString value = properties.value(property);
    const auto isCurrentColor = [&] {
        return value.compare(u"currentColor", Qt::CaseInsensitive) == 0;
    };
    if (isCurrentColor())
        value = properties.value("color", value);
    static const QRegularExpression lightDark(
        QStringLiteral(R"(^light-dark\(\s*([^,(]*(\([^)]*\))?))"));
    if (const QRegularExpressionMatch match = lightDark.match(value); match.hasMatch())
        value = match.captured(1);
    if (value.contains(u"url", Qt::CaseInsensitive)) {
        const Tag *linked = links.find(value);
        paint.isNone =
            !linked || (linked->name != u"linearGradient" && linked->name != u"radialGradient");
        paint.gradient = paint.isNone ? nullptr : linked;
    } else if (value == u"none" || value == u"transparent") {
        paint.isNone = true;
    } else if (isCurrentColor()) {
        paint.followsTheme = true;
    } else {
        paint.color = value;
        simplifyColor(paint.color, paint.opacity);
    }
    return paint;
}

QFont fontOf(const Attributes &properties)
{
    QStringList families;
    for (QString family : properties.value("font-family").left(200).split(u',')) {
        family = family.remove(u'\'').remove(u'"').trimmed();
        if (!family.isEmpty() && family.compare(u"sans-serif", Qt::CaseInsensitive) != 0)
            families.append(family);
    }
    const QString weight = properties.value("font-weight");
    QFont font;
    font.setFamilies(families);
    font.setItalic(properties.value("font-style") == u"italic");
    font.setWeight(weight.startsWith(u"bold") ? QFont::Bold
                       : weight.toInt() > 0
                       ? QFont::Weight(std::clamp(weight.toInt() / 100, 1, 9) * 100)
                       : QFont::Normal);
    return font;
}

qreal baselineDropOf(const Attributes &properties)
{
    // These suit any ordinary sans-serif font.
    static const QHash<QString, qreal> drops{{"text-before-edge", 0.95},
                                             {"hanging", 0.75},
                                             {"central", 0.35},
                                             {"middle", 0.27},
                                             {"text-after-edge", -0.23}};
    return drops.value(properties.value("dominant-baseline"));
}

Attributes geometryOf(const Tag &shape, QSizeF viewport)
{
    Attributes geometry{{"d", shape.value("d")}, {"points", shape.value("points")}};
    const auto addLengths = [&](std::initializer_list<const char *> names, qreal whole) {
        for (const char *name : names) {
            if (const QString length = shape.value(name); !length.isEmpty())
                geometry.insert(name, QString::number(lengthOf(length, whole), 'g', 12));
        }
    };
    addLengths({"x", "x1", "x2", "cx", "r", "rx", "width"}, viewport.width());
    addLengths({"y", "y1", "y2", "cy", "ry", "height"}, viewport.height());
    return geometry;
}

QString shapeMarkup(const QString &shape, Attributes attributes, const Attributes &properties,
                    const Links &links)
{
    QString gradients;
    for (const QString property : {"fill", "stroke"}) {
        const Paint paint = paintOf(property, properties, links);
        attributes.insert(property, paint.gradient ? "url(#" + property + u')' : paint.color);
        if (paint.gradient)
            gradients += gradientMarkup(property, *paint.gradient, links);
    }
    for (const QString name : {"fill-rule", "stroke-dasharray", "stroke-dashoffset",
                               "stroke-linecap", "stroke-linejoin", "stroke-miterlimit"})
        attributes.insert(name, properties.value(name));
    attributes.insert("stroke-width",
                      QString::number(lengthOf(properties.value("stroke-width", "1"))));
    return elementMarkup("defs", {}, gradients) + elementMarkup(shape, attributes);
}

} // namespace tactus::svg
