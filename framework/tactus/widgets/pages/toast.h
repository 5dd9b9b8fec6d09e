#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/pages/overlay.h>

namespace tactus {

/// A short notice at the top of the window. It takes no input, and disappears by itself.
///
/// One toast shows at a time, and up to `kMaxWaiting` more wait in a queue. If the queue overflows,
/// the oldest waiting toast is dropped, but errors are kept in preference to others. A duplicate of
/// a toast that is showing or waiting is not queued again.
class TACTUS_EXPORT Toast : public Overlay {
    Q_OBJECT

public:
    enum class Kind : quint8 { Info, Success, Error };

    static constexpr int kCanvasOrder = 300;
    static constexpr int kMaxWaiting = 3;

    /// Shows a toast for `time`. By default it stays for 3 to 10 s, depending on the text's length.
    static void show(Node &owner, Text text, Kind kind = Kind::Info,
                     std::optional<Duration> time = {});

    QString text() const { return wordsOf(m_text); }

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

    /// Returns the toasts on this one's canvas, including itself, in order of arrival.
    std::vector<Toast *> queue() const;
    /// Returns the toast to drop because it is a duplicate or the queue is full, or null to keep
    /// them all. This toast must be the last of `toasts`.
    Toast *findToastToDrop(const std::vector<Toast *> &toasts);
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
