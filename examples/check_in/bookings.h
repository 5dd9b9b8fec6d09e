#pragma once

#include <tactus/core/folding.h>

#include <QDate>
#include <QImage>

/// What a guest tells the hotel at check-in.
struct Registration {
    QDate departure;
    int guests;
    QString name;
    QDate birthDate;
    QString email;
    QString phone;
    QString wishes;
    QImage signature;
};

struct Booking {
    QString code; ///< The QR code of the guest's confirmation holds this.
    QString givenName;
    QString familyName;
    int room;
    int beds;
    int nights;
    int eurosPerNight;
    std::optional<Registration> registration{};
};

/// Today's arrivals. This sample data stands where a real kiosk would ask the hotel's own system.
struct Bookings {
    std::vector<Booking> all{{"BOOKING-1001", "Ada", "Sample", 214, 2, 3, 120},
                             {"BOOKING-1002", "Ben", "Example", 305, 1, 1, 85},
                             {"BOOKING-1003", "Cleo", "Example", 412, 4, 5, 190}};

    /// Returns the open bookings that have this code or family name, whatever its case or accents.
    /// A part of a name finds nothing, so nobody can browse the list of guests.
    QList<Booking *> find(const QString &codeOrName)
    {
        QList<Booking *> found;
        const QString key = tactus::matchKey(codeOrName);
        for (Booking &booking : all) {
            if (!booking.registration
                && (key == tactus::matchKey(booking.code)
                    || key == tactus::matchKey(booking.familyName)))
                found += &booking;
        }
        return found;
    }
};
