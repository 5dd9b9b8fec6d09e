#include <tactus/svg/artwork_reader.h>

#include <QBuffer>
#include <QImageReader>

#include <span>

namespace tactus::svg {

Outline ArtworkReader::trace(const Tag &tag, const Context &context, const QString &shape,
                             Attributes attributes)
{
    attributes.insert("transform", context.transforms);
    const QString markup = shapeMarkup(shape, attributes, context.properties, m_links);
    m_shapes.spend(1, tag);
    m_characters.spend(markup.size(), tag);
    return traceOutline(markup);
}

Outline ArtworkReader::traceFrame(const Tag &tag, const Context &context)
{
    return trace(tag, context, "rect", {{"width", "1"}, {"height", "1"}});
}

Mark &ArtworkReader::addMark(Mark::Kind kind, const Context &context, const QTransform &transform,
                             const QBrush &brush)
{
    const QString property = kind == Mark::Kind::Stroke ? "stroke" : "fill";
    const Paint paint = paintOf(property, context.properties, m_links);
    return m_art.marks.emplace_back(Mark{.kind = kind,
                                         .group = context.group,
                                         .transform = transform,
                                         .brush = paint.isNone ? QBrush() : brush,
                                         .opacity = paint.opacity,
                                         .followsTheme = paint.followsTheme,
                                         .clip = context.clip});
}

void ArtworkReader::addShape(const Tag &tag, const Context &context)
{
    const Outline outline = trace(tag, context, tag.name, geometryOf(tag, m_art.viewBox.size()));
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
        Mark &stroke = addMark(Mark::Kind::Stroke, context, outline.transform, outline.pen.brush());
        stroke.setPath(outline.strokedArea());
        m_points.spend(stroke.path.elementCount(), tag);
    }
    addMarkers(outline, context);
}

void ArtworkReader::addMarkers(const Outline &line, const Context &context)
{
    const int last = line.path.elementCount() - 1;
    for (const bool isStart : {true, false}) {
        const Tag *marker = m_links.find(context.value(isStart ? "marker-start" : "marker-end"));
        if (!marker || marker->name != u"marker")
            continue;
        // A path leaves its end towards the nearest point or control point that is elsewhere.
        const auto pointAt = [&](int i) {
            return QPointF(line.path.elementAt(isStart ? i : last - i));
        };
        QLineF heading(pointAt(0), pointAt(0));
        for (int i = 1; i <= last && heading.isNull(); ++i)
            heading.setP2(pointAt(i));
        const QString orient = marker->value("orient");
        if (!orient.startsWith(u"auto"))
            heading.setP2(heading.p1() + QLineF::fromPolar(1, -lengthOf(orient)).p2());
        else if (!isStart || orient == u"auto-start-reverse")
            heading.setLength(-1);
        addMarker(*marker, heading, line.pen.widthF(), context);
    }
}

void ArtworkReader::addMarker(const Tag &marker, const QLineF &heading, qreal lineWidth,
                              const Context &line)
{
    qreal scale = marker.value("markerUnits") == u"userSpaceOnUse" ? 1 : lineWidth;
    if (const QRectF box = viewBoxOf(marker); !box.isEmpty()) {
        const auto sideOf = [&](const QString &name) {
            return lengthOf(marker.attributes.value(name, "3"));
        };
        scale *=
            std::min(sideOf("markerWidth") / box.width(), sideOf("markerHeight") / box.height());
    }
    QTransform placing = QTransform::fromTranslate(heading.x1(), heading.y1());
    placing.rotate(-heading.angle()).scale(scale, scale);
    placing.translate(-lengthOf(marker.value("refX")), -lengthOf(marker.value("refY")));

    Context context = line;
    context.properties = Context().properties;
    context.properties.insert("context-fill", line.value("fill"));
    context.properties.insert("context-stroke", line.value("stroke"));
    context.transforms += markupOf(placing);
    context.isCopy = true;
    const size_t first = m_art.marks.size();
    visitTemplate(marker, context);
    // A marker is restyled with its line.
    for (Mark &mark : std::span(m_art.marks).subspan(first)) {
        if (mark.brush.style() == Qt::NoBrush)
            mark.setPath({});
        if (mark.kind == Mark::Kind::Fill)
            mark.kind = Mark::Kind::Stroke;
    }
}

void ArtworkReader::addText(const Tag &text, const Context &context)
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

void ArtworkReader::addSpan(const Tag &span, const Context &context, QPointF &position,
                            bool &startsLine)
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

void ArtworkReader::addLine(const Tag &span, const Context &context, QPointF position)
{
    const Outline frame = traceFrame(span, context);
    const QString anchor = context.value("text-anchor");
    addMark(Mark::Kind::Text, context, frame.transform, frame.fill).lettering = {
        {},
        fontOf(context.properties),
        context.fontSize,
        position + QPointF(0, context.fontSize * baselineDropOf(context.properties)),
        anchor == u"middle"    ? 0.5
            : anchor == u"end" ? 1
                               : 0};
}

void ArtworkReader::addPicture(const Tag &tag, Context context)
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

} // namespace tactus::svg
