<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>tactus::AbstractGauge</name>
    <message>
        <source>Gauge</source>
        <translation>Indicador</translation>
    </message>
</context>
<context>
    <name>tactus::BarChart</name>
    <message>
        <source>Bar chart</source>
        <translation>Gráfico de barras</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Sin datos</translation>
    </message>
    <message>
        <source>Bars: %1. Lowest: %2. Highest: %3</source>
        <translation>Barras: %1. Más baja: %2. Más alta: %3</translation>
    </message>
</context>
<context>
    <name>tactus::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mes</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Año</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Choose the last day.</source>
        <translation>Elija el último día.</translation>
    </message>
</context>
<context>
    <name>tactus::CalibrationScreen</name>
    <message>
        <source>Touch the centre of each target, and lift.</source>
        <translation>Toque el centro de cada diana y levante el dedo.</translation>
    </message>
    <message>
        <source>Calibrate touch</source>
        <translation>Calibrar la pantalla táctil</translation>
    </message>
    <message>
        <source>Those touches did not agree. Please try again.</source>
        <translation>Los toques no coinciden. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Measure the screen</source>
        <translation>Medir la pantalla</translation>
    </message>
    <message>
        <source>Make the bar as long as the short edge of a bank card.</source>
        <translation>Ajuste la barra al lado corto de una tarjeta bancaria.</translation>
    </message>
    <message>
        <source>Keep this calibration?</source>
        <translation>¿Conservar esta calibración?</translation>
    </message>
    <message>
        <source>Unless you save it, the earlier one comes back.</source>
        <translation>Si no la guarda, se restablecerá la anterior.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Más corta</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Más larga</translation>
    </message>
</context>
<context>
    <name>tactus::Carousel</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diapositivas</translation>
    </message>
</context>
<context>
    <name>tactus::CleaningScreen</name>
    <message>
        <source>Wipe the screen now</source>
        <translation>Limpie ahora la pantalla</translation>
    </message>
    <message>
        <source>Touch is off until the seconds have run out.</source>
        <translation>La pantalla no responderá hasta que acabe el tiempo.</translation>
    </message>
</context>
<context>
    <name>tactus::DateField</name>
    <message>
        <source>Choose another date.</source>
        <translation>Elija otra fecha.</translation>
    </message>
</context>
<context>
    <name>tactus::DateRangeField</name>
    <message>
        <source>Choose other dates.</source>
        <translation>Elija otras fechas.</translation>
    </message>
</context>
<context>
    <name>tactus::DayGrid</name>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
</context>
<context>
    <name>tactus::Dialog</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>tactus::Form</name>
    <message>
        <source>Check this entry.</source>
        <translation>Revise este dato.</translation>
    </message>
</context>
<context>
    <name>tactus::FormRow</name>
    <message>
        <source>This is required.</source>
        <translation>Este dato es obligatorio.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obligatorio</translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation>%1, obligatorio</translation>
    </message>
</context>
<context>
    <name>tactus::HoldButton</name>
    <message>
        <source>Press again to confirm</source>
        <translation>Pulse otra vez para confirmar</translation>
    </message>
</context>
<context>
    <name>tactus::KeyPanel</name>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>More symbols</source>
        <translation>Más símbolos</translation>
    </message>
    <message>
        <source>Caps lock</source>
        <translation>Bloqueo de mayúsculas</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Next field</source>
        <translation>Campo siguiente</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>Next language</source>
        <translation>Siguiente idioma</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Close keyboard</source>
        <translation>Cerrar el teclado</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Teclado en pantalla</translation>
    </message>
</context>
<context>
    <name>tactus::Keypad</name>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>Teclado numérico</translation>
    </message>
</context>
<context>
    <name>tactus::Lamp</name>
    <message>
        <source>on</source>
        <translation>encendido</translation>
    </message>
    <message>
        <source>off</source>
        <translation>apagado</translation>
    </message>
    <message>
        <source>blinking</source>
        <translation>parpadeando</translation>
    </message>
</context>
<context>
    <name>tactus::ListView</name>
    <message>
        <source>Actions</source>
        <translation>Acciones</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
</context>
<context>
    <name>tactus::LockPage</name>
    <message>
        <source>Staff only</source>
        <translation>Solo personal</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Comprobar de nuevo</translation>
    </message>
    <message>
        <source>No PIN has been set.</source>
        <translation>No se ha establecido ningún PIN.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Try again in %1.</source>
        <translation>Demasiados intentos fallidos. Inténtelo en %1.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again.</source>
        <translation>PIN incorrecto. Inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Introduzca el PIN.</translation>
    </message>
</context>
<context>
    <name>tactus::NumberField</name>
    <message>
        <source>Enter a number such as %1.</source>
        <translation>Introduzca un número como %1.</translation>
    </message>
    <message>
        <source>Enter a whole number.</source>
        <translation>Introduzca un número entero.</translation>
    </message>
    <message>
        <source>Enter a number in steps of %1.</source>
        <translation>Introduzca un número en pasos de %1.</translation>
    </message>
    <message>
        <source>Enter at least %1.</source>
        <translation>Introduzca %1 como mínimo.</translation>
    </message>
    <message>
        <source>Enter at most %1.</source>
        <translation>Introduzca %1 como máximo.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>Introduzca un número de %1 a %2.</translation>
    </message>
</context>
<context>
    <name>tactus::NumberPad</name>
    <message>
        <source>Decimal point</source>
        <translation>Separador decimal</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar todo</translation>
    </message>
</context>
<context>
    <name>tactus::PinPad</name>
    <message>
        <source>Clear</source>
        <translation>Borrar todo</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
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
        <translation>Palabras anteriores</translation>
    </message>
    <message>
        <source>More words</source>
        <translation>Más palabras</translation>
    </message>
</context>
<context>
    <name>tactus::ProgressBar</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>tactus::QrCode</name>
    <message>
        <source>QR code</source>
        <translation>Código QR</translation>
    </message>
</context>
<context>
    <name>tactus::ScrollKeys</name>
    <message>
        <source>Scroll</source>
        <translation>Desplazar</translation>
    </message>
</context>
<context>
    <name>tactus::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>tactus::SignaturePad</name>
    <message>
        <source>Your full name</source>
        <translation>Su nombre completo</translation>
    </message>
    <message>
        <source>Draw instead</source>
        <translation>Firmar a mano</translation>
    </message>
    <message>
        <source>Type instead</source>
        <translation>Usar el teclado</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Sin firmar</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Firmado</translation>
    </message>
    <message>
        <source>Sign here</source>
        <translation>Firme aquí</translation>
    </message>
</context>
<context>
    <name>tactus::Spinner</name>
    <message>
        <source>Please wait</source>
        <translation>Espere, por favor</translation>
    </message>
</context>
<context>
    <name>tactus::Status</name>
    <message>
        <source>warning</source>
        <translation>advertencia</translation>
    </message>
    <message>
        <source>danger</source>
        <translation>peligro</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>desactualizado</translation>
    </message>
    <message>
        <source>above the range</source>
        <translation>por encima del rango</translation>
    </message>
    <message>
        <source>below the range</source>
        <translation>por debajo del rango</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>sin lectura</translation>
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
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Increase</source>
        <translation>Aumentar</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Cantidad</translation>
    </message>
</context>
<context>
    <name>tactus::TableView</name>
    <message>
        <source>Sorted ascending</source>
        <translation>Orden ascendente</translation>
    </message>
    <message>
        <source>Sorted descending</source>
        <translation>Orden descendente</translation>
    </message>
</context>
<context>
    <name>tactus::Terminal</name>
    <message>
        <source>The calibration could not be saved, and lasts only until a restart.</source>
        <translation>No se pudo guardar la calibración; solo durará hasta el próximo reinicio.</translation>
    </message>
</context>
<context>
    <name>tactus::TextField</name>
    <message>
        <source>Hide password</source>
        <translation>Ocultar contraseña</translation>
    </message>
    <message>
        <source>Show password</source>
        <translation>Mostrar contraseña</translation>
    </message>
</context>
<context>
    <name>tactus::TimeField</name>
    <message>
        <source>Morning or afternoon</source>
        <translation>Mañana o tarde</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Hora</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>Minuto</translation>
    </message>
    <message>
        <source>Choose another time.</source>
        <translation>Elija otra hora.</translation>
    </message>
</context>
<context>
    <name>tactus::TouchTestScreen</name>
    <message>
        <source>Touch test</source>
        <translation>Prueba táctil</translation>
    </message>
    <message>
        <source>Draw over the whole screen. Every cell should fill.</source>
        <translation>Recorra toda la pantalla. Todas las celdas deben rellenarse.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Contacts: %L1 now, %L2 at most</source>
        <translation>Contactos: %L1 ahora, %L2 como máximo</translation>
    </message>
</context>
<context>
    <name>tactus::Trend</name>
    <message>
        <source>Live</source>
        <translation>En vivo</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendencia</translation>
    </message>
    <message>
        <source>Cursor at %1</source>
        <translation>Cursor en %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
</context>
<context>
    <name>tactus::TrendSeries</name>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
</context>
<context>
    <name>tactus::VideoView</name>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Sin imagen</translation>
    </message>
</context>
<context>
    <name>tactus::Visit</name>
    <message>
        <source>Are you still there?</source>
        <translation>¿Sigue ahí?</translation>
    </message>
    <message>
        <source>When the seconds run out, this screen is cleared for the next person.</source>
        <translation>Cuando acabe el tiempo, la pantalla se borrará para la siguiente persona.</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>I need more time</source>
        <translation>Necesito más tiempo</translation>
    </message>
</context>
<context>
    <name>tactus::WheelPanel</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
</TS>
