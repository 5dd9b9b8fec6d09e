<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<extra-origin>These translations are model-written.</extra-origin>
<context>
    <name>Allergens</name>
    <message>
        <source>Allergens: please ask our staff</source>
        <translation>Allergeni: chiedi al nostro personale</translation>
    </message>
    <message>
        <source>No declared allergens</source>
        <translation>Nessun allergene dichiarato</translation>
    </message>
    <message>
        <source>Allergens: %1</source>
        <translation>Allergeni: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::AddedTaxNote</name>
    <message>
        <source>Plus tax: %1</source>
        <translation>Più imposte: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::Alerts</name>
    <message>
        <source>The database has had trouble. See Tools.</source>
        <translation>Il database ha avuto un problema. Vedi Strumenti.</translation>
    </message>
    <message>
        <source>Today&apos;s backup failed. See Tools.</source>
        <translation>Il backup di oggi non è riuscito. Vedi Strumenti.</translation>
    </message>
    <message>
        <source>The computer&apos;s clock seems wrong. See Tools.</source>
        <translation>L’orologio del computer sembra sbagliato. Vedi Strumenti.</translation>
    </message>
    <message>
        <source>Tickets that may not have printed: %1. See Tools.</source>
        <translation>Scontrini forse non stampati: %1. Vedi Strumenti.</translation>
    </message>
    <message>
        <source>The shop&apos;s files have errors, so the earlier menu is on sale. See Tools.</source>
        <translation>I file del negozio contengono errori, quindi è in vendita il menu precedente. Vedi Strumenti.</translation>
    </message>
</context>
<context>
    <name>kiosk::AttractPage</name>
    <message>
        <source>Order here, and pay at the counter</source>
        <translation>Ordina qui e paga alla cassa</translation>
    </message>
    <message>
        <source>Demo: orders are not real</source>
        <translation>Demo: gli ordini non sono reali</translation>
    </message>
    <message>
        <source>Touch to start</source>
        <translation>Tocca per iniziare</translation>
    </message>
</context>
<context>
    <name>kiosk::CartList</name>
    <message>
        <source>Change %1</source>
        <translation>Modifica %1</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Esaurito</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Ancora niente</translation>
    </message>
    <message>
        <source>Pick something tasty.</source>
        <translation>Scegli qualcosa di buono.</translation>
    </message>
    <message>
        <source>Remove from your order?</source>
        <translation>Rimuovere dall’ordine?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Mantieni</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerFrame</name>
    <message>
        <source>Start over</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Testo grande</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contrasto</translation>
    </message>
    <message>
        <source>Lower screen</source>
        <translation>Abbassa</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerSide</name>
    <message>
        <source>A message for staff</source>
        <translation>Messaggio per il personale</translation>
    </message>
</context>
<context>
    <name>kiosk::DayPage</name>
    <message>
        <source>The day before</source>
        <translation>Giorno precedente</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Giorno successivo</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningPage</name>
    <message>
        <source>Where will you eat today?</source>
        <translation>Dove mangi oggi?</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningSwitch</name>
    <message>
        <source>Eat in</source>
        <translation>Mangio qui</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Da asporto</translation>
    </message>
</context>
<context>
    <name>kiosk::ItemPage</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Esaurito</translation>
    </message>
    <message>
        <source>Save · %1</source>
        <translation>Salva · %1</translation>
    </message>
    <message>
        <source>Add · %1</source>
        <translation>Aggiungi · %1</translation>
    </message>
    <message>
        <source>There is still something to choose.</source>
        <translation>C’è ancora qualcosa da scegliere.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>È troppo per un solo ordine.</translation>
    </message>
</context>
<context>
    <name>kiosk::LogPage</name>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · ordine %2</translation>
    </message>
    <message>
        <source>Nothing was logged that day.</source>
        <translation>Quel giorno non è stato registrato nulla.</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuBrowser</name>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Cancella la ricerca</translation>
    </message>
    <message>
        <source>Nothing found. Try another word, or choose a category.</source>
        <translation>Nessun risultato. Prova un’altra parola o scegli una categoria.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Altro</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuPage</name>
    <message>
        <source>Review order</source>
        <translation>Rivedi l’ordine</translation>
    </message>
    <message>
        <source>Your order</source>
        <translation>Il tuo ordine</translation>
    </message>
    <message>
        <source>Items: %1</source>
        <translation>Articoli: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::OptionPicker</name>
    <message>
        <source>Choose %1</source>
        <translation>Scegline %1</translation>
    </message>
    <message>
        <source>Choose %1 to %2</source>
        <translation>Scegline da %1 a %2</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Fino a %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facoltativo</translation>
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
        <translation>Questo codice a barre non è nel nostro menu.</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Aggiunto: %1</translation>
    </message>
    <message>
        <source>Start over?</source>
        <translation>Ricominciare?</translation>
    </message>
    <message>
        <source>Your order will be emptied.</source>
        <translation>Il tuo ordine verrà svuotato.</translation>
    </message>
    <message>
        <source>Keep ordering</source>
        <translation>Continua a ordinare</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Sorry, something has sold out</source>
        <translation>Spiacenti, qualcosa è esaurito</translation>
    </message>
    <message>
        <source>Change or remove this to place your order:</source>
        <translation>Modifica o rimuovi questo per ordinare:</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderNumberPage</name>
    <message>
        <source>Thank you!</source>
        <translation>Grazie!</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>Il tuo numero d’ordine</translation>
    </message>
    <message>
        <source>Please give this number at the counter, and pay %1 there.</source>
        <translation>Comunica questo numero alla cassa e paga lì %1.</translation>
    </message>
    <message>
        <source>Sorry, we cannot print a ticket. Please remember your number.</source>
        <translation>Spiacenti, non possiamo stampare lo scontrino. Ricorda il tuo numero.</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Più tempo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderPage</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Ordine %1</translation>
    </message>
    <message>
        <source>Change the order</source>
        <translation>Modifica l’ordine</translation>
    </message>
    <message>
        <source>It prints as soon as the printer can.</source>
        <translation>Verrà stampato appena possibile.</translation>
    </message>
    <message>
        <source>Reprint</source>
        <translation>Ristampa</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>Comanda</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Storna</translation>
    </message>
    <message>
        <source>Sold out, or no longer on the menu:</source>
        <translation>Esaurito o non più nel menu:</translation>
    </message>
    <message>
        <source>Charge anyway</source>
        <translation>Incassa comunque</translation>
    </message>
    <message>
        <source>Charge %1 on the card terminal</source>
        <translation>Incassa %1 con il POS</translation>
    </message>
    <message>
        <source>Record the payment only once the terminal has approved it.</source>
        <translation>Registra il pagamento solo dopo l’approvazione del POS.</translation>
    </message>
    <message>
        <source>Not paid</source>
        <translation>Non pagato</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Approvato</translation>
    </message>
    <message>
        <source>Change order %1?</source>
        <translation>Modificare l’ordine %1?</translation>
    </message>
    <message>
        <source>It keeps its number, and stays as it is until you charge it.</source>
        <translation>Mantiene il numero e resta com’è fino all’incasso.</translation>
    </message>
    <message>
        <source>Its items go into a new sale.</source>
        <translation>I suoi articoli passano in una nuova vendita.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Mantieni</translation>
    </message>
    <message>
        <source>Void order %1?</source>
        <translation>Stornare l’ordine %1?</translation>
    </message>
    <message>
        <source>You will have to give %1 back. This cannot be undone.</source>
        <translation>Dovrai restituire %1. L’operazione è irreversibile.</translation>
    </message>
    <message>
        <source>It can then no longer be paid. This cannot be undone.</source>
        <translation>Non potrà più essere pagato. L’operazione è irreversibile.</translation>
    </message>
    <message>
        <source>Void order</source>
        <translation>Storna l’ordine</translation>
    </message>
</context>
<context>
    <name>kiosk::OrdersPage</name>
    <message>
        <source>To pay</source>
        <translation>Da pagare</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recenti</translation>
    </message>
    <message>
        <source>No orders here</source>
        <translation>Nessun ordine</translation>
    </message>
    <message>
        <source>New ones appear by themselves.</source>
        <translation>Quelli nuovi compaiono da soli.</translation>
    </message>
    <message>
        <source>Find an order</source>
        <translation>Trova un ordine</translation>
    </message>
    <message>
        <source>Enter its number, or scan its ticket.</source>
        <translation>Inserisci il numero o scansiona lo scontrino.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Trova</translation>
    </message>
    <message>
        <source>There is no order %1 today.</source>
        <translation>Oggi non c’è nessun ordine %1.</translation>
    </message>
</context>
<context>
    <name>kiosk::OutOfOrderPage</name>
    <message>
        <source>Sorry, this kiosk is out of order</source>
        <translation>Spiacenti, questo chiosco è fuori servizio</translation>
    </message>
    <message>
        <source>Your order has not been placed.</source>
        <translation>Il tuo ordine non è stato inviato.</translation>
    </message>
    <message>
        <source>Please order at the counter.</source>
        <translation>Ordina alla cassa.</translation>
    </message>
</context>
<context>
    <name>kiosk::OutcomePanel</name>
    <message>
        <source>Nothing was paid.</source>
        <translation>Non è stato pagato nulla.</translation>
    </message>
    <message>
        <source>Give back in cash</source>
        <translation>Restituisci in contanti</translation>
    </message>
    <message>
        <source>Refund on the terminal</source>
        <translation>Rimborsa con il POS</translation>
    </message>
    <message>
        <source>The payment of %1 was cancelled.</source>
        <translation>Il pagamento di %1 è stato annullato.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Resto</translation>
    </message>
    <message>
        <source>%1 received for %2</source>
        <translation>Ricevuti %1 per %2</translation>
    </message>
    <message>
        <source>Paid on the card terminal</source>
        <translation>Pagato con il POS</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
</context>
<context>
    <name>kiosk::PaymentPanel</name>
    <message>
        <source>Cash due %1</source>
        <translation>In contanti: %1</translation>
    </message>
    <message>
        <source>Take cash</source>
        <translation>Incassa</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>Mancano %1</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Resto: %1</translation>
    </message>
    <message>
        <source>Take %1 in cash?</source>
        <translation>Incassare %1 in contanti?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>kiosk::Picker</name>
    <message>
        <source>Sold out</source>
        <translation>Esaurito</translation>
    </message>
</context>
<context>
    <name>kiosk::ProductGrid</name>
    <message>
        <source>Sold out</source>
        <translation>Esaurito</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>da %1</translation>
    </message>
</context>
<context>
    <name>kiosk::QuickAdd</name>
    <message>
        <source>Sold out: %1</source>
        <translation>Esaurito: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::ReportPage</name>
    <message>
        <source>There is no report while the orders have a fault.</source>
        <translation>Nessun report finché gli ordini presentano un errore.</translation>
    </message>
    <message>
        <source>Orders in %1 are left out.</source>
        <translation>Gli ordini in %1 sono esclusi.</translation>
    </message>
    <message>
        <source>Orders: %1</source>
        <translation>Ordini: %1</translation>
    </message>
    <message>
        <source>Takings</source>
        <translation>Incassi</translation>
    </message>
    <message>
        <source>With %1 of rounding</source>
        <translation>Con %1 di arrotondamento</translation>
    </message>
    <message>
        <source>Best: %1 from %2</source>
        <translation>Massimo: %1 dalle %2</translation>
    </message>
    <message>
        <source>Sales by hour</source>
        <translation>Vendite per ora</translation>
    </message>
    <message>
        <source>Tax rates</source>
        <translation>Aliquote</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Netto</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Imposta</translation>
    </message>
    <message>
        <source>No tax was charged.</source>
        <translation>Non è stata applicata alcuna imposta.</translation>
    </message>
    <message>
        <source>All orders</source>
        <translation>Tutti gli ordini</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Numero</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Importo</translation>
    </message>
    <message>
        <source>Cash rounding</source>
        <translation>Arrotondamento contanti</translation>
    </message>
    <message>
        <source>Of those, after payment</source>
        <translation>Di cui dopo il pagamento</translation>
    </message>
</context>
<context>
    <name>kiosk::ReviewPage</name>
    <message>
        <source>Check your order</source>
        <translation>Controlla l’ordine</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>Aggiungi altro</translation>
    </message>
    <message>
        <source>You pay at the counter.</source>
        <translation>Si paga alla cassa.</translation>
    </message>
    <message>
        <source>Place order · %1</source>
        <translation>Ordina · %1</translation>
    </message>
</context>
<context>
    <name>kiosk::SalePage</name>
    <message>
        <source>Clear the sale</source>
        <translation>Svuota la vendita</translation>
    </message>
    <message>
        <source>Changing order %1</source>
        <translation>Modifica dell’ordine %1</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>Incassa %1</translation>
    </message>
    <message>
        <source>Clear this sale?</source>
        <translation>Svuotare questa vendita?</translation>
    </message>
    <message>
        <source>The order stays as it was.</source>
        <translation>L’ordine resta com’era.</translation>
    </message>
    <message>
        <source>All its items will go.</source>
        <translation>Tutti gli articoli saranno rimossi.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Mantieni</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Cancella</translation>
    </message>
</context>
<context>
    <name>kiosk::SizePicker</name>
    <message>
        <source>Size</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Normale</translation>
    </message>
</context>
<context>
    <name>kiosk::SoldOutPage</name>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Articoli</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>%1 (all sizes)</source>
        <translation>%1 (tutti i formati)</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>Nessun risultato.</translation>
    </message>
    <message>
        <source>Switch on what has sold out. Customers see it at once.</source>
        <translation>Attiva ciò che è esaurito. I clienti lo vedono subito.</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffSide</name>
    <message>
        <source>Back to ordering</source>
        <translation>Torna a ordinare</translation>
    </message>
    <message>
        <source>To set one, run “tactus-kiosk pin” on this kiosk.</source>
        <translation>Per impostarlo, esegui «tactus-kiosk pin» su questo chiosco.</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffTabs</name>
    <message>
        <source>Orders</source>
        <translation>Ordini</translation>
    </message>
    <message>
        <source>New sale</source>
        <translation>Vendita</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Esaurito</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Report</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Strumenti</translation>
    </message>
    <message>
        <source>The drawer did not open. Use its key.</source>
        <translation>Il cassetto non si è aperto. Usa la chiave.</translation>
    </message>
    <message>
        <source>First charge or clear the sale that you have begun.</source>
        <translation>Prima incassa o svuota la vendita in corso.</translation>
    </message>
    <message>
        <source>The menu has changed</source>
        <translation>Il menu è cambiato</translation>
    </message>
    <message>
        <source>These are no longer on it as they were, and have left the sale:</source>
        <translation>Questi articoli non sono più come prima e sono stati tolti dalla vendita:</translation>
    </message>
    <message>
        <source>Finish this first, then scan again.</source>
        <translation>Prima finisci qui, poi scansiona di nuovo.</translation>
    </message>
    <message>
        <source>That code is neither an order nor on the menu.</source>
        <translation>Questo codice non è né un ordine né un articolo del menu.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Blocca</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffWords</name>
    <message>
        <source>To pay</source>
        <translation>Da pagare</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pagato</translation>
    </message>
    <message>
        <source>Voided</source>
        <translation>Stornato</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Scaduto</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Contanti</translation>
    </message>
    <message>
        <source>Card terminal</source>
        <translation>POS</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Ordinato</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificato</translation>
    </message>
    <message>
        <source>Started a card payment</source>
        <translation>Pagamento con carta avviato</translation>
    </message>
    <message>
        <source>Cancelled a card payment</source>
        <translation>Pagamento con carta annullato</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Imposta l’ora</translation>
    </message>
    <message>
        <source>A ticket was too old to print</source>
        <translation>Uno scontrino era troppo vecchio per la stampa</translation>
    </message>
    <message>
        <source>Trouble with the database</source>
        <translation>Problema con il database</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Sbloccato</translation>
    </message>
    <message>
        <source>Wrong PIN</source>
        <translation>PIN errato</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloccato</translation>
    </message>
    <message>
        <source>Changed the PIN</source>
        <translation>PIN modificato</translation>
    </message>
    <message>
        <source>Rang up</source>
        <translation>Vendita battuta</translation>
    </message>
    <message>
        <source>Took cash</source>
        <translation>Contanti incassati</translation>
    </message>
    <message>
        <source>Recorded a card payment</source>
        <translation>Pagamento con carta registrato</translation>
    </message>
    <message>
        <source>Reprinted</source>
        <translation>Ristampato</translation>
    </message>
    <message>
        <source>Opened the drawer</source>
        <translation>Cassetto aperto</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Esaurito</translation>
    </message>
    <message>
        <source>Back on sale</source>
        <translation>Di nuovo in vendita</translation>
    </message>
    <message>
        <source>Started a calibration</source>
        <translation>Calibrazione avviata</translation>
    </message>
    <message>
        <source>Started cleaning</source>
        <translation>Pulizia avviata</translation>
    </message>
    <message>
        <source>Restored a backup</source>
        <translation>Backup ripristinato</translation>
    </message>
    <message>
        <source>Add an item first.</source>
        <translation>Prima aggiungi un articolo.</translation>
    </message>
    <message>
        <source>Something in this sale has sold out. Remove it first.</source>
        <translation>Un articolo di questa vendita è esaurito. Prima rimuovilo.</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>Questo ordine non esiste.</translation>
    </message>
    <message>
        <source>This order has been paid already.</source>
        <translation>Questo ordine è già stato pagato.</translation>
    </message>
    <message>
        <source>This order has been voided.</source>
        <translation>Questo ordine è stato stornato.</translation>
    </message>
    <message>
        <source>This order has expired. Ring it up again.</source>
        <translation>Questo ordine è scaduto. Battilo di nuovo.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>È troppo per un solo ordine.</translation>
    </message>
    <message>
        <source>This order has just been changed elsewhere.</source>
        <translation>Questo ordine è appena stato modificato altrove.</translation>
    </message>
    <message>
        <source>First say how its card payment ended.</source>
        <translation>Prima indica l’esito del pagamento con carta.</translation>
    </message>
    <message>
        <source>This order is in another currency than the menu.</source>
        <translation>Questo ordine è in una valuta diversa dal menu.</translation>
    </message>
    <message>
        <source>First set the time, under Tools.</source>
        <translation>Prima imposta l’ora in Strumenti.</translation>
    </message>
    <message>
        <source>That is less than the amount due.</source>
        <translation>È meno dell’importo dovuto.</translation>
    </message>
    <message>
        <source>A paid order can be voided only on the day it was paid.</source>
        <translation>Un ordine pagato si può stornare solo il giorno del pagamento.</translation>
    </message>
    <message>
        <source>That could not be saved, so nothing has changed.</source>
        <translation>Salvataggio non riuscito: non è cambiato nulla.</translation>
    </message>
    <message>
        <source>The printer is ready.</source>
        <translation>La stampante è pronta.</translation>
    </message>
    <message>
        <source>The printer is low on paper.</source>
        <translation>La carta della stampante sta finendo.</translation>
    </message>
    <message>
        <source>The printer is out of paper.</source>
        <translation>La stampante ha finito la carta.</translation>
    </message>
    <message>
        <source>The printer&apos;s cover is open.</source>
        <translation>Il coperchio della stampante è aperto.</translation>
    </message>
    <message>
        <source>The printer has a fault.</source>
        <translation>La stampante ha un guasto.</translation>
    </message>
    <message>
        <source>The printer cannot be reached.</source>
        <translation>La stampante non è raggiungibile.</translation>
    </message>
    <message>
        <source>Tickets waiting: %1</source>
        <translation>Scontrini in attesa: %1</translation>
    </message>
    <message>
        <source>Customer&apos;s ticket</source>
        <translation>Scontrino del cliente</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Ricevuta</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>Comanda</translation>
    </message>
    <message>
        <source>Cancellation for the kitchen</source>
        <translation>Annullamento per la cucina</translation>
    </message>
</context>
<context>
    <name>kiosk::TimeDialog</name>
    <message>
        <source>What is the date and time?</source>
        <translation>Quali sono la data e l’ora?</translation>
    </message>
    <message>
        <source>The computer says %1, which does not fit the last order.</source>
        <translation>Il computer indica %1, che non concorda con l’ultimo ordine.</translation>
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
        <source>The computer is right</source>
        <translation>Il computer ha ragione</translation>
    </message>
    <message>
        <source>Use this time</source>
        <translation>Usa quest’ora</translation>
    </message>
    <message>
        <source>The day before</source>
        <translation>Giorno precedente</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Giorno successivo</translation>
    </message>
</context>
<context>
    <name>kiosk::ToolsPage</name>
    <message>
        <source>This screen</source>
        <translation>Questo schermo</translation>
    </message>
    <message>
        <source>The customers&apos; screen</source>
        <translation>Lo schermo dei clienti</translation>
    </message>
    <message>
        <source>Orders and clock</source>
        <translation>Ordini e orologio</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>Ho capito</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Imposta l’ora</translation>
    </message>
    <message>
        <source>Printer and drawer</source>
        <translation>Stampante e cassetto</translation>
    </message>
    <message>
        <source>Check the printer</source>
        <translation>Controlla la stampante</translation>
    </message>
    <message>
        <source>Open the drawer</source>
        <translation>Apri il cassetto</translation>
    </message>
    <message>
        <source>shop.toml names no printer. Tickets become pictures.</source>
        <translation>shop.toml non indica una stampante. Gli scontrini diventano immagini.</translation>
    </message>
    <message>
        <source>The printer never confirmed these:</source>
        <translation>La stampante non ha mai confermato questi:</translation>
    </message>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · ordine %2</translation>
    </message>
    <message>
        <source>It came out</source>
        <translation>È uscito</translation>
    </message>
    <message>
        <source>Print again</source>
        <translation>Stampa di nuovo</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Pulisci</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Calibra</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>Test del tocco</translation>
    </message>
    <message>
        <source>Shop files</source>
        <translation>File del negozio</translation>
    </message>
    <message>
        <source>They have no errors.</source>
        <translation>Non contengono errori.</translation>
    </message>
</context>
<context>
    <name>kiosk::TotalsTable</name>
    <message>
        <source>Subtotal</source>
        <translation>Subtotale</translation>
    </message>
    <message>
        <source>Includes %1</source>
        <translation>Include %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totale</translation>
    </message>
</context>
</TS>
