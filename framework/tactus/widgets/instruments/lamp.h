#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/painted.h>

namespace tactus {

/// An indicator light with a caption. Its variant, such as "ok", "warning" or "danger", picks the
/// colour and the icon that it shows while it is lit.
class TACTUS_EXPORT Lamp : public Painted<> {
    Q_OBJECT
    Q_PROPERTY(bool on READ isOn WRITE setOn NOTIFY onChanged)
    Q_PROPERTY(bool blinking READ isBlinking WRITE setBlinking NOTIFY blinkingChanged)
    Q_PROPERTY(bool stale READ isStale WRITE setStale NOTIFY staleChanged)
    Q_PROPERTY(QString caption READ caption WRITE setCaption NOTIFY captionChanged)

public:
    /// A lamp without a caption fills the room that it is given, and needs an accessible name.
    explicit Lamp(Text caption = {});

    bool isOn() const { return m_isOn; }
    void setOn(bool on);

    bool isBlinking() const { return m_isBlinking; }
    /// Makes the lamp flash once a second, whether it is on or off, in step with all the others. It
    /// also gets a ring, which stays when reduced motion keeps the lamp steadily lit.
    void setBlinking(bool blinking);

    /// Whether the state is too old to be trusted. The lamp then looks neither on nor off.
    bool isStale() const { return m_staleSources != 0; }
    void setStale(bool stale) { setStaleSource<0>(stale); }

    // The lamp is also stale while any of these reads a Feed that is. The first binds `on`.
    void bindValue(Source<bool> source);
    void bindBlinking(Source<bool> source);
    void bindVariant(Source<QString> source);

    QString caption() const { return wordsOf(m_caption); }
    void setCaption(const Text &caption);

signals:
    void onChanged(bool on);
    void blinkingChanged(bool blinking);
    void staleChanged(bool stale);
    void captionChanged();

protected:
    void draw(QPainter &painter) const override;
    /// Paints the icon and the caption.
    void paintOverlay(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    Semantics describe() const override;
    void onActivated() override { followBlinkPhase(); }
    void onContextChanged() override { followBlinkPhase(); }
    void onWordsChanged() override { emit captionChanged(); }

private:
    template <int Bit>
    void setStaleSource(bool stale)
    {
        setStaleSources((m_staleSources & ~(1 << Bit)) | (int(stale) << Bit));
    }
    void setStaleSources(int sources);
    /// Returns the square that holds the bulb and its ring, for left to right.
    QRectF socket() const;
    bool isLit() const { return m_isBlinking ? !m_isInDarkPhase : m_isOn || isStale(); }
    QString shownStatus() const;
    void followBlinkPhase();

    Text m_caption;
    Timer m_nextPhase = makeTimer();
    int m_staleSources = 0;
    bool m_isOn = false;
    bool m_isBlinking = false;
    bool m_isInDarkPhase = false;
};

} // namespace tactus
