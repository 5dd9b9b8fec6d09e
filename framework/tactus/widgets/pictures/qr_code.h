#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/node.h>

namespace tactus {

/// Shows text as a QR code, as large as fits. The code is dark on light in every theme, has the
/// blank margin that scanners need, and makes each of its squares a whole number of device pixels.
///
/// Assistive technology is not told the text, which is often a token. Set an accessible name that
/// says what the code is for.
class TACTUS_EXPORT QrCode : public Node {
    Q_OBJECT
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged)

public:
    explicit QrCode(const QString &text = {});

    const QString &text() const { return m_text; }
    /// Sets the text, which is encoded as UTF-8. An empty text shows a placeholder. So does one of
    /// more than 2,331 bytes, and that logs a warning.
    void setText(const QString &text);
    void bindText(Source<QString> source) { bindSetter(&QrCode::setText, std::move(source)); }
    /// Whether there is a code to show: the text is neither empty nor too long.
    bool isValid() const { return !m_modules.isNull(); }

signals:
    void textChanged(const QString &text);

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    QSizeF minimumSize() const override;
    Semantics describe() const override;

private:
    qreal deviceScale() const;
    /// The width of the code and its margins, in modules.
    int span() const;

    QString m_text;
    QImage m_modules;
    mutable QImage m_enlarged; ///< The modules at the size and in the colours that were last shown.
    mutable QList<QRgb> m_colors;
};

} // namespace tactus
