#pragma once

#include <tactus/core/export.h>
#include <tactus/layout/linear_layout.h>

#include <QPolygonF>

namespace tactus {

/// An area to sign in with a finger or the mouse, with a button that clears it. A second button
/// lets someone who cannot draw type their name instead.
///
/// One pointer draws at a time, and never scrolls the page. A stroke that is cancelled, as a palm's
/// is, disappears. While the pad is active, `isEnteringSecret` is true, so recordings and traces
/// cannot be used to copy a signature.
class TACTUS_EXPORT SignaturePad : public Column {
    Q_OBJECT
    Q_PROPERTY(bool empty READ isEmpty NOTIFY changed)
    Q_PROPERTY(QString typedName READ typedName NOTIFY changed)

public:
    SignaturePad();
    ~SignaturePad() override;

    /// Whether there is neither a finished stroke nor a typed name. Bindings follow this.
    bool isEmpty() const;
    /// The points of each finished stroke, in the pad's coordinates. There are none while the user
    /// has chosen to type.
    QList<QPolygonF> strokes() const;
    /// The name that the user typed. It is empty while they have chosen to draw.
    QString typedName() const;
    /// Returns the signature or the typed name in black on white, centred and as large as fits in
    /// `size`. The image is null if the pad is empty.
    QImage toImage(QSize size = {384, 128}) const;

    /// Removes the strokes and the typed name.
    void clear();

signals:
    /// Emitted when a stroke is finished, the name is edited, the pad is cleared, or the user
    /// switches between drawing and typing.
    void changed();

protected:
    Semantics describe() const override;
    void onActivated() override;
    void onDeactivated() override;

private:
    struct Private;

    void toggleTyping();
    void reportChange();

    const std::unique_ptr<Private> d;
};

} // namespace tactus
