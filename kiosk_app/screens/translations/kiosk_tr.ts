<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<extra-origin>These translations are model-written.</extra-origin>
<context>
    <name>Allergens</name>
    <message>
        <source>Allergens: please ask our staff</source>
        <translation>Alerjenler: lütfen personelimize sorun</translation>
    </message>
    <message>
        <source>No declared allergens</source>
        <translation>Beyan edilen alerjen yok</translation>
    </message>
    <message>
        <source>Allergens: %1</source>
        <translation>Alerjenler: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::AddedTaxNote</name>
    <message>
        <source>Plus tax: %1</source>
        <translation>Artı vergi: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::Alerts</name>
    <message>
        <source>The database has had trouble. See Tools.</source>
        <translation>Veritabanında sorun oluştu. Araçlar’a bakın.</translation>
    </message>
    <message>
        <source>Today&apos;s backup failed. See Tools.</source>
        <translation>Bugünkü yedekleme başarısız oldu. Araçlar’a bakın.</translation>
    </message>
    <message>
        <source>The computer&apos;s clock seems wrong. See Tools.</source>
        <translation>Bilgisayarın saati yanlış görünüyor. Araçlar’a bakın.</translation>
    </message>
    <message>
        <source>Tickets that may not have printed: %1. See Tools.</source>
        <translation>Yazdırılmamış olabilecek fiş: %1. Araçlar’a bakın.</translation>
    </message>
    <message>
        <source>The shop&apos;s files have errors, so the earlier menu is on sale. See Tools.</source>
        <translation>Mağaza dosyalarında hata var, bu yüzden önceki menü satışta. Araçlar’a bakın.</translation>
    </message>
</context>
<context>
    <name>kiosk::AttractPage</name>
    <message>
        <source>Order here, and pay at the counter</source>
        <translation>Buradan sipariş verin, kasada ödeyin</translation>
    </message>
    <message>
        <source>Demo: orders are not real</source>
        <translation>Demo: siparişler gerçek değildir</translation>
    </message>
    <message>
        <source>Touch to start</source>
        <translation>Başlamak için dokunun</translation>
    </message>
</context>
<context>
    <name>kiosk::CartList</name>
    <message>
        <source>Change %1</source>
        <translation>Değiştir: %1</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Tükendi</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Henüz bir şey yok</translation>
    </message>
    <message>
        <source>Pick something tasty.</source>
        <translation>Lezzetli bir şey seçin.</translation>
    </message>
    <message>
        <source>Remove from your order?</source>
        <translation>Siparişinizden çıkarılsın mı?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Kalsın</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Çıkar</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerFrame</name>
    <message>
        <source>Start over</source>
        <translation>Baştan başla</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Büyük yazı</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Lower screen</source>
        <translation>Ekranı indir</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerSide</name>
    <message>
        <source>A message for staff</source>
        <translation>Personel için mesaj</translation>
    </message>
</context>
<context>
    <name>kiosk::DayPage</name>
    <message>
        <source>The day before</source>
        <translation>Önceki gün</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Sonraki gün</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningPage</name>
    <message>
        <source>Where will you eat today?</source>
        <translation>Bugün nerede yiyeceksiniz?</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningSwitch</name>
    <message>
        <source>Eat in</source>
        <translation>Burada</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Paket</translation>
    </message>
</context>
<context>
    <name>kiosk::ItemPage</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Tükendi</translation>
    </message>
    <message>
        <source>Save · %1</source>
        <translation>Kaydet · %1</translation>
    </message>
    <message>
        <source>Add · %1</source>
        <translation>Ekle · %1</translation>
    </message>
    <message>
        <source>There is still something to choose.</source>
        <translation>Seçmeniz gereken bir şey daha var.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>Bu, tek sipariş için çok fazla.</translation>
    </message>
</context>
<context>
    <name>kiosk::LogPage</name>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · sipariş %2</translation>
    </message>
    <message>
        <source>Nothing was logged that day.</source>
        <translation>O gün hiçbir şey kaydedilmedi.</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuBrowser</name>
    <message>
        <source>Search</source>
        <translation>Ara</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Aramayı temizle</translation>
    </message>
    <message>
        <source>Nothing found. Try another word, or choose a category.</source>
        <translation>Sonuç bulunamadı. Başka bir sözcük deneyin veya kategori seçin.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Sonuçlar</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Diğer</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuPage</name>
    <message>
        <source>Review order</source>
        <translation>Siparişi incele</translation>
    </message>
    <message>
        <source>Your order</source>
        <translation>Siparişiniz</translation>
    </message>
    <message>
        <source>Items: %1</source>
        <translation>Ürün: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::OptionPicker</name>
    <message>
        <source>Choose %1</source>
        <translation>%1 tane seçin</translation>
    </message>
    <message>
        <source>Choose %1 to %2</source>
        <translation>%1–%2 tane seçin</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>En fazla %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>İsteğe bağlı</translation>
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
        <translation>Bu barkod menümüzde yok.</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Eklendi: %1</translation>
    </message>
    <message>
        <source>Start over?</source>
        <translation>Baştan başlansın mı?</translation>
    </message>
    <message>
        <source>Your order will be emptied.</source>
        <translation>Siparişiniz silinecek.</translation>
    </message>
    <message>
        <source>Keep ordering</source>
        <translation>Siparişe devam et</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Baştan başla</translation>
    </message>
    <message>
        <source>Sorry, something has sold out</source>
        <translation>Üzgünüz, bir ürün tükendi</translation>
    </message>
    <message>
        <source>Change or remove this to place your order:</source>
        <translation>Sipariş vermek için bunu değiştirin veya çıkarın:</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Çıkar</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderNumberPage</name>
    <message>
        <source>Thank you!</source>
        <translation>Teşekkürler!</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>Sipariş numaranız</translation>
    </message>
    <message>
        <source>Please give this number at the counter, and pay %1 there.</source>
        <translation>Lütfen bu numarayı kasada söyleyip %1 ödeyin.</translation>
    </message>
    <message>
        <source>Sorry, we cannot print a ticket. Please remember your number.</source>
        <translation>Üzgünüz, fiş yazdıramıyoruz. Lütfen numaranızı unutmayın.</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Ek süre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderPage</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Sipariş %1</translation>
    </message>
    <message>
        <source>Change the order</source>
        <translation>Siparişi değiştir</translation>
    </message>
    <message>
        <source>It prints as soon as the printer can.</source>
        <translation>Yazıcı hazır olunca yazdırılır.</translation>
    </message>
    <message>
        <source>Reprint</source>
        <translation>Tekrar yazdır</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>Mutfak fişi</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>İptal et</translation>
    </message>
    <message>
        <source>Sold out, or no longer on the menu:</source>
        <translation>Tükendi veya artık menüde yok:</translation>
    </message>
    <message>
        <source>Charge anyway</source>
        <translation>Yine de tahsil et</translation>
    </message>
    <message>
        <source>Charge %1 on the card terminal</source>
        <translation>POS cihazından %1 tahsil edin</translation>
    </message>
    <message>
        <source>Record the payment only once the terminal has approved it.</source>
        <translation>Ödemeyi yalnızca cihaz onayladıktan sonra kaydedin.</translation>
    </message>
    <message>
        <source>Not paid</source>
        <translation>Ödenmedi</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Onaylandı</translation>
    </message>
    <message>
        <source>Change order %1?</source>
        <translation>Sipariş %1 değiştirilsin mi?</translation>
    </message>
    <message>
        <source>It keeps its number, and stays as it is until you charge it.</source>
        <translation>Numarası korunur ve tahsil edilene kadar olduğu gibi kalır.</translation>
    </message>
    <message>
        <source>Its items go into a new sale.</source>
        <translation>Ürünleri yeni bir satışa aktarılır.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Kalsın</translation>
    </message>
    <message>
        <source>Void order %1?</source>
        <translation>Sipariş %1 iptal edilsin mi?</translation>
    </message>
    <message>
        <source>You will have to give %1 back. This cannot be undone.</source>
        <translation>%1 iade etmeniz gerekecek. Bu işlem geri alınamaz.</translation>
    </message>
    <message>
        <source>It can then no longer be paid. This cannot be undone.</source>
        <translation>Artık ödenemez. Bu işlem geri alınamaz.</translation>
    </message>
    <message>
        <source>Void order</source>
        <translation>Siparişi iptal et</translation>
    </message>
</context>
<context>
    <name>kiosk::OrdersPage</name>
    <message>
        <source>To pay</source>
        <translation>Ödenecek</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>No orders here</source>
        <translation>Sipariş yok</translation>
    </message>
    <message>
        <source>New ones appear by themselves.</source>
        <translation>Yenileri kendiliğinden görünür.</translation>
    </message>
    <message>
        <source>Find an order</source>
        <translation>Sipariş bul</translation>
    </message>
    <message>
        <source>Enter its number, or scan its ticket.</source>
        <translation>Numarasını girin veya fişini okutun.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Bul</translation>
    </message>
    <message>
        <source>There is no order %1 today.</source>
        <translation>Bugün %1 numaralı sipariş yok.</translation>
    </message>
</context>
<context>
    <name>kiosk::OutOfOrderPage</name>
    <message>
        <source>Sorry, this kiosk is out of order</source>
        <translation>Üzgünüz, bu kiosk hizmet dışı</translation>
    </message>
    <message>
        <source>Your order has not been placed.</source>
        <translation>Siparişiniz verilmedi.</translation>
    </message>
    <message>
        <source>Please order at the counter.</source>
        <translation>Lütfen kasadan sipariş verin.</translation>
    </message>
</context>
<context>
    <name>kiosk::OutcomePanel</name>
    <message>
        <source>Nothing was paid.</source>
        <translation>Ödeme yapılmadı.</translation>
    </message>
    <message>
        <source>Give back in cash</source>
        <translation>Nakit iade edin</translation>
    </message>
    <message>
        <source>Refund on the terminal</source>
        <translation>POS cihazından iade edin</translation>
    </message>
    <message>
        <source>The payment of %1 was cancelled.</source>
        <translation>%1 tutarındaki ödeme iptal edildi.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Para üstü</translation>
    </message>
    <message>
        <source>%1 received for %2</source>
        <translation>%2 için %1 alındı</translation>
    </message>
    <message>
        <source>Paid on the card terminal</source>
        <translation>POS cihazından ödendi</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
</context>
<context>
    <name>kiosk::PaymentPanel</name>
    <message>
        <source>Cash due %1</source>
        <translation>Nakit: %1</translation>
    </message>
    <message>
        <source>Take cash</source>
        <translation>Nakit al</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>%1 eksik</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Para üstü: %1</translation>
    </message>
    <message>
        <source>Take %1 in cash?</source>
        <translation>%1 nakit alınsın mı?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
</context>
<context>
    <name>kiosk::Picker</name>
    <message>
        <source>Sold out</source>
        <translation>Tükendi</translation>
    </message>
</context>
<context>
    <name>kiosk::ProductGrid</name>
    <message>
        <source>Sold out</source>
        <translation>Tükendi</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>en az %1</translation>
    </message>
</context>
<context>
    <name>kiosk::QuickAdd</name>
    <message>
        <source>Sold out: %1</source>
        <translation>Tükendi: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::ReportPage</name>
    <message>
        <source>There is no report while the orders have a fault.</source>
        <translation>Siparişlerde arıza varken rapor alınamaz.</translation>
    </message>
    <message>
        <source>Orders in %1 are left out.</source>
        <translation>%1 cinsinden siparişler dahil değildir.</translation>
    </message>
    <message>
        <source>Orders: %1</source>
        <translation>Sipariş: %1</translation>
    </message>
    <message>
        <source>Takings</source>
        <translation>Hasılat</translation>
    </message>
    <message>
        <source>With %1 of rounding</source>
        <translation>%1 yuvarlama dahil</translation>
    </message>
    <message>
        <source>Best: %1 from %2</source>
        <translation>En yüksek: %1, saat %2</translation>
    </message>
    <message>
        <source>Sales by hour</source>
        <translation>Saatlik satış</translation>
    </message>
    <message>
        <source>Tax rates</source>
        <translation>Vergi oranları</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Net</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Vergi</translation>
    </message>
    <message>
        <source>No tax was charged.</source>
        <translation>Vergi alınmadı.</translation>
    </message>
    <message>
        <source>All orders</source>
        <translation>Tüm siparişler</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Adet</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Tutar</translation>
    </message>
    <message>
        <source>Cash rounding</source>
        <translation>Nakit yuvarlama</translation>
    </message>
    <message>
        <source>Of those, after payment</source>
        <translation>Bunlardan ödeme sonrası</translation>
    </message>
</context>
<context>
    <name>kiosk::ReviewPage</name>
    <message>
        <source>Check your order</source>
        <translation>Siparişi kontrol edin</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>Ürün ekle</translation>
    </message>
    <message>
        <source>You pay at the counter.</source>
        <translation>Ödeme kasada yapılır.</translation>
    </message>
    <message>
        <source>Place order · %1</source>
        <translation>Sipariş ver · %1</translation>
    </message>
</context>
<context>
    <name>kiosk::SalePage</name>
    <message>
        <source>Clear the sale</source>
        <translation>Satışı temizle</translation>
    </message>
    <message>
        <source>Changing order %1</source>
        <translation>Sipariş %1 değiştiriliyor</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>%1 tahsil et</translation>
    </message>
    <message>
        <source>Clear this sale?</source>
        <translation>Bu satış temizlensin mi?</translation>
    </message>
    <message>
        <source>The order stays as it was.</source>
        <translation>Sipariş olduğu gibi kalır.</translation>
    </message>
    <message>
        <source>All its items will go.</source>
        <translation>Tüm ürünleri silinecek.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Kalsın</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
</context>
<context>
    <name>kiosk::SizePicker</name>
    <message>
        <source>Size</source>
        <translation>Boy</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Normal</translation>
    </message>
</context>
<context>
    <name>kiosk::SoldOutPage</name>
    <message>
        <source>Search</source>
        <translation>Ara</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Ürünler</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Seçenekler</translation>
    </message>
    <message>
        <source>%1 (all sizes)</source>
        <translation>%1 (tüm boylar)</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>Sonuç bulunamadı.</translation>
    </message>
    <message>
        <source>Switch on what has sold out. Customers see it at once.</source>
        <translation>Tükenenleri işaretleyin. Müşteriler hemen görür.</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffSide</name>
    <message>
        <source>Back to ordering</source>
        <translation>Siparişe dön</translation>
    </message>
    <message>
        <source>To set one, run “tactus-kiosk pin” on this kiosk.</source>
        <translation>Belirlemek için bu kioskta “tactus-kiosk pin” komutunu çalıştırın.</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffTabs</name>
    <message>
        <source>Orders</source>
        <translation>Siparişler</translation>
    </message>
    <message>
        <source>New sale</source>
        <translation>Yeni satış</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Tükendi</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapor</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Günlük</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
    <message>
        <source>The drawer did not open. Use its key.</source>
        <translation>Çekmece açılmadı. Anahtarını kullanın.</translation>
    </message>
    <message>
        <source>First charge or clear the sale that you have begun.</source>
        <translation>Önce başladığınız satışı tahsil edin veya temizleyin.</translation>
    </message>
    <message>
        <source>The menu has changed</source>
        <translation>Menü değişti</translation>
    </message>
    <message>
        <source>These are no longer on it as they were, and have left the sale:</source>
        <translation>Bunlar menüde artık eskisi gibi değil ve satıştan çıkarıldı:</translation>
    </message>
    <message>
        <source>Finish this first, then scan again.</source>
        <translation>Önce bunu bitirin, sonra tekrar okutun.</translation>
    </message>
    <message>
        <source>That code is neither an order nor on the menu.</source>
        <translation>Bu kod ne bir sipariş ne de menüdeki bir ürün.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Kilitle</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffWords</name>
    <message>
        <source>To pay</source>
        <translation>Ödenecek</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Ödendi</translation>
    </message>
    <message>
        <source>Voided</source>
        <translation>İptal edildi</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Süresi doldu</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Nakit</translation>
    </message>
    <message>
        <source>Card terminal</source>
        <translation>POS cihazı</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Sipariş verildi</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Değiştirildi</translation>
    </message>
    <message>
        <source>Started a card payment</source>
        <translation>Kart ödemesi başlatıldı</translation>
    </message>
    <message>
        <source>Cancelled a card payment</source>
        <translation>Kart ödemesi iptal edildi</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Saati ayarla</translation>
    </message>
    <message>
        <source>A ticket was too old to print</source>
        <translation>Bir fiş yazdırılamayacak kadar eskiydi</translation>
    </message>
    <message>
        <source>Trouble with the database</source>
        <translation>Veritabanı sorunu</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Kilit açıldı</translation>
    </message>
    <message>
        <source>Wrong PIN</source>
        <translation>Yanlış PIN</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Kilitlendi</translation>
    </message>
    <message>
        <source>Changed the PIN</source>
        <translation>PIN değiştirildi</translation>
    </message>
    <message>
        <source>Rang up</source>
        <translation>Satış girildi</translation>
    </message>
    <message>
        <source>Took cash</source>
        <translation>Nakit alındı</translation>
    </message>
    <message>
        <source>Recorded a card payment</source>
        <translation>Kart ödemesi kaydedildi</translation>
    </message>
    <message>
        <source>Reprinted</source>
        <translation>Tekrar yazdırıldı</translation>
    </message>
    <message>
        <source>Opened the drawer</source>
        <translation>Çekmece açıldı</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Tükendi</translation>
    </message>
    <message>
        <source>Back on sale</source>
        <translation>Yeniden satışta</translation>
    </message>
    <message>
        <source>Started a calibration</source>
        <translation>Kalibrasyon başlatıldı</translation>
    </message>
    <message>
        <source>Started cleaning</source>
        <translation>Temizlik başlatıldı</translation>
    </message>
    <message>
        <source>Restored a backup</source>
        <translation>Yedek geri yüklendi</translation>
    </message>
    <message>
        <source>Add an item first.</source>
        <translation>Önce bir ürün ekleyin.</translation>
    </message>
    <message>
        <source>Something in this sale has sold out. Remove it first.</source>
        <translation>Bu satıştaki bir ürün tükendi. Önce onu çıkarın.</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>Böyle bir sipariş yok.</translation>
    </message>
    <message>
        <source>This order has been paid already.</source>
        <translation>Bu sipariş zaten ödendi.</translation>
    </message>
    <message>
        <source>This order has been voided.</source>
        <translation>Bu sipariş iptal edildi.</translation>
    </message>
    <message>
        <source>This order has expired. Ring it up again.</source>
        <translation>Bu siparişin süresi doldu. Yeniden girin.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>Bu, tek sipariş için çok fazla.</translation>
    </message>
    <message>
        <source>This order has just been changed elsewhere.</source>
        <translation>Bu sipariş az önce başka bir yerde değiştirildi.</translation>
    </message>
    <message>
        <source>First say how its card payment ended.</source>
        <translation>Önce kart ödemesinin sonucunu belirtin.</translation>
    </message>
    <message>
        <source>This order is in another currency than the menu.</source>
        <translation>Bu siparişin para birimi menüdekinden farklı.</translation>
    </message>
    <message>
        <source>First set the time, under Tools.</source>
        <translation>Önce Araçlar’dan saati ayarlayın.</translation>
    </message>
    <message>
        <source>That is less than the amount due.</source>
        <translation>Bu, ödenecek tutardan az.</translation>
    </message>
    <message>
        <source>A paid order can be voided only on the day it was paid.</source>
        <translation>Ödenmiş bir sipariş yalnızca ödendiği gün iptal edilebilir.</translation>
    </message>
    <message>
        <source>That could not be saved, so nothing has changed.</source>
        <translation>Kaydedilemedi, bu yüzden hiçbir şey değişmedi.</translation>
    </message>
    <message>
        <source>The printer is ready.</source>
        <translation>Yazıcı hazır.</translation>
    </message>
    <message>
        <source>The printer is low on paper.</source>
        <translation>Yazıcının kâğıdı azaldı.</translation>
    </message>
    <message>
        <source>The printer is out of paper.</source>
        <translation>Yazıcının kâğıdı bitti.</translation>
    </message>
    <message>
        <source>The printer&apos;s cover is open.</source>
        <translation>Yazıcının kapağı açık.</translation>
    </message>
    <message>
        <source>The printer has a fault.</source>
        <translation>Yazıcıda arıza var.</translation>
    </message>
    <message>
        <source>The printer cannot be reached.</source>
        <translation>Yazıcıya ulaşılamıyor.</translation>
    </message>
    <message>
        <source>Tickets waiting: %1</source>
        <translation>Bekleyen fiş: %1</translation>
    </message>
    <message>
        <source>Customer&apos;s ticket</source>
        <translation>Müşteri fişi</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Makbuz</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>Mutfak fişi</translation>
    </message>
    <message>
        <source>Cancellation for the kitchen</source>
        <translation>Mutfak için iptal fişi</translation>
    </message>
</context>
<context>
    <name>kiosk::TimeDialog</name>
    <message>
        <source>What is the date and time?</source>
        <translation>Tarih ve saat nedir?</translation>
    </message>
    <message>
        <source>The computer says %1, which does not fit the last order.</source>
        <translation>Bilgisayar %1 gösteriyor; bu, son siparişle uyuşmuyor.</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Saat</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>Dakika</translation>
    </message>
    <message>
        <source>The computer is right</source>
        <translation>Bilgisayar doğru</translation>
    </message>
    <message>
        <source>Use this time</source>
        <translation>Bu saati kullan</translation>
    </message>
    <message>
        <source>The day before</source>
        <translation>Önceki gün</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Sonraki gün</translation>
    </message>
</context>
<context>
    <name>kiosk::ToolsPage</name>
    <message>
        <source>This screen</source>
        <translation>Bu ekran</translation>
    </message>
    <message>
        <source>The customers&apos; screen</source>
        <translation>Müşteri ekranı</translation>
    </message>
    <message>
        <source>Orders and clock</source>
        <translation>Siparişler ve saat</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>Anladım</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Saati ayarla</translation>
    </message>
    <message>
        <source>Printer and drawer</source>
        <translation>Yazıcı ve çekmece</translation>
    </message>
    <message>
        <source>Check the printer</source>
        <translation>Yazıcıyı kontrol et</translation>
    </message>
    <message>
        <source>Open the drawer</source>
        <translation>Çekmeceyi aç</translation>
    </message>
    <message>
        <source>shop.toml names no printer. Tickets become pictures.</source>
        <translation>shop.toml dosyasında yazıcı yok. Fişler resim olarak kaydedilir.</translation>
    </message>
    <message>
        <source>The printer never confirmed these:</source>
        <translation>Yazıcı bunları onaylamadı:</translation>
    </message>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · sipariş %2</translation>
    </message>
    <message>
        <source>It came out</source>
        <translation>Yazdırıldı</translation>
    </message>
    <message>
        <source>Print again</source>
        <translation>Tekrar yazdır</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Kalibre et</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>Dokunma testi</translation>
    </message>
    <message>
        <source>Shop files</source>
        <translation>Mağaza dosyaları</translation>
    </message>
    <message>
        <source>They have no errors.</source>
        <translation>Hata yok.</translation>
    </message>
</context>
<context>
    <name>kiosk::TotalsTable</name>
    <message>
        <source>Subtotal</source>
        <translation>Ara toplam</translation>
    </message>
    <message>
        <source>Includes %1</source>
        <translation>%1 dahil</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Toplam</translation>
    </message>
</context>
</TS>
