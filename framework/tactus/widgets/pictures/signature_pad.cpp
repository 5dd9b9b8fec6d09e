#include <tactus/widgets/pictures/signature_pad.h>

#include <tactus/scene/secret_entry.h>
#include <tactus/widgets/button.h>
#include <tactus/widgets/pictures/signature_sheet.h>
#include <tactus/widgets/text_entry/text_field.h>

#include <QPainterPath>
#include <QProperty>

namespace tactus {
namespace {

/// Sets `painter` up so that `bounds` is centred in `area`, and enlarged at most `limit` times.
void zoomToFit(QPainter &painter, const QRectF &bounds, const QRectF &area, qreal limit)
{
    const qreal scale =
        std::min({area.width() / bounds.width(), area.height() / bounds.height(), limit});
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
}

} // namespace

struct SignaturePad::Private {
    SignatureSheet *sheet = nullptr;
    TextField *name = nullptr;
    QProperty<bool> isEmpty{true};
    QProperty<bool> isTyping{false};
    std::optional<SecretEntry> secret;
};

SignaturePad::SignaturePad() : Column(Space::Small), d(std::make_unique<Private>())
{
    d->sheet = &addPart<SignatureSheet>({.grow = 1}, [this] { reportChange(); });
    d->name = &keepAsPart(d->sheet->add<TextField>({.align = Align::Center, .visible = false},
                                                   LAZY(tr("Your full name"))));
    d->name->setMaxLength(100);
    connect(d->name, &TextField::textChanged, this, &SignaturePad::reportChange);

    auto &buttons = addPart<Row>({}, Space::Small);
    buttons.setJustify(Align::Stretch);
    buttons.setWraps(true);
    keepAsPart(buttons.add<Button>({.variant = "plain"}, [this] {
        return d->isTyping ? tr("Draw instead") : tr("Type instead");
    })).onClick(this, &SignaturePad::toggleTyping);
    keepAsPart(buttons.add<Button>({.variant = "plain"}, LAZY(tr("Clear"))))
        .onClick(this, &SignaturePad::clear);
}

SignaturePad::~SignaturePad() = default;

bool SignaturePad::isEmpty() const
{
    return d->isEmpty;
}

QList<QPolygonF> SignaturePad::strokes() const
{
    return d->isTyping ? QList<QPolygonF>() : d->sheet->strokes();
}

QString SignaturePad::typedName() const
{
    return d->isTyping ? d->name->text().simplified() : QString();
}

QImage SignaturePad::toImage(QSize size) const
{
    QImage image = isEmpty() ? QImage() : QImage(size, QImage::Format_RGB32);
    if (image.isNull())
        return {};
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    // A receipt printer loses lines that are thinner than two dots.
    const qreal pen = std::max(2.0, std::min(size.width(), size.height()) / 50.0);
    const QRectF area = QRectF(image.rect()).adjusted(2 * pen, 2 * pen, -2 * pen, -2 * pen);
    if (d->isTyping) {
        QPainterPath letters;
        letters.setFillRule(Qt::WindingFill); // Joined letters overlap, as in Arabic.
        letters.addText(0, 0, style("signature/name").font(), typedName());
        zoomToFit(painter, letters.boundingRect().adjusted(-1, -1, 1, 1), area, kUnbounded);
        painter.fillPath(letters, Qt::black);
    } else {
        QPolygonF points;
        for (const QPolygonF &stroke : d->sheet->strokes())
            points += stroke;
        zoomToFit(painter, points.boundingRect().adjusted(-1, -1, 1, 1), area, pen);
        painter.setPen(QPen(Qt::black, pen / painter.transform().m11(), Qt::SolidLine, Qt::RoundCap,
                            Qt::RoundJoin));
        SignatureSheet::drawStrokes(painter, d->sheet->strokes());
    }
    return image;
}

void SignaturePad::clear()
{
    if (!checkThread())
        return;
    const CallScope scope;
    const bool hadOnlyStrokes = !d->sheet->strokes().isEmpty() && d->name->text().isEmpty();
    d->sheet->clear();
    // Even an empty field may hold a name in its undo steps, or in what is being composed. The
    // field reports any change of its text.
    d->name->clear();
    if (hadOnlyStrokes)
        reportChange();
}

void SignaturePad::toggleTyping()
{
    const bool isTyping = !d->isTyping;
    d->isTyping = isTyping;
    d->sheet->setTakesInk(!isTyping);
    d->name->setVisible(isTyping);
    if (isTyping)
        d->name->startEditing();
    reportChange();
}

void SignaturePad::reportChange()
{
    const CallScope scope;
    d->isEmpty = strokes().isEmpty() && typedName().isEmpty();
    TACTUS_EMIT(changed());
}

Semantics SignaturePad::describe() const
{
    return {QAccessible::Grouping, tr("Signature"), isEmpty() ? tr("Not signed") : tr("Signed")};
}

void SignaturePad::onActivated()
{
    d->secret.emplace(*scene());
}

void SignaturePad::onDeactivated()
{
    d->secret.reset();
}

} // namespace tactus
