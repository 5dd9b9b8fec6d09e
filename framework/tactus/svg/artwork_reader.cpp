#include <tactus/svg/artwork_reader.h>

#include <QRegularExpression>

namespace tactus::svg {
namespace {

/// Illustrator writes "pump_x5F_1" for a layer that is called "pump_1".
QString unescapedId(const QString &id)
{
    static const QRegularExpression escape(QStringLiteral("_x([0-9A-F]{2})_"));
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(id)) {
        plain += id.sliced(done, match.capturedStart() - done)
            + QChar(match.captured(1).toInt(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + id.sliced(done);
}

QString titleOf(const Tag &tag)
{
    const auto title = std::ranges::find(tag.children, QStringLiteral("title"), &Tag::name);
    return title == tag.children.end() ? QString() : title->allText().simplified();
}

QString viewportOf(const Tag &tag, const QRectF &frame)
{
    const bool scales = !viewBoxOf(tag).isEmpty() && !frame.isEmpty();
    return markupOf(scales ? fitted(tag, viewBoxOf(tag), frame)
                           : QTransform::fromTranslate(frame.x(), frame.y()));
}

} // namespace

QRectF viewBoxOf(const Tag &tag)
{
    const QStringList numbers = tag.value("viewBox").replace(u',', u' ').simplified().split(u' ');
    if (numbers.size() != 4)
        return {};
    return {lengthOf(numbers[0]), lengthOf(numbers[1]), lengthOf(numbers[2]), lengthOf(numbers[3])};
}

QTransform fitted(const Tag &tag, const QRectF &content, const QRectF &frame)
{
    const QString rule = tag.value("preserveAspectRatio");
    const QSizeF size = rule == u"none"
        ? frame.size()
        : content.size().scaled(frame.size(),
                                rule.contains(u"slice") ? Qt::KeepAspectRatioByExpanding
                                                        : Qt::KeepAspectRatio);
    return QTransform::fromTranslate(-content.center().x(), -content.center().y())
        * QTransform(size.width() / content.width(), 0, 0, size.height() / content.height(),
                     frame.center().x(), frame.center().y());
}

QString markupOf(const QTransform &transform)
{
    return QString::asprintf(" matrix(%.12g %.12g %.12g %.12g %.12g %.12g)", transform.m11(),
                             transform.m12(), transform.m21(), transform.m22(), transform.dx(),
                             transform.dy());
}

Artwork ArtworkReader::read()
{
    const QSizeF stated(lengthOf(m_root.value("width")), lengthOf(m_root.value("height")));
    m_art.viewBox = viewBoxOf(m_root).isEmpty() ? QRectF({}, stated) : viewBoxOf(m_root);
    m_art.groups.push_back({-1, 0, 0, titleOf(m_root)});
    visit(m_root, {});
    m_art.groups.front().endMark = m_art.marks.size();
    if (m_art.viewBox.isEmpty()) {
        for (const Mark &mark : m_art.marks)
            m_art.viewBox |= mark.bounds;
    }
    m_art.size = stated.isEmpty() ? m_art.viewBox.size() : stated;
    if (!(std::min(m_art.viewBox.width(), m_art.viewBox.height()) > 1e-6))
        throw detail::Error("the drawing has no size; give it a viewBox", m_root.line);
    m_aliases.insert(m_art.groupsByName);
    m_art.groupsByName = m_aliases;
    return std::move(m_art);
}

Context ArtworkReader::entered(const Tag &tag, Context context)
{
    static const QStringList inherited =
        QStringLiteral(
            "color dominant-baseline fill fill-opacity fill-rule font-family font-style "
            "font-weight marker-end "
            "marker-start stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin "
            "stroke-miterlimit stroke-opacity stroke-width text-anchor")
            .split(u' ');
    constexpr int kDeepest = 128;
    if (++context.depth > kDeepest)
        throw detail::Error("links are nested too deeply, or lead in a circle", tag.line);
    m_visits.spend(1, tag);
    for (const auto &[name, value] : tag.attributes.asKeyValueRange()) {
        m_characters.spend(value.size() + 1, tag);
        if (inherited.contains(name) && value != u"inherit")
            context.properties.insert(name,
                                      value.startsWith(u"context-")
                                          ? context.properties.value(value, "none")
                                          : value.trimmed());
    }
    if (const qreal size = lengthOf(tag.value("font-size"), context.fontSize); size > 0)
        context.fontSize = size;
    if (const QString transform = tag.value("transform");
        !transform.isEmpty() && transform != u"none") {
        context.transforms += u' ' + transform;
        m_characters.spend(context.transforms.size(), tag);
    }
    return context;
}

void ArtworkReader::grouped(const Tag &tag, Context context,
                            const std::function<void(const Context &)> &addMarks)
{
    const auto index = int(m_art.groups.size());
    const bool isHidden = tag.value("display") == u"none" || tag.value("visibility") == u"hidden";
    bool isNamed = false;
    for (const char *attribute : {"id", "data-cell-id", "data-name", "label"}) {
        if (const QString name = tag.value(attribute); !name.isEmpty() && !context.isCopy) {
            isNamed = true;
            m_aliases.insert(unescapedId(name), m_aliases.value(unescapedId(name), index));
            if (name == tag.value("id") && !m_art.groupsByName.contains(name))
                m_art.groupsByName.insert(name, index);
        }
    }
    const qreal opacity = opacityOf(tag.value("opacity"));
    if (!isNamed && !isHidden && opacity == 1)
        return addMarks(context);
    m_art.groups.push_back({context.group, m_art.marks.size(), 0,
                            isNamed ? titleOf(tag) : QString(), isHidden, opacity});
    context.group = index;
    addMarks(context);
    m_art.groups[size_t(index)].endMark = m_art.marks.size();
    // Links can multiply empty groups far beyond the number of shapes.
    if (context.isCopy && m_art.groups[size_t(index)].firstMark == m_art.marks.size())
        m_art.groups.pop_back();
}

void ArtworkReader::visitTemplate(const Tag &tag, const Context &outer)
{
    const size_t group = m_art.groups.size();
    grouped(tag, entered(tag, outer), [&](const Context &context) {
        // A template is never displayed where it stands, so hiding it there means nothing.
        if (m_art.groups.size() > group)
            m_art.groups[group].isHidden = false;
        for (const Tag &child : tag.children)
            visit(child, context);
    });
}

void ArtworkReader::visit(const Tag &tag, const Context &outer)
{
    m_visits.spend(1, tag);
    static const QStringList drawn{"a",    "circle", "ellipse", "g",        "image",
                                   "line", "path",   "polygon", "polyline", "rect",
                                   "svg",  "switch", "text",    "use"};
    if (drawn.contains(tag.name))
        grouped(tag, clipped(tag, entered(tag, outer)),
                [&](const Context &context) { addMarks(tag, context); });
}

void ArtworkReader::addMarks(const Tag &tag, Context context)
{
    if (tag.name == u"use") {
        addCopy(tag, context);
    } else if (tag.name == u"text") {
        addText(tag, context);
    } else if (tag.name == u"image") {
        addPicture(tag, context);
    } else if (tag.name == u"switch") {
        addChoice(tag, context);
    } else if (tag.name == u"g" || tag.name == u"a" || tag.name == u"svg") {
        if (tag.name == u"svg" && &tag != &m_root)
            context.transforms += viewportOf(tag, frameOf(tag));
        for (const Tag &child : tag.children)
            visit(child, context);
    } else {
        addShape(tag, context);
    }
}

QRectF ArtworkReader::frameOf(const Tag &tag) const
{
    const QSizeF whole = m_art.viewBox.size();
    return {lengthOf(tag.value("x"), whole.width()), lengthOf(tag.value("y"), whole.height()),
            lengthOf(tag.value("width"), whole.width()),
            lengthOf(tag.value("height"), whole.height())};
}

void ArtworkReader::addChoice(const Tag &tag, const Context &context)
{
    for (const Tag &child : tag.children) {
        m_visits.spend(1, tag);
        // draw.io offers HTML first and plain text second. It ends the file with an empty
        // group that requires HTML, which has to be chosen to hide the apology after it.
        if (!child.name.isEmpty() && child.name != u"foreignObject" && child.name != u"title"
            && child.value("requiredExtensions").isEmpty()
            && child.value("systemLanguage").isEmpty())
            return visit(child, context);
    }
}

void ArtworkReader::addCopy(const Tag &use, Context context)
{
    const Tag *original = m_links.find(use.value("href"));
    if (!original)
        return;
    context.isCopy = true;
    if (original->name != u"symbol") {
        context.transforms += viewportOf(use, frameOf(use));
        return visit(*original, context);
    }
    QRectF frame = frameOf(use);
    if (frame.isEmpty())
        frame.setSize(frameOf(*original).size());
    context.transforms += viewportOf(*original, frame);
    visitTemplate(*original, context);
}

Context ArtworkReader::clipped(const Tag &tag, Context context)
{
    const Tag *clipPath = m_links.find(tag.value("clip-path"));
    if (!clipPath || clipPath->value("clipPathUnits") == u"objectBoundingBox")
        return context;
    Context inside = entered(
        *clipPath, {.transforms = context.transforms, .depth = context.depth, .isCopy = true});
    const size_t markCount = m_art.marks.size();
    const size_t groupCount = m_art.groups.size();
    for (const Tag &child : clipPath->children)
        visit(child, inside);
    QPainterPath area;
    area.setFillRule(Qt::WindingFill);
    for (; m_art.marks.size() > markCount; m_art.marks.pop_back()) {
        if (const Mark &mark = m_art.marks.back(); mark.kind == Mark::Kind::Fill)
            area.addPath(mark.transform.map(mark.path));
    }
    m_art.groups.resize(groupCount, {});
    // Intersecting two long paths can take minutes, so then only the inner one counts.
    constexpr int kLongestIntersected = 100;
    const bool intersects =
        context.clip && context.clip->elementCount() + area.elementCount() < kLongestIntersected;
    context.clip = intersects ? context.clip->intersected(area) : area;
    return context;
}

} // namespace tactus::svg
