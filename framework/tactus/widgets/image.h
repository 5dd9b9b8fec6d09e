#pragma once

#include <tactus/scene/node.h>

namespace tactus {

/// A picture, with the background and corners of the theme's "image" style.
class Image : public Node {
    Q_OBJECT

public:
    explicit Image(QImage image = {}, Fit fit = Fit::Contain);

    const QImage &image() const { return m_image; }
    /// Pass the same QImage again, rather than an equal one, and it is not scaled again.
    void setImage(const QImage &image);
    void setFit(Fit fit);

protected:
    void paint(Painter &painter) const override;
    /// The picture's own size, scaled down to `maxWidth`.
    QSizeF measure(qreal maxWidth) const override;

private:
    QImage m_image;
    Fit m_fit;
};

} // namespace tactus
