<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<extra-origin>These translations are model-written.</extra-origin>
<context>
    <name>Allergens</name>
    <message>
        <source>Allergens: please ask our staff</source>
        <translation>Alergeny: zapytaj obsługę</translation>
    </message>
    <message>
        <source>No declared allergens</source>
        <translation>Brak deklarowanych alergenów</translation>
    </message>
    <message>
        <source>Allergens: %1</source>
        <translation>Alergeny: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::AddedTaxNote</name>
    <message>
        <source>Plus tax: %1</source>
        <translation>Plus podatek: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::Alerts</name>
    <message>
        <source>The database has had trouble. See Tools.</source>
        <translation>Wystąpił problem z bazą danych. Zobacz Narzędzia.</translation>
    </message>
    <message>
        <source>Today&apos;s backup failed. See Tools.</source>
        <translation>Dzisiejsza kopia zapasowa nie powiodła się. Zobacz Narzędzia.</translation>
    </message>
    <message>
        <source>The computer&apos;s clock seems wrong. See Tools.</source>
        <translation>Zegar komputera wydaje się błędny. Zobacz Narzędzia.</translation>
    </message>
    <message>
        <source>Tickets that may not have printed: %1. See Tools.</source>
        <translation>Bony, które mogły się nie wydrukować: %1. Zobacz Narzędzia.</translation>
    </message>
    <message>
        <source>The shop&apos;s files have errors, so the earlier menu is on sale. See Tools.</source>
        <translation>Pliki lokalu zawierają błędy, więc obowiązuje poprzednie menu. Zobacz Narzędzia.</translation>
    </message>
</context>
<context>
    <name>kiosk::AttractPage</name>
    <message>
        <source>Order here, and pay at the counter</source>
        <translation>Zamów tutaj, zapłać przy kasie</translation>
    </message>
    <message>
        <source>Demo: orders are not real</source>
        <translation>Demo: zamówienia nie są prawdziwe</translation>
    </message>
    <message>
        <source>Touch to start</source>
        <translation>Dotknij, aby zacząć</translation>
    </message>
</context>
<context>
    <name>kiosk::CartList</name>
    <message>
        <source>Change %1</source>
        <translation>Zmień: %1</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Wyprzedane</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Jeszcze nic tu nie ma</translation>
    </message>
    <message>
        <source>Pick something tasty.</source>
        <translation>Wybierz coś pysznego.</translation>
    </message>
    <message>
        <source>Remove from your order?</source>
        <translation>Usunąć z zamówienia?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Zostaw</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerFrame</name>
    <message>
        <source>Start over</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Duży tekst</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Lower screen</source>
        <translation>Obniż ekran</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerSide</name>
    <message>
        <source>A message for staff</source>
        <translation>Wiadomość dla personelu</translation>
    </message>
</context>
<context>
    <name>kiosk::DayPage</name>
    <message>
        <source>The day before</source>
        <translation>Poprzedni dzień</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Następny dzień</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningPage</name>
    <message>
        <source>Where will you eat today?</source>
        <translation>Gdzie dziś zjesz?</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningSwitch</name>
    <message>
        <source>Eat in</source>
        <translation>Na miejscu</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Na wynos</translation>
    </message>
</context>
<context>
    <name>kiosk::ItemPage</name>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Wyprzedane</translation>
    </message>
    <message>
        <source>Save · %1</source>
        <translation>Zapisz · %1</translation>
    </message>
    <message>
        <source>Add · %1</source>
        <translation>Dodaj · %1</translation>
    </message>
    <message>
        <source>There is still something to choose.</source>
        <translation>Trzeba jeszcze coś wybrać.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>To za dużo na jedno zamówienie.</translation>
    </message>
</context>
<context>
    <name>kiosk::LogPage</name>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · zamówienie %2</translation>
    </message>
    <message>
        <source>Nothing was logged that day.</source>
        <translation>Tego dnia nic nie zapisano.</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuBrowser</name>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Wyczyść wyszukiwanie</translation>
    </message>
    <message>
        <source>Nothing found. Try another word, or choose a category.</source>
        <translation>Nic nie znaleziono. Wpisz inne słowo lub wybierz kategorię.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Inne</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuPage</name>
    <message>
        <source>Review order</source>
        <translation>Podsumowanie</translation>
    </message>
    <message>
        <source>Your order</source>
        <translation>Twoje zamówienie</translation>
    </message>
    <message>
        <source>Items: %1</source>
        <translation>Pozycje: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::OptionPicker</name>
    <message>
        <source>Choose %1</source>
        <translation>Wybierz %1</translation>
    </message>
    <message>
        <source>Choose %1 to %2</source>
        <translation>Wybierz od %1 do %2</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Maks. %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcjonalnie</translation>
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
        <translation>Tego kodu kreskowego nie ma w naszym menu.</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Dodano: %1</translation>
    </message>
    <message>
        <source>Start over?</source>
        <translation>Zacząć od nowa?</translation>
    </message>
    <message>
        <source>Your order will be emptied.</source>
        <translation>Twoje zamówienie zostanie wyczyszczone.</translation>
    </message>
    <message>
        <source>Keep ordering</source>
        <translation>Zamawiaj dalej</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Sorry, something has sold out</source>
        <translation>Niestety, coś się wyprzedało</translation>
    </message>
    <message>
        <source>Change or remove this to place your order:</source>
        <translation>Zmień lub usuń to, aby złożyć zamówienie:</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderNumberPage</name>
    <message>
        <source>Thank you!</source>
        <translation>Dziękujemy!</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>Numer zamówienia</translation>
    </message>
    <message>
        <source>Please give this number at the counter, and pay %1 there.</source>
        <translation>Podaj ten numer przy kasie i zapłać tam %1.</translation>
    </message>
    <message>
        <source>Sorry, we cannot print a ticket. Please remember your number.</source>
        <translation>Niestety nie możemy wydrukować bonu. Zapamiętaj swój numer.</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Więcej czasu</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderPage</name>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Zamówienie %1</translation>
    </message>
    <message>
        <source>Change the order</source>
        <translation>Zmień zamówienie</translation>
    </message>
    <message>
        <source>It prints as soon as the printer can.</source>
        <translation>Wydrukuje się, gdy drukarka będzie gotowa.</translation>
    </message>
    <message>
        <source>Reprint</source>
        <translation>Drukuj kopię</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>Bon kuchenny</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Unieważnij</translation>
    </message>
    <message>
        <source>Sold out, or no longer on the menu:</source>
        <translation>Wyprzedane lub wycofane z menu:</translation>
    </message>
    <message>
        <source>Charge anyway</source>
        <translation>Pobierz mimo to</translation>
    </message>
    <message>
        <source>Charge %1 on the card terminal</source>
        <translation>Pobierz %1 na terminalu</translation>
    </message>
    <message>
        <source>Record the payment only once the terminal has approved it.</source>
        <translation>Zapisz płatność dopiero po zatwierdzeniu przez terminal.</translation>
    </message>
    <message>
        <source>Not paid</source>
        <translation>Nie zapłacono</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Zatwierdzono</translation>
    </message>
    <message>
        <source>Change order %1?</source>
        <translation>Zmienić zamówienie %1?</translation>
    </message>
    <message>
        <source>It keeps its number, and stays as it is until you charge it.</source>
        <translation>Zachowa numer i nie zmieni się do czasu pobrania zapłaty.</translation>
    </message>
    <message>
        <source>Its items go into a new sale.</source>
        <translation>Jego pozycje trafią do nowej sprzedaży.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Zostaw</translation>
    </message>
    <message>
        <source>Void order %1?</source>
        <translation>Unieważnić zamówienie %1?</translation>
    </message>
    <message>
        <source>You will have to give %1 back. This cannot be undone.</source>
        <translation>Trzeba będzie zwrócić %1. Nie można tego cofnąć.</translation>
    </message>
    <message>
        <source>It can then no longer be paid. This cannot be undone.</source>
        <translation>Nie będzie już można go opłacić. Nie można tego cofnąć.</translation>
    </message>
    <message>
        <source>Void order</source>
        <translation>Unieważnij</translation>
    </message>
</context>
<context>
    <name>kiosk::OrdersPage</name>
    <message>
        <source>To pay</source>
        <translation>Do zapłaty</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Ostatnie</translation>
    </message>
    <message>
        <source>No orders here</source>
        <translation>Brak zamówień</translation>
    </message>
    <message>
        <source>New ones appear by themselves.</source>
        <translation>Nowe pojawią się same.</translation>
    </message>
    <message>
        <source>Find an order</source>
        <translation>Znajdź zamówienie</translation>
    </message>
    <message>
        <source>Enter its number, or scan its ticket.</source>
        <translation>Wpisz numer lub zeskanuj bon.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Znajdź</translation>
    </message>
    <message>
        <source>There is no order %1 today.</source>
        <translation>Dziś nie ma zamówienia %1.</translation>
    </message>
</context>
<context>
    <name>kiosk::OutOfOrderPage</name>
    <message>
        <source>Sorry, this kiosk is out of order</source>
        <translation>Przepraszamy, ten kiosk jest nieczynny</translation>
    </message>
    <message>
        <source>Your order has not been placed.</source>
        <translation>Zamówienie nie zostało złożone.</translation>
    </message>
    <message>
        <source>Please order at the counter.</source>
        <translation>Prosimy zamówić przy kasie.</translation>
    </message>
</context>
<context>
    <name>kiosk::OutcomePanel</name>
    <message>
        <source>Nothing was paid.</source>
        <translation>Nic nie zapłacono.</translation>
    </message>
    <message>
        <source>Give back in cash</source>
        <translation>Zwróć gotówką</translation>
    </message>
    <message>
        <source>Refund on the terminal</source>
        <translation>Zwróć na terminalu</translation>
    </message>
    <message>
        <source>The payment of %1 was cancelled.</source>
        <translation>Płatność %1 została anulowana.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Reszta</translation>
    </message>
    <message>
        <source>%1 received for %2</source>
        <translation>Otrzymano %1 za %2</translation>
    </message>
    <message>
        <source>Paid on the card terminal</source>
        <translation>Zapłacono na terminalu</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
</context>
<context>
    <name>kiosk::PaymentPanel</name>
    <message>
        <source>Cash due %1</source>
        <translation>Gotówką: %1</translation>
    </message>
    <message>
        <source>Take cash</source>
        <translation>Przyjmij</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>Brakuje %1</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Reszta: %1</translation>
    </message>
    <message>
        <source>Take %1 in cash?</source>
        <translation>Przyjąć %1 gotówką?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>kiosk::Picker</name>
    <message>
        <source>Sold out</source>
        <translation>Wyprzedane</translation>
    </message>
</context>
<context>
    <name>kiosk::ProductGrid</name>
    <message>
        <source>Sold out</source>
        <translation>Wyprzedane</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>od %1</translation>
    </message>
</context>
<context>
    <name>kiosk::QuickAdd</name>
    <message>
        <source>Sold out: %1</source>
        <translation>Wyprzedane: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::ReportPage</name>
    <message>
        <source>There is no report while the orders have a fault.</source>
        <translation>Raport jest niedostępny, dopóki trwa awaria zamówień.</translation>
    </message>
    <message>
        <source>Orders in %1 are left out.</source>
        <translation>Pominięto zamówienia w %1.</translation>
    </message>
    <message>
        <source>Orders: %1</source>
        <translation>Zamówienia: %1</translation>
    </message>
    <message>
        <source>Takings</source>
        <translation>Utarg</translation>
    </message>
    <message>
        <source>With %1 of rounding</source>
        <translation>W tym zaokrąglenie %1</translation>
    </message>
    <message>
        <source>Best: %1 from %2</source>
        <translation>Najwięcej: %1 od %2</translation>
    </message>
    <message>
        <source>Sales by hour</source>
        <translation>Sprzedaż według godzin</translation>
    </message>
    <message>
        <source>Tax rates</source>
        <translation>Stawki podatku</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Netto</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Podatek</translation>
    </message>
    <message>
        <source>No tax was charged.</source>
        <translation>Nie naliczono podatku.</translation>
    </message>
    <message>
        <source>All orders</source>
        <translation>Wszystkie zamówienia</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Liczba</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Kwota</translation>
    </message>
    <message>
        <source>Cash rounding</source>
        <translation>Zaokrąglenie gotówki</translation>
    </message>
    <message>
        <source>Of those, after payment</source>
        <translation>W tym po zapłacie</translation>
    </message>
</context>
<context>
    <name>kiosk::ReviewPage</name>
    <message>
        <source>Check your order</source>
        <translation>Sprawdź zamówienie</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>Dodaj więcej</translation>
    </message>
    <message>
        <source>You pay at the counter.</source>
        <translation>Płatność przy kasie.</translation>
    </message>
    <message>
        <source>Place order · %1</source>
        <translation>Zamów · %1</translation>
    </message>
</context>
<context>
    <name>kiosk::SalePage</name>
    <message>
        <source>Clear the sale</source>
        <translation>Wyczyść sprzedaż</translation>
    </message>
    <message>
        <source>Changing order %1</source>
        <translation>Zmiana zamówienia %1</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>Pobierz %1</translation>
    </message>
    <message>
        <source>Clear this sale?</source>
        <translation>Wyczyścić tę sprzedaż?</translation>
    </message>
    <message>
        <source>The order stays as it was.</source>
        <translation>Zamówienie pozostanie bez zmian.</translation>
    </message>
    <message>
        <source>All its items will go.</source>
        <translation>Wszystkie pozycje zostaną usunięte.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Zostaw</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
</context>
<context>
    <name>kiosk::SizePicker</name>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Standardowy</translation>
    </message>
</context>
<context>
    <name>kiosk::SoldOutPage</name>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Pozycje</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opcje</translation>
    </message>
    <message>
        <source>%1 (all sizes)</source>
        <translation>%1 (wszystkie rozmiary)</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>Nic nie znaleziono.</translation>
    </message>
    <message>
        <source>Switch on what has sold out. Customers see it at once.</source>
        <translation>Włącz to, co się wyprzedało. Klienci zobaczą to od razu.</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffSide</name>
    <message>
        <source>Back to ordering</source>
        <translation>Wróć do zamawiania</translation>
    </message>
    <message>
        <source>To set one, run “tactus-kiosk pin” on this kiosk.</source>
        <translation>Aby go ustawić, uruchom „tactus-kiosk pin” na tym kiosku.</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffTabs</name>
    <message>
        <source>Orders</source>
        <translation>Zamówienia</translation>
    </message>
    <message>
        <source>New sale</source>
        <translation>Sprzedaż</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Wyprzedane</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Raport</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Dziennik</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
    <message>
        <source>The drawer did not open. Use its key.</source>
        <translation>Szuflada się nie otworzyła. Użyj klucza.</translation>
    </message>
    <message>
        <source>First charge or clear the sale that you have begun.</source>
        <translation>Najpierw rozlicz lub wyczyść rozpoczętą sprzedaż.</translation>
    </message>
    <message>
        <source>The menu has changed</source>
        <translation>Menu się zmieniło</translation>
    </message>
    <message>
        <source>These are no longer on it as they were, and have left the sale:</source>
        <translation>Tych pozycji nie ma już w dawnej postaci i usunięto je ze sprzedaży:</translation>
    </message>
    <message>
        <source>Finish this first, then scan again.</source>
        <translation>Najpierw to dokończ, potem zeskanuj ponownie.</translation>
    </message>
    <message>
        <source>That code is neither an order nor on the menu.</source>
        <translation>Ten kod nie jest zamówieniem ani pozycją menu.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Zablokuj</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffWords</name>
    <message>
        <source>To pay</source>
        <translation>Do zapłaty</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Opłacone</translation>
    </message>
    <message>
        <source>Voided</source>
        <translation>Unieważnione</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Wygasłe</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Gotówka</translation>
    </message>
    <message>
        <source>Card terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Złożono</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Zmieniono</translation>
    </message>
    <message>
        <source>Started a card payment</source>
        <translation>Rozpoczęto płatność kartą</translation>
    </message>
    <message>
        <source>Cancelled a card payment</source>
        <translation>Anulowano płatność kartą</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Ustaw czas</translation>
    </message>
    <message>
        <source>A ticket was too old to print</source>
        <translation>Bon był zbyt stary, by go wydrukować</translation>
    </message>
    <message>
        <source>Trouble with the database</source>
        <translation>Problem z bazą danych</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Odblokowano</translation>
    </message>
    <message>
        <source>Wrong PIN</source>
        <translation>Błędny PIN</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Zablokowano</translation>
    </message>
    <message>
        <source>Changed the PIN</source>
        <translation>Zmieniono PIN</translation>
    </message>
    <message>
        <source>Rang up</source>
        <translation>Nabito</translation>
    </message>
    <message>
        <source>Took cash</source>
        <translation>Przyjęto gotówkę</translation>
    </message>
    <message>
        <source>Recorded a card payment</source>
        <translation>Zapisano płatność kartą</translation>
    </message>
    <message>
        <source>Reprinted</source>
        <translation>Wydrukowano ponownie</translation>
    </message>
    <message>
        <source>Opened the drawer</source>
        <translation>Otwarto szufladę</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Wyprzedane</translation>
    </message>
    <message>
        <source>Back on sale</source>
        <translation>Znów w sprzedaży</translation>
    </message>
    <message>
        <source>Started a calibration</source>
        <translation>Rozpoczęto kalibrację</translation>
    </message>
    <message>
        <source>Started cleaning</source>
        <translation>Rozpoczęto czyszczenie</translation>
    </message>
    <message>
        <source>Restored a backup</source>
        <translation>Przywrócono kopię zapasową</translation>
    </message>
    <message>
        <source>Add an item first.</source>
        <translation>Najpierw dodaj pozycję.</translation>
    </message>
    <message>
        <source>Something in this sale has sold out. Remove it first.</source>
        <translation>Jedna z pozycji jest wyprzedana. Najpierw ją usuń.</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>Nie ma takiego zamówienia.</translation>
    </message>
    <message>
        <source>This order has been paid already.</source>
        <translation>To zamówienie jest już opłacone.</translation>
    </message>
    <message>
        <source>This order has been voided.</source>
        <translation>To zamówienie zostało unieważnione.</translation>
    </message>
    <message>
        <source>This order has expired. Ring it up again.</source>
        <translation>To zamówienie wygasło. Nabij je ponownie.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>To za dużo na jedno zamówienie.</translation>
    </message>
    <message>
        <source>This order has just been changed elsewhere.</source>
        <translation>To zamówienie właśnie zmieniono w innym miejscu.</translation>
    </message>
    <message>
        <source>First say how its card payment ended.</source>
        <translation>Najpierw podaj wynik płatności kartą.</translation>
    </message>
    <message>
        <source>This order is in another currency than the menu.</source>
        <translation>To zamówienie jest w innej walucie niż menu.</translation>
    </message>
    <message>
        <source>First set the time, under Tools.</source>
        <translation>Najpierw ustaw czas w Narzędziach.</translation>
    </message>
    <message>
        <source>That is less than the amount due.</source>
        <translation>To mniej niż kwota do zapłaty.</translation>
    </message>
    <message>
        <source>A paid order can be voided only on the day it was paid.</source>
        <translation>Opłacone zamówienie można unieważnić tylko w dniu zapłaty.</translation>
    </message>
    <message>
        <source>That could not be saved, so nothing has changed.</source>
        <translation>Nie udało się zapisać, więc nic się nie zmieniło.</translation>
    </message>
    <message>
        <source>The printer is ready.</source>
        <translation>Drukarka jest gotowa.</translation>
    </message>
    <message>
        <source>The printer is low on paper.</source>
        <translation>W drukarce kończy się papier.</translation>
    </message>
    <message>
        <source>The printer is out of paper.</source>
        <translation>W drukarce nie ma papieru.</translation>
    </message>
    <message>
        <source>The printer&apos;s cover is open.</source>
        <translation>Pokrywa drukarki jest otwarta.</translation>
    </message>
    <message>
        <source>The printer has a fault.</source>
        <translation>Drukarka ma awarię.</translation>
    </message>
    <message>
        <source>The printer cannot be reached.</source>
        <translation>Brak połączenia z drukarką.</translation>
    </message>
    <message>
        <source>Tickets waiting: %1</source>
        <translation>Oczekujące bony: %1</translation>
    </message>
    <message>
        <source>Customer&apos;s ticket</source>
        <translation>Bon klienta</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Rachunek</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>Bon kuchenny</translation>
    </message>
    <message>
        <source>Cancellation for the kitchen</source>
        <translation>Anulowanie dla kuchni</translation>
    </message>
</context>
<context>
    <name>kiosk::TimeDialog</name>
    <message>
        <source>What is the date and time?</source>
        <translation>Jaka jest data i godzina?</translation>
    </message>
    <message>
        <source>The computer says %1, which does not fit the last order.</source>
        <translation>Komputer wskazuje %1, co nie pasuje do ostatniego zamówienia.</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Godzina</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>Minuta</translation>
    </message>
    <message>
        <source>The computer is right</source>
        <translation>Komputer ma rację</translation>
    </message>
    <message>
        <source>Use this time</source>
        <translation>Użyj tego czasu</translation>
    </message>
    <message>
        <source>The day before</source>
        <translation>Poprzedni dzień</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Następny dzień</translation>
    </message>
</context>
<context>
    <name>kiosk::ToolsPage</name>
    <message>
        <source>This screen</source>
        <translation>Ten ekran</translation>
    </message>
    <message>
        <source>The customers&apos; screen</source>
        <translation>Ekran klientów</translation>
    </message>
    <message>
        <source>Orders and clock</source>
        <translation>Zamówienia i zegar</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>Rozumiem</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Ustaw czas</translation>
    </message>
    <message>
        <source>Printer and drawer</source>
        <translation>Drukarka i szuflada</translation>
    </message>
    <message>
        <source>Check the printer</source>
        <translation>Sprawdź drukarkę</translation>
    </message>
    <message>
        <source>Open the drawer</source>
        <translation>Otwórz szufladę</translation>
    </message>
    <message>
        <source>shop.toml names no printer. Tickets become pictures.</source>
        <translation>W shop.toml nie podano drukarki. Bony są zapisywane jako obrazy.</translation>
    </message>
    <message>
        <source>The printer never confirmed these:</source>
        <translation>Drukarka nie potwierdziła tych wydruków:</translation>
    </message>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · zamówienie %2</translation>
    </message>
    <message>
        <source>It came out</source>
        <translation>Wydrukował się</translation>
    </message>
    <message>
        <source>Print again</source>
        <translation>Drukuj ponownie</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibruj</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>Test dotyku</translation>
    </message>
    <message>
        <source>Shop files</source>
        <translation>Pliki lokalu</translation>
    </message>
    <message>
        <source>They have no errors.</source>
        <translation>Nie zawierają błędów.</translation>
    </message>
</context>
<context>
    <name>kiosk::TotalsTable</name>
    <message>
        <source>Subtotal</source>
        <translation>Suma częściowa</translation>
    </message>
    <message>
        <source>Includes %1</source>
        <translation>W tym %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Razem</translation>
    </message>
</context>
</TS>
