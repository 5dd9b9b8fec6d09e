<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>tactus::AbstractGauge</name>
    <message>
        <source>Gauge</source>
        <translation>Anzeige</translation>
    </message>
</context>
<context>
    <name>tactus::BarChart</name>
    <message>
        <source>Bar chart</source>
        <translation>Säulendiagramm</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>Bars: %1. Lowest: %2. Highest: %3</source>
        <translation>Säulen: %1. Niedrigste: %2. Höchste: %3</translation>
    </message>
</context>
<context>
    <name>tactus::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>Vorheriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Choose the last day.</source>
        <translation>Wählen Sie den letzten Tag.</translation>
    </message>
</context>
<context>
    <name>tactus::CalibrationScreen</name>
    <message>
        <source>Touch the centre of each target, and lift.</source>
        <translation>Berühren Sie die Mitte jedes Ziels und lassen Sie los.</translation>
    </message>
    <message>
        <source>Calibrate touch</source>
        <translation>Touchscreen kalibrieren</translation>
    </message>
    <message>
        <source>Those touches did not agree. Please try again.</source>
        <translation>Die Berührungen passten nicht zusammen. Bitte versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Measure the screen</source>
        <translation>Bildschirm ausmessen</translation>
    </message>
    <message>
        <source>Make the bar as long as the short edge of a bank card.</source>
        <translation>Machen Sie den Balken so lang wie die kurze Kante einer Bankkarte.</translation>
    </message>
    <message>
        <source>Keep this calibration?</source>
        <translation>Diese Kalibrierung behalten?</translation>
    </message>
    <message>
        <source>Unless you save it, the earlier one comes back.</source>
        <translation>Wenn Sie sie nicht speichern, gilt wieder die vorherige.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Kürzer</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Länger</translation>
    </message>
</context>
<context>
    <name>tactus::Carousel</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Bildfolge</translation>
    </message>
</context>
<context>
    <name>tactus::CleaningScreen</name>
    <message>
        <source>Wipe the screen now</source>
        <translation>Wischen Sie jetzt den Bildschirm ab</translation>
    </message>
    <message>
        <source>Touch is off until the seconds have run out.</source>
        <translation>Berührungen sind aus, bis die Zeit abgelaufen ist.</translation>
    </message>
</context>
<context>
    <name>tactus::DateField</name>
    <message>
        <source>Choose another date.</source>
        <translation>Wählen Sie ein anderes Datum.</translation>
    </message>
</context>
<context>
    <name>tactus::DateRangeField</name>
    <message>
        <source>Choose other dates.</source>
        <translation>Wählen Sie einen anderen Zeitraum.</translation>
    </message>
</context>
<context>
    <name>tactus::DayGrid</name>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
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
        <translation>Prüfen Sie diese Eingabe.</translation>
    </message>
</context>
<context>
    <name>tactus::FormRow</name>
    <message>
        <source>This is required.</source>
        <translation>Diese Angabe ist erforderlich.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Pflichtfeld</translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation>%1, Pflichtfeld</translation>
    </message>
</context>
<context>
    <name>tactus::HoldButton</name>
    <message>
        <source>Press again to confirm</source>
        <translation>Zum Bestätigen erneut drücken</translation>
    </message>
</context>
<context>
    <name>tactus::KeyPanel</name>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Sonderzeichen</translation>
    </message>
    <message>
        <source>More symbols</source>
        <translation>Weitere Sonderzeichen</translation>
    </message>
    <message>
        <source>Caps lock</source>
        <translation>Feststelltaste</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalten</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Next field</source>
        <translation>Nächstes Feld</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Next language</source>
        <translation>Nächste Sprache</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Close keyboard</source>
        <translation>Tastatur schließen</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Bildschirmtastatur</translation>
    </message>
</context>
<context>
    <name>tactus::Keypad</name>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>Ziffernblock</translation>
    </message>
</context>
<context>
    <name>tactus::Lamp</name>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>blinking</source>
        <translation>blinkt</translation>
    </message>
</context>
<context>
    <name>tactus::ListView</name>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
</context>
<context>
    <name>tactus::LockPage</name>
    <message>
        <source>Staff only</source>
        <translation>Nur für Personal</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>No PIN has been set.</source>
        <translation>Es ist keine PIN festgelegt.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Try again in %1.</source>
        <translation>Zu viele Fehlversuche. Nächster Versuch in %1.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again.</source>
        <translation>Falsche PIN. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Geben Sie die PIN ein.</translation>
    </message>
</context>
<context>
    <name>tactus::NumberField</name>
    <message>
        <source>Enter a number such as %1.</source>
        <translation>Geben Sie eine Zahl wie %1 ein.</translation>
    </message>
    <message>
        <source>Enter a whole number.</source>
        <translation>Geben Sie eine ganze Zahl ein.</translation>
    </message>
    <message>
        <source>Enter a number in steps of %1.</source>
        <translation>Geben Sie eine Zahl in Schritten von %1 ein.</translation>
    </message>
    <message>
        <source>Enter at least %1.</source>
        <translation>Geben Sie mindestens %1 ein.</translation>
    </message>
    <message>
        <source>Enter at most %1.</source>
        <translation>Geben Sie höchstens %1 ein.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>Geben Sie eine Zahl von %1 bis %2 ein.</translation>
    </message>
</context>
<context>
    <name>tactus::NumberPad</name>
    <message>
        <source>Decimal point</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>tactus::PinPad</name>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
</context>
<context>
    <name>tactus::PinyinBar</name>
    <message>
        <source>Previous words</source>
        <translation>Vorherige Wörter</translation>
    </message>
    <message>
        <source>More words</source>
        <translation>Weitere Wörter</translation>
    </message>
</context>
<context>
    <name>tactus::ProgressBar</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>tactus::QrCode</name>
    <message>
        <source>QR code</source>
        <translation>QR-Code</translation>
    </message>
</context>
<context>
    <name>tactus::ScrollKeys</name>
    <message>
        <source>Scroll</source>
        <translation>Blättern</translation>
    </message>
</context>
<context>
    <name>tactus::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>tactus::SignaturePad</name>
    <message>
        <source>Your full name</source>
        <translation>Ihr vollständiger Name</translation>
    </message>
    <message>
        <source>Draw instead</source>
        <translation>Lieber zeichnen</translation>
    </message>
    <message>
        <source>Type instead</source>
        <translation>Lieber tippen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Nicht unterschrieben</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Unterschrieben</translation>
    </message>
    <message>
        <source>Sign here</source>
        <translation>Hier unterschreiben</translation>
    </message>
</context>
<context>
    <name>tactus::Spinner</name>
    <message>
        <source>Please wait</source>
        <translation>Bitte warten</translation>
    </message>
</context>
<context>
    <name>tactus::Status</name>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>danger</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>above the range</source>
        <translation>über dem Messbereich</translation>
    </message>
    <message>
        <source>below the range</source>
        <translation>unter dem Messbereich</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>kein Messwert</translation>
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
        <translation>Weniger</translation>
    </message>
    <message>
        <source>Increase</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Menge</translation>
    </message>
</context>
<context>
    <name>tactus::TableView</name>
    <message>
        <source>Sorted ascending</source>
        <translation>Aufsteigend sortiert</translation>
    </message>
    <message>
        <source>Sorted descending</source>
        <translation>Absteigend sortiert</translation>
    </message>
</context>
<context>
    <name>tactus::Terminal</name>
    <message>
        <source>The calibration could not be saved, and lasts only until a restart.</source>
        <translation>Die Kalibrierung konnte nicht gespeichert werden und gilt nur bis zum Neustart.</translation>
    </message>
</context>
<context>
    <name>tactus::TextField</name>
    <message>
        <source>Hide password</source>
        <translation>Passwort verbergen</translation>
    </message>
    <message>
        <source>Show password</source>
        <translation>Passwort anzeigen</translation>
    </message>
</context>
<context>
    <name>tactus::TimeField</name>
    <message>
        <source>Morning or afternoon</source>
        <translation>Vormittag oder Nachmittag</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>Minute</translation>
    </message>
    <message>
        <source>Choose another time.</source>
        <translation>Wählen Sie eine andere Uhrzeit.</translation>
    </message>
</context>
<context>
    <name>tactus::TouchTestScreen</name>
    <message>
        <source>Touch test</source>
        <translation>Berührungstest</translation>
    </message>
    <message>
        <source>Draw over the whole screen. Every cell should fill.</source>
        <translation>Streichen Sie über den ganzen Bildschirm. Jedes Feld sollte sich füllen.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Contacts: %L1 now, %L2 at most</source>
        <translation>Berührungen: jetzt %L1, höchstens %L2</translation>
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
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Cursor at %1</source>
        <translation>Cursor bei %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>tactus::TrendSeries</name>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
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
        <translation>Kein Bild</translation>
    </message>
</context>
<context>
    <name>tactus::Visit</name>
    <message>
        <source>Are you still there?</source>
        <translation>Sind Sie noch da?</translation>
    </message>
    <message>
        <source>When the seconds run out, this screen is cleared for the next person.</source>
        <translation>Wenn die Zeit abläuft, wird der Bildschirm für die nächste Person geleert.</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>I need more time</source>
        <translation>Ich brauche mehr Zeit</translation>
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
