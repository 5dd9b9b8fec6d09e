<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl" sourcelanguage="en">
<extra-origin>These translations are model-written.</extra-origin>
<context>
    <name>Allergens</name>
    <message>
        <source>Allergens: please ask our staff</source>
        <translation>Allergenen: vraag het ons personeel</translation>
    </message>
    <message>
        <source>No declared allergens</source>
        <translation>Geen vermelde allergenen</translation>
    </message>
    <message>
        <source>Allergens: %1</source>
        <translation>Allergenen: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::AddedTaxNote</name>
    <message>
        <source>Plus tax: %1</source>
        <translation>Plus belasting: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::Alerts</name>
    <message>
        <source>The database has had trouble. See Tools.</source>
        <translation>Er was een probleem met de database. Zie Beheer.</translation>
    </message>
    <message>
        <source>Today&apos;s backup failed. See Tools.</source>
        <translation>De back-up van vandaag is mislukt. Zie Beheer.</translation>
    </message>
    <message>
        <source>The computer&apos;s clock seems wrong. See Tools.</source>
        <translation>De klok van de computer lijkt verkeerd te staan. Zie Beheer.</translation>
    </message>
    <message>
        <source>Tickets that may not have printed: %1. See Tools.</source>
        <translation>Bonnen die mogelijk niet zijn afgedrukt: %1. Zie Beheer.</translation>
    </message>
    <message>
        <source>The shop&apos;s files have errors, so the earlier menu is on sale. See Tools.</source>
        <translation>De winkelbestanden bevatten fouten, dus het vorige menu is in gebruik. Zie Beheer.</translation>
    </message>
</context>
<context>
    <name>kiosk::AttractPage</name>
    <message>
        <source>Order here, and pay at the counter</source>
        <translation>Bestel hier, betaal aan de kassa</translation>
    </message>
    <message>
        <source>Demo: orders are not real</source>
        <translation>Demo: bestellingen zijn niet echt</translation>
    </message>
    <message>
        <source>Touch to start</source>
        <translation>Tik om te beginnen</translation>
    </message>
</context>
<context>
    <name>kiosk::CartList</name>
    <message>
        <source>Change %1</source>
        <translation>%1 wijzigen</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Uitverkocht</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Nog niets gekozen</translation>
    </message>
    <message>
        <source>Pick something tasty.</source>
        <translation>Kies iets lekkers.</translation>
    </message>
    <message>
        <source>Remove from your order?</source>
        <translation>Uit uw bestelling verwijderen?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behouden</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerFrame</name>
    <message>
        <source>Start over</source>
        <translation>Opnieuw</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Taal</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Grote tekst</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contrast</translation>
    </message>
    <message>
        <source>Lower screen</source>
        <translation>Scherm lager</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerSide</name>
    <message>
        <source>A message for staff</source>
        <translation>Bericht voor het personeel</translation>
    </message>
</context>
<context>
    <name>kiosk::DayPage</name>
    <message>
        <source>The day before</source>
        <translation>Vorige dag</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Volgende dag</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningPage</name>
    <message>
        <source>Where will you eat today?</source>
        <translation>Waar eet u vandaag?</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningSwitch</name>
    <message>
        <source>Eat in</source>
        <translation>Hier eten</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Meenemen</translation>
    </message>
</context>
<context>
    <name>kiosk::ItemPage</name>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Uitverkocht</translation>
    </message>
    <message>
        <source>Save · %1</source>
        <translation>Opslaan · %1</translation>
    </message>
    <message>
        <source>Add · %1</source>
        <translation>Toevoegen · %1</translation>
    </message>
    <message>
        <source>There is still something to choose.</source>
        <translation>U moet nog iets kiezen.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>Dat is te veel voor één bestelling.</translation>
    </message>
</context>
<context>
    <name>kiosk::LogPage</name>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · bestelling %2</translation>
    </message>
    <message>
        <source>Nothing was logged that day.</source>
        <translation>Die dag is er niets vastgelegd.</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuBrowser</name>
    <message>
        <source>Search</source>
        <translation>Zoeken</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Zoekopdracht wissen</translation>
    </message>
    <message>
        <source>Nothing found. Try another word, or choose a category.</source>
        <translation>Niets gevonden. Probeer een ander woord of kies een categorie.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultaten</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Overig</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuPage</name>
    <message>
        <source>Review order</source>
        <translation>Naar overzicht</translation>
    </message>
    <message>
        <source>Your order</source>
        <translation>Uw bestelling</translation>
    </message>
    <message>
        <source>Items: %1</source>
        <translation>Artikelen: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::OptionPicker</name>
    <message>
        <source>Choose %1</source>
        <translation>Kies er %1</translation>
    </message>
    <message>
        <source>Choose %1 to %2</source>
        <translation>Kies er %1 tot %2</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Maximaal %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optioneel</translation>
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
        <translation>Die streepjescode staat niet op ons menu.</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Toegevoegd: %1</translation>
    </message>
    <message>
        <source>Start over?</source>
        <translation>Opnieuw beginnen?</translation>
    </message>
    <message>
        <source>Your order will be emptied.</source>
        <translation>Uw bestelling wordt gewist.</translation>
    </message>
    <message>
        <source>Keep ordering</source>
        <translation>Verder bestellen</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Opnieuw</translation>
    </message>
    <message>
        <source>Sorry, something has sold out</source>
        <translation>Helaas, er is iets uitverkocht</translation>
    </message>
    <message>
        <source>Change or remove this to place your order:</source>
        <translation>Wijzig of verwijder dit om te bestellen:</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderNumberPage</name>
    <message>
        <source>Thank you!</source>
        <translation>Bedankt!</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>Uw bestelnummer</translation>
    </message>
    <message>
        <source>Please give this number at the counter, and pay %1 there.</source>
        <translation>Noem dit nummer aan de kassa en betaal daar %1.</translation>
    </message>
    <message>
        <source>Sorry, we cannot print a ticket. Please remember your number.</source>
        <translation>We kunnen helaas geen bon afdrukken. Onthoud uw nummer.</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Meer tijd</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderPage</name>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Bestelling %1</translation>
    </message>
    <message>
        <source>Change the order</source>
        <translation>Bestelling wijzigen</translation>
    </message>
    <message>
        <source>It prints as soon as the printer can.</source>
        <translation>Wordt afgedrukt zodra de printer kan.</translation>
    </message>
    <message>
        <source>Reprint</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>Keukenbon</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Sold out, or no longer on the menu:</source>
        <translation>Uitverkocht of niet meer op het menu:</translation>
    </message>
    <message>
        <source>Charge anyway</source>
        <translation>Toch afrekenen</translation>
    </message>
    <message>
        <source>Charge %1 on the card terminal</source>
        <translation>Reken %1 af op de pinautomaat</translation>
    </message>
    <message>
        <source>Record the payment only once the terminal has approved it.</source>
        <translation>Leg de betaling pas vast als de pinautomaat die heeft goedgekeurd.</translation>
    </message>
    <message>
        <source>Not paid</source>
        <translation>Niet betaald</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Goedgekeurd</translation>
    </message>
    <message>
        <source>Change order %1?</source>
        <translation>Bestelling %1 wijzigen?</translation>
    </message>
    <message>
        <source>It keeps its number, and stays as it is until you charge it.</source>
        <translation>Ze houdt haar nummer en blijft ongewijzigd tot u afrekent.</translation>
    </message>
    <message>
        <source>Its items go into a new sale.</source>
        <translation>De artikelen gaan naar een nieuwe verkoop.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behouden</translation>
    </message>
    <message>
        <source>Void order %1?</source>
        <translation>Bestelling %1 annuleren?</translation>
    </message>
    <message>
        <source>You will have to give %1 back. This cannot be undone.</source>
        <translation>U moet %1 teruggeven. Dit kan niet ongedaan worden gemaakt.</translation>
    </message>
    <message>
        <source>It can then no longer be paid. This cannot be undone.</source>
        <translation>Betalen kan dan niet meer. Dit kan niet ongedaan worden gemaakt.</translation>
    </message>
    <message>
        <source>Void order</source>
        <translation>Bestelling annuleren</translation>
    </message>
</context>
<context>
    <name>kiosk::OrdersPage</name>
    <message>
        <source>To pay</source>
        <translation>Te betalen</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recent</translation>
    </message>
    <message>
        <source>No orders here</source>
        <translation>Geen bestellingen</translation>
    </message>
    <message>
        <source>New ones appear by themselves.</source>
        <translation>Nieuwe verschijnen vanzelf.</translation>
    </message>
    <message>
        <source>Find an order</source>
        <translation>Bestelling zoeken</translation>
    </message>
    <message>
        <source>Enter its number, or scan its ticket.</source>
        <translation>Voer het nummer in of scan de bon.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Zoeken</translation>
    </message>
    <message>
        <source>There is no order %1 today.</source>
        <translation>Er is vandaag geen bestelling %1.</translation>
    </message>
</context>
<context>
    <name>kiosk::OutOfOrderPage</name>
    <message>
        <source>Sorry, this kiosk is out of order</source>
        <translation>Deze kiosk is helaas buiten gebruik</translation>
    </message>
    <message>
        <source>Your order has not been placed.</source>
        <translation>Uw bestelling is niet geplaatst.</translation>
    </message>
    <message>
        <source>Please order at the counter.</source>
        <translation>Bestel alstublieft aan de kassa.</translation>
    </message>
</context>
<context>
    <name>kiosk::OutcomePanel</name>
    <message>
        <source>Nothing was paid.</source>
        <translation>Er is niets betaald.</translation>
    </message>
    <message>
        <source>Give back in cash</source>
        <translation>Contant teruggeven</translation>
    </message>
    <message>
        <source>Refund on the terminal</source>
        <translation>Terugbetalen via de pinautomaat</translation>
    </message>
    <message>
        <source>The payment of %1 was cancelled.</source>
        <translation>De betaling van %1 is geannuleerd.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Wisselgeld</translation>
    </message>
    <message>
        <source>%1 received for %2</source>
        <translation>%1 ontvangen voor %2</translation>
    </message>
    <message>
        <source>Paid on the card terminal</source>
        <translation>Betaald op de pinautomaat</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
</context>
<context>
    <name>kiosk::PaymentPanel</name>
    <message>
        <source>Cash due %1</source>
        <translation>Contant: %1</translation>
    </message>
    <message>
        <source>Take cash</source>
        <translation>Contant innen</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>%1 te weinig</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Wisselgeld: %1</translation>
    </message>
    <message>
        <source>Take %1 in cash?</source>
        <translation>%1 contant aannemen?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
</context>
<context>
    <name>kiosk::Picker</name>
    <message>
        <source>Sold out</source>
        <translation>Uitverkocht</translation>
    </message>
</context>
<context>
    <name>kiosk::ProductGrid</name>
    <message>
        <source>Sold out</source>
        <translation>Uitverkocht</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>vanaf %1</translation>
    </message>
</context>
<context>
    <name>kiosk::QuickAdd</name>
    <message>
        <source>Sold out: %1</source>
        <translation>Uitverkocht: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::ReportPage</name>
    <message>
        <source>There is no report while the orders have a fault.</source>
        <translation>Er is geen rapport zolang de bestellingen een storing hebben.</translation>
    </message>
    <message>
        <source>Orders in %1 are left out.</source>
        <translation>Bestellingen in %1 tellen niet mee.</translation>
    </message>
    <message>
        <source>Orders: %1</source>
        <translation>Bestellingen: %1</translation>
    </message>
    <message>
        <source>Takings</source>
        <translation>Omzet</translation>
    </message>
    <message>
        <source>With %1 of rounding</source>
        <translation>Met %1 afronding</translation>
    </message>
    <message>
        <source>Best: %1 from %2</source>
        <translation>Hoogste: %1 vanaf %2</translation>
    </message>
    <message>
        <source>Sales by hour</source>
        <translation>Verkoop per uur</translation>
    </message>
    <message>
        <source>Tax rates</source>
        <translation>Belastingtarieven</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Netto</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Belasting</translation>
    </message>
    <message>
        <source>No tax was charged.</source>
        <translation>Er is geen belasting berekend.</translation>
    </message>
    <message>
        <source>All orders</source>
        <translation>Alle bestellingen</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Aantal</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Bedrag</translation>
    </message>
    <message>
        <source>Cash rounding</source>
        <translation>Contante afronding</translation>
    </message>
    <message>
        <source>Of those, after payment</source>
        <translation>Waarvan na betaling</translation>
    </message>
</context>
<context>
    <name>kiosk::ReviewPage</name>
    <message>
        <source>Check your order</source>
        <translation>Klopt uw bestelling?</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>Meer kiezen</translation>
    </message>
    <message>
        <source>You pay at the counter.</source>
        <translation>U betaalt aan de kassa.</translation>
    </message>
    <message>
        <source>Place order · %1</source>
        <translation>Bestellen · %1</translation>
    </message>
</context>
<context>
    <name>kiosk::SalePage</name>
    <message>
        <source>Clear the sale</source>
        <translation>Verkoop wissen</translation>
    </message>
    <message>
        <source>Changing order %1</source>
        <translation>Bestelling %1 wijzigen</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>%1 afrekenen</translation>
    </message>
    <message>
        <source>Clear this sale?</source>
        <translation>Deze verkoop wissen?</translation>
    </message>
    <message>
        <source>The order stays as it was.</source>
        <translation>De bestelling blijft zoals ze was.</translation>
    </message>
    <message>
        <source>All its items will go.</source>
        <translation>Alle artikelen worden verwijderd.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behouden</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wissen</translation>
    </message>
</context>
<context>
    <name>kiosk::SizePicker</name>
    <message>
        <source>Size</source>
        <translation>Formaat</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Normaal</translation>
    </message>
</context>
<context>
    <name>kiosk::SoldOutPage</name>
    <message>
        <source>Search</source>
        <translation>Zoeken</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Artikelen</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opties</translation>
    </message>
    <message>
        <source>%1 (all sizes)</source>
        <translation>%1 (alle formaten)</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>Niets gevonden.</translation>
    </message>
    <message>
        <source>Switch on what has sold out. Customers see it at once.</source>
        <translation>Zet aan wat uitverkocht is. Klanten zien het meteen.</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffSide</name>
    <message>
        <source>Back to ordering</source>
        <translation>Terug naar bestellen</translation>
    </message>
    <message>
        <source>To set one, run “tactus-kiosk pin” on this kiosk.</source>
        <translation>Voer “tactus-kiosk pin” uit op deze kiosk om er een in te stellen.</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffTabs</name>
    <message>
        <source>Orders</source>
        <translation>Bestellingen</translation>
    </message>
    <message>
        <source>New sale</source>
        <translation>Verkoop</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Uitverkocht</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Logboek</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Beheer</translation>
    </message>
    <message>
        <source>The drawer did not open. Use its key.</source>
        <translation>De lade ging niet open. Gebruik de sleutel.</translation>
    </message>
    <message>
        <source>First charge or clear the sale that you have begun.</source>
        <translation>Reken eerst de lopende verkoop af of wis die.</translation>
    </message>
    <message>
        <source>The menu has changed</source>
        <translation>Het menu is gewijzigd</translation>
    </message>
    <message>
        <source>These are no longer on it as they were, and have left the sale:</source>
        <translation>Deze staan er niet meer zo op en zijn uit de verkoop gehaald:</translation>
    </message>
    <message>
        <source>Finish this first, then scan again.</source>
        <translation>Rond dit eerst af en scan dan opnieuw.</translation>
    </message>
    <message>
        <source>That code is neither an order nor on the menu.</source>
        <translation>Die code is geen bestelling en staat niet op het menu.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Op slot</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffWords</name>
    <message>
        <source>To pay</source>
        <translation>Te betalen</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Betaald</translation>
    </message>
    <message>
        <source>Voided</source>
        <translation>Geannuleerd</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Verlopen</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Contant</translation>
    </message>
    <message>
        <source>Card terminal</source>
        <translation>Pinautomaat</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Besteld</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Gewijzigd</translation>
    </message>
    <message>
        <source>Started a card payment</source>
        <translation>Pinbetaling gestart</translation>
    </message>
    <message>
        <source>Cancelled a card payment</source>
        <translation>Pinbetaling geannuleerd</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Tijd instellen</translation>
    </message>
    <message>
        <source>A ticket was too old to print</source>
        <translation>Een bon was te oud om af te drukken</translation>
    </message>
    <message>
        <source>Trouble with the database</source>
        <translation>Probleem met de database</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Ontgrendeld</translation>
    </message>
    <message>
        <source>Wrong PIN</source>
        <translation>Onjuiste pincode</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Vergrendeld</translation>
    </message>
    <message>
        <source>Changed the PIN</source>
        <translation>Pincode gewijzigd</translation>
    </message>
    <message>
        <source>Rang up</source>
        <translation>Aangeslagen</translation>
    </message>
    <message>
        <source>Took cash</source>
        <translation>Contant ontvangen</translation>
    </message>
    <message>
        <source>Recorded a card payment</source>
        <translation>Pinbetaling vastgelegd</translation>
    </message>
    <message>
        <source>Reprinted</source>
        <translation>Opnieuw afgedrukt</translation>
    </message>
    <message>
        <source>Opened the drawer</source>
        <translation>Lade geopend</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Uitverkocht</translation>
    </message>
    <message>
        <source>Back on sale</source>
        <translation>Weer te koop</translation>
    </message>
    <message>
        <source>Started a calibration</source>
        <translation>Kalibratie gestart</translation>
    </message>
    <message>
        <source>Started cleaning</source>
        <translation>Schoonmaken gestart</translation>
    </message>
    <message>
        <source>Restored a backup</source>
        <translation>Back-up teruggezet</translation>
    </message>
    <message>
        <source>Add an item first.</source>
        <translation>Voeg eerst een artikel toe.</translation>
    </message>
    <message>
        <source>Something in this sale has sold out. Remove it first.</source>
        <translation>Iets in deze verkoop is uitverkocht. Verwijder dat eerst.</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>Die bestelling bestaat niet.</translation>
    </message>
    <message>
        <source>This order has been paid already.</source>
        <translation>Deze bestelling is al betaald.</translation>
    </message>
    <message>
        <source>This order has been voided.</source>
        <translation>Deze bestelling is geannuleerd.</translation>
    </message>
    <message>
        <source>This order has expired. Ring it up again.</source>
        <translation>Deze bestelling is verlopen. Sla haar opnieuw aan.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>Dat is te veel voor één bestelling.</translation>
    </message>
    <message>
        <source>This order has just been changed elsewhere.</source>
        <translation>Deze bestelling is zojuist elders gewijzigd.</translation>
    </message>
    <message>
        <source>First say how its card payment ended.</source>
        <translation>Geef eerst aan hoe de pinbetaling is afgelopen.</translation>
    </message>
    <message>
        <source>This order is in another currency than the menu.</source>
        <translation>Deze bestelling is in een andere valuta dan het menu.</translation>
    </message>
    <message>
        <source>First set the time, under Tools.</source>
        <translation>Stel eerst de tijd in, onder Beheer.</translation>
    </message>
    <message>
        <source>That is less than the amount due.</source>
        <translation>Dat is minder dan het te betalen bedrag.</translation>
    </message>
    <message>
        <source>A paid order can be voided only on the day it was paid.</source>
        <translation>Een betaalde bestelling kan alleen op de dag van betaling worden geannuleerd.</translation>
    </message>
    <message>
        <source>That could not be saved, so nothing has changed.</source>
        <translation>Opslaan is mislukt, dus er is niets gewijzigd.</translation>
    </message>
    <message>
        <source>The printer is ready.</source>
        <translation>De printer is gereed.</translation>
    </message>
    <message>
        <source>The printer is low on paper.</source>
        <translation>Het printerpapier is bijna op.</translation>
    </message>
    <message>
        <source>The printer is out of paper.</source>
        <translation>Het printerpapier is op.</translation>
    </message>
    <message>
        <source>The printer&apos;s cover is open.</source>
        <translation>De klep van de printer staat open.</translation>
    </message>
    <message>
        <source>The printer has a fault.</source>
        <translation>De printer heeft een storing.</translation>
    </message>
    <message>
        <source>The printer cannot be reached.</source>
        <translation>De printer is niet bereikbaar.</translation>
    </message>
    <message>
        <source>Tickets waiting: %1</source>
        <translation>Wachtende bonnen: %1</translation>
    </message>
    <message>
        <source>Customer&apos;s ticket</source>
        <translation>Klantbon</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Kassabon</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>Keukenbon</translation>
    </message>
    <message>
        <source>Cancellation for the kitchen</source>
        <translation>Annulering voor de keuken</translation>
    </message>
</context>
<context>
    <name>kiosk::TimeDialog</name>
    <message>
        <source>What is the date and time?</source>
        <translation>Wat zijn de datum en tijd?</translation>
    </message>
    <message>
        <source>The computer says %1, which does not fit the last order.</source>
        <translation>De computer zegt %1, wat niet past bij de laatste bestelling.</translation>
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
        <source>The computer is right</source>
        <translation>De computer klopt</translation>
    </message>
    <message>
        <source>Use this time</source>
        <translation>Deze tijd gebruiken</translation>
    </message>
    <message>
        <source>The day before</source>
        <translation>Vorige dag</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Volgende dag</translation>
    </message>
</context>
<context>
    <name>kiosk::ToolsPage</name>
    <message>
        <source>This screen</source>
        <translation>Dit scherm</translation>
    </message>
    <message>
        <source>The customers&apos; screen</source>
        <translation>Het klantenscherm</translation>
    </message>
    <message>
        <source>Orders and clock</source>
        <translation>Bestellingen en klok</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>Begrepen</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Tijd instellen</translation>
    </message>
    <message>
        <source>Printer and drawer</source>
        <translation>Printer en lade</translation>
    </message>
    <message>
        <source>Check the printer</source>
        <translation>Printer controleren</translation>
    </message>
    <message>
        <source>Open the drawer</source>
        <translation>Lade openen</translation>
    </message>
    <message>
        <source>shop.toml names no printer. Tickets become pictures.</source>
        <translation>In shop.toml staat geen printer. Bonnen worden afbeeldingen.</translation>
    </message>
    <message>
        <source>The printer never confirmed these:</source>
        <translation>Deze heeft de printer nooit bevestigd:</translation>
    </message>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · bestelling %2</translation>
    </message>
    <message>
        <source>It came out</source>
        <translation>Is afgedrukt</translation>
    </message>
    <message>
        <source>Print again</source>
        <translation>Opnieuw afdrukken</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Schoonmaken</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibreren</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>Aanraaktest</translation>
    </message>
    <message>
        <source>Shop files</source>
        <translation>Winkelbestanden</translation>
    </message>
    <message>
        <source>They have no errors.</source>
        <translation>Ze bevatten geen fouten.</translation>
    </message>
</context>
<context>
    <name>kiosk::TotalsTable</name>
    <message>
        <source>Subtotal</source>
        <translation>Subtotaal</translation>
    </message>
    <message>
        <source>Includes %1</source>
        <translation>Inclusief %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totaal</translation>
    </message>
</context>
</TS>
