<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>tactus::AbstractGauge</name>
    <message>
        <source>Gauge</source>
        <translation>Indicatore</translation>
    </message>
</context>
<context>
    <name>tactus::BarChart</name>
    <message>
        <source>No data</source>
        <translation>Nessun dato</translation>
    </message>
    <message>
        <source>Bars: %1. Lowest: %2. Highest: %3</source>
        <translation>Barre: %1. Minimo: %2. Massimo: %3</translation>
    </message>
    <message>
        <source>Bar chart</source>
        <translation>Grafico a barre</translation>
    </message>
</context>
<context>
    <name>tactus::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>Mese precedente</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mese successivo</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mese</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Anno</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Choose the last day.</source>
        <translation>Scegli l’ultimo giorno.</translation>
    </message>
</context>
<context>
    <name>tactus::CalibrationScreen</name>
    <message>
        <source>Touch the centre of each target, and lift.</source>
        <translation>Tocca il centro di ogni bersaglio e solleva il dito.</translation>
    </message>
    <message>
        <source>Calibrate touch</source>
        <translation>Calibra il touchscreen</translation>
    </message>
    <message>
        <source>Those touches did not agree. Please try again.</source>
        <translation>I tocchi non coincidono. Riprova.</translation>
    </message>
    <message>
        <source>Measure the screen</source>
        <translation>Misura lo schermo</translation>
    </message>
    <message>
        <source>Make the bar as long as the short edge of a bank card.</source>
        <translation>Rendi la barra lunga quanto il lato corto di una carta bancaria.</translation>
    </message>
    <message>
        <source>Keep this calibration?</source>
        <translation>Mantenere questa calibrazione?</translation>
    </message>
    <message>
        <source>Unless you save it, the earlier one comes back.</source>
        <translation>Se non la salvi, torna quella precedente.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Più corta</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lunghezza</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Più lunga</translation>
    </message>
</context>
<context>
    <name>tactus::Carousel</name>
    <message>
        <source>Previous</source>
        <translation>Precedente</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Successivo</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 di %L2</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositive</translation>
    </message>
</context>
<context>
    <name>tactus::CleaningScreen</name>
    <message>
        <source>Wipe the screen now</source>
        <translation>Pulisci ora lo schermo</translation>
    </message>
    <message>
        <source>Touch is off until the seconds have run out.</source>
        <translation>Il tocco è disattivato fino alla fine del conto alla rovescia.</translation>
    </message>
</context>
<context>
    <name>tactus::DateField</name>
    <message>
        <source>Choose another date.</source>
        <translation>Scegli un’altra data.</translation>
    </message>
</context>
<context>
    <name>tactus::DateRangeField</name>
    <message>
        <source>Choose other dates.</source>
        <translation>Scegli altre date.</translation>
    </message>
</context>
<context>
    <name>tactus::DayGrid</name>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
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
        <translation>Controlla questo campo.</translation>
    </message>
</context>
<context>
    <name>tactus::FormRow</name>
    <message>
        <source>This is required.</source>
        <translation>Questo campo è obbligatorio.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obbligatorio</translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation>%1, obbligatorio</translation>
    </message>
</context>
<context>
    <name>tactus::HoldButton</name>
    <message>
        <source>Press again to confirm</source>
        <translation>Premi di nuovo per confermare</translation>
    </message>
</context>
<context>
    <name>tactus::KeyPanel</name>
    <message>
        <source>Shift</source>
        <translation>Maiuscole</translation>
    </message>
    <message>
        <source>Caps lock</source>
        <translation>Blocco maiuscole</translation>
    </message>
    <message>
        <source>More symbols</source>
        <translation>Altri simboli</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettere</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Simboli</translation>
    </message>
    <message>
        <source>Next field</source>
        <translation>Campo successivo</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Invio</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Cancella carattere</translation>
    </message>
    <message>
        <source>Next language</source>
        <translation>Lingua successiva</translation>
    </message>
    <message>
        <source>Close keyboard</source>
        <translation>Chiudi la tastiera</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Tastiera su schermo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
</context>
<context>
    <name>tactus::Keypad</name>
    <message>
        <source>Backspace</source>
        <translation>Cancella carattere</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>Tastierino</translation>
    </message>
</context>
<context>
    <name>tactus::Lamp</name>
    <message>
        <source>blinking</source>
        <translation>lampeggiante</translation>
    </message>
    <message>
        <source>on</source>
        <translation>accesa</translation>
    </message>
    <message>
        <source>off</source>
        <translation>spenta</translation>
    </message>
</context>
<context>
    <name>tactus::ListView</name>
    <message>
        <source>Actions</source>
        <translation>Azioni</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posizione</translation>
    </message>
</context>
<context>
    <name>tactus::LockPage</name>
    <message>
        <source>Staff only</source>
        <translation>Solo personale</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Controlla di nuovo</translation>
    </message>
    <message>
        <source>No PIN has been set.</source>
        <translation>Non è stato impostato alcun PIN.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Try again in %1.</source>
        <translation>Troppi tentativi errati. Riprova tra %1.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verifica…</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again.</source>
        <translation>PIN errato. Riprova.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Inserisci il PIN.</translation>
    </message>
</context>
<context>
    <name>tactus::NumberField</name>
    <message>
        <source>Enter a number such as %1.</source>
        <translation>Inserisci un numero come %1.</translation>
    </message>
    <message>
        <source>Enter a whole number.</source>
        <translation>Inserisci un numero intero.</translation>
    </message>
    <message>
        <source>Enter a number in steps of %1.</source>
        <translation>Inserisci un numero a passi di %1.</translation>
    </message>
    <message>
        <source>Enter at least %1.</source>
        <translation>Inserisci almeno %1.</translation>
    </message>
    <message>
        <source>Enter at most %1.</source>
        <translation>Inserisci al massimo %1.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>Inserisci un numero da %1 a %2.</translation>
    </message>
</context>
<context>
    <name>tactus::NumberPad</name>
    <message>
        <source>Decimal point</source>
        <translation>Separatore decimale</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Cancella</translation>
    </message>
</context>
<context>
    <name>tactus::PinPad</name>
    <message>
        <source>Clear</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Invio</translation>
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
        <translation>Parole precedenti</translation>
    </message>
    <message>
        <source>More words</source>
        <translation>Altre parole</translation>
    </message>
</context>
<context>
    <name>tactus::ProgressBar</name>
    <message>
        <source>Progress</source>
        <translation>Avanzamento</translation>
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
        <translation>Codice QR</translation>
    </message>
</context>
<context>
    <name>tactus::ScrollKeys</name>
    <message>
        <source>Scroll</source>
        <translation>Scorri</translation>
    </message>
</context>
<context>
    <name>tactus::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>tactus::SignaturePad</name>
    <message>
        <source>Your full name</source>
        <translation>Nome e cognome</translation>
    </message>
    <message>
        <source>Draw instead</source>
        <translation>Firma a mano</translation>
    </message>
    <message>
        <source>Type instead</source>
        <translation>Usa la tastiera</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Non firmato</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Firmato</translation>
    </message>
    <message>
        <source>Sign here</source>
        <translation>Firma qui</translation>
    </message>
</context>
<context>
    <name>tactus::Spinner</name>
    <message>
        <source>Please wait</source>
        <translation>Attendere</translation>
    </message>
</context>
<context>
    <name>tactus::Status</name>
    <message>
        <source>warning</source>
        <translation>avviso</translation>
    </message>
    <message>
        <source>danger</source>
        <translation>pericolo</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>non aggiornato</translation>
    </message>
    <message>
        <source>above the range</source>
        <translation>sopra l’intervallo</translation>
    </message>
    <message>
        <source>below the range</source>
        <translation>sotto l’intervallo</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>nessuna lettura</translation>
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
        <translation>Diminuisci</translation>
    </message>
    <message>
        <source>Increase</source>
        <translation>Aumenta</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantità</translation>
    </message>
</context>
<context>
    <name>tactus::TableView</name>
    <message>
        <source>Sorted ascending</source>
        <translation>Ordine crescente</translation>
    </message>
    <message>
        <source>Sorted descending</source>
        <translation>Ordine decrescente</translation>
    </message>
</context>
<context>
    <name>tactus::Terminal</name>
    <message>
        <source>The calibration could not be saved, and lasts only until a restart.</source>
        <translation>Non è stato possibile salvare la calibrazione, che vale solo fino al riavvio.</translation>
    </message>
</context>
<context>
    <name>tactus::TextField</name>
    <message>
        <source>Hide password</source>
        <translation>Nascondi password</translation>
    </message>
    <message>
        <source>Show password</source>
        <translation>Mostra password</translation>
    </message>
</context>
<context>
    <name>tactus::TimeField</name>
    <message>
        <source>Morning or afternoon</source>
        <translation>Mattina o pomeriggio</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Ora</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>Minuto</translation>
    </message>
    <message>
        <source>Choose another time.</source>
        <translation>Scegli un altro orario.</translation>
    </message>
</context>
<context>
    <name>tactus::TouchTestScreen</name>
    <message>
        <source>Touch test</source>
        <translation>Test del tocco</translation>
    </message>
    <message>
        <source>Draw over the whole screen. Every cell should fill.</source>
        <translation>Passa il dito su tutto lo schermo. Ogni casella deve riempirsi.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Contacts: %L1 now, %L2 at most</source>
        <translation>Contatti: %L1 ora, %L2 al massimo</translation>
    </message>
</context>
<context>
    <name>tactus::Trend</name>
    <message>
        <source>Live</source>
        <translation>In diretta</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Andamento</translation>
    </message>
    <message>
        <source>Cursor at %1</source>
        <translation>Cursore a %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>da %1 a %2</translation>
    </message>
</context>
<context>
    <name>tactus::TrendSeries</name>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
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
        <translation>Nessuna immagine</translation>
    </message>
</context>
<context>
    <name>tactus::Visit</name>
    <message>
        <source>Are you still there?</source>
        <translation>Ci sei ancora?</translation>
    </message>
    <message>
        <source>When the seconds run out, this screen is cleared for the next person.</source>
        <translation>Allo scadere del tempo, lo schermo sarà azzerato per la prossima persona.</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>I need more time</source>
        <translation>Mi serve più tempo</translation>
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
