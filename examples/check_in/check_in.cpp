#include "check_in.h"

#include <QRegularExpression>

using namespace tactus;

namespace {

constexpr int kSteps = 5;

QString dayText(QDate date)
{
    return currentLocale().toString(date, "ddd d MMM");
}

/// Adds a line with a caption at its start and a value at its end.
void addFact(Node &card, const Text &caption, const Text &value)
{
    auto &row = card.add<Row>();
    row.add<Label>({.variant = "muted", .grow = 1}, caption);
    row.add<Label>({.variant = "strong"}, value);
}

} // namespace

Visit::Builders CheckIn::screens(Bookings &bookings, Printer &printer)
{
    return {showAttract,
            [&](Node &page, Visit &visit) { visit.make<CheckIn>(page, visit, bookings, printer); }};
}

CheckIn::CheckIn(Node &page, Visit &visit, Bookings &bookings, Printer &printer)
    : m_visit(visit),
      m_bookings(bookings),
      m_printer(printer),
      m_pages(addFrame(page, visit).add<PageStack>({.grow = 1}))
{
    askForBooking();
}

Form &CheckIn::pushStep(int step, const Text &title, const Text &note, const Text &action)
{
    auto &page = m_pages.push<Column>(Space::None);
    auto &body =
        page.add<ScrollView>({.grow = 1}).setContent<Column>({.variant = "page"}, Space::Large);
    const auto position = [step] { return tr("Step %L1 of %L2").arg(step).arg(kSteps); };
    body.add<ProgressBar>({.accessibleName = position}).setValue(qreal(step) / kSteps);
    addHeading(body, title, note);
    auto &form = body.add<Form>();

    auto &buttons = page.add<Row>({.variant = "bar"});
    if (step == 1)
        buttons.add<Button>({.name = "back"}, LAZY(tr("Cancel"))).onClick(&m_visit, &Visit::end);
    else
        buttons.add<Button>({.name = "back"}, LAZY(tr("Back"))).onClick(&m_pages, &PageStack::pop);
    buttons.add<Button>({.name = "next", .variant = "next", .grow = 1}, action)
        .onClick(&form, &Form::submit);
    return form;
}

void CheckIn::askForBooking()
{
    Form &form =
        pushStep(1, LAZY(tr("Find your booking")),
                 LAZY(tr("Scan your confirmation, or enter your name.")), LAZY(tr("Search")));
    auto &scanner = form.add<Column>({.variant = "scanner"}, Space::Large);
    scanner.add<Icon>({.variant = "scanner", .align = Align::Center}, "qr_code_scanner");
    scanner.add<Label>({.variant = "note"}, LAZY(tr("Hold the QR code under the scanner.")));
    QObject::connect(&m_visit, &Visit::scanned, &form, [this, &form](const QString &code) {
        if (!form.isActive())
            return;
        if (const QList<Booking *> found = m_bookings.find(code); !found.isEmpty())
            chooseAmong(found);
        else
            Toast::show(form, LAZY(tr("That code has no open booking.")), Toast::Kind::Error);
    });

    auto &name = form.addRow<TextField>({.caption = LAZY(tr("Family name")), .isRequired = true});
    QObject::connect(&form, &Form::submitted, &form, [this, &form, &name] {
        if (const QList<Booking *> found = m_bookings.find(name.text()); !found.isEmpty())
            chooseAmong(found);
        else
            form.rowOf(name).setError(LAZY(tr("Nobody of that name is due today.")));
    });
}

void CheckIn::chooseAmong(const QList<Booking *> &found)
{
    if (found.size() == 1) {
        askForStay(*found.first());
        return;
    }
    auto &sheet = Sheet::open(m_pages, LAZY(tr("Which booking is yours?")));
    for (Booking *booking : found) {
        const auto summary = [booking] {
            return tr("%1, until %2")
                .arg(booking->givenName.left(1) + ". " + booking->familyName,
                     dayText(today().addDays(booking->nights)));
        };
        sheet.content().add<Button>(summary).onClick(&sheet, [this, &sheet, booking] {
            sheet.close();
            askForStay(*booking);
        });
    }
}

void CheckIn::askForStay(Booking &booking)
{
    m_booking = &booking;
    m_departure = today().addDays(booking.nights);
    m_guests = booking.beds;
    m_name = booking.givenName + ' ' + booking.familyName;

    Form &form = pushStep(2, LAZY(tr("Your stay")), m_name.value(), LAZY(tr("Continue")));
    QObject::connect(&form, &Form::submitted, &form, [this] { askForGuest(); });
    const DateSpec days{.min = today().addDays(1), .max = today().addDays(21)};
    form.addRow<Calendar>(LAZY(tr("When are you leaving?")), days).bindDate(m_departure);
    form.addRow<Stepper>(LAZY(tr("Guests")), 1, booking.beds).bindValue(m_guests);

    auto &summary = form.add<Column>({.variant = "card"}, Space::Small);
    addFact(summary, LAZY(tr("Arrival")), LAZY(dayText(today())));
    addFact(summary, LAZY(tr("Departure")), [this] { return dayText(m_departure); });
    addFact(summary, LAZY(tr("Nights")), [this] { return currentLocale().toString(nights()); });
    addFact(summary, LAZY(tr("To pay when you leave")), [this] { return price(); });
}

void CheckIn::askForGuest()
{
    Form &form = pushStep(3, LAZY(tr("Your details")),
                          LAZY(tr("We register one adult for each room.")), LAZY(tr("Continue")));
    QObject::connect(&form, &Form::submitted, &form, [this] { askForTerms(); });
    form.addRow<TextField>({LAZY(tr("Full name")), LAZY(tr("As in your passport")), true})
        .bindText(m_name);
    const DateSpec adults{
        .max = today().addYears(-18), .opensAt = today().addYears(-40), .asksYearFirst = true};
    form.addRow<DateField>({.caption = LAZY(tr("Date of birth")), .isRequired = true}, adults)
        .bindDate(m_birthDate);

    auto &email = form.addRow<TextField>({LAZY(tr("E-mail")), LAZY(tr("For your invoice")), true},
                                         "", TextField::Purpose::Email);
    email.bindText(m_email);
    form.rowOf(email).addCheck([&email] {
        static const QRegularExpression address(R"(^[^@\s]+@[^@\s]+\.[^@\s]+$)");
        return address.match(email.text()).hasMatch() ? QString()
                                                      : tr("Write it like name@example.com.");
    });
    auto &phone = form.addRow<TextField>({LAZY(tr("Phone")), LAZY(tr("With the country code"))}, "",
                                         TextField::Purpose::Number);
    phone.setMask("+999999900000000");
    phone.bindText(m_phone);
    form.addRow<TextArea>(LAZY(tr("Anything that we should know?"))).bindText(m_wishes);
}

void CheckIn::askForTerms()
{
    Form &form = pushStep(4, LAZY(tr("House rules")),
                          LAZY(tr("Please read these before you sign.")), LAZY(tr("Continue")));
    QObject::connect(&form, &Form::submitted, &form, [this] { askForSignature(); });
    const Markdown rules(LAZY(tr("### Your room\n\n"
                                 "- Please leave by **11:00** on %1.\n"
                                 "- Smoking is *not* allowed indoors.\n"
                                 "- The quiet hours are from 22:00 to 7:00.\n\n"
                                 "### Your bill\n\n"
                                 "You pay **%2** at reception when you leave.\n\n"
                                 "### Your data\n\n"
                                 "The [privacy notice](privacy) says what we keep about you.")));
    const Markdown privacy(LAZY(tr("This is sample text. A real notice says:\n\n"
                                   "1. **what** the hotel keeps about its guests,\n"
                                   "2. **why**, and for how long, and\n"
                                   "3. **whom** to ask for a copy.")));
    form.add<Panel>({.variant = "card"})
        .add<RichLabel>(
            rules.arg([this] { return dayText(m_departure); }).arg([this] { return price(); }))
        .onLink(&form, [&form, privacy] {
            Sheet::open(form, LAZY(tr("Privacy notice"))).content().add<RichLabel>(privacy);
        });
    form.addRow<CheckBox>({.isRequired = true}, LAZY(tr("I accept the house rules")));
}

void CheckIn::askForSignature()
{
    Form &form = pushStep(5, LAZY(tr("Your signature")),
                          LAZY(tr("By signing, you confirm that your details are correct.")),
                          LAZY(tr("Check in")));
    auto &facts = form.add<Column>({.variant = "card"}, Space::Small);
    addFact(facts, LAZY(tr("Name")), m_name.value());
    addFact(facts, LAZY(tr("Departure")), [this] { return dayText(m_departure); });
    addFact(facts, LAZY(tr("To pay when you leave")), [this] { return price(); });
    auto &pad = form.addRow<SignaturePad>({.caption = LAZY(tr("Signature")), .isRequired = true});
    QObject::connect(&form, &Form::submitted, &form, [this, &pad] {
        m_booking->registration = Registration{m_departure, m_guests, m_name,   m_birthDate,
                                               m_email,     m_phone,  m_wishes, pad.toImage()};
        showRoom();
        printSlip();
    });
}

void CheckIn::showRoom()
{
    m_pages.setEscapeGoesBack(false);
    auto &page = m_pages.push<Column>(Space::None);
    auto &body =
        page.add<ScrollView>({.grow = 1}).setContent<Column>({.variant = "page"}, Space::Large);
    body.setJustify(Align::Center);
    body.add<Icon>({.variant = "hero", .align = Align::Center}, "check");
    body.add<RichLabel>({.variant = "greeting"},
                        Markdown(LAZY(tr("Enjoy your stay, **%1**."))).arg(m_name.value()));

    auto &card = body.add<Column>({.variant = "card"});
    card.add<Label>({.name = "room", .variant = "display", .align = Align::Center},
                    [this] { return tr("Room %1").arg(m_booking->room); });
    card.add<QrCode>({.accessibleName = LAZY(tr("The code for your key"))}, roomCode());
    card.add<Label>({.variant = "note"},
                    LAZY(tr("Show this code and your passport at reception to get your key.")));
    body.add<Label>({.name = "slip", .variant = "note"}, [this] {
        if (m_isSlipOut)
            return tr("Please take your slip.");
        return m_hasSlipFailed ? tr("The slip cannot be printed. Take a photo of the code instead.")
                               : tr("Your slip is being printed.");
    });
    page.add<Row>({.variant = "bar"})
        .add<Button>({.name = "next", .variant = "next", .grow = 1}, LAZY(tr("Finish")))
        .onClick(&m_visit, &Visit::end);
}

void CheckIn::printSlip()
{
    const Registration &guest = m_booking->registration.value();
    Receipt slip;
    slip.setDirection(currentLocale().textDirection()).title(tr("Hotel Example")).note(guest.name);
    slip.heading(tr("Room")).number(QString::number(m_booking->room)).rule();
    slip.line(tr("Arrival"), dayText(today())).line(tr("Departure"), dayText(guest.departure));
    slip.strong(tr("To pay when you leave"), price()).picture(guest.signature).qrCode(roomCode());
    const qint64 job = m_printer.print(slip, tr("COPY"));

    const auto checkPrinter = [this] {
        m_hasSlipFailed = m_hasSlipFailed || m_printer.status().needsStaff();
    };
    checkPrinter();
    QObject::connect(&m_printer, &Printer::statusChanged, m_visit.context(), checkPrinter);
    QObject::connect(&m_printer, &Printer::jobEnded, m_visit.context(),
                     [this, job](qint64 id, PrintOutcome outcome) {
                         if (id == job)
                             (outcome == PrintOutcome::Printed ? m_isSlipOut : m_hasSlipFailed) =
                                 true;
                     });
    // A slip that is still waiting must not come out in front of the next guest.
    QObject::connect(m_visit.context(), &QObject::destroyed, &m_printer,
                     [&printer = m_printer, job] { printer.dismiss(job); });
}

QString CheckIn::price() const
{
    return currentLocale().toCurrencyString(nights() * m_booking->eurosPerNight, "€");
}

QString CheckIn::roomCode() const
{
    return QString("KEY:%1:%2").arg(m_booking->code).arg(m_booking->room);
}
