<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>tactus::AbstractGauge</name>
    <message>
        <source>Gauge</source>
        <translation>Gösterge</translation>
    </message>
</context>
<context>
    <name>tactus::BarChart</name>
    <message>
        <source>No data</source>
        <translation>Veri yok</translation>
    </message>
    <message>
        <source>Bars: %1. Lowest: %2. Highest: %3</source>
        <translation>Çubuk: %1. En düşük: %2. En yüksek: %3</translation>
    </message>
    <message>
        <source>Bar chart</source>
        <translation>Çubuk grafik</translation>
    </message>
</context>
<context>
    <name>tactus::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>Önceki ay</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Sonraki ay</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Ay</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Yıl</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Takvim</translation>
    </message>
    <message>
        <source>Choose the last day.</source>
        <translation>Son günü seçin.</translation>
    </message>
</context>
<context>
    <name>tactus::CalibrationScreen</name>
    <message>
        <source>Touch the centre of each target, and lift.</source>
        <translation>Her hedefin ortasına dokunup parmağınızı kaldırın.</translation>
    </message>
    <message>
        <source>Calibrate touch</source>
        <translation>Dokunmatiği kalibre et</translation>
    </message>
    <message>
        <source>Those touches did not agree. Please try again.</source>
        <translation>Dokunuşlar birbirini tutmadı. Lütfen tekrar deneyin.</translation>
    </message>
    <message>
        <source>Measure the screen</source>
        <translation>Ekranı ölç</translation>
    </message>
    <message>
        <source>Make the bar as long as the short edge of a bank card.</source>
        <translation>Çubuğu bir banka kartının kısa kenarı uzunluğuna getirin.</translation>
    </message>
    <message>
        <source>Keep this calibration?</source>
        <translation>Bu kalibrasyon saklansın mı?</translation>
    </message>
    <message>
        <source>Unless you save it, the earlier one comes back.</source>
        <translation>Kaydetmezseniz önceki geri gelir.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Daha kısa</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Uzunluk</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Daha uzun</translation>
    </message>
</context>
<context>
    <name>tactus::Carousel</name>
    <message>
        <source>Previous</source>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Slaytlar</translation>
    </message>
</context>
<context>
    <name>tactus::CleaningScreen</name>
    <message>
        <source>Wipe the screen now</source>
        <translation>Ekranı şimdi silin</translation>
    </message>
    <message>
        <source>Touch is off until the seconds have run out.</source>
        <translation>Süre dolana kadar dokunmatik kapalıdır.</translation>
    </message>
</context>
<context>
    <name>tactus::DateField</name>
    <message>
        <source>Choose another date.</source>
        <translation>Başka bir tarih seçin.</translation>
    </message>
</context>
<context>
    <name>tactus::DateRangeField</name>
    <message>
        <source>Choose other dates.</source>
        <translation>Başka tarihler seçin.</translation>
    </message>
</context>
<context>
    <name>tactus::DayGrid</name>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
</context>
<context>
    <name>tactus::Dialog</name>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
</context>
<context>
    <name>tactus::Form</name>
    <message>
        <source>Check this entry.</source>
        <translation>Bu alanı kontrol edin.</translation>
    </message>
</context>
<context>
    <name>tactus::FormRow</name>
    <message>
        <source>This is required.</source>
        <translation>Bu alan zorunludur.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Zorunlu</translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation>%1, zorunlu</translation>
    </message>
</context>
<context>
    <name>tactus::HoldButton</name>
    <message>
        <source>Press again to confirm</source>
        <translation>Onaylamak için tekrar basın</translation>
    </message>
</context>
<context>
    <name>tactus::KeyPanel</name>
    <message>
        <source>Shift</source>
        <translation>Üst karakter</translation>
    </message>
    <message>
        <source>Caps lock</source>
        <translation>Büyük harf kilidi</translation>
    </message>
    <message>
        <source>More symbols</source>
        <translation>Diğer simgeler</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Harfler</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Simgeler</translation>
    </message>
    <message>
        <source>Next field</source>
        <translation>Sonraki alan</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Giriş</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Boşluk</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Geri sil</translation>
    </message>
    <message>
        <source>Next language</source>
        <translation>Sonraki dil</translation>
    </message>
    <message>
        <source>Close keyboard</source>
        <translation>Klavyeyi kapat</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Ekran klavyesi</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
</context>
<context>
    <name>tactus::Keypad</name>
    <message>
        <source>Backspace</source>
        <translation>Geri sil</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>Tuş takımı</translation>
    </message>
</context>
<context>
    <name>tactus::Lamp</name>
    <message>
        <source>blinking</source>
        <translation>yanıp sönüyor</translation>
    </message>
    <message>
        <source>on</source>
        <translation>açık</translation>
    </message>
    <message>
        <source>off</source>
        <translation>kapalı</translation>
    </message>
</context>
<context>
    <name>tactus::ListView</name>
    <message>
        <source>Actions</source>
        <translation>İşlemler</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Konum</translation>
    </message>
</context>
<context>
    <name>tactus::LockPage</name>
    <message>
        <source>Staff only</source>
        <translation>Yalnızca personel</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Tekrar kontrol et</translation>
    </message>
    <message>
        <source>No PIN has been set.</source>
        <translation>PIN belirlenmemiş.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Try again in %1.</source>
        <translation>Çok fazla hatalı deneme. %1 sonra tekrar deneyin.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Kontrol ediliyor…</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again.</source>
        <translation>PIN yanlış. Tekrar deneyin.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>PIN’i girin.</translation>
    </message>
</context>
<context>
    <name>tactus::NumberField</name>
    <message>
        <source>Enter a number such as %1.</source>
        <translation>%1 gibi bir sayı girin.</translation>
    </message>
    <message>
        <source>Enter a whole number.</source>
        <translation>Bir tam sayı girin.</translation>
    </message>
    <message>
        <source>Enter a number in steps of %1.</source>
        <translation>%1 adımlarla bir sayı girin.</translation>
    </message>
    <message>
        <source>Enter at least %1.</source>
        <translation>En az %1 girin.</translation>
    </message>
    <message>
        <source>Enter at most %1.</source>
        <translation>En fazla %1 girin.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>%1 ile %2 arasında bir sayı girin.</translation>
    </message>
</context>
<context>
    <name>tactus::NumberPad</name>
    <message>
        <source>Decimal point</source>
        <translation>Ondalık ayırıcı</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
</context>
<context>
    <name>tactus::PinPad</name>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Giriş</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
</context>
<context>
    <name>tactus::PinyinBar</name>
    <message>
        <source>Previous words</source>
        <translation>Önceki sözcükler</translation>
    </message>
    <message>
        <source>More words</source>
        <translation>Diğer sözcükler</translation>
    </message>
</context>
<context>
    <name>tactus::ProgressBar</name>
    <message>
        <source>Progress</source>
        <translation>İlerleme</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
</context>
<context>
    <name>tactus::QrCode</name>
    <message>
        <source>QR code</source>
        <translation>QR kodu</translation>
    </message>
</context>
<context>
    <name>tactus::ScrollKeys</name>
    <message>
        <source>Scroll</source>
        <translation>Kaydır</translation>
    </message>
</context>
<context>
    <name>tactus::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>tactus::SignaturePad</name>
    <message>
        <source>Your full name</source>
        <translation>Adınız ve soyadınız</translation>
    </message>
    <message>
        <source>Draw instead</source>
        <translation>Çizerek imzala</translation>
    </message>
    <message>
        <source>Type instead</source>
        <translation>Yazarak imzala</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>İmza</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>İmzalanmadı</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>İmzalandı</translation>
    </message>
    <message>
        <source>Sign here</source>
        <translation>Burayı imzalayın</translation>
    </message>
</context>
<context>
    <name>tactus::Spinner</name>
    <message>
        <source>Please wait</source>
        <translation>Lütfen bekleyin</translation>
    </message>
</context>
<context>
    <name>tactus::Status</name>
    <message>
        <source>warning</source>
        <translation>uyarı</translation>
    </message>
    <message>
        <source>danger</source>
        <translation>tehlike</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>güncel değil</translation>
    </message>
    <message>
        <source>above the range</source>
        <translation>aralığın üstünde</translation>
    </message>
    <message>
        <source>below the range</source>
        <translation>aralığın altında</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>ölçüm yok</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>tactus::Stepper</name>
    <message>
        <source>Decrease</source>
        <translation>Azalt</translation>
    </message>
    <message>
        <source>Increase</source>
        <translation>Artır</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Adet</translation>
    </message>
</context>
<context>
    <name>tactus::TableView</name>
    <message>
        <source>Sorted ascending</source>
        <translation>Artan sıralı</translation>
    </message>
    <message>
        <source>Sorted descending</source>
        <translation>Azalan sıralı</translation>
    </message>
</context>
<context>
    <name>tactus::Terminal</name>
    <message>
        <source>The calibration could not be saved, and lasts only until a restart.</source>
        <translation>Kalibrasyon kaydedilemedi; yalnızca yeniden başlatılana kadar geçerli.</translation>
    </message>
</context>
<context>
    <name>tactus::TextField</name>
    <message>
        <source>Hide password</source>
        <translation>Parolayı gizle</translation>
    </message>
    <message>
        <source>Show password</source>
        <translation>Parolayı göster</translation>
    </message>
</context>
<context>
    <name>tactus::TimeField</name>
    <message>
        <source>Morning or afternoon</source>
        <translation>Öğleden önce veya sonra</translation>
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
        <source>Choose another time.</source>
        <translation>Başka bir saat seçin.</translation>
    </message>
</context>
<context>
    <name>tactus::TouchTestScreen</name>
    <message>
        <source>Touch test</source>
        <translation>Dokunma testi</translation>
    </message>
    <message>
        <source>Draw over the whole screen. Every cell should fill.</source>
        <translation>Parmağınızı tüm ekranda gezdirin. Her kutu dolmalıdır.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Contacts: %L1 now, %L2 at most</source>
        <translation>Temas: şu an %L1, en fazla %L2</translation>
    </message>
</context>
<context>
    <name>tactus::Trend</name>
    <message>
        <source>Live</source>
        <translation>Canlı</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Eğilim</translation>
    </message>
    <message>
        <source>Cursor at %1</source>
        <translation>İmleç: %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 – %2</translation>
    </message>
</context>
<context>
    <name>tactus::TrendSeries</name>
    <message>
        <source>Value</source>
        <translation>Değer</translation>
    </message>
</context>
<context>
    <name>tactus::VideoView</name>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Görüntü yok</translation>
    </message>
</context>
<context>
    <name>tactus::Visit</name>
    <message>
        <source>Are you still there?</source>
        <translation>Hâlâ orada mısınız?</translation>
    </message>
    <message>
        <source>When the seconds run out, this screen is cleared for the next person.</source>
        <translation>Süre dolunca bu ekran sıradaki kişi için temizlenir.</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Baştan başla</translation>
    </message>
    <message>
        <source>I need more time</source>
        <translation>Biraz daha süre</translation>
    </message>
</context>
<context>
    <name>tactus::WheelPanel</name>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
</context>
</TS>
