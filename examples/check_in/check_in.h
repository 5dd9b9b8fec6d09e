#pragma once

#include "bookings.h"

#include <tactus/kiosk/visit.h>
#include <tactus/printing/printer.h>
#include <tactus/tactus.h>

#include <QCoreApplication>
#include <QProperty>

/// One guest's way from finding a booking to the printed slip. It lasts for one visit, so nothing
/// that the guest has entered reaches the next one.
class CheckIn {
    Q_DECLARE_TR_FUNCTIONS(CheckIn)

public:
    /// The screens are laid out at this size, and scaled by one and a half to 1080x1920.
    static constexpr QSize kSize{720, 1280};

    /// Returns what a Visit needs. `bookings` and `printer` have to outlive that.
    static tactus::Visit::Builders screens(Bookings &bookings, tactus::Printer &printer);

    CheckIn(tactus::Node &page, tactus::Visit &visit, Bookings &bookings, tactus::Printer &printer);

private:
    static void showAttract(tactus::Node &page, tactus::Visit &visit);
    /// Fills `page` with the hotel's header, and returns the column that goes on below it.
    static tactus::Column &addFrame(tactus::Node &page, tactus::Visit &visit);
    static void addHeading(tactus::Node &parent, const tactus::Text &title,
                           const tactus::Text &note);

    /// Shows the next page, whose form is submitted by the button that says `action`.
    tactus::Form &pushStep(int step, const tactus::Text &title, const tactus::Text &note,
                           const tactus::Text &action);
    void askForBooking();
    void chooseAmong(const QList<Booking *> &found);
    void askForStay(Booking &booking);
    void askForGuest();
    void askForTerms();
    void askForSignature();
    void showRoom();
    void printSlip();

    int nights() const { return int(tactus::today().daysTo(m_departure)); }
    QString price() const;
    QString roomCode() const;

    tactus::Visit &m_visit;
    Bookings &m_bookings;
    tactus::Printer &m_printer;
    tactus::PageStack &m_pages;

    Booking *m_booking = nullptr;
    QProperty<QDate> m_departure;
    QProperty<int> m_guests;
    QProperty<QString> m_name;
    QProperty<QDate> m_birthDate;
    QProperty<QString> m_email;
    QProperty<QString> m_phone;
    QProperty<QString> m_wishes;
    QProperty<bool> m_isSlipOut;
    QProperty<bool> m_hasSlipFailed;
};
