// This header is not part of the public API.
#pragma once

#include <tactus/core/error.h>
#include <tactus/svg/artwork.h>
#include <tactus/svg/outline.h>
#include <tactus/svg/paint_markup.h>

#include <functional>

namespace tactus::svg {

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
    qreal fontSize = 16;
    std::optional<QPainterPath> clip{};
    int group = 0;
    int depth = 0;
    bool isCopy = false; ///< The element is drawn through a link, so its id does not name it.
};

QRectF viewBoxOf(const Tag &tag);
/// Returns the transform that fits `content` into `frame`, as the tag's preserveAspectRatio says.
QTransform fitted(const Tag &tag, const QRectF &content, const QRectF &frame);
/// Writes a transform so that it can be appended to `Context::transforms`.
QString markupOf(const QTransform &transform);

/// Walks the tags of a file, resolves inheritance and links, and turns each shape into marks.
class ArtworkReader {
public:
    explicit ArtworkReader(const Tag &root) : m_root(root), m_links(root) { }

    /// Throws a detail::Error for a drawing that has no size, or that is past a limit.
    Artwork read();

private:
    // The walk is in artwork_reader.cpp.
    Context entered(const Tag &tag, Context context);
    /// Adds a group if the tag needs one, and calls `addMarks` within it.
    void grouped(const Tag &tag, Context context,
                 const std::function<void(const Context &)> &addMarks);
    void visit(const Tag &tag, const Context &outer);
    /// Adds the content of a symbol or a marker.
    void visitTemplate(const Tag &tag, const Context &outer);
    void addMarks(const Tag &tag, Context context);
    QRectF frameOf(const Tag &tag) const;
    void addChoice(const Tag &tag, const Context &context);
    void addCopy(const Tag &use, Context context);
    Context clipped(const Tag &tag, Context context);

    // The things that make marks are in artwork_marks.cpp.
    Outline trace(const Tag &tag, const Context &context, const QString &shape,
                  Attributes attributes);
    /// Finds the transform and the brush of something that is not a plain shape.
    Outline traceFrame(const Tag &tag, const Context &context);
    Mark &addMark(Mark::Kind kind, const Context &context, const QTransform &transform,
                  const QBrush &brush);
    void addShape(const Tag &tag, const Context &context);
    /// Adds the arrowheads or other markers at the two ends of a line.
    void addMarkers(const Outline &line, const Context &context);
    void addMarker(const Tag &marker, const QLineF &heading, qreal lineWidth, const Context &line);
    /// Starts a line of text at each span that gives a position. Other spans join the line.
    void addText(const Tag &text, const Context &context);
    void addSpan(const Tag &span, const Context &context, QPointF &position, bool &startsLine);
    void addLine(const Tag &span, const Context &context, QPointF position);
    /// Only a PNG or JPEG picture that is embedded in the file is read.
    void addPicture(const Tag &tag, Context context);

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

} // namespace tactus::svg
