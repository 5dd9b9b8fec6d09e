#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/pages/overlay.h>

namespace tactus {

/// A short notice at the top of the window, which takes no input and goes by itself.
///
/// One shows at a time, and up to `kMaxWaiting` wait. Past that the oldest that waits is dropped,
/// an error last. Saying again what is already showing or waiting adds nothing.
class TACTUS_EXPORT Toast : public Overlay {
    Q_OBJECT

public:
    enum class Kind : quint8 { Info, Success, Error };

    static constexpr int kCanvasOrder = 300;
    static constexpr int kMaxWaiting = 3;

    /// Without a `time`, it stays for 3 to 10 s, by the length of the text.
    static void show(Node &owner, Text text, Kind kind = Kind::Info,
                     std::optional<Duration> time = {});

    QString text() const { return m_text.toString(); }

protected:
    void paint(Painter &painter) const override;
    QSizeF measure(qreal maxWidth) const override;
    Semantics describe() const override;
    void onPresented() override;
    void onDeactivated() override;
    void onContextChanged() override;

private:
    friend class Overlay;

    Toast(Text text, Kind kind, std::optional<Duration> time);

    /// Those on its canvas, itself included, in order of arrival.
    std::vector<Toast *> queue() const;
    /// Which of `toasts`, whose last is this one, is one too many. Null if none is.
    Toast *surplusOf(const std::vector<Toast *> &toasts);
    bool repeats(const Toast &other) const;
    void appear();
    qreal iconWidth() const;

    Text m_text;
    Kind m_kind;
    std::optional<Duration> m_time;
    Tween m_presence;
    Timer m_stay = makeTimer();
};

} // namespace tactus
