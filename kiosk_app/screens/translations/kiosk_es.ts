<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<extra-note>These translations are model-written. No native speaker has checked them.</extra-note>
<context>
    <name>kiosk::AttractPage</name>
    <message>
        <source>Order here, and pay at the counter</source>
        <translation>Pida aquí y pague en el mostrador</translation>
    </message>
    <message>
        <source>Touch to start</source>
        <translation>Toque para empezar</translation>
    </message>
</context>
<context>
    <name>kiosk::CartList</name>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Agotado</translation>
    </message>
    <message>
        <source>Remove from your order?</source>
        <translation>¿Quitar de su pedido?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Mantener</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Aún no hay nada</translation>
    </message>
    <message>
        <source>Pick something tasty.</source>
        <translation>Elija algo rico.</translation>
    </message>
</context>
<context>
    <name>kiosk::CartTotals</name>
    <message>
        <source>Subtotal</source>
        <translation>Subtotal</translation>
    </message>
    <message>
        <source>Includes %1</source>
        <translation>Incluye %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerFrame</name>
    <message>
        <source>Start over</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Texto grande</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Lower screen</source>
        <translation>Bajar pantalla</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningPage</name>
    <message>
        <source>Where will you eat today?</source>
        <translation>¿Dónde va a comer hoy?</translation>
    </message>
    <message>
        <source>Eat in</source>
        <translation>Comer aquí</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Para llevar</translation>
    </message>
</context>
<context>
    <name>kiosk::ItemPage</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Agotado</translation>
    </message>
    <message>
        <source>Save · %1</source>
        <translation>Guardar · %1</translation>
    </message>
    <message>
        <source>Add · %1</source>
        <translation>Añadir · %1</translation>
    </message>
    <message>
        <source>Allergens: please ask our staff</source>
        <translation>Alérgenos: consulte a nuestro personal</translation>
    </message>
    <message>
        <source>No declared allergens</source>
        <translation>Sin alérgenos declarados</translation>
    </message>
    <message>
        <source>Allergens: %1</source>
        <translation>Alérgenos: %1</translation>
    </message>
    <message>
        <source>There is still something to choose.</source>
        <translation>Todavía falta algo por elegir.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>No cabe tanto en un solo pedido.</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuBrowser</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Borrar la búsqueda</translation>
    </message>
    <message>
        <source>Nothing found. Try another word, or choose a category.</source>
        <translation>Sin resultados. Pruebe otra palabra o elija una categoría.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otros</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuPage</name>
    <message>
        <source>Review order</source>
        <translation>Revisar pedido</translation>
    </message>
    <message>
        <source>Your order</source>
        <translation>Su pedido</translation>
    </message>
    <message>
        <source>Items: %1</source>
        <translation>Artículos: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::OptionPicker</name>
    <message>
        <source>Choose %1</source>
        <translation>Elija %1</translation>
    </message>
    <message>
        <source>Choose %1 to %2</source>
        <translation>Elija de %1 a %2</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Hasta %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opcional</translation>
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
        <translation>Ese código de barras no está en nuestra carta.</translation>
    </message>
    <message>
        <source>Sold out: %1</source>
        <translation>Agotado: %1</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Añadido: %1</translation>
    </message>
    <message>
        <source>Start over?</source>
        <translation>¿Empezar de nuevo?</translation>
    </message>
    <message>
        <source>Your order will be emptied.</source>
        <translation>Se vaciará su pedido.</translation>
    </message>
    <message>
        <source>Keep ordering</source>
        <translation>Seguir pidiendo</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Sorry, something has sold out</source>
        <translation>Lo sentimos, algo se ha agotado</translation>
    </message>
    <message>
        <source>Change or remove this to place your order:</source>
        <translation>Cambie o quite lo siguiente para hacer su pedido:</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderNumberPage</name>
    <message>
        <source>Thank you!</source>
        <translation>¡Gracias!</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>Su número de pedido</translation>
    </message>
    <message>
        <source>Please give this number at the counter, and pay %1 there.</source>
        <translation>Indique este número en el mostrador y pague allí %1.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>kiosk::OutOfOrderPage</name>
    <message>
        <source>Sorry, this kiosk is out of order</source>
        <translation>Lo sentimos, este quiosco está fuera de servicio</translation>
    </message>
    <message>
        <source>Your order has not been placed.</source>
        <translation>Su pedido no se ha realizado.</translation>
    </message>
    <message>
        <source>Please order at the counter.</source>
        <translation>Por favor, pida en el mostrador.</translation>
    </message>
</context>
<context>
    <name>kiosk::Picker</name>
    <message>
        <source>Sold out</source>
        <translation>Agotado</translation>
    </message>
</context>
<context>
    <name>kiosk::ProductGrid</name>
    <message>
        <source>Sold out</source>
        <translation>Agotado</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
</context>
<context>
    <name>kiosk::ReviewPage</name>
    <message>
        <source>Check your order</source>
        <translation>Revise su pedido</translation>
    </message>
    <message>
        <source>You pay at the counter.</source>
        <translation>Se paga en el mostrador.</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>Añadir más</translation>
    </message>
    <message>
        <source>Place order · %1</source>
        <translation>Hacer pedido · %1</translation>
    </message>
</context>
<context>
    <name>kiosk::SizePicker</name>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Normal</translation>
    </message>
</context>
</TS>
