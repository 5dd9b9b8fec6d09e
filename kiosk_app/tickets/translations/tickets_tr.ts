<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<extra-origin>These translations are model-written.</extra-origin>
<context>
    <name>Ticket</name>
    <message>
        <source>COPY</source>
        <translation>KOPYA</translation>
    </message>
    <message>
        <source>CHANGED</source>
        <translation>DEĞİŞTİ</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Mutfak</translation>
    </message>
    <message>
        <source>NOT PAID</source>
        <translation>ÖDENMEDİ</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Makbuz</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>Sipariş numaranız</translation>
    </message>
    <message>
        <source>Please pay at the counter</source>
        <translation>Lütfen kasada ödeyin</translation>
    </message>
    <message>
        <source>DEMO</source>
        <translation>DEMO</translation>
    </message>
    <message>
        <source>CANCELLED</source>
        <translation>İPTAL EDİLDİ</translation>
    </message>
    <message>
        <source>Eat in</source>
        <translation>Burada</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>Ara toplam</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Toplam</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Yuvarlama</translation>
    </message>
    <message>
        <source>Amount due</source>
        <translation>Ödenecek tutar</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Nakit</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Kart</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Para üstü</translation>
    </message>
    <message>
        <source>Tax included</source>
        <translation>Dahil olan vergi</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Net</translation>
    </message>
</context>
</TS>
