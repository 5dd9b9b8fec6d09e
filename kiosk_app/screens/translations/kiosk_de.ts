<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<extra-note>These translations are model-written. No native speaker has checked them.</extra-note>
<context>
    <name>kiosk::AttractPage</name>
    <message>
        <source>Order here, and pay at the counter</source>
        <translation>Hier bestellen, an der Kasse bezahlen</translation>
    </message>
    <message>
        <source>Touch to start</source>
        <translation>Zum Starten berühren</translation>
    </message>
</context>
<context>
    <name>kiosk::CartList</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Ausverkauft</translation>
    </message>
    <message>
        <source>Remove from your order?</source>
        <translation>Aus der Bestellung entfernen?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Noch leer</translation>
    </message>
    <message>
        <source>Pick something tasty.</source>
        <translation>Suchen Sie sich etwas Leckeres aus.</translation>
    </message>
</context>
<context>
    <name>kiosk::CartTotals</name>
    <message>
        <source>Subtotal</source>
        <translation>Zwischensumme</translation>
    </message>
    <message>
        <source>Includes %1</source>
        <translation>Enthält %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerFrame</name>
    <message>
        <source>Start over</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Große Schrift</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Lower screen</source>
        <translation>Absenken</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningPage</name>
    <message>
        <source>Where will you eat today?</source>
        <translation>Wo möchten Sie essen?</translation>
    </message>
    <message>
        <source>Eat in</source>
        <translation>Hier essen</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Mitnehmen</translation>
    </message>
</context>
<context>
    <name>kiosk::ItemPage</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Ausverkauft</translation>
    </message>
    <message>
        <source>Save · %1</source>
        <translation>Ändern · %1</translation>
    </message>
    <message>
        <source>Add · %1</source>
        <translation>Hinzufügen · %1</translation>
    </message>
    <message>
        <source>Allergens: please ask our staff</source>
        <translation>Allergene: Bitte fragen Sie unser Personal</translation>
    </message>
    <message>
        <source>No declared allergens</source>
        <translation>Keine deklarierten Allergene</translation>
    </message>
    <message>
        <source>Allergens: %1</source>
        <translation>Allergene: %1</translation>
    </message>
    <message>
        <source>There is still something to choose.</source>
        <translation>Es fehlt noch eine Auswahl.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>So viel passt nicht in eine Bestellung.</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuBrowser</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Suche leeren</translation>
    </message>
    <message>
        <source>Nothing found. Try another word, or choose a category.</source>
        <translation>Nichts gefunden. Versuchen Sie ein anderes Wort oder wählen Sie eine Kategorie.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Speisekarte</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuPage</name>
    <message>
        <source>Review order</source>
        <translation>Bestellung prüfen</translation>
    </message>
    <message>
        <source>Your order</source>
        <translation>Ihre Bestellung</translation>
    </message>
    <message>
        <source>Items: %1</source>
        <translation>Artikel: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::OptionPicker</name>
    <message>
        <source>Choose %1</source>
        <translation>%1 wählen</translation>
    </message>
    <message>
        <source>Choose %1 to %2</source>
        <translation>%1 bis %2 wählen</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Bis zu %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderFlow</name>
    <message>
        <source>That barcode is not on our menu.</source>
        <translation>Dieser Barcode steht nicht auf unserer Karte.</translation>
    </message>
    <message>
        <source>Sold out: %1</source>
        <translation>Ausverkauft: %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Start over?</source>
        <translation>Neu starten?</translation>
    </message>
    <message>
        <source>Your order will be emptied.</source>
        <translation>Ihre Bestellung wird geleert.</translation>
    </message>
    <message>
        <source>Keep ordering</source>
        <translation>Weiter bestellen</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Sorry, something has sold out</source>
        <translation>Leider ist etwas ausverkauft</translation>
    </message>
    <message>
        <source>Change or remove this to place your order:</source>
        <translation>Bitte ändern oder entfernen Sie dies, um zu bestellen:</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderNumberPage</name>
    <message>
        <source>Thank you!</source>
        <translation>Vielen Dank!</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>Ihre Bestellnummer</translation>
    </message>
    <message>
        <source>Please give this number at the counter, and pay %1 there.</source>
        <translation>Bitte nennen Sie diese Nummer an der Kasse und bezahlen Sie dort %1.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>kiosk::OutOfOrderPage</name>
    <message>
        <source>Sorry, this kiosk is out of order</source>
        <translation>Dieses Terminal ist leider außer Betrieb</translation>
    </message>
    <message>
        <source>Your order has not been placed.</source>
        <translation>Ihre Bestellung wurde nicht aufgegeben.</translation>
    </message>
    <message>
        <source>Please order at the counter.</source>
        <translation>Bitte bestellen Sie an der Kasse.</translation>
    </message>
</context>
<context>
    <name>kiosk::Picker</name>
    <message>
        <source>Sold out</source>
        <translation>Ausverkauft</translation>
    </message>
</context>
<context>
    <name>kiosk::ProductGrid</name>
    <message>
        <source>Sold out</source>
        <translation>Ausverkauft</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
</context>
<context>
    <name>kiosk::ReviewPage</name>
    <message>
        <source>Check your order</source>
        <translation>Stimmt alles?</translation>
    </message>
    <message>
        <source>You pay at the counter.</source>
        <translation>Sie bezahlen an der Kasse.</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>Mehr wählen</translation>
    </message>
    <message>
        <source>Place order · %1</source>
        <translation>Bestellen · %1</translation>
    </message>
</context>
<context>
    <name>kiosk::SizePicker</name>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Normal</translation>
    </message>
</context>
</TS>
