#pragma once

#include <tactus/core/export.h>
#include <tactus/scene/frame_task.h>
#include <tactus/svg/svg_element.h>
#include <tactus/widgets/painted.h>

namespace tactus {

namespace svg {
class Illustration;
}

/// Shows an SVG drawing, such as a process picture, whose elements can be restyled and tapped.
///
/// The drawing is centred, as large as fits, and never mirrored. Changing an element draws only its
/// area again. A file cannot make the view read another file or use the network.
class TACTUS_EXPORT SvgView : public Painted<> {
    Q_OBJECT

public:
    /// Shows a file or resource. If it cannot be used, the view logs why and shows a placeholder.
    explicit SvgView(const QString &path = {});
    ~SvgView() override;

    /// Shows another file. Elements keep their styles and bindings, and are looked up in it anew.
    /// On failure the view stays as it was.
    bool load(const QString &path, QString *error = nullptr);
    /// Does the same for the contents of a file.
    bool loadData(const QByteArray &contents, QString *error = nullptr);

    /// Returns the element that has this id. A name from a drawing program's list of objects works
    /// too. An id that the file lacks is logged, and gives an element that shows nothing.
    SvgElement &element(const QString &id);
    bool hasElement(const QString &id) const;

protected:
    void draw(QPainter &painter) const override;
    void paintOverlay(Painter &painter) const override;
    /// Returns the drawing's own size, scaled down to fit `maxWidth`.
    QSizeF measure(qreal maxWidth) const override;
    qreal measureSlack(qreal maxWidth) const override
    {
        return std::floor(measure(maxWidth).height() / 2);
    }
    void arrange() override { scheduleRestyle(); }
    Semantics describe() const override;
    void onContextChanged() override;

private:
    friend class SvgElement;

    bool show(const QByteArray &contents, const QString &name, QString *error);
    void lookUp(SvgElement &element);
    void scheduleRestyle();
    void restyle();
    QTransform artworkToView() const;
    /// Returns how far from a shape a finger still hits it.
    qreal fingerReach() const;
    /// Returns the tappable element that a finger at `local` means, or null.
    const SvgElement *targetAt(QPointF local) const;

    std::unique_ptr<svg::Illustration> m_illustration;
    std::vector<SvgElement *> m_elements;
    FrameTask m_restyle{*this, Phase::AfterLayout};
};

} // namespace tactus
