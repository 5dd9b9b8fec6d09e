#pragma once

#include <tactus/core/export.h>
#include <tactus/widgets/pages/popup_field.h>

#include <QTime>

namespace tactus {

/// Says which times the user can choose in a TimeField.
struct TACTUS_EXPORT TimeSpec {
    /// If `min` is later than `max`, the times run through midnight, as a night shift does.
    QTime min{0, 0};
    QTime max{23, 59, 59, 999};
    /// The minutes that the wheel offers are multiples of this, which is from 1 to 60.
    int minuteStep = 1;
    /// The time that the wheels start at while the field is empty.
    QTime opensAt{12, 0};

    bool allows(QTime time) const;
};

/// Shows a time of day, and opens wheels on which to choose one. It has 12 or 24 hours, as the
/// window's language does.
class TACTUS_EXPORT TimeField : public PopupField {
    Q_OBJECT
    Q_PROPERTY(QTime time READ time WRITE setTime NOTIFY timeChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY textChanged)

public:
    explicit TimeField(TimeSpec spec = {});

    const TimeSpec &spec() const { return m_spec; }
    /// Closes the wheels. The time stays, even if the new spec forbids it.
    void setSpec(TimeSpec spec);

    /// The time, which is null while the field is empty.
    QTime time() const { return m_time; }
    void setTime(QTime time);
    void bindTime(Source<QTime> source);
    /// Returns a message for the user if the time is outside the limits, or else an empty string.
    QString problem() const;

signals:
    /// Emitted for every change, whether the user or the program made it.
    void timeChanged(QTime time);
    /// Emitted when the user confirms a time, even if it is the same as before.
    void chosen(QTime time);

protected:
    Popup *openPopup() override;
    QStringList widestValues() const override;

private:
    void showTime();

    TimeSpec m_spec;
    QTime m_time;
};

} // namespace tactus
