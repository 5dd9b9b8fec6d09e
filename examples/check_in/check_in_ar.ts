<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These translations are model-written. -->
<TS version="2.1" language="id_ID">
<context>
    <name>CheckIn</name>
    <message>
        <source>Hotel Example</source>
        <translation>فندق المثال</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>حجم النص</translation>
    </message>
    <message>
        <source>About the hotel</source>
        <translation>عن الفندق</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>أهلاً وسهلاً</translation>
    </message>
    <message>
        <source>Check in here, in about two minutes.</source>
        <translation>سجّل وصولك هنا في نحو دقيقتين.</translation>
    </message>
    <message>
        <source>Breakfast</source>
        <translation>الإفطار</translation>
    </message>
    <message>
        <source>From 7 to 10, in the garden room.</source>
        <translation>من ٧ إلى ١٠ في قاعة الحديقة.</translation>
    </message>
    <message>
        <source>Rooftop pool</source>
        <translation>مسبح السطح</translation>
    </message>
    <message>
        <source>Open until sunset. Towels are there.</source>
        <translation>مفتوح حتى الغروب، والمناشف متوفرة.</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>تسجيل الوصول</translation>
    </message>
    <message>
        <source>Or scan the QR code of your booking.</source>
        <translation>أو امسح رمز QR الخاص بحجزك.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>الخطوة %L1 من %L2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Find your booking</source>
        <translation>ابحث عن حجزك</translation>
    </message>
    <message>
        <source>Scan your confirmation, or enter your name.</source>
        <translation>امسح تأكيد الحجز أو أدخل اسمك.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Hold the QR code under the scanner.</source>
        <translation>ضع رمز QR تحت الماسح.</translation>
    </message>
    <message>
        <source>That code has no open booking.</source>
        <translation>لا يوجد حجز مفتوح بهذا الرمز.</translation>
    </message>
    <message>
        <source>Family name</source>
        <translation>اسم العائلة</translation>
    </message>
    <message>
        <source>Nobody of that name is due today.</source>
        <translation>لا يوجد حجز بهذا الاسم اليوم.</translation>
    </message>
    <message>
        <source>Which booking is yours?</source>
        <translation>أي حجز هو حجزك؟</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1، حتى %2</translation>
    </message>
    <message>
        <source>Your stay</source>
        <translation>إقامتك</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>When are you leaving?</source>
        <translation>متى تغادر؟</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>الضيوف</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translation>الوصول</translation>
    </message>
    <message>
        <source>Departure</source>
        <translation>المغادرة</translation>
    </message>
    <message>
        <source>Nights</source>
        <translation>الليالي</translation>
    </message>
    <message>
        <source>To pay when you leave</source>
        <translation>المستحق عند المغادرة</translation>
    </message>
    <message>
        <source>Your details</source>
        <translation>بياناتك</translation>
    </message>
    <message>
        <source>We register one adult for each room.</source>
        <translation>نسجّل شخصاً بالغاً واحداً لكل غرفة.</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>الاسم الكامل</translation>
    </message>
    <message>
        <source>As in your passport</source>
        <translation>كما في جواز سفرك</translation>
    </message>
    <message>
        <source>Date of birth</source>
        <translation>تاريخ الميلاد</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>البريد الإلكتروني</translation>
    </message>
    <message>
        <source>For your invoice</source>
        <translation>لإرسال فاتورتك</translation>
    </message>
    <message>
        <source>Write it like name@example.com.</source>
        <translation>اكتبه على نحو name@example.com.</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>With the country code</source>
        <translation>مع رمز الدولة</translation>
    </message>
    <message>
        <source>Anything that we should know?</source>
        <translation>هل هناك ما ينبغي أن نعرفه؟</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>قواعد الإقامة</translation>
    </message>
    <message>
        <source>Please read these before you sign.</source>
        <translation>يرجى قراءتها قبل التوقيع.</translation>
    </message>
    <message>
        <source>### Your room

- Please leave by **11:00** on %1.
- Smoking is *not* allowed indoors.
- The quiet hours are from 22:00 to 7:00.

### Your bill

You pay **%2** at reception when you leave.

### Your data

The [privacy notice](privacy) says what we keep about you.</source>
        <translation>### غرفتك

- يرجى المغادرة قبل **١١:٠٠** يوم %1.
- التدخين *ممنوع* داخل المبنى.
- ساعات الهدوء من ٢٢:٠٠ إلى ٧:٠٠.

### فاتورتك

تدفع **%2** في الاستقبال عند المغادرة.

### بياناتك

يوضح [إشعار الخصوصية](privacy) ما نحتفظ به عنك.</translation>
    </message>
    <message>
        <source>This is sample text. A real notice says:

1. **what** the hotel keeps about its guests,
2. **why**, and for how long, and
3. **whom** to ask for a copy.</source>
        <translation>هذا نص تجريبي. يوضح الإشعار الحقيقي:

1. **ما** يحتفظ به الفندق عن ضيوفه،
2. **لماذا** وإلى متى،
3. **ممن** تُطلب نسخة منه.</translation>
    </message>
    <message>
        <source>Privacy notice</source>
        <translation>إشعار الخصوصية</translation>
    </message>
    <message>
        <source>I accept the house rules</source>
        <translation>أوافق على قواعد الإقامة</translation>
    </message>
    <message>
        <source>Your signature</source>
        <translation>توقيعك</translation>
    </message>
    <message>
        <source>By signing, you confirm that your details are correct.</source>
        <translation>بتوقيعك تؤكد صحة بياناتك.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>التوقيع</translation>
    </message>
    <message>
        <source>Enjoy your stay, **%1**.</source>
        <translation>إقامة سعيدة يا **%1**.</translation>
    </message>
    <message>
        <source>Room %1</source>
        <translation>الغرفة %1</translation>
    </message>
    <message>
        <source>The code for your key</source>
        <translation>رمز مفتاحك</translation>
    </message>
    <message>
        <source>Show this code and your passport at reception to get your key.</source>
        <translation>اعرض هذا الرمز وجواز سفرك في الاستقبال لتستلم مفتاحك.</translation>
    </message>
    <message>
        <source>Please take your slip.</source>
        <translation>يرجى أخذ قسيمتك.</translation>
    </message>
    <message>
        <source>The slip cannot be printed. Take a photo of the code instead.</source>
        <translation>تعذّرت طباعة القسيمة. التقط صورة للرمز بدلاً منها.</translation>
    </message>
    <message>
        <source>Your slip is being printed.</source>
        <translation>تجري طباعة قسيمتك.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>الغرفة</translation>
    </message>
    <message>
        <source>COPY</source>
        <translation>نسخة</translation>
    </message>
</context>
</TS>
