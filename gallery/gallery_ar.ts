<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These translations are model-written. -->
<TS version="2.1" language="ar_EG">
<context>
    <name>Gallery</name>
    <message>
        <source>Instruments</source>
        <translation>أجهزة القياس</translation>
    </message>
    <message>
        <source>Gauges and dials</source>
        <translation>المقاييس والأقراص</translation>
    </message>
    <message>
        <source>Setpoint</source>
        <translation>القيمة المطلوبة</translation>
    </message>
    <message>
        <source>Oven</source>
        <translation>الفرن</translation>
    </message>
    <message>
        <source>Readings that need attention</source>
        <translation>قراءات تحتاج إلى انتباه</translation>
    </message>
    <message>
        <source>Too hot</source>
        <translation>حرارة زائدة</translation>
    </message>
    <message>
        <source>Out of range</source>
        <translation>خارج النطاق</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>قراءة قديمة</translation>
    </message>
    <message>
        <source>No reading</source>
        <translation>لا توجد قراءة</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>المصابيح</translation>
    </message>
    <message>
        <source>Heater</source>
        <translation>السخان</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>الطاقة</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>قيد التشغيل</translation>
    </message>
    <message>
        <source>Door open</source>
        <translation>الباب مفتوح</translation>
    </message>
    <message>
        <source>Bar chart</source>
        <translation>مخطط أعمدة</translation>
    </message>
    <message>
        <source>Process picture</source>
        <translation>مخطط العملية</translation>
    </message>
    <message>
        <source>Pump</source>
        <translation>المضخة</translation>
    </message>
    <message>
        <source>Valve</source>
        <translation>الصمام</translation>
    </message>
    <message>
        <source>Buttons</source>
        <translation>الأزرار</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>ادفع</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>أضف ملاحظة</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>إلغاء البيع</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>ليس الآن</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>المنحنيات</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>الصور</translation>
    </message>
    <message>
        <source>A signature</source>
        <translation>توقيع</translation>
    </message>
    <message>
        <source>Tab pages</source>
        <translation>صفحات بعلامات تبويب</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>رمز QR</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>فيديو</translation>
    </message>
    <message>
        <source>A carousel of SVG files</source>
        <translation>عرض شرائح من ملفات SVG</translation>
    </message>
    <message>
        <source>Turn by itself</source>
        <translation>تقليب تلقائي</translation>
    </message>
    <message>
        <source>Scan this with your phone.</source>
        <translation>امسح هذا الرمز بهاتفك.</translation>
    </message>
    <message>
        <source>A live trend</source>
        <translation>منحنى مباشر</translation>
    </message>
    <message>
        <source>Oven temperature</source>
        <translation>حرارة الفرن</translation>
    </message>
    <message>
        <source>Target temperature</source>
        <translation>الحرارة المطلوبة</translation>
    </message>
    <message>
        <source>Sensor connected</source>
        <translation>المستشعر متصل</translation>
    </message>
    <message>
        <source>A million samples: drag, pinch or tap</source>
        <translation>مليون قراءة: اسحب أو كبّر أو انقر</translation>
    </message>
    <message>
        <source>Vibration</source>
        <translation>الاهتزاز</translation>
    </message>
    <message>
        <source>Alarm limit</source>
        <translation>حد الإنذار</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>نفدت الكمية</translation>
    </message>
    <message>
        <source>Toggles</source>
        <translation>أزرار التبديل</translation>
    </message>
    <message>
        <source>Coffee</source>
        <translation>قهوة</translation>
    </message>
    <message>
        <source>Tea</source>
        <translation>شاي</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>مخبوزات</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>النصوص</translation>
    </message>
    <message>
        <source>A double espresso with steamed oat milk, finished with a thin layer of foam and served in a warm glass.</source>
        <translation>إسبريسو مزدوج مع حليب الشوفان المبخّر، تعلوه طبقة رقيقة من الرغوة ويُقدَّم في كأس دافئة.</translation>
    </message>
    <message>
        <source>Flat white</source>
        <translation>فلات وايت</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>الخيارات</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>إيصال</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>الأصوات</translation>
    </message>
    <message>
        <source>Extra shot</source>
        <translation>جرعة إضافية</translation>
    </message>
    <message>
        <source>Oat milk</source>
        <translation>حليب الشوفان</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>بطاقة</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>نقدًا</translation>
    </message>
    <message>
        <source>Segments and tabs</source>
        <translation>الأقسام وعلامات التبويب</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>صغير</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>وسط</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>كبير</translation>
    </message>
    <message>
        <source>Eat in</source>
        <translation>في المكان</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>سفري</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>القيم</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>مستوى الصوت</translation>
    </message>
    <message>
        <source>Confirming and waiting</source>
        <translation>التأكيد والانتظار</translation>
    </message>
    <message>
        <source>Hold to void</source>
        <translation>اضغط مطولًا للإلغاء</translation>
    </message>
    <message>
        <source>Pictures, icons and badges</source>
        <translation>الصور والأيقونات والشارات</translation>
    </message>
    <message>
        <source>Vegan</source>
        <translation>نباتي</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>الصفحات</translation>
    </message>
    <message>
        <source>Dialogs, sheets and toasts</source>
        <translation>الحوارات واللوحات والإشعارات</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>سؤال</translation>
    </message>
    <message>
        <source>Long text</source>
        <translation>نص طويل</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>لوحة</translation>
    </message>
    <message>
        <source>Side sheet</source>
        <translation>لوحة جانبية</translation>
    </message>
    <message>
        <source>Toast</source>
        <translation>إشعار</translation>
    </message>
    <message>
        <source>Receipt sent</source>
        <translation>تم إرسال الإيصال</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>The printer is out of paper</source>
        <translation>نفد الورق من الطابعة</translation>
    </message>
    <message>
        <source>Sale voided</source>
        <translation>تم إلغاء البيع</translation>
    </message>
    <message>
        <source>Void this sale?</source>
        <translation>هل تريد إلغاء هذا البيع؟</translation>
    </message>
    <message>
        <source>All three items will be taken off the ticket.</source>
        <translation>ستُحذف الأصناف الثلاثة من الطلب.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Allergens</source>
        <translation>مسببات الحساسية</translation>
    </message>
    <message>
        <source>Our food is made in a kitchen that handles nuts, milk, eggs and gluten. Please ask us before you order.</source>
        <translation>يُحضَّر طعامنا في مطبخ تُستخدم فيه المكسرات والحليب والبيض والغلوتين. يُرجى سؤالنا قبل الطلب.</translation>
    </message>
    <message>
        <source>Choose your milk.</source>
        <translation>اختر نوع الحليب.</translation>
    </message>
    <message>
        <source>Add to order</source>
        <translation>أضف إلى الطلب</translation>
    </message>
    <message>
        <source>Whole milk</source>
        <translation>حليب كامل الدسم</translation>
    </message>
    <message>
        <source>Soya milk</source>
        <translation>حليب الصويا</translation>
    </message>
    <message>
        <source>Dropdowns</source>
        <translation>القوائم المنسدلة</translation>
    </message>
    <message>
        <source>Milk</source>
        <translation>الحليب</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>الطاولة %1</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>اختر طاولة</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>الخطوة %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>الأساسيات</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>عناصر التحكم</translation>
    </message>
    <message>
        <source>Scrolling</source>
        <translation>التمرير</translation>
    </message>
    <message>
        <source>Text entry</source>
        <translation>إدخال النص</translation>
    </message>
    <message>
        <source>Gradients and pictures</source>
        <translation>التدرجات والصور</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>خطي</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>شعاعي</translation>
    </message>
    <message>
        <source>Nine slices</source>
        <translation>تسع شرائح</translation>
    </message>
    <message>
        <source>The same picture, stretched</source>
        <translation>الصورة نفسها ممدودة</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>مضغوط</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتح</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكن</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>نص كبير</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>حركة أقل</translation>
    </message>
    <message>
        <source>A strip that snaps</source>
        <translation>شريط يتوقف عند كل عنصر</translation>
    </message>
    <message>
        <source>A list of a million rows, and a grid</source>
        <translation>قائمة من مليون صف، وشبكة</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>القوائم</translation>
    </message>
    <message>
        <source>A table that sorts</source>
        <translation>جدول قابل للفرز</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>الوحدة</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>الرسالة</translation>
    </message>
    <message>
        <source>Pump %1</source>
        <translation>المضخة %1</translation>
    </message>
    <message>
        <source>The filter is due for a change.</source>
        <translation>حان موعد تغيير المرشّح.</translation>
    </message>
    <message>
        <source>The pressure stayed above its limit for a minute, so the pump was stopped. Check the outlet valve before you start it again.</source>
        <translation>بقي الضغط فوق حدّه لمدة دقيقة، فأُوقفت المضخة. افحص صمام الخروج قبل تشغيلها من جديد.</translation>
    </message>
    <message>
        <source>Sections, actions and reordering</source>
        <translation>الأقسام والإجراءات وإعادة الترتيب</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>جاهز</translation>
    </message>
    <message>
        <source>In the kitchen</source>
        <translation>في المطبخ</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>قيد الانتظار</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>الطلب %1</translation>
    </message>
    <message>
        <source>Gestures</source>
        <translation>الإيماءات</translation>
    </message>
    <message>
        <source>Drag me</source>
        <translation>اسحبني</translation>
    </message>
    <message>
        <source>Drop here</source>
        <translation>أفلت هنا</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>تم الإفلات</translation>
    </message>
    <message>
        <source>Swipe sideways</source>
        <translation>اسحب جانبًا</translation>
    </message>
    <message>
        <source>Pinch with two fingers</source>
        <translation>كبّر بإصبعين</translation>
    </message>
    <message>
        <source>Rich text</source>
        <translation>نص منسّق</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>ماركداون</translation>
    </message>
    <message>
        <source>Welcome, **%1**.</source>
        <translation>مرحباً يا **%1**.</translation>
    </message>
    <message>
        <source>A user's text stays plain</source>
        <translation>نص المستخدم يبقى بلا تنسيق</translation>
    </message>
    <message>
        <source>The same characters in three languages</source>
        <translation>الحروف نفسها في ثلاث لغات</translation>
    </message>
    <message>
        <source>### House rules

Breakfast is served **from 7 to 10**, in the *garden room*. The [privacy notice](privacy) says what we keep, and the [price list](prices) what else we offer.

1. Hold your card to the lock.
2. Join the network `GUEST-5G`.
   - It is free.
   - It needs no password.

&gt; Please keep the corridors quiet at night.</source>
        <translation>### قواعد الإقامة

يُقدَّم الإفطار **من 7 إلى 10** في *قاعة الحديقة*. يوضح [إشعار الخصوصية](privacy) ما نحتفظ به، وتوضح [قائمة الأسعار](prices) خدماتنا الأخرى.

1. قرّب بطاقتك من القفل.
2. اتصل بالشبكة `GUEST-5G`.
   - الشبكة مجانية.
   - لا تحتاج إلى كلمة مرور.

&gt; يرجى التزام الهدوء في الممرات ليلاً.</translation>
    </message>
    <message>
        <source>Forms</source>
        <translation>النماذج</translation>
    </message>
    <message>
        <source>A form</source>
        <translation>نموذج</translation>
    </message>
    <message>
        <source>As in your passport</source>
        <translation>كما في جواز سفرك</translation>
    </message>
    <message>
        <source>Room temperature</source>
        <translation>حرارة الغرفة</translation>
    </message>
    <message>
        <source>Date of birth</source>
        <translation>تاريخ الميلاد</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>الإقامة</translation>
    </message>
    <message>
        <source>Wake-up call</source>
        <translation>مكالمة الإيقاظ</translation>
    </message>
    <message>
        <source>I accept the house rules</source>
        <translation>أوافق على قواعد الإقامة</translation>
    </message>
    <message>
        <source>Check in</source>
        <translation>تسجيل الوصول</translation>
    </message>
    <message>
        <source>You are checked in.</source>
        <translation>تم تسجيل وصولك.</translation>
    </message>
    <message>
        <source>Calendar and wheel</source>
        <translation>التقويم والعجلة</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>الطابق</translation>
    </message>
    <message>
        <source>Floor %L1</source>
        <translation>الطابق %L1</translation>
    </message>
    <message>
        <source>Text fields</source>
        <translation>حقول النص</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>البريد الإلكتروني</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>كلمة المرور</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>الهاتف</translation>
    </message>
    <message>
        <source>Several lines, in any language</source>
        <translation>عدة أسطر بأي لغة</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ملاحظات</translation>
    </message>
    <message>
        <source>Keyboard layout</source>
        <translation>تخطيط لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Voucher code</source>
        <translation>رمز القسيمة</translation>
    </message>
    <message>
        <source>Number, money and PIN pads</source>
        <translation>لوحات الأرقام والمبالغ والرمز السري</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>الوزن</translation>
    </message>
    <message>
        <source>States</source>
        <translation>الحالات</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Highlighted</source>
        <translation>مُبرَز</translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation>مضغوط</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>محدَّد</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>معطَّل</translation>
    </message>
</context>
</TS>
