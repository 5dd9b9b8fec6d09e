<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>tactus::AbstractGauge</name>
    <message>
        <source>Gauge</source>
        <translation>Jauge</translation>
    </message>
</context>
<context>
    <name>tactus::BarChart</name>
    <message>
        <source>No data</source>
        <translation>Aucune donnée</translation>
    </message>
    <message>
        <source>Bars: %1. Lowest: %2. Highest: %3</source>
        <translation>Barres&#xa0;: %1. Minimum&#xa0;: %2. Maximum&#xa0;: %3</translation>
    </message>
    <message>
        <source>Bar chart</source>
        <translation>Diagramme à barres</translation>
    </message>
</context>
<context>
    <name>tactus::Calendar</name>
    <message>
        <source>Previous month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Month</source>
        <translation>Mois</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Choose the last day.</source>
        <translation>Choisissez le dernier jour.</translation>
    </message>
</context>
<context>
    <name>tactus::CalibrationScreen</name>
    <message>
        <source>Touch the centre of each target, and lift.</source>
        <translation>Touchez le centre de chaque cible, puis levez le doigt.</translation>
    </message>
    <message>
        <source>Calibrate touch</source>
        <translation>Calibrer l’écran tactile</translation>
    </message>
    <message>
        <source>Those touches did not agree. Please try again.</source>
        <translation>Ces appuis ne concordent pas. Veuillez réessayer.</translation>
    </message>
    <message>
        <source>Measure the screen</source>
        <translation>Mesurer l’écran</translation>
    </message>
    <message>
        <source>Make the bar as long as the short edge of a bank card.</source>
        <translation>Ajustez la barre au petit côté d’une carte bancaire.</translation>
    </message>
    <message>
        <source>Keep this calibration?</source>
        <translation>Garder ce calibrage&#xa0;?</translation>
    </message>
    <message>
        <source>Unless you save it, the earlier one comes back.</source>
        <translation>Sans enregistrement, le précédent sera rétabli.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>Plus court</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Longer</source>
        <translation>Plus long</translation>
    </message>
</context>
<context>
    <name>tactus::Carousel</name>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Diaporama</translation>
    </message>
</context>
<context>
    <name>tactus::CleaningScreen</name>
    <message>
        <source>Wipe the screen now</source>
        <translation>Essuyez l’écran maintenant</translation>
    </message>
    <message>
        <source>Touch is off until the seconds have run out.</source>
        <translation>Le tactile est désactivé jusqu’à la fin du décompte.</translation>
    </message>
</context>
<context>
    <name>tactus::DateField</name>
    <message>
        <source>Choose another date.</source>
        <translation>Choisissez une autre date.</translation>
    </message>
</context>
<context>
    <name>tactus::DateRangeField</name>
    <message>
        <source>Choose other dates.</source>
        <translation>Choisissez d’autres dates.</translation>
    </message>
</context>
<context>
    <name>tactus::DayGrid</name>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
</context>
<context>
    <name>tactus::Dialog</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>tactus::Form</name>
    <message>
        <source>Check this entry.</source>
        <translation>Vérifiez cette saisie.</translation>
    </message>
</context>
<context>
    <name>tactus::FormRow</name>
    <message>
        <source>This is required.</source>
        <translation>Ce champ est obligatoire.</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Obligatoire</translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation>%1, obligatoire</translation>
    </message>
</context>
<context>
    <name>tactus::HoldButton</name>
    <message>
        <source>Press again to confirm</source>
        <translation>Appuyez à nouveau pour confirmer</translation>
    </message>
</context>
<context>
    <name>tactus::KeyPanel</name>
    <message>
        <source>Shift</source>
        <translation>Majuscule</translation>
    </message>
    <message>
        <source>Caps lock</source>
        <translation>Verrouillage des majuscules</translation>
    </message>
    <message>
        <source>More symbols</source>
        <translation>Autres symboles</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symboles</translation>
    </message>
    <message>
        <source>Next field</source>
        <translation>Champ suivant</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Next language</source>
        <translation>Langue suivante</translation>
    </message>
    <message>
        <source>Close keyboard</source>
        <translation>Fermer le clavier</translation>
    </message>
    <message>
        <source>On-screen keyboard</source>
        <translation>Clavier à l’écran</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
</context>
<context>
    <name>tactus::Keypad</name>
    <message>
        <source>Backspace</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>Keypad</source>
        <translation>Pavé numérique</translation>
    </message>
</context>
<context>
    <name>tactus::Lamp</name>
    <message>
        <source>blinking</source>
        <translation>clignotant</translation>
    </message>
    <message>
        <source>on</source>
        <translation>allumé</translation>
    </message>
    <message>
        <source>off</source>
        <translation>éteint</translation>
    </message>
</context>
<context>
    <name>tactus::ListView</name>
    <message>
        <source>Actions</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
</context>
<context>
    <name>tactus::LockPage</name>
    <message>
        <source>Staff only</source>
        <translation>Réservé au personnel</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Vérifier à nouveau</translation>
    </message>
    <message>
        <source>No PIN has been set.</source>
        <translation>Aucun code PIN n’est défini.</translation>
    </message>
    <message>
        <source>Too many wrong tries. Try again in %1.</source>
        <translation>Trop d’essais incorrects. Réessayez dans %1.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Wrong PIN. Try again.</source>
        <translation>Code PIN incorrect. Réessayez.</translation>
    </message>
    <message>
        <source>Enter the PIN.</source>
        <translation>Saisissez le code PIN.</translation>
    </message>
</context>
<context>
    <name>tactus::NumberField</name>
    <message>
        <source>Enter a number such as %1.</source>
        <translation>Saisissez un nombre tel que %1.</translation>
    </message>
    <message>
        <source>Enter a whole number.</source>
        <translation>Saisissez un nombre entier.</translation>
    </message>
    <message>
        <source>Enter a number in steps of %1.</source>
        <translation>Saisissez un nombre par pas de %1.</translation>
    </message>
    <message>
        <source>Enter at least %1.</source>
        <translation>Saisissez au moins %1.</translation>
    </message>
    <message>
        <source>Enter at most %1.</source>
        <translation>Saisissez au plus %1.</translation>
    </message>
    <message>
        <source>Enter a number from %1 to %2.</source>
        <translation>Saisissez un nombre entre %1 et %2.</translation>
    </message>
</context>
<context>
    <name>tactus::NumberPad</name>
    <message>
        <source>Decimal point</source>
        <translation>Séparateur décimal</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>tactus::PinPad</name>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>Code PIN</translation>
    </message>
</context>
<context>
    <name>tactus::PinyinBar</name>
    <message>
        <source>Previous words</source>
        <translation>Mots précédents</translation>
    </message>
    <message>
        <source>More words</source>
        <translation>Autres mots</translation>
    </message>
</context>
<context>
    <name>tactus::ProgressBar</name>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>tactus::QrCode</name>
    <message>
        <source>QR code</source>
        <translation>Code QR</translation>
    </message>
</context>
<context>
    <name>tactus::ScrollKeys</name>
    <message>
        <source>Scroll</source>
        <translation>Défiler</translation>
    </message>
</context>
<context>
    <name>tactus::Sheet</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>tactus::SignaturePad</name>
    <message>
        <source>Your full name</source>
        <translation>Votre nom complet</translation>
    </message>
    <message>
        <source>Draw instead</source>
        <translation>Signer à la main</translation>
    </message>
    <message>
        <source>Type instead</source>
        <translation>Saisir au clavier</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Non signé</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Signé</translation>
    </message>
    <message>
        <source>Sign here</source>
        <translation>Signez ici</translation>
    </message>
</context>
<context>
    <name>tactus::Spinner</name>
    <message>
        <source>Please wait</source>
        <translation>Veuillez patienter</translation>
    </message>
</context>
<context>
    <name>tactus::Status</name>
    <message>
        <source>warning</source>
        <translation>avertissement</translation>
    </message>
    <message>
        <source>danger</source>
        <translation>danger</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>obsolète</translation>
    </message>
    <message>
        <source>above the range</source>
        <translation>au-dessus de la plage</translation>
    </message>
    <message>
        <source>below the range</source>
        <translation>en dessous de la plage</translation>
    </message>
    <message>
        <source>no reading</source>
        <translation>aucune mesure</translation>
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
        <translation>Diminuer</translation>
    </message>
    <message>
        <source>Increase</source>
        <translation>Augmenter</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Quantité</translation>
    </message>
</context>
<context>
    <name>tactus::TableView</name>
    <message>
        <source>Sorted ascending</source>
        <translation>Tri croissant</translation>
    </message>
    <message>
        <source>Sorted descending</source>
        <translation>Tri décroissant</translation>
    </message>
</context>
<context>
    <name>tactus::Terminal</name>
    <message>
        <source>The calibration could not be saved, and lasts only until a restart.</source>
        <translation>Le calibrage n’a pas pu être enregistré et sera perdu au redémarrage.</translation>
    </message>
</context>
<context>
    <name>tactus::TextField</name>
    <message>
        <source>Hide password</source>
        <translation>Masquer le mot de passe</translation>
    </message>
    <message>
        <source>Show password</source>
        <translation>Afficher le mot de passe</translation>
    </message>
</context>
<context>
    <name>tactus::TimeField</name>
    <message>
        <source>Morning or afternoon</source>
        <translation>Matin ou après-midi</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>Minute</translation>
    </message>
    <message>
        <source>Choose another time.</source>
        <translation>Choisissez une autre heure.</translation>
    </message>
</context>
<context>
    <name>tactus::TouchTestScreen</name>
    <message>
        <source>Touch test</source>
        <translation>Test tactile</translation>
    </message>
    <message>
        <source>Draw over the whole screen. Every cell should fill.</source>
        <translation>Passez le doigt sur tout l’écran. Chaque case doit se remplir.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Contacts: %L1 now, %L2 at most</source>
        <translation>Contacts&#xa0;: %L1 en ce moment, %L2 au maximum</translation>
    </message>
</context>
<context>
    <name>tactus::Trend</name>
    <message>
        <source>Live</source>
        <translation>En direct</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Cursor at %1</source>
        <translation>Curseur à %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
</context>
<context>
    <name>tactus::TrendSeries</name>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
</context>
<context>
    <name>tactus::VideoView</name>
    <message>
        <source>Video</source>
        <translation>Vidéo</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>Pas d’image</translation>
    </message>
</context>
<context>
    <name>tactus::Visit</name>
    <message>
        <source>Are you still there?</source>
        <translation>Êtes-vous toujours là&#xa0;?</translation>
    </message>
    <message>
        <source>When the seconds run out, this screen is cleared for the next person.</source>
        <translation>À la fin du décompte, l’écran sera effacé pour la personne suivante.</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>I need more time</source>
        <translation>J’ai besoin de plus de temps</translation>
    </message>
</context>
<context>
    <name>tactus::WheelPanel</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
</TS>
