// Walks the tags of a file, resolves inheritance and links, and turns each shape into marks.
#include <tactus/svg/artwork.h>

#include <tactus/core/error.h>
#include <tactus/svg/outline.h>
#include <tactus/svg/paint_markup.h>
#include <tactus/svg/tag.h>

#include <QBuffer>
#include <QImageReader>
#include <QRegularExpression>

namespace tactus::svg {
namespace {

/// Something that the reader may use only so much of. Links can multiply what the file holds.
struct Allowance {
    void spend(qint64 amount, const Tag &tag)
    {
        if ((used += amount) > most)
            throw detail::Error(QStringLiteral("the drawing has more than %1 %2")
                                    .arg(most)
                                    .arg(QLatin1StringView(what)),
                                tag.line);
    }

    qint64 most;
    const char *what;
    qint64 used = 0;
};

/// What an element inherits from those around it.
struct Context {
    QString value(const char *property) const
    {
        return properties.value(QLatin1StringView(property));
    }

    Attributes properties{{"fill", "black"}, {"stroke", "none"}};
    QString transforms{};
    qreal opacity = 1;
    qreal fontSize = 16;
    std::optional<QPainterPath> clip{};
    int group = 0;
    int depth = 0;
    bool isCopy = false; ///< The element is drawn through a link, so its id does not name it.
};

QRectF viewBoxOf(const Tag &tag)
{
    const QStringList numbers = tag.value("viewBox").replace(u',', u' ').simplified().split(u' ');
    if (numbers.size() != 4)
        return {};
    return {lengthOf(numbers[0]), lengthOf(numbers[1]), lengthOf(numbers[2]), lengthOf(numbers[3])};
}

/// Returns the transform that fits `content` into `frame`, as the tag's preserveAspectRatio says.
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

QString markupOf(const QTransform &t)
{
    return QString::asprintf(" matrix(%.12g %.12g %.12g %.12g %.12g %.12g)", t.m11(), t.m12(),
                             t.m21(), t.m22(), t.dx(), t.dy());
}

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

class ArtworkReader {
public:
    explicit ArtworkReader(const Tag &root) : m_root(root), m_links(root) { }

    Artwork read()
    {
        const QSizeF stated(lengthOf(m_root.value("width")), lengthOf(m_root.value("height")));
        m_art.viewBox = viewBoxOf(m_root).isEmpty() ? QRectF({}, stated) : viewBoxOf(m_root);
        m_art.groups.push_back({-1, 0});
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

private:
    Context entered(const Tag &tag, Context context)
    {
        static const QStringList inherited{"color",
                                           "fill",
                                           "fill-opacity",
                                           "fill-rule",
                                           "font-family",
                                           "font-style",
                                           "font-weight",
                                           "stroke",
                                           "stroke-dasharray",
                                           "stroke-dashoffset",
                                           "stroke-linecap",
                                           "stroke-linejoin",
                                           "stroke-miterlimit",
                                           "stroke-opacity",
                                           "stroke-width",
                                           "text-anchor"};
        constexpr int kDeepest = 128;
        if (++context.depth > kDeepest)
            throw detail::Error("links are nested too deeply, or lead in a circle", tag.line);
        m_visits.spend(1, tag);
        for (const auto &[name, value] : tag.attributes.asKeyValueRange()) {
            m_characters.spend(value.size() + 1, tag);
            if (inherited.contains(name) && value != u"inherit")
                context.properties.insert(name, value.trimmed());
        }
        context.opacity *= opacityOf(tag.value("opacity"));
        if (const qreal size = lengthOf(tag.value("font-size"), context.fontSize); size > 0)
            context.fontSize = size;
        if (const QString transform = tag.value("transform");
            !transform.isEmpty() && transform != u"none") {
            context.transforms += u' ' + transform;
            m_characters.spend(context.transforms.size(), tag);
        }
        return context;
    }

    /// Adds a group if the tag needs one, and calls `addMarks` within it.
    template <typename AddMarks>
    void grouped(const Tag &tag, Context context, AddMarks addMarks)
    {
        const auto index = int(m_art.groups.size());
        const bool isHidden =
            tag.value("display") == u"none" || tag.value("visibility") == u"hidden";
        bool isNamed = false;
        for (const char *attribute : {"id", "data-cell-id", "data-name", "label"}) {
            if (const QString name = tag.value(attribute); !name.isEmpty() && !context.isCopy) {
                isNamed = true;
                m_aliases.insert(unescapedId(name), m_aliases.value(unescapedId(name), index));
                if (name == tag.value("id") && !m_art.groupsByName.contains(name))
                    m_art.groupsByName.insert(name, index);
            }
        }
        if (!isNamed && !isHidden)
            return addMarks(context);
        const auto title = std::ranges::find(tag.children, QStringLiteral("title"), &Tag::name);
        m_art.groups.push_back(
            {context.group, m_art.marks.size(), 0,
             title == tag.children.end() || !isNamed ? QString() : title->allText().simplified(),
             isHidden});
        context.group = index;
        addMarks(context);
        m_art.groups[size_t(index)].endMark = m_art.marks.size();
    }

    void visit(const Tag &tag, const Context &outer)
    {
        m_visits.spend(1, tag);
        static const QStringList drawn{"a",    "circle", "ellipse", "g",        "image",
                                       "line", "path",   "polygon", "polyline", "rect",
                                       "svg",  "switch", "text",    "use"};
        if (drawn.contains(tag.name))
            grouped(tag, clipped(tag, entered(tag, outer)),
                    [&](const Context &context) { addMarks(tag, context); });
    }

    void addMarks(const Tag &tag, Context context)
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

    QRectF frameOf(const Tag &tag) const
    {
        const QSizeF whole = m_art.viewBox.size();
        return {lengthOf(tag.value("x"), whole.width()), lengthOf(tag.value("y"), whole.height()),
                lengthOf(tag.value("width"), whole.width()),
                lengthOf(tag.value("height"), whole.height())};
    }

    static QString viewportOf(const Tag &tag, const QRectF &frame)
    {
        const bool scales = !viewBoxOf(tag).isEmpty() && !frame.isEmpty();
        return markupOf(scales ? fitted(tag, viewBoxOf(tag), frame)
                               : QTransform::fromTranslate(frame.x(), frame.y()));
    }

    void addChoice(const Tag &tag, const Context &context)
    {
        for (const Tag &child : tag.children) {
            // draw.io offers HTML first and plain text second. It ends the file with an empty
            // group that requires HTML, which has to be chosen to hide the apology after it.
            if (!child.name.isEmpty() && child.name != u"foreignObject" && child.name != u"title"
                && child.value("requiredExtensions").isEmpty()
                && child.value("systemLanguage").isEmpty())
                return visit(child, context);
        }
    }

    void addCopy(const Tag &use, Context context)
    {
        const Tag *original = m_links.find(use.value("href"));
        if (!original)
            return;
        context.isCopy = true;
        if (original->name != u"symbol") {
            context.transforms += viewportOf(use, frameOf(use));
            return visit(*original, context);
        }
        context.transforms += viewportOf(*original, frameOf(use));
        context = entered(*original, context);
        for (const Tag &child : original->children)
            visit(child, context);
    }

    Context clipped(const Tag &tag, Context context)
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
        const bool intersects = context.clip
            && context.clip->elementCount() + area.elementCount() < kLongestIntersected;
        context.clip = intersects ? context.clip->intersected(area) : area;
        return context;
    }

    Outline trace(const Tag &tag, const Context &context, const QString &shape,
                  Attributes attributes)
    {
        attributes.insert("transform", context.transforms);
        const QString markup = shapeMarkup(shape, attributes, context.properties, m_links);
        m_shapes.spend(1, tag);
        m_characters.spend(markup.size(), tag);
        return traceOutline(markup);
    }

    /// Finds the transform and the brush of something that is not a plain shape.
    Outline traceFrame(const Tag &tag, const Context &context)
    {
        return trace(tag, context, "rect", {{"width", "1"}, {"height", "1"}});
    }

    Mark &addMark(Mark::Kind kind, const Context &context, const QTransform &transform,
                  const QBrush &brush)
    {
        const QString property = kind == Mark::Kind::Stroke ? "stroke" : "fill";
        const Paint paint = paintOf(property, context.properties, m_links);
        return m_art.marks.emplace_back(Mark{.kind = kind,
                                             .group = context.group,
                                             .transform = transform,
                                             .brush = paint.isNone ? QBrush() : brush,
                                             .opacity = context.opacity * paint.opacity,
                                             .followsTheme = paint.followsTheme,
                                             .clip = context.clip});
    }

    void addShape(const Tag &tag, const Context &context)
    {
        const Outline outline =
            trace(tag, context, tag.name, geometryOf(tag, m_art.viewBox.size()));
        if (outline.path.isEmpty())
            return;
        m_points.spend(outline.path.elementCount(), tag);
        if (tag.name != u"line") {
            Mark &fill = addMark(Mark::Kind::Fill, context, outline.transform, outline.fill);
            fill.setPath(outline.path);
            fill.isSolid = fill.brush.style() != Qt::NoBrush
                || QPointF(outline.path.elementAt(0)) == outline.path.currentPosition();
        }
        // A shape that has a name of its own can be given a stroke later.
        const bool isNamed = !context.isCopy && !tag.value("id").isEmpty();
        if (outline.pen.style() != Qt::NoPen && (isNamed || context.value("stroke") != u"none")) {
            Mark &stroke =
                addMark(Mark::Kind::Stroke, context, outline.transform, outline.pen.brush());
            stroke.setPath(outline.strokedArea());
            m_points.spend(stroke.path.elementCount(), tag);
        }
    }

    /// Starts a line of text at each span that gives a position. Other spans join the line.
    void addText(const Tag &text, const Context &context)
    {
        const size_t first = m_art.marks.size();
        QPointF position;
        bool startsLine = true;
        addSpan(text, context, position, startsLine);
        if (m_art.marks.size() == first)
            addLine(text, context, position);
        for (size_t i = first; i < m_art.marks.size(); ++i)
            m_art.marks[i].lettering->original = m_art.marks[i].lettering->original.simplified();
    }

    void addSpan(const Tag &span, const Context &context, QPointF &position, bool &startsLine)
    {
        const QRectF given = frameOf(span);
        const bool hasX = span.attributes.contains("x");
        const bool hasY = span.attributes.contains("y");
        position = QPointF(hasX ? given.x() : position.x(), hasY ? given.y() : position.y())
            + QPointF(lengthOf(span.value("dx"), context.fontSize),
                      lengthOf(span.value("dy"), context.fontSize));
        startsLine |= hasX || hasY;
        for (const Tag &child : span.children) {
            m_visits.spend(1, span);
            if (child.name == u"tspan") {
                grouped(child, entered(child, context),
                        [&](const Context &inner) { addSpan(child, inner, position, startsLine); });
            } else if (child.name.isEmpty() && !(startsLine && child.text.trimmed().isEmpty())) {
                m_letters.spend(child.text.size(), span);
                if (std::exchange(startsLine, false))
                    addLine(span, context, position);
                m_art.marks.back().lettering->original += child.text;
            }
        }
    }

    void addLine(const Tag &span, const Context &context, QPointF position)
    {
        const Outline frame = traceFrame(span, context);
        const QString anchor = context.value("text-anchor");
        addMark(Mark::Kind::Text, context, frame.transform, frame.fill).lettering = {
            {},
            fontOf(context.properties),
            context.fontSize,
            position,
            anchor == u"middle"    ? 0.5
                : anchor == u"end" ? 1
                                   : 0};
    }

    /// Only a PNG or JPEG picture that is embedded in the file is read.
    void addPicture(const Tag &tag, Context context)
    {
        const QString link = tag.value("href");
        if (!link.startsWith(u"data:"))
            return;
        QByteArray bytes = QByteArray::fromBase64(link.section(u',', 1).toLatin1());
        QBuffer buffer(&bytes);
        QImageReader reader(&buffer, bytes.startsWith("\x89PNG") ? "png" : "jpeg");
        reader.setAutoDetectImageFormat(false);
        if (reader.size().isEmpty())
            return;
        m_pixels.spend(qint64(reader.size().width()) * reader.size().height(), tag);
        const QImage picture = reader.read();
        if (picture.isNull())
            return;
        const QRectF frame =
            frameOf(tag).isEmpty() ? QRectF(frameOf(tag).topLeft(), picture.size()) : frameOf(tag);
        const QTransform placing = fitted(tag, picture.rect(), frame);
        context.properties = Context().properties;
        QPainterPath area;
        area.addRect(placing.inverted().mapRect(frame) & picture.rect());
        addMark(Mark::Kind::Picture, context, placing * traceFrame(tag, context).transform, picture)
            .setPath(area);
    }

    const Tag &m_root;
    const Links m_links;
    Artwork m_art;
    QHash<QString, int> m_aliases;
    Allowance m_visits{1'000'000, "elements, counting each copy"};
    Allowance m_shapes{20'000, "shapes"};
    Allowance m_points{2'000'000, "points in its outlines"};
    Allowance m_letters{50'000, "letters"};
    Allowance m_characters{64'000'000, "characters of attributes, counting each copy"};
    Allowance m_pixels{16'000'000, "pixels in its pictures"};
};

} // namespace

Artwork Artwork::read(const QByteArray &bytes)
{
    Tag root = readTags(bytes);
    applyStyles(root);
    return ArtworkReader(root).read();
}

} // namespace tactus::svg
