<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<extra-origin>These translations are model-written.</extra-origin>
<context>
    <name>Allergens</name>
    <message>
        <source>Allergens: please ask our staff</source>
        <translation>アレルゲン：スタッフにお尋ねください</translation>
    </message>
    <message>
        <source>No declared allergens</source>
        <translation>表示対象のアレルゲンなし</translation>
    </message>
    <message>
        <source>Allergens: %1</source>
        <translation>アレルゲン：%1</translation>
    </message>
</context>
<context>
    <name>kiosk::AddedTaxNote</name>
    <message>
        <source>Plus tax: %1</source>
        <translation>別途税額：%1</translation>
    </message>
</context>
<context>
    <name>kiosk::Alerts</name>
    <message>
        <source>The database has had trouble. See Tools.</source>
        <translation>データベースに問題が発生しました。「ツール」を確認してください。</translation>
    </message>
    <message>
        <source>Today&apos;s backup failed. See Tools.</source>
        <translation>本日のバックアップに失敗しました。「ツール」を確認してください。</translation>
    </message>
    <message>
        <source>The computer&apos;s clock seems wrong. See Tools.</source>
        <translation>コンピューターの時計がずれているようです。「ツール」を確認してください。</translation>
    </message>
    <message>
        <source>Tickets that may not have printed: %1. See Tools.</source>
        <translation>印刷されていない可能性のある伝票：%1。「ツール」を確認してください。</translation>
    </message>
    <message>
        <source>The shop&apos;s files have errors, so the earlier menu is on sale. See Tools.</source>
        <translation>店舗ファイルにエラーがあるため、以前のメニューで販売中です。「ツール」を確認してください。</translation>
    </message>
</context>
<context>
    <name>kiosk::AttractPage</name>
    <message>
        <source>Order here, and pay at the counter</source>
        <translation>ここで注文して、レジでお支払い</translation>
    </message>
    <message>
        <source>Demo: orders are not real</source>
        <translation>デモ：実際の注文ではありません</translation>
    </message>
    <message>
        <source>Touch to start</source>
        <translation>タッチしてスタート</translation>
    </message>
</context>
<context>
    <name>kiosk::CartList</name>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>売り切れ</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>まだ何もありません</translation>
    </message>
    <message>
        <source>Pick something tasty.</source>
        <translation>お好きな商品をお選びください。</translation>
    </message>
    <message>
        <source>Remove from your order?</source>
        <translation>注文から削除しますか？</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerFrame</name>
    <message>
        <source>Start over</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>文字を拡大</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>コントラスト</translation>
    </message>
    <message>
        <source>Lower screen</source>
        <translation>画面を下げる</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerSide</name>
    <message>
        <source>A message for staff</source>
        <translation>スタッフへのお知らせ</translation>
    </message>
</context>
<context>
    <name>kiosk::DayPage</name>
    <message>
        <source>The day before</source>
        <translation>前の日</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>次の日</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningPage</name>
    <message>
        <source>Where will you eat today?</source>
        <translation>どちらでお召し上がりですか？</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningSwitch</name>
    <message>
        <source>Eat in</source>
        <translation>店内</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>お持ち帰り</translation>
    </message>
</context>
<context>
    <name>kiosk::ItemPage</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>売り切れ</translation>
    </message>
    <message>
        <source>Save · %1</source>
        <translation>変更 · %1</translation>
    </message>
    <message>
        <source>Add · %1</source>
        <translation>追加 · %1</translation>
    </message>
    <message>
        <source>There is still something to choose.</source>
        <translation>まだ選択していない項目があります。</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>1回の注文の上限を超えています。</translation>
    </message>
</context>
<context>
    <name>kiosk::LogPage</name>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · 注文%2</translation>
    </message>
    <message>
        <source>Nothing was logged that day.</source>
        <translation>この日の記録はありません。</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuBrowser</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>検索をクリア</translation>
    </message>
    <message>
        <source>Nothing found. Try another word, or choose a category.</source>
        <translation>見つかりませんでした。別の言葉で探すか、カテゴリーを選んでください。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuPage</name>
    <message>
        <source>Review order</source>
        <translation>注文を確認</translation>
    </message>
    <message>
        <source>Your order</source>
        <translation>ご注文</translation>
    </message>
    <message>
        <source>Items: %1</source>
        <translation>%1点</translation>
    </message>
</context>
<context>
    <name>kiosk::OptionPicker</name>
    <message>
        <source>Choose %1</source>
        <translation>%1個選択</translation>
    </message>
    <message>
        <source>Choose %1 to %2</source>
        <translation>%1～%2個選択</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>%1個まで</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>任意</translation>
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
        <translation>このバーコードの商品はメニューにありません。</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>追加しました：%1</translation>
    </message>
    <message>
        <source>Start over?</source>
        <translation>最初からやり直しますか？</translation>
    </message>
    <message>
        <source>Your order will be emptied.</source>
        <translation>ご注文の内容は消去されます。</translation>
    </message>
    <message>
        <source>Keep ordering</source>
        <translation>注文を続ける</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Sorry, something has sold out</source>
        <translation>申し訳ございません。売り切れの商品があります</translation>
    </message>
    <message>
        <source>Change or remove this to place your order:</source>
        <translation>次の商品を変更または削除してください：</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderNumberPage</name>
    <message>
        <source>Thank you!</source>
        <translation>ありがとうございます！</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>ご注文番号</translation>
    </message>
    <message>
        <source>Please give this number at the counter, and pay %1 there.</source>
        <translation>レジでこの番号をお伝えのうえ、%1をお支払いください。</translation>
    </message>
    <message>
        <source>Sorry, we cannot print a ticket. Please remember your number.</source>
        <translation>申し訳ございません。番号札を印刷できません。番号をお控えください。</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>時間を延長</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderPage</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>注文%1</translation>
    </message>
    <message>
        <source>Change the order</source>
        <translation>注文を変更</translation>
    </message>
    <message>
        <source>It prints as soon as the printer can.</source>
        <translation>プリンターの準備ができ次第、印刷します。</translation>
    </message>
    <message>
        <source>Reprint</source>
        <translation>再印刷</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>キッチン伝票</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Sold out, or no longer on the menu:</source>
        <translation>売り切れ、または販売終了：</translation>
    </message>
    <message>
        <source>Charge anyway</source>
        <translation>このまま会計</translation>
    </message>
    <message>
        <source>Charge %1 on the card terminal</source>
        <translation>カード端末で%1を決済してください</translation>
    </message>
    <message>
        <source>Record the payment only once the terminal has approved it.</source>
        <translation>端末で承認されてから支払いを記録してください。</translation>
    </message>
    <message>
        <source>Not paid</source>
        <translation>未払い</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>Change order %1?</source>
        <translation>注文%1を変更しますか？</translation>
    </message>
    <message>
        <source>It keeps its number, and stays as it is until you charge it.</source>
        <translation>番号は変わらず、会計するまで内容もそのままです。</translation>
    </message>
    <message>
        <source>Its items go into a new sale.</source>
        <translation>商品は新しい会計に移ります。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Void order %1?</source>
        <translation>注文%1を取り消しますか？</translation>
    </message>
    <message>
        <source>You will have to give %1 back. This cannot be undone.</source>
        <translation>%1の返金が必要です。この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>It can then no longer be paid. This cannot be undone.</source>
        <translation>以後は支払いができなくなります。この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Void order</source>
        <translation>注文を取り消す</translation>
    </message>
</context>
<context>
    <name>kiosk::OrdersPage</name>
    <message>
        <source>To pay</source>
        <translation>支払い待ち</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>No orders here</source>
        <translation>注文はありません</translation>
    </message>
    <message>
        <source>New ones appear by themselves.</source>
        <translation>新しい注文は自動で表示されます。</translation>
    </message>
    <message>
        <source>Find an order</source>
        <translation>注文を探す</translation>
    </message>
    <message>
        <source>Enter its number, or scan its ticket.</source>
        <translation>番号を入力するか、番号札をスキャンしてください。</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>There is no order %1 today.</source>
        <translation>本日、注文%1はありません。</translation>
    </message>
</context>
<context>
    <name>kiosk::OutOfOrderPage</name>
    <message>
        <source>Sorry, this kiosk is out of order</source>
        <translation>申し訳ございません。この端末は現在ご利用いただけません</translation>
    </message>
    <message>
        <source>Your order has not been placed.</source>
        <translation>ご注文は完了していません。</translation>
    </message>
    <message>
        <source>Please order at the counter.</source>
        <translation>レジでご注文ください。</translation>
    </message>
</context>
<context>
    <name>kiosk::OutcomePanel</name>
    <message>
        <source>Nothing was paid.</source>
        <translation>支払いはありません。</translation>
    </message>
    <message>
        <source>Give back in cash</source>
        <translation>現金で返金</translation>
    </message>
    <message>
        <source>Refund on the terminal</source>
        <translation>端末で返金</translation>
    </message>
    <message>
        <source>The payment of %1 was cancelled.</source>
        <translation>%1の支払いを取り消しました。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>お釣り</translation>
    </message>
    <message>
        <source>%1 received for %2</source>
        <translation>お会計%2、お預かり%1</translation>
    </message>
    <message>
        <source>Paid on the card terminal</source>
        <translation>カード端末で支払い済み</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
</context>
<context>
    <name>kiosk::PaymentPanel</name>
    <message>
        <source>Cash due %1</source>
        <translation>現金 %1</translation>
    </message>
    <message>
        <source>Take cash</source>
        <translation>現金で会計</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>%1不足</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>お釣り：%1</translation>
    </message>
    <message>
        <source>Take %1 in cash?</source>
        <translation>現金%1をお預かりしますか？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>kiosk::Picker</name>
    <message>
        <source>Sold out</source>
        <translation>売り切れ</translation>
    </message>
</context>
<context>
    <name>kiosk::ProductGrid</name>
    <message>
        <source>Sold out</source>
        <translation>売り切れ</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1～</translation>
    </message>
</context>
<context>
    <name>kiosk::QuickAdd</name>
    <message>
        <source>Sold out: %1</source>
        <translation>売り切れ：%1</translation>
    </message>
</context>
<context>
    <name>kiosk::ReportPage</name>
    <message>
        <source>There is no report while the orders have a fault.</source>
        <translation>注文データに障害がある間は、レポートを表示できません。</translation>
    </message>
    <message>
        <source>Orders in %1 are left out.</source>
        <translation>%1建ての注文は含まれません。</translation>
    </message>
    <message>
        <source>Orders: %1</source>
        <translation>注文数：%1</translation>
    </message>
    <message>
        <source>Takings</source>
        <translation>売上</translation>
    </message>
    <message>
        <source>With %1 of rounding</source>
        <translation>端数処理%1を含む</translation>
    </message>
    <message>
        <source>Best: %1 from %2</source>
        <translation>最高：%2から%1</translation>
    </message>
    <message>
        <source>Sales by hour</source>
        <translation>時間帯別売上</translation>
    </message>
    <message>
        <source>Tax rates</source>
        <translation>税率</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>税抜</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>税額</translation>
    </message>
    <message>
        <source>No tax was charged.</source>
        <translation>課税はありません。</translation>
    </message>
    <message>
        <source>All orders</source>
        <translation>すべての注文</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金額</translation>
    </message>
    <message>
        <source>Cash rounding</source>
        <translation>現金の端数処理</translation>
    </message>
    <message>
        <source>Of those, after payment</source>
        <translation>うち支払い後</translation>
    </message>
</context>
<context>
    <name>kiosk::ReviewPage</name>
    <message>
        <source>Check your order</source>
        <translation>ご注文の確認</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>商品を追加</translation>
    </message>
    <message>
        <source>You pay at the counter.</source>
        <translation>お支払いはレジでお願いします。</translation>
    </message>
    <message>
        <source>Place order · %1</source>
        <translation>注文する · %1</translation>
    </message>
</context>
<context>
    <name>kiosk::SalePage</name>
    <message>
        <source>Clear the sale</source>
        <translation>会計をクリア</translation>
    </message>
    <message>
        <source>Changing order %1</source>
        <translation>注文%1を変更中</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>%1を会計</translation>
    </message>
    <message>
        <source>Clear this sale?</source>
        <translation>この会計をクリアしますか？</translation>
    </message>
    <message>
        <source>The order stays as it was.</source>
        <translation>注文は元のままです。</translation>
    </message>
    <message>
        <source>All its items will go.</source>
        <translation>すべての商品が削除されます。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
</context>
<context>
    <name>kiosk::SizePicker</name>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>レギュラー</translation>
    </message>
</context>
<context>
    <name>kiosk::SoldOutPage</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>商品</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>%1 (all sizes)</source>
        <translation>%1（全サイズ）</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>見つかりませんでした。</translation>
    </message>
    <message>
        <source>Switch on what has sold out. Customers see it at once.</source>
        <translation>売り切れの商品をオンにしてください。すぐにお客様の画面に反映されます。</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffSide</name>
    <message>
        <source>Back to ordering</source>
        <translation>注文画面に戻る</translation>
    </message>
    <message>
        <source>To set one, run “tactus-kiosk pin” on this kiosk.</source>
        <translation>設定するには、この端末で「tactus-kiosk pin」を実行してください。</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffTabs</name>
    <message>
        <source>Orders</source>
        <translation>注文</translation>
    </message>
    <message>
        <source>New sale</source>
        <translation>新規会計</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>売り切れ</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>レポート</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>The drawer did not open. Use its key.</source>
        <translation>ドロアが開きませんでした。鍵で開けてください。</translation>
    </message>
    <message>
        <source>First charge or clear the sale that you have begun.</source>
        <translation>先に入力中の会計を済ませるか、クリアしてください。</translation>
    </message>
    <message>
        <source>The menu has changed</source>
        <translation>メニューが変更されました</translation>
    </message>
    <message>
        <source>These are no longer on it as they were, and have left the sale:</source>
        <translation>次の商品は変更または削除されたため、会計から外しました：</translation>
    </message>
    <message>
        <source>Finish this first, then scan again.</source>
        <translation>この操作を終えてから、もう一度スキャンしてください。</translation>
    </message>
    <message>
        <source>That code is neither an order nor on the menu.</source>
        <translation>このコードは注文にもメニューにも該当しません。</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffWords</name>
    <message>
        <source>To pay</source>
        <translation>支払い待ち</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>支払い済み</translation>
    </message>
    <message>
        <source>Voided</source>
        <translation>取消済み</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>期限切れ</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>現金</translation>
    </message>
    <message>
        <source>Card terminal</source>
        <translation>カード端末</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>注文受付</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Started a card payment</source>
        <translation>カード支払いを開始</translation>
    </message>
    <message>
        <source>Cancelled a card payment</source>
        <translation>カード支払いを中止</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>時刻を設定</translation>
    </message>
    <message>
        <source>A ticket was too old to print</source>
        <translation>古くなった伝票を印刷しませんでした</translation>
    </message>
    <message>
        <source>Trouble with the database</source>
        <translation>データベースの問題</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>Wrong PIN</source>
        <translation>PINの誤り</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Changed the PIN</source>
        <translation>PINを変更</translation>
    </message>
    <message>
        <source>Rang up</source>
        <translation>レジ登録</translation>
    </message>
    <message>
        <source>Took cash</source>
        <translation>現金を受領</translation>
    </message>
    <message>
        <source>Recorded a card payment</source>
        <translation>カード支払いを記録</translation>
    </message>
    <message>
        <source>Reprinted</source>
        <translation>再印刷</translation>
    </message>
    <message>
        <source>Opened the drawer</source>
        <translation>ドロアを開放</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>売り切れ</translation>
    </message>
    <message>
        <source>Back on sale</source>
        <translation>販売再開</translation>
    </message>
    <message>
        <source>Started a calibration</source>
        <translation>タッチ調整を開始</translation>
    </message>
    <message>
        <source>Started cleaning</source>
        <translation>清掃を開始</translation>
    </message>
    <message>
        <source>Restored a backup</source>
        <translation>バックアップを復元</translation>
    </message>
    <message>
        <source>Add an item first.</source>
        <translation>先に商品を追加してください。</translation>
    </message>
    <message>
        <source>Something in this sale has sold out. Remove it first.</source>
        <translation>売り切れの商品が含まれています。先に削除してください。</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>該当する注文はありません。</translation>
    </message>
    <message>
        <source>This order has been paid already.</source>
        <translation>この注文は支払い済みです。</translation>
    </message>
    <message>
        <source>This order has been voided.</source>
        <translation>この注文は取り消されています。</translation>
    </message>
    <message>
        <source>This order has expired. Ring it up again.</source>
        <translation>この注文は期限切れです。もう一度登録してください。</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>1回の注文の上限を超えています。</translation>
    </message>
    <message>
        <source>This order has just been changed elsewhere.</source>
        <translation>この注文は別の画面で変更されました。</translation>
    </message>
    <message>
        <source>First say how its card payment ended.</source>
        <translation>先にカード支払いの結果を選んでください。</translation>
    </message>
    <message>
        <source>This order is in another currency than the menu.</source>
        <translation>この注文の通貨はメニューと異なります。</translation>
    </message>
    <message>
        <source>First set the time, under Tools.</source>
        <translation>先に「ツール」で時刻を設定してください。</translation>
    </message>
    <message>
        <source>That is less than the amount due.</source>
        <translation>お会計の金額に足りません。</translation>
    </message>
    <message>
        <source>A paid order can be voided only on the day it was paid.</source>
        <translation>支払い済みの注文は、支払い当日のみ取り消せます。</translation>
    </message>
    <message>
        <source>That could not be saved, so nothing has changed.</source>
        <translation>保存できなかったため、変更されていません。</translation>
    </message>
    <message>
        <source>The printer is ready.</source>
        <translation>プリンターは使用できます。</translation>
    </message>
    <message>
        <source>The printer is low on paper.</source>
        <translation>プリンターの用紙が残りわずかです。</translation>
    </message>
    <message>
        <source>The printer is out of paper.</source>
        <translation>プリンターの用紙がありません。</translation>
    </message>
    <message>
        <source>The printer&apos;s cover is open.</source>
        <translation>プリンターのカバーが開いています。</translation>
    </message>
    <message>
        <source>The printer has a fault.</source>
        <translation>プリンターに異常があります。</translation>
    </message>
    <message>
        <source>The printer cannot be reached.</source>
        <translation>プリンターに接続できません。</translation>
    </message>
    <message>
        <source>Tickets waiting: %1</source>
        <translation>印刷待ちの伝票：%1</translation>
    </message>
    <message>
        <source>Customer&apos;s ticket</source>
        <translation>お客様の番号札</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>レシート</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>キッチン伝票</translation>
    </message>
    <message>
        <source>Cancellation for the kitchen</source>
        <translation>キッチンへの取消伝票</translation>
    </message>
</context>
<context>
    <name>kiosk::TimeDialog</name>
    <message>
        <source>What is the date and time?</source>
        <translation>現在の日時を教えてください</translation>
    </message>
    <message>
        <source>The computer says %1, which does not fit the last order.</source>
        <translation>コンピューターの時刻は%1ですが、最後の注文と合いません。</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>時</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>分</translation>
    </message>
    <message>
        <source>The computer is right</source>
        <translation>コンピューターが正しい</translation>
    </message>
    <message>
        <source>Use this time</source>
        <translation>この時刻を使う</translation>
    </message>
    <message>
        <source>The day before</source>
        <translation>前の日</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>次の日</translation>
    </message>
</context>
<context>
    <name>kiosk::ToolsPage</name>
    <message>
        <source>This screen</source>
        <translation>この画面</translation>
    </message>
    <message>
        <source>The customers&apos; screen</source>
        <translation>お客様の画面</translation>
    </message>
    <message>
        <source>Orders and clock</source>
        <translation>注文と時計</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>了解</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>時刻を設定</translation>
    </message>
    <message>
        <source>Printer and drawer</source>
        <translation>プリンターとドロア</translation>
    </message>
    <message>
        <source>Check the printer</source>
        <translation>プリンターを確認</translation>
    </message>
    <message>
        <source>Open the drawer</source>
        <translation>ドロアを開ける</translation>
    </message>
    <message>
        <source>shop.toml names no printer. Tickets become pictures.</source>
        <translation>shop.tomlにプリンターの指定がありません。伝票は画像で保存されます。</translation>
    </message>
    <message>
        <source>The printer never confirmed these:</source>
        <translation>次の伝票は印刷を確認できませんでした：</translation>
    </message>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · 注文%2</translation>
    </message>
    <message>
        <source>It came out</source>
        <translation>印刷された</translation>
    </message>
    <message>
        <source>Print again</source>
        <translation>もう一度印刷</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>清掃</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>タッチ調整</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>タッチテスト</translation>
    </message>
    <message>
        <source>Shop files</source>
        <translation>店舗ファイル</translation>
    </message>
    <message>
        <source>They have no errors.</source>
        <translation>エラーはありません。</translation>
    </message>
</context>
<context>
    <name>kiosk::TotalsTable</name>
    <message>
        <source>Subtotal</source>
        <translation>小計</translation>
    </message>
    <message>
        <source>Includes %1</source>
        <translation>内%1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
</context>
</TS>
