#include <tactus/svg/svg_view.h>

#include <tactus/core/error.h>
#include <tactus/core/files.h>
#include <tactus/core/logging.h>
#include <tactus/svg/artwork_reader.h>
#include <tactus/svg/illustration.h>
#include <tactus/widgets/instruments/status.h>

namespace tactus {
namespace {

constexpr qint64 kLargestSvg = qint64(16) * 1024 * 1024;
/// Antialiasing reaches a little beyond a shape. This is in scene pixels.
constexpr QMarginsF kFringe(2, 2, 2, 2);

} // namespace

SvgView::SvgView(const QString &path)
{
    if (QString error; !path.isEmpty() && !load(path, &error))
        qCWarning(logGeneral, "%s", qUtf8Printable(error));
}

SvgView::~SvgView() = default;

bool SvgView::load(const QString &path, QString *error)
{
    const std::optional<QByteArray> contents = readFile(path, kLargestSvg, error);
    return contents && show(*contents, path, error);
}

bool SvgView::loadData(const QByteArray &contents, QString *error)
{
    return show(contents, QStringLiteral("SVG data"), error);
}

bool SvgView::show(const QByteArray &contents, const QString &name, QString *error)
{
    try {
        if (!checkThread())
            throw detail::Error("it has to be loaded on the view's thread");
        if (contents.size() > kLargestSvg)
            throw detail::Error("it is larger than 16 MiB");
        svg::Tag root = svg::readTags(contents);
        svg::applyStyles(root);
        m_illustration = std::make_unique<svg::Illustration>(svg::ArtworkReader(root).read());
    } catch (const detail::Error &failure) {
        detail::setError(error, failure.messageFor(name));
        return false;
    }
    const CallScope scope;
    for (SvgElement *element : std::vector(m_elements))
        lookUp(*element);
    relayout();
    scheduleRestyle();
    return true;
}

bool SvgView::hasElement(const QString &id) const
{
    return m_illustration && m_illustration->artwork().groupsByName.contains(id);
}

SvgElement &SvgView::element(const QString &id)
{
    if (const auto known = std::ranges::find(m_elements, id, &SvgElement::m_id);
        known != m_elements.end())
        return **known;
    // Two names for one group have to give the same element.
    const int group = hasElement(id) ? m_illustration->artwork().groupsByName[id] : -1;
    if (const auto known = std::ranges::find(m_elements, group, &SvgElement::m_group);
        group >= 0 && known != m_elements.end())
        return **known;
    auto &added = addPart<SvgElement>({.geometry = QRectF()}, *this, id);
    m_elements.push_back(&added);
    if (m_illustration)
        lookUp(added);
    return added;
}

void SvgView::lookUp(SvgElement &element)
{
    const svg::Artwork &artwork = m_illustration->artwork();
    const bool isNew =
        std::exchange(element.m_group, artwork.groupsByName.value(element.m_id, -1)) < 0;
    element.requestRestyle();
    if (element.m_group < 0) {
        qCWarning(logGeneral, "The drawing has no element \"%s\".", qUtf8Printable(element.m_id));
        return;
    }
    const svg::Group &group = artwork.groups[size_t(element.m_group)];
    element.m_title = group.title;
    if (isNew && group.isHidden)
        element.setVisible(false);
}

void SvgView::scheduleRestyle()
{
    if (!m_restyle.isScheduled())
        m_restyle.schedule([this] { restyle(); });
}

void SvgView::onContextChanged()
{
    for (SvgElement *element : m_elements)
        element->m_needsRestyle = true;
    scheduleRestyle();
}

void SvgView::restyle()
{
    if (!m_illustration)
        return;
    if (m_illustration->setFallbackFonts(style("svg").font().families()))
        repaint();
    const QTransform toView = artworkToView();
    for (const SvgElement *element : std::vector(m_elements)) {
        if (!element->m_needsRestyle || element->m_group < 0)
            continue;
        svg::Illustration::Look look{.opacity = element->opacity(),
                                     .isVisible = element->isVisible()};
        if (!element->isStale()) {
            look.fill = element->fill();
            look.stroke = element->stroke();
        }
        if (const QString shown = element->shownStatus(); !shown.isEmpty())
            look.status = QColor::fromRgba(styleSheet().style("svg/element", shown).box.fill);
        if (element->m_text)
            look.text = element->text();
        if (const QRectF changed = m_illustration->setLook(element->m_group, look);
            !changed.isEmpty())
            update(toView.mapRect(changed).marginsAdded(kFringe));
    }
    for (SvgElement *element : std::vector(m_elements)) {
        // What lies beside the page is never drawn. An empty text has no bounds, but still counts.
        const int group = element->m_group;
        const QRectF bounds = group >= 0 ? m_illustration->boundsOf(group) : QRectF();
        const QRectF onPage = bounds & m_illustration->artwork().viewBox;
        element->cover(toView.mapRect(onPage),
                       group >= 0 && m_illustration->isVisible(group)
                           && (bounds.isEmpty() || !onPage.isEmpty()));
        element->m_needsRestyle = false;
    }
}

QTransform SvgView::artworkToView() const
{
    const QRectF box = m_illustration->artwork().viewBox;
    const QRectF room = rect().marginsRemoved(style("svg").padding);
    const qreal scale =
        std::max(0.0, std::min(room.width() / box.width(), room.height() / box.height()));
    const QPointF shift = room.center() - scale * box.center();
    return {scale, 0, 0, scale, shift.x(), shift.y()};
}

qreal SvgView::fingerReach() const
{
    return style("svg/target").minSize.width() / 2;
}

const SvgElement *SvgView::targetAt(QPointF local) const
{
    if (!rect().contains(local))
        return nullptr;
    const QTransform toArtwork = artworkToView().inverted();
    const auto targetFor = [this](int group) -> const SvgElement * {
        const auto found = std::ranges::find(m_elements, group, &SvgElement::m_group);
        return found != m_elements.end() && (*found)->m_button && (*found)->m_isDrawn ? *found
                                                                                      : nullptr;
    };
    // The reach grows in steps, so that the nearest target wins.
    const qreal farthest = fingerReach();
    for (const qreal share : {0.01, 0.1, 0.25, 0.5, 0.75, 1.0}) {
        const int group = m_illustration->groupAt(toArtwork.map(local),
                                                  share * farthest * toArtwork.m11(), targetFor);
        if (group >= 0)
            return targetFor(group);
    }
    return nullptr;
}

void SvgView::draw(QPainter &painter) const
{
    if (!m_illustration || rect().isEmpty())
        return;
    const QTransform toView = artworkToView();
    const QRectF page = toView.mapRect(m_illustration->artwork().viewBox);
    const QRectF area = painter.hasClipping() ? painter.clipBoundingRect() & page : page;
    painter.setClipRect(page, Qt::IntersectClip);
    if (!m_illustration->followsTheme())
        painter.fillRect(page, style("svg/paper").brush());
    painter.setTransform(toView, true);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    m_illustration->draw(painter, toView.inverted().mapRect(area.marginsAdded(kFringe)),
                         QColor::fromRgba(style("svg").text.color));
}

void SvgView::paintOverlay(Painter &painter) const
{
    if (m_illustration)
        return;
    const Style &look = style("image/placeholder");
    painter.box(rect(), look);
    painter.icon(centeredIn(rect(), QSizeF(look.iconSize, look.iconSize).boundedTo(rect().size())),
                 QStringLiteral("broken_image"), look.text.color);
}

QSizeF SvgView::measure(qreal maxWidth) const
{
    if (!m_illustration)
        return style("image/placeholder").minSize;
    constexpr qreal kLargestSide = 8192;
    const Style &look = style("svg");
    const QSizeF own = m_illustration->artwork().size;
    const QSizeF room =
        own.boundedTo({std::min(look.innerWidth(maxWidth), kLargestSide), kLargestSide});
    return look.sizeFor(own.scaled(room, Qt::KeepAspectRatio));
}

Semantics SvgView::describe() const
{
    return {QAccessible::Graphic,
            m_illustration ? m_illustration->artwork().groups.front().title : QString()};
}

} // namespace tactus
