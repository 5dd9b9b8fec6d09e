<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<extra-origin>These translations are model-written.</extra-origin>
<context>
    <name>Ticket</name>
    <message>
        <source>COPY</source>
        <translation>KOPIA</translation>
    </message>
    <message>
        <source>CHANGED</source>
        <translation>ZMIENIONE</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Kuchnia</translation>
    </message>
    <message>
        <source>NOT PAID</source>
        <translation>NIEOPŁACONE</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Rachunek</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>Numer zamówienia</translation>
    </message>
    <message>
        <source>Please pay at the counter</source>
        <translation>Prosimy zapłacić przy kasie</translation>
    </message>
    <message>
        <source>DEMO</source>
        <translation>DEMO</translation>
    </message>
    <message>
        <source>CANCELLED</source>
        <translation>ANULOWANE</translation>
    </message>
    <message>
        <source>Eat in</source>
        <translation>Na miejscu</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Na wynos</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>Suma częściowa</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Razem</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Zaokrąglenie</translation>
    </message>
    <message>
        <source>Amount due</source>
        <translation>Do zapłaty</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Gotówka</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karta</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Reszta</translation>
    </message>
    <message>
        <source>Tax included</source>
        <translation>W tym podatek</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Netto</translation>
    </message>
</context>
</TS>
