#include <tactus/svg/tag.h>

#include <tactus/core/error.h>

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace tactus::svg {
namespace {

constexpr size_t kDeepestTag = 100;
constexpr int kMostTags = 100'000;
constexpr qsizetype kMostEntityText = 16'000'000;

/// Illustrator declares entities for its namespaces and styles, so plain ones are allowed.
void limitEntities(QXmlStreamReader &xml, const QByteArray &bytes)
{
    // The parser would expand these before it reports the DTD. Dropping zeros covers UTF-16.
    static const QRegularExpression expandsEarly(QStringLiteral(R"(<!ATTLIST|<!ENTITY\s*%)"));
    if (QString::fromLatin1(bytes).remove(QChar(0)).contains(expandsEarly))
        throw detail::Error("the DOCTYPE may declare nothing but plain entities");
    const qsizetype share = kMostEntityText / (bytes.count('&') + 1);
    xml.setEntityExpansionLimit(int(std::min<qsizetype>(share, xml.entityExpansionLimit())));
}

void checkEntities(QXmlStreamReader &xml)
{
    for (const QXmlStreamEntityDeclaration &entity : xml.entityDeclarations()) {
        if (!entity.systemId().isEmpty() || entity.value().contains(u'&')) {
            xml.raiseError(QStringLiteral("the entity \"%1\" refers to a file or to another entity")
                               .arg(entity.name()));
        }
    }
}

Tag openedTag(const QXmlStreamReader &xml)
{
    Tag tag{.name = xml.name().toString(), .line = int(xml.lineNumber())};
    for (const QXmlStreamAttribute &attribute : xml.attributes()) {
        if (attribute.prefix().isEmpty() || attribute.name() == u"href"
            || attribute.name() == u"label")
            tag.attributes.insert(attribute.name().toString(), attribute.value().toString());
    }
    return tag;
}

} // namespace

QString Tag::allText() const
{
    QString all = text;
    for (const Tag &child : children)
        all += child.allText();
    return all;
}

Tag readTags(const QByteArray &bytes)
{
    if (bytes.startsWith("\x1f\x8b"))
        throw detail::Error("the file is compressed; save it as plain SVG");
    QXmlStreamReader xml(bytes);
    limitEntities(xml, bytes);

    std::vector<Tag> open(1);
    int count = 0;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isDTD()) {
            checkEntities(xml);
        } else if (xml.isStartElement()) {
            if (open.size() > kDeepestTag)
                xml.raiseError(
                    QStringLiteral("elements are nested more than %1 deep").arg(kDeepestTag));
            else if (++count > kMostTags)
                xml.raiseError(QStringLiteral("there are more than %1 elements").arg(kMostTags));
            else if (open.size() == 1 && xml.name() != u"svg")
                xml.raiseError(QStringLiteral("this is not an SVG file"));
            open.push_back(openedTag(xml));
        } else if (xml.isEndElement()) {
            Tag closed = std::move(open.back());
            open.pop_back();
            if (open.size() == 1 || xml.namespaceUri().isEmpty()
                || xml.namespaceUri() == u"http://www.w3.org/2000/svg")
                open.back().children.push_back(std::move(closed));
        } else if (xml.isCharacters() && open.size() > 1) {
            std::vector<Tag> &siblings = open.back().children;
            if (siblings.empty() || !siblings.back().name.isEmpty())
                siblings.emplace_back();
            siblings.back().text += xml.text();
        }
    }
    if (xml.hasError())
        throw detail::Error(xml.errorString(), int(xml.lineNumber()));
    return std::move(open.front().children.front());
}

qreal lengthOf(const QString &length, qreal whole)
{
    static const QRegularExpression form(
        QStringLiteral(R"(^\s*([-+]?[\d.]+(?:[eE][-+]?\d+)?)([a-z%]*))"));
    const QRegularExpressionMatch match = form.match(length);
    const std::initializer_list<std::pair<QStringView, qreal>> units{
        {u"mm", 96 / 25.4}, {u"cm", 96 / 2.54}, {u"in", 96},        {u"pt", 96.0 / 72},
        {u"pc", 16},        {u"em", whole},     {u"%", whole / 100}};
    qreal value = match.capturedView(1).toDouble();
    for (const auto &[unit, size] : units) {
        if (match.capturedView(2) == unit)
            value *= size;
    }
    return std::isfinite(value) ? value : 0;
}

} // namespace tactus::svg
