<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<extra-origin>These translations are model-written.</extra-origin>
<context>
    <name>Ticket</name>
    <message>
        <source>COPY</source>
        <translation>COPIA</translation>
    </message>
    <message>
        <source>CHANGED</source>
        <translation>MODIFICATO</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Cucina</translation>
    </message>
    <message>
        <source>NOT PAID</source>
        <translation>NON PAGATO</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Ricevuta</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>Il tuo numero d’ordine</translation>
    </message>
    <message>
        <source>Please pay at the counter</source>
        <translation>Paga alla cassa</translation>
    </message>
    <message>
        <source>DEMO</source>
        <translation>DEMO</translation>
    </message>
    <message>
        <source>CANCELLED</source>
        <translation>ANNULLATO</translation>
    </message>
    <message>
        <source>Eat in</source>
        <translation>Sul posto</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Da asporto</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>Subtotale</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totale</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Arrotondamento</translation>
    </message>
    <message>
        <source>Amount due</source>
        <translation>Da pagare</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Contanti</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Resto</translation>
    </message>
    <message>
        <source>Tax included</source>
        <translation>Imposte incluse</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Netto</translation>
    </message>
</context>
</TS>
