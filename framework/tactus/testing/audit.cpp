#include <tactus/testing/audit.h>

#include <tactus/events/navigation_search.h>
#include <tactus/paint/color.h>
#include <tactus/testing/diagnosis.h>
#include <tactus/testing/drawn_scene.h>
#include <tactus/widgets/image.h>
#include <tactus/widgets/scrolling/scroll_keys.h>
#include <tactus/widgets/text_entry/key.h>

#include <set>

namespace tactus::test {
namespace {

/// The tolerance for rounding and for the anti-aliased edges of glyphs, in scene pixels.
constexpr qreal kSlack = 1.5;

bool hasRole(const Node &node, std::initializer_list<QAccessible::Role> roles)
{
    return std::ranges::count(roles, node.semantics().role) > 0;
}

bool isControl(const Node &node)
{
    if (qobject_cast<const Selectable *>(&node))
        return !qobject_cast<const ScrollKeys *>(&node);
    // A clickable node that fills the screen or encloses other controls is a backdrop, not a
    // control.
    return node.handlerMask() & maskOf(EventType::Click) && node.isHitTarget()
        && !node.sceneRect().contains(node.scene()->root().rect()) && tabStopsIn(node).empty();
}

const Node *controlAround(const Node *node)
{
    while (node && !isControl(*node))
        node = node->parentNode();
    return node;
}

bool isDisabled(const Node &node)
{
    const Node *control = controlAround(&node);
    return !node.groupsAllow(&Group::interactable)
        || (control && control->semantics().state.disabled);
}

QString figure(qreal value)
{
    // Round down, so that a failing 4.49 is not printed as a passing 4.5.
    return QString::number(std::floor(value * 10 + 1e-6) / 10);
}

class Auditor {
public:
    Auditor(Scene &scene, const AuditRules &rules) : m_scene(scene), m_rules(rules), m_drawn(scene)
    {
    }

    std::vector<Defect> run()
    {
        const Node &scope = EventSystem::of(m_scene.root())->frontScope();
        for (const Node *widget : tabStopsIn(scope))
            m_navigable.insert(widget);

        bool isInFront = &scope == &m_scene.root();
        for (Node *node : nodesBelow(m_scene.root())) {
            isInFront |= node == &scope;
            if (!isInFront || !node->isActive())
                continue;
            if (isControl(*node))
                checkControl(*node);
            checkTextIsDrawn(*node);
            for (const Item &item : m_drawn.itemsOf(*node)) {
                if (item.node == node && item.words())
                    checkWords(item);
            }
        }
        return m_defects;
    }

private:
    using Item = DrawnScene::Item;
    using Kind = Defect::Kind;

    void report(Kind kind, Node &node, const QString &problem)
    {
        const Defect defect{kind, &node, describe(node) + ": " + problem};
        if (!m_rules.accepts || !m_rules.accepts(defect))
            m_defects.push_back(defect);
    }

    static QString quote(const Item &item) { return '"' + item.words()->layout.text() + '"'; }

    /// Returns the area that the glyphs cover, without the font's spacing around the lines.
    static QRectF inkOf(const Item &item)
    {
        const Shape::Words &words = *item.words();
        return item.bounds
            & item.fromScene.inverted().mapRect(QRectF(words.origin, words.layout.size()));
    }

    void checkControl(Node &control)
    {
        if (control.semantics().name.trimmed().isEmpty())
            report(Kind::MissingName, control, "it has no accessible name");
        checkTarget(control);
        if (isDisabled(control))
            return;
        if (!isReachable(control))
            report(Kind::Unreachable, control, "keys cannot reach it");
        if (needsMark(control))
            checkMark(control);
    }

    void checkTarget(Node &control)
    {
        const QSizeF pixels = control.sceneTransform().mapRect(control.hitRect()).size();
        const qreal perMm = m_scene.environment().pixelsPerMm;
        const qreal shorter = std::min(pixels.width(), pixels.height());
        if (control.isHitTarget() && shorter + 0.5 < m_rules.targetMillimetres * perMm) {
            report(Kind::SmallTarget, control,
                   QStringLiteral("its target is %1 x %2 mm, and needs %3")
                       .arg(figure(pixels.width() / perMm), figure(pixels.height() / perMm),
                            figure(m_rules.targetMillimetres)));
        }
    }

    /// Whether keys can operate the control. A stepper's buttons are operated through the stepper,
    /// and on-screen keys are exempt because a hardware keyboard replaces them.
    bool isReachable(const Node &control) const
    {
        const Node *whole = controlAround(control.parentNode());
        return m_navigable.contains(&control) || qobject_cast<const Key *>(&control)
            || (whole && hasRole(*whole, {QAccessible::SpinBox}) && isReachable(*whole));
    }

    /// Whether the control relies on a shape, such as an outline or a tick box, to show its
    /// position or state. That shape then needs enough contrast.
    bool needsMark(const Node &control) const
    {
        const std::span<const Item> items = m_drawn.itemsOf(control);
        const auto standsApart = [&](const Item &box) {
            return std::holds_alternative<BoxStyle>(box.shape->content)
                && std::ranges::none_of(items, [&](const Item &text) {
                       return text.words() && text.bounds.intersects(box.bounds);
                   });
        };
        return std::ranges::none_of(items, &Item::words)
            || hasRole(control, {QAccessible::Slider, QAccessible::EditableText})
            || (hasRole(control, {QAccessible::CheckBox, QAccessible::RadioButton})
                && std::ranges::any_of(items, standsApart));
    }

    void checkMark(Node &control)
    {
        const std::span<const Item> items = m_drawn.itemsOf(control);
        std::optional<qreal> best;
        for (const Item &item : items) {
            const auto *box = std::get_if<BoxStyle>(&item.shape->content);
            if (!box && !item.words()
                && !std::holds_alternative<Shape::Shadow>(item.shape->content))
                return; // The control shows a picture, which needs no outline.
            if (!box)
                continue;
            const QPointF edge(item.bounds.center().x(), item.bounds.top() + 0.5);
            const QRgb border = box->borderWidth > 0 ? over(box->border, box->fill) : box->fill;
            for (const QRgb color : {box->fill, border}) {
                const std::optional<qreal> found =
                    m_drawn.contrastAt(edge, color, item, items.front());
                if (!found)
                    // Part of the control is covered or out of view, so it cannot be judged.
                    return;
                best = std::max(best, found);
            }
        }
        if (best && *best < m_rules.controlContrast)
            reportContrast(Kind::ControlContrast, control, "its outline", *best);
    }

    void reportContrast(Kind kind, Node &node, const QString &what, qreal found)
    {
        report(kind, node,
               QStringLiteral("%1 has a contrast of %2:1, and needs %3:1")
                   .arg(what, figure(found), figure(contrastFor(kind))));
    }

    qreal contrastFor(Kind kind) const
    {
        return kind == Kind::TextContrast ? m_rules.textContrast : m_rules.controlContrast;
    }

    /// Reports a node that has no width for its text. The painter records no text for such a node,
    /// so the other checks would miss it.
    void checkTextIsDrawn(Node &node)
    {
        const Semantics meaning = node.semantics();
        const bool isText = meaning.role == QAccessible::StaticText;
        if ((isText || meaning.role == QAccessible::Button) && !meaning.name.trimmed().isEmpty()
            && node.rect().width() < 1)
            report(Kind::ElidedText, node, "it has no room for its text");
    }

    void checkWords(const Item &item)
    {
        const Node *control = controlAround(item.node);
        if (item.words()->layout.text().trimmed().isEmpty())
            return;
        const TextLayout &layout = item.words()->layout;
        if (QString error; !layout.font().canShow(layout.text(), &error))
            report(Kind::MissingFont, *item.node, quote(item) + " cannot be shown: " + error);
        // An icon that has no name and is not part of a control is decoration, so its contrast is
        // not checked.
        const bool means =
            !isIcon(*item.words()) || control || !item.node->semantics().name.isEmpty();
        if (means && !isDisabled(*item.node))
            checkContrast(item);
        // A text field scrolls its text, so clipping there is not a defect.
        if (!hasRole(*item.node, {QAccessible::EditableText}))
            checkFit(item);
        checkOverlap(item);
        m_texts.push_back(&item);
    }

    void checkContrast(const Item &item)
    {
        const QRectF ink = inkOf(item);
        std::optional<qreal> worst;
        for (const qreal across : {0.15, 0.32, 0.5, 0.68, 0.85}) {
            for (const qreal down : {0.35, 0.65}) {
                const QPointF point =
                    ink.topLeft() + QPointF(across * ink.width(), down * ink.height());
                if (const auto found = m_drawn.contrastAt(point, item.words()->color, item, item))
                    worst = std::min(*found, worst.value_or(*found));
            }
        }
        const Kind kind = isIcon(*item.words()) ? Kind::ControlContrast : Kind::TextContrast;
        if (worst && *worst < contrastFor(kind))
            reportContrast(kind, *item.node, quote(item), *worst);
    }

    void checkFit(const Item &item)
    {
        const QRectF ink = inkOf(item);
        if (ink.isValid()
            && !item.clipAtAnyScroll.adjusted(-kSlack, -kSlack, kSlack, kSlack).contains(ink))
            report(Kind::ClippedText, *item.node, quote(item) + " is cut off");

        const TextLayout &layout = item.words()->layout;
        if (!layout.isElided())
            return;
        const qreal ellipsis = TextLayout(QStringLiteral("…"), layout.font()).size().width();
        if (layout.size().width() < ellipsis + kSlack)
            report(Kind::ElidedText, *item.node, quote(item) + " is elided to nothing");
        else if (!m_rules.allowsElision)
            report(Kind::ElidedText, *item.node, quote(item) + " is elided");
    }

    void checkOverlap(const Item &item)
    {
        const QRectF own = inkOf(item) & item.clip;
        for (const Item *earlier : m_texts) {
            if (!earlier->bounds.intersects(own))
                continue;
            const QRectF shared = own & inkOf(*earlier) & earlier->clip;
            if (std::min(shared.width(), shared.height()) > 2 * kSlack
                && !m_drawn.isCoveredAt(shared.center(), *earlier)) {
                report(Kind::OverlappingText, *item.node,
                       quote(item) + " overlaps " + quote(*earlier));
            }
        }
    }

    Scene &m_scene;
    const AuditRules &m_rules;
    DrawnScene m_drawn;
    std::set<const Node *> m_navigable;
    std::vector<const Item *> m_texts;
    std::vector<Defect> m_defects;
};

} // namespace

std::vector<Defect> audit(Stage &stage, const AuditRules &rules)
{
    Image::waitForPictures(stage.scene());
    stage.scene().sync();
    return Auditor(stage.scene(), rules).run();
}

void expectAccessible(Stage &stage, const AuditRules &rules, Caller caller)
{
    stage.settle(1s); // The wait is limited, because a screen with a spinner never settles.
    QString list;
    for (const Defect &defect : audit(stage, rules))
        list += "\n   " + defect.message;
    if (!list.isEmpty())
        failWithPicture(stage.scene(), "The audit found:" + list, caller);
}

} // namespace tactus::test
