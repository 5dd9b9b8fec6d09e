<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl" sourcelanguage="en">
<context>
    <name>tactus::AbstractGauge</name>
    <message>
        <source>Gauge</source>
        <translation>Meter</translation>
    </message>
</context>
<context>
    <name>tactus::BarChart</name>
    <message>
        <source>No data</source>
        <translation>Geen gegevens</translation>
    </message>
    <message>
        <source>Bars: %1. Lowest: %2. Highest: %3</source>
        <translation>Staven: %1. Laagste: %2. Hoogste: %3</translation>
    </message>
    <message>
        <source>Bar chart</source>
        <translation>Staafdiagram</translation>
    </message>
</context>
<context>
    <name>tactus::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>Vorige maand</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Volgende maand</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Maand</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jaar</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Choose the last day.</source>
        <translation>Kies de laatste dag.</translation>
    </message>
</context>
<context>
    <name>tactus::CalibrationScreen</name>
    <message>
        <source>Touch the centre of each target, and lift.</source>
        <translation>Raak het midden van elk doel aan en laat los.</translation>
    </message>
    <message>
        <source>Calibrate touch</source>
        <translation>Aanraakscherm kalibreren</translation>
    </message>
    <message>
        <source>Those touches did not agree. Please try again.</source>
        <translation>De aanrakingen kwamen niet overeen. Probeer het opnieuw.</translation>
    </message>
    <message>
        <source>Measure the screen</source>
        <translation>Scherm opmeten</translation>
    </message>
    <message>
        <source>Make the bar as long as the short edge of a bank card.</source>
        <translation>Maak de balk even lang als de korte zijde van een bankpas.</translation>
    </message>
    <message>
        <source>Keep this calibration?</source>
        <translation>Deze kalibratie behouden?</translation>
    </message>
    <message>
        <source>Unless you save it, the earlier one comes back.</source>
        <translation>Als u niet opslaat, komt de vorige terug.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Opslaan</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Korter</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lengte</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Langer</translation>
    </message>
</context>
<context>
    <name>tactus::Carousel</name>
    <message>
        <source>Previous</source>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Volgende</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 van %L2</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Dia’s</translation>
    </message>
</context>
<context>
    <name>tactus::CleaningScreen</name>
    <message>
        <source>Wipe the screen now</source>
        <translation>Veeg het scherm nu schoon</translation>
    </message>
    <message>
        <source>Touch is off until the seconds have run out.</source>
        <translation>Aanraken staat uit tot de tijd om is.</translation>
    </message>
</context>
<context>
    <name>tactus::DateField</name>
    <message>
        <source>Choose another date.</source>
        <translation>Kies een andere datum.</translation>
    </message>
</context>
<context>
    <name>tactus::DateRangeField</name>
    <message>
        <source>Choose other dates.</source>
        <translation>Kies andere datums.</translation>
    </message>
</context>
<context>
    <name>tactus::DayGrid</name>
    <message>
        <source>Today</source>
        <translation>Vandaag</translation>
    </message>
</context>
<context>
    <name>tactus::Dialog</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>tactus::Form</name>
    <message>
        <source>Check this entry.</source>
        <translation>Controleer deze invoer.</translation>
    </message>
</context>
<context>
    <name>tactus::FormRow</name>
    <message>
        <source>This is required.</source>
        <translation>Dit is verplicht.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Verplicht</translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation>%1, verplicht</translation>
    </message>
</context>
<context>
    <name>tactus::HoldButton</name>
    <message>
        <source>Press again to confirm</source>
        <translation>Druk nogmaals om te bevestigen</translation>
    </message>
</context>
<context>
    <name>tactus::KeyPanel</name>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Caps lock</source>
        <translation>Caps Lock</translation>
    </message>
    <message>
        <source>More symbols</source>
        <translation>Meer symbolen</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letters</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbolen</translation>
    </message>
    <message>
        <source>Next field</source>
        <translation>Volgend veld</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spatie</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Next language</source>
        <translation>Volgende taal</translation>
    </message>
    <message>
        <source>Close keyboard</source>
        <translation>Toetsenbord sluiten</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Schermtoetsenbord</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ongedaan maken</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Opnieuw</translation>
    </message>
</context>
<context>
    <name>tactus::Keypad</name>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>Cijferblok</translation>
    </message>
</context>
<context>
    <name>tactus::Lamp</name>
    <message>
        <source>blinking</source>
        <translation>knippert</translation>
    </message>
    <message>
        <source>on</source>
        <translation>aan</translation>
    </message>
    <message>
        <source>off</source>
        <translation>uit</translation>
    </message>
</context>
<context>
    <name>tactus::ListView</name>
    <message>
        <source>Actions</source>
        <translation>Acties</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Positie</translation>
    </message>
</context>
<context>
    <name>tactus::LockPage</name>
    <message>
        <source>Staff only</source>
        <translation>Alleen personeel</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Opnieuw controleren</translation>
    </message>
    <message>
        <source>No PIN has been set.</source>
        <translation>Er is geen pincode ingesteld.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Try again in %1.</source>
        <translation>Te veel foute pogingen. Probeer het over %1 opnieuw.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Controleren…</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again.</source>
        <translation>Onjuiste pincode. Probeer het opnieuw.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Voer de pincode in.</translation>
    </message>
</context>
<context>
    <name>tactus::NumberField</name>
    <message>
        <source>Enter a number such as %1.</source>
        <translation>Voer een getal in, zoals %1.</translation>
    </message>
    <message>
        <source>Enter a whole number.</source>
        <translation>Voer een geheel getal in.</translation>
    </message>
    <message>
        <source>Enter a number in steps of %1.</source>
        <translation>Voer een getal in stappen van %1 in.</translation>
    </message>
    <message>
        <source>Enter at least %1.</source>
        <translation>Voer minstens %1 in.</translation>
    </message>
    <message>
        <source>Enter at most %1.</source>
        <translation>Voer hoogstens %1 in.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>Voer een getal van %1 tot en met %2 in.</translation>
    </message>
</context>
<context>
    <name>tactus::NumberPad</name>
    <message>
        <source>Decimal point</source>
        <translation>Decimaalteken</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wissen</translation>
    </message>
</context>
<context>
    <name>tactus::PinPad</name>
    <message>
        <source>Clear</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>Pincode</translation>
    </message>
</context>
<context>
    <name>tactus::PinyinBar</name>
    <message>
        <source>Previous words</source>
        <translation>Vorige woorden</translation>
    </message>
    <message>
        <source>More words</source>
        <translation>Meer woorden</translation>
    </message>
</context>
<context>
    <name>tactus::ProgressBar</name>
    <message>
        <source>Progress</source>
        <translation>Voortgang</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>tactus::QrCode</name>
    <message>
        <source>QR code</source>
        <translation>QR-code</translation>
    </message>
</context>
<context>
    <name>tactus::ScrollKeys</name>
    <message>
        <source>Scroll</source>
        <translation>Scrollen</translation>
    </message>
</context>
<context>
    <name>tactus::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
</context>
<context>
    <name>tactus::SignaturePad</name>
    <message>
        <source>Your full name</source>
        <translation>Uw volledige naam</translation>
    </message>
    <message>
        <source>Draw instead</source>
        <translation>Liever tekenen</translation>
    </message>
    <message>
        <source>Type instead</source>
        <translation>Liever typen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Handtekening</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Niet ondertekend</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Ondertekend</translation>
    </message>
    <message>
        <source>Sign here</source>
        <translation>Teken hier</translation>
    </message>
</context>
<context>
    <name>tactus::Spinner</name>
    <message>
        <source>Please wait</source>
        <translation>Even geduld</translation>
    </message>
</context>
<context>
    <name>tactus::Status</name>
    <message>
        <source>warning</source>
        <translation>waarschuwing</translation>
    </message>
    <message>
        <source>danger</source>
        <translation>gevaar</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>verouderd</translation>
    </message>
    <message>
        <source>above the range</source>
        <translation>boven het bereik</translation>
    </message>
    <message>
        <source>below the range</source>
        <translation>onder het bereik</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>geen meting</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>tactus::Stepper</name>
    <message>
        <source>Decrease</source>
        <translation>Minder</translation>
    </message>
    <message>
        <source>Increase</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Aantal</translation>
    </message>
</context>
<context>
    <name>tactus::TableView</name>
    <message>
        <source>Sorted ascending</source>
        <translation>Oplopend gesorteerd</translation>
    </message>
    <message>
        <source>Sorted descending</source>
        <translation>Aflopend gesorteerd</translation>
    </message>
</context>
<context>
    <name>tactus::Terminal</name>
    <message>
        <source>The calibration could not be saved, and lasts only until a restart.</source>
        <translation>De kalibratie kon niet worden opgeslagen en geldt alleen tot een herstart.</translation>
    </message>
</context>
<context>
    <name>tactus::TextField</name>
    <message>
        <source>Hide password</source>
        <translation>Wachtwoord verbergen</translation>
    </message>
    <message>
        <source>Show password</source>
        <translation>Wachtwoord tonen</translation>
    </message>
</context>
<context>
    <name>tactus::TimeField</name>
    <message>
        <source>Morning or afternoon</source>
        <translation>Voor of na de middag</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Uur</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>Minuut</translation>
    </message>
    <message>
        <source>Choose another time.</source>
        <translation>Kies een andere tijd.</translation>
    </message>
</context>
<context>
    <name>tactus::TouchTestScreen</name>
    <message>
        <source>Touch test</source>
        <translation>Aanraaktest</translation>
    </message>
    <message>
        <source>Draw over the whole screen. Every cell should fill.</source>
        <translation>Veeg over het hele scherm. Elk vakje moet vollopen.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Contacts: %L1 now, %L2 at most</source>
        <translation>Contacten: nu %L1, hoogstens %L2</translation>
    </message>
</context>
<context>
    <name>tactus::Trend</name>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>Cursor at %1</source>
        <translation>Cursor op %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 tot %2</translation>
    </message>
</context>
<context>
    <name>tactus::TrendSeries</name>
    <message>
        <source>Value</source>
        <translation>Waarde</translation>
    </message>
</context>
<context>
    <name>tactus::VideoView</name>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Geen beeld</translation>
    </message>
</context>
<context>
    <name>tactus::Visit</name>
    <message>
        <source>Are you still there?</source>
        <translation>Bent u er nog?</translation>
    </message>
    <message>
        <source>When the seconds run out, this screen is cleared for the next person.</source>
        <translation>Als de tijd om is, wordt dit scherm gewist voor de volgende persoon.</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Opnieuw</translation>
    </message>
    <message>
        <source>I need more time</source>
        <translation>Ik heb meer tijd nodig</translation>
    </message>
</context>
<context>
    <name>tactus::WheelPanel</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
</TS>
