<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<extra-note>These translations are model-written. No native speaker has checked them.</extra-note>
<context>
    <name>kiosk::AttractPage</name>
    <message>
        <source>Order here, and pay at the counter</source>
        <translation>اطلب هنا وادفع عند الصندوق</translation>
    </message>
    <message>
        <source>Touch to start</source>
        <translation>المس للبدء</translation>
    </message>
</context>
<context>
    <name>kiosk::CartList</name>
    <message>
        <source>Change %1</source>
        <translation>تعديل %1</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>نفدت الكمية</translation>
    </message>
    <message>
        <source>Remove from your order?</source>
        <translation>هل تريد حذفه من طلبك؟</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>إبقاء</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>لا شيء هنا بعد</translation>
    </message>
    <message>
        <source>Pick something tasty.</source>
        <translation>اختر ما تشتهي.</translation>
    </message>
</context>
<context>
    <name>kiosk::CartTotals</name>
    <message>
        <source>Subtotal</source>
        <translation>المجموع الفرعي</translation>
    </message>
    <message>
        <source>Includes %1</source>
        <translation>يشمل &#x2068;%1&#x2069;</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>الإجمالي</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerFrame</name>
    <message>
        <source>Start over</source>
        <translation>البدء من جديد</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>نص كبير</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>التباين</translation>
    </message>
    <message>
        <source>Lower screen</source>
        <translation>خفض الشاشة</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningPage</name>
    <message>
        <source>Where will you eat today?</source>
        <translation>أين ستتناول طلبك اليوم؟</translation>
    </message>
    <message>
        <source>Eat in</source>
        <translation>في المطعم</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>طلب خارجي</translation>
    </message>
</context>
<context>
    <name>kiosk::ItemPage</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>نفدت الكمية</translation>
    </message>
    <message>
        <source>Save · %1</source>
        <translation>حفظ · &#x2068;%1&#x2069;</translation>
    </message>
    <message>
        <source>Add · %1</source>
        <translation>إضافة · &#x2068;%1&#x2069;</translation>
    </message>
    <message>
        <source>Allergens: please ask our staff</source>
        <translation>مسببات الحساسية: يُرجى سؤال موظفينا</translation>
    </message>
    <message>
        <source>No declared allergens</source>
        <translation>لا توجد مسببات حساسية معلنة</translation>
    </message>
    <message>
        <source>Allergens: %1</source>
        <translation>مسببات الحساسية: %1</translation>
    </message>
    <message>
        <source>There is still something to choose.</source>
        <translation>ما زال عليك إكمال الاختيار.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>هذا أكثر مما يتسع له طلب واحد.</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuBrowser</name>
    <message>
        <source>Search</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>مسح البحث</translation>
    </message>
    <message>
        <source>Nothing found. Try another word, or choose a category.</source>
        <translation>لا توجد نتائج. جرّب كلمة أخرى أو اختر فئة.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>أخرى</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuPage</name>
    <message>
        <source>Review order</source>
        <translation>مراجعة الطلب</translation>
    </message>
    <message>
        <source>Your order</source>
        <translation>طلبك</translation>
    </message>
    <message>
        <source>Items: %1</source>
        <translation>الأصناف: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::OptionPicker</name>
    <message>
        <source>Choose %1</source>
        <translation>اختر %1</translation>
    </message>
    <message>
        <source>Choose %1 to %2</source>
        <translation>اختر من %1 إلى %2</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>حتى %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>اختياري</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>&#x2066;+%1&#x2069;</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderFlow</name>
    <message>
        <source>That barcode is not on our menu.</source>
        <translation>هذا الرمز غير موجود في قائمتنا.</translation>
    </message>
    <message>
        <source>Sold out: %1</source>
        <translation>نفدت الكمية: %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>تمت الإضافة: %1</translation>
    </message>
    <message>
        <source>Start over?</source>
        <translation>هل تريد البدء من جديد؟</translation>
    </message>
    <message>
        <source>Your order will be emptied.</source>
        <translation>سيُحذف كل ما في طلبك.</translation>
    </message>
    <message>
        <source>Keep ordering</source>
        <translation>متابعة الطلب</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>البدء من جديد</translation>
    </message>
    <message>
        <source>Sorry, something has sold out</source>
        <translation>عذرًا، نفد أحد الأصناف</translation>
    </message>
    <message>
        <source>Change or remove this to place your order:</source>
        <translation>عدّل ما يلي أو احذفه لتأكيد طلبك:</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderNumberPage</name>
    <message>
        <source>Thank you!</source>
        <translation>شكرًا لك!</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>رقم طلبك</translation>
    </message>
    <message>
        <source>Please give this number at the counter, and pay %1 there.</source>
        <translation>يُرجى ذكر هذا الرقم عند الصندوق ودفع &#x2068;%1&#x2069; هناك.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>kiosk::OutOfOrderPage</name>
    <message>
        <source>Sorry, this kiosk is out of order</source>
        <translation>عذرًا، هذا الجهاز خارج الخدمة</translation>
    </message>
    <message>
        <source>Your order has not been placed.</source>
        <translation>لم يتم تسجيل طلبك.</translation>
    </message>
    <message>
        <source>Please order at the counter.</source>
        <translation>يُرجى الطلب عند الصندوق.</translation>
    </message>
</context>
<context>
    <name>kiosk::Picker</name>
    <message>
        <source>Sold out</source>
        <translation>نفدت الكمية</translation>
    </message>
</context>
<context>
    <name>kiosk::ProductGrid</name>
    <message>
        <source>Sold out</source>
        <translation>نفدت الكمية</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>من &#x2068;%1&#x2069;</translation>
    </message>
</context>
<context>
    <name>kiosk::ReviewPage</name>
    <message>
        <source>Check your order</source>
        <translation>راجع طلبك</translation>
    </message>
    <message>
        <source>You pay at the counter.</source>
        <translation>الدفع عند الصندوق.</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>إضافة المزيد</translation>
    </message>
    <message>
        <source>Place order · %1</source>
        <translation>تأكيد الطلب · &#x2068;%1&#x2069;</translation>
    </message>
</context>
<context>
    <name>kiosk::SizePicker</name>
    <message>
        <source>Size</source>
        <translation>الحجم</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>عادي</translation>
    </message>
</context>
</TS>
