<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- These translations are model-written. -->
<TS version="2.1" language="ar_EG">
<context>
    <name>Oven</name>
    <message>
        <source>Too hot</source>
        <translation>حرارة زائدة</translation>
    </message>
    <message>
        <source>The fan is off</source>
        <translation>المروحة متوقفة</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>لا توجد إشارة</translation>
    </message>
    <message>
        <source>Jogging</source>
        <translation>تحريك يدوي</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>Preheating</source>
        <translation>تسخين مسبق</translation>
    </message>
    <message>
        <source>Baking</source>
        <translation>جارٍ الخَبز</translation>
    </message>
    <message>
        <source>Heating up</source>
        <translation>جارٍ التسخين</translation>
    </message>
    <message>
        <source>Cooling down</source>
        <translation>جارٍ التبريد</translation>
    </message>
    <message>
        <source>Bread oven</source>
        <translation>فرن الخبز</translation>
    </message>
    <message>
        <source>%L1 m/min</source>
        <translation>%L1 م/د</translation>
    </message>
    <message>
        <source>Tap to switch the fan</source>
        <translation>المس المروحة لتبديلها</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>الحرارة</translation>
    </message>
    <message>
        <source>Setpoint</source>
        <translation>القيمة المطلوبة</translation>
    </message>
    <message>
        <source>Heaters</source>
        <translation>السخانات</translation>
    </message>
    <message>
        <source>Pale crust</source>
        <translation>قشرة باهتة</translation>
    </message>
    <message>
        <source>Golden crust</source>
        <translation>قشرة ذهبية</translation>
    </message>
    <message>
        <source>Dark crust</source>
        <translation>قشرة داكنة</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>الإنذارات</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>إنذار</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Acknowledge all</source>
        <translation>إقرار الكل</translation>
    </message>
    <message>
        <source>New</source>
        <translation>جديد</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>تم الإقرار</translation>
    </message>
    <message>
        <source>From %L1 to %L2</source>
        <translation>من %L1 إلى %L2</translation>
    </message>
    <message>
        <source>Alarm limit</source>
        <translation>حد الإنذار</translation>
    </message>
    <message>
        <source>Belt speed</source>
        <translation>سرعة السير</translation>
    </message>
    <message>
        <source>m/min</source>
        <translation>م/د</translation>
    </message>
    <message>
        <source>Follow this schedule every day</source>
        <translation>اتبع هذا الجدول كل يوم</translation>
    </message>
    <message>
        <source>Preheat at</source>
        <translation>وقت التسخين المسبق</translation>
    </message>
    <message>
        <source>Stop at</source>
        <translation>وقت الإيقاف</translation>
    </message>
    <message>
        <source>The belt never starts by itself.</source>
        <translation>لا يبدأ السير من تلقاء نفسه أبداً.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>تشغيل</translation>
    </message>
    <message>
        <source>Start the oven?</source>
        <translation>تشغيل الفرن؟</translation>
    </message>
    <message>
        <source>Check that nobody is near the belt.</source>
        <translation>تأكد من عدم وجود أحد قرب السير.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Start the oven</source>
        <translation>شغّل الفرن</translation>
    </message>
    <message>
        <source>Jog back</source>
        <translation>للخلف</translation>
    </message>
    <message>
        <source>Jog forward</source>
        <translation>للأمام</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>يعمل</translation>
    </message>
    <message>
        <source>Oven</source>
        <translation>الفرن</translation>
    </message>
    <message>
        <source>Setpoints</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>الجدول</translation>
    </message>
</context>
</TS>
