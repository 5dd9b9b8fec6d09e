<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<extra-origin>These translations are model-written.</extra-origin>
<context>
    <name>Ticket</name>
    <message>
        <source>COPY</source>
        <translation>再発行</translation>
    </message>
    <message>
        <source>CHANGED</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>キッチン</translation>
    </message>
    <message>
        <source>NOT PAID</source>
        <translation>未払い</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>レシート</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>ご注文番号</translation>
    </message>
    <message>
        <source>Please pay at the counter</source>
        <translation>レジでお支払いください</translation>
    </message>
    <message>
        <source>DEMO</source>
        <translation>デモ</translation>
    </message>
    <message>
        <source>CANCELLED</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Eat in</source>
        <translation>店内</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>お持ち帰り</translation>
    </message>
    <message>
        <source>Subtotal</source>
        <translation>小計</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>端数処理</translation>
    </message>
    <message>
        <source>Amount due</source>
        <translation>お支払い金額</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>現金</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>お釣り</translation>
    </message>
    <message>
        <source>Tax included</source>
        <translation>内税</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>税抜</translation>
    </message>
</context>
</TS>
