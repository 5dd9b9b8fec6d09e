<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<extra-origin>These translations are model-written.</extra-origin>
<context>
    <name>Allergens</name>
    <message>
        <source>Allergens: please ask our staff</source>
        <translation>Allergènes&#xa0;: demandez à notre personnel</translation>
    </message>
    <message>
        <source>No declared allergens</source>
        <translation>Aucun allergène déclaré</translation>
    </message>
    <message>
        <source>Allergens: %1</source>
        <translation>Allergènes&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::AddedTaxNote</name>
    <message>
        <source>Plus tax: %1</source>
        <translation>Taxes en sus&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::Alerts</name>
    <message>
        <source>The database has had trouble. See Tools.</source>
        <translation>La base de données a rencontré un problème. Voir Outils.</translation>
    </message>
    <message>
        <source>Today&apos;s backup failed. See Tools.</source>
        <translation>La sauvegarde du jour a échoué. Voir Outils.</translation>
    </message>
    <message>
        <source>The computer&apos;s clock seems wrong. See Tools.</source>
        <translation>L’horloge de l’ordinateur semble fausse. Voir Outils.</translation>
    </message>
    <message>
        <source>Tickets that may not have printed: %1. See Tools.</source>
        <translation>Tickets peut-être non imprimés&#xa0;: %1. Voir Outils.</translation>
    </message>
    <message>
        <source>The shop&apos;s files have errors, so the earlier menu is on sale. See Tools.</source>
        <translation>Les fichiers de la boutique contiennent des erreurs&#xa0;: l’ancienne carte reste en vente. Voir Outils.</translation>
    </message>
</context>
<context>
    <name>kiosk::AttractPage</name>
    <message>
        <source>Order here, and pay at the counter</source>
        <translation>Commandez ici, payez au comptoir</translation>
    </message>
    <message>
        <source>Demo: orders are not real</source>
        <translation>Démo&#xa0;: commandes fictives</translation>
    </message>
    <message>
        <source>Touch to start</source>
        <translation>Touchez pour commencer</translation>
    </message>
</context>
<context>
    <name>kiosk::CartList</name>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Épuisé</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Rien pour l’instant</translation>
    </message>
    <message>
        <source>Pick something tasty.</source>
        <translation>Faites-vous plaisir.</translation>
    </message>
    <message>
        <source>Remove from your order?</source>
        <translation>Retirer de votre commande&#xa0;?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerFrame</name>
    <message>
        <source>Start over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>Grand texte</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Lower screen</source>
        <translation>Abaisser</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerSide</name>
    <message>
        <source>A message for staff</source>
        <translation>Message pour le personnel</translation>
    </message>
</context>
<context>
    <name>kiosk::DayPage</name>
    <message>
        <source>The day before</source>
        <translation>Jour précédent</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Jour suivant</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningPage</name>
    <message>
        <source>Where will you eat today?</source>
        <translation>Où mangez-vous aujourd’hui&#xa0;?</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningSwitch</name>
    <message>
        <source>Eat in</source>
        <translation>Sur place</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>À emporter</translation>
    </message>
</context>
<context>
    <name>kiosk::ItemPage</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Épuisé</translation>
    </message>
    <message>
        <source>Save · %1</source>
        <translation>Valider · %1</translation>
    </message>
    <message>
        <source>Add · %1</source>
        <translation>Ajouter · %1</translation>
    </message>
    <message>
        <source>There is still something to choose.</source>
        <translation>Il reste un choix à faire.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>C’est trop pour une seule commande.</translation>
    </message>
</context>
<context>
    <name>kiosk::LogPage</name>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · commande %2</translation>
    </message>
    <message>
        <source>Nothing was logged that day.</source>
        <translation>Rien n’a été consigné ce jour-là.</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuBrowser</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Effacer la recherche</translation>
    </message>
    <message>
        <source>Nothing found. Try another word, or choose a category.</source>
        <translation>Aucun résultat. Essayez un autre mot ou choisissez une catégorie.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autres</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuPage</name>
    <message>
        <source>Review order</source>
        <translation>Voir la commande</translation>
    </message>
    <message>
        <source>Your order</source>
        <translation>Votre commande</translation>
    </message>
    <message>
        <source>Items: %1</source>
        <translation>Articles&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::OptionPicker</name>
    <message>
        <source>Choose %1</source>
        <translation>%1 au choix</translation>
    </message>
    <message>
        <source>Choose %1 to %2</source>
        <translation>%1 à %2 au choix</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Jusqu’à %1</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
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
        <translation>Ce code-barres n’est pas sur notre carte.</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Ajouté&#xa0;: %1</translation>
    </message>
    <message>
        <source>Start over?</source>
        <translation>Recommencer&#xa0;?</translation>
    </message>
    <message>
        <source>Your order will be emptied.</source>
        <translation>Votre commande sera vidée.</translation>
    </message>
    <message>
        <source>Keep ordering</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Sorry, something has sold out</source>
        <translation>Désolé, un article est épuisé</translation>
    </message>
    <message>
        <source>Change or remove this to place your order:</source>
        <translation>Modifiez ou retirez ceci pour commander&#xa0;:</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderNumberPage</name>
    <message>
        <source>Thank you!</source>
        <translation>Merci&#xa0;!</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>Votre numéro de commande</translation>
    </message>
    <message>
        <source>Please give this number at the counter, and pay %1 there.</source>
        <translation>Donnez ce numéro au comptoir et réglez-y %1.</translation>
    </message>
    <message>
        <source>Sorry, we cannot print a ticket. Please remember your number.</source>
        <translation>Désolé, impossible d’imprimer un ticket. Veuillez retenir votre numéro.</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Plus de temps</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderPage</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Commande %1</translation>
    </message>
    <message>
        <source>Change the order</source>
        <translation>Modifier la commande</translation>
    </message>
    <message>
        <source>It prints as soon as the printer can.</source>
        <translation>L’impression se fera dès que possible.</translation>
    </message>
    <message>
        <source>Reprint</source>
        <translation>Réimprimer</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>Bon cuisine</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Sold out, or no longer on the menu:</source>
        <translation>Épuisé ou retiré de la carte&#xa0;:</translation>
    </message>
    <message>
        <source>Charge anyway</source>
        <translation>Encaisser quand même</translation>
    </message>
    <message>
        <source>Charge %1 on the card terminal</source>
        <translation>Encaissez %1 sur le terminal de paiement</translation>
    </message>
    <message>
        <source>Record the payment only once the terminal has approved it.</source>
        <translation>N’enregistrez le paiement qu’une fois accepté par le terminal.</translation>
    </message>
    <message>
        <source>Not paid</source>
        <translation>Non payé</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Accepté</translation>
    </message>
    <message>
        <source>Change order %1?</source>
        <translation>Modifier la commande %1&#xa0;?</translation>
    </message>
    <message>
        <source>It keeps its number, and stays as it is until you charge it.</source>
        <translation>Elle garde son numéro et reste inchangée jusqu’à l’encaissement.</translation>
    </message>
    <message>
        <source>Its items go into a new sale.</source>
        <translation>Ses articles passent dans une nouvelle vente.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Void order %1?</source>
        <translation>Annuler la commande %1&#xa0;?</translation>
    </message>
    <message>
        <source>You will have to give %1 back. This cannot be undone.</source>
        <translation>Vous devrez rembourser %1. Cette action est irréversible.</translation>
    </message>
    <message>
        <source>It can then no longer be paid. This cannot be undone.</source>
        <translation>Elle ne pourra plus être payée. Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Void order</source>
        <translation>Annuler la commande</translation>
    </message>
</context>
<context>
    <name>kiosk::OrdersPage</name>
    <message>
        <source>To pay</source>
        <translation>À payer</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récentes</translation>
    </message>
    <message>
        <source>No orders here</source>
        <translation>Aucune commande</translation>
    </message>
    <message>
        <source>New ones appear by themselves.</source>
        <translation>Les nouvelles s’affichent d’elles-mêmes.</translation>
    </message>
    <message>
        <source>Find an order</source>
        <translation>Trouver une commande</translation>
    </message>
    <message>
        <source>Enter its number, or scan its ticket.</source>
        <translation>Saisissez son numéro ou scannez son ticket.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>There is no order %1 today.</source>
        <translation>Il n’y a pas de commande %1 aujourd’hui.</translation>
    </message>
</context>
<context>
    <name>kiosk::OutOfOrderPage</name>
    <message>
        <source>Sorry, this kiosk is out of order</source>
        <translation>Désolé, cette borne est hors service</translation>
    </message>
    <message>
        <source>Your order has not been placed.</source>
        <translation>Votre commande n’a pas été passée.</translation>
    </message>
    <message>
        <source>Please order at the counter.</source>
        <translation>Veuillez commander au comptoir.</translation>
    </message>
</context>
<context>
    <name>kiosk::OutcomePanel</name>
    <message>
        <source>Nothing was paid.</source>
        <translation>Rien n’a été payé.</translation>
    </message>
    <message>
        <source>Give back in cash</source>
        <translation>À rendre en espèces</translation>
    </message>
    <message>
        <source>Refund on the terminal</source>
        <translation>À rembourser sur le terminal</translation>
    </message>
    <message>
        <source>The payment of %1 was cancelled.</source>
        <translation>Le paiement de %1 a été annulé.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Monnaie</translation>
    </message>
    <message>
        <source>%1 received for %2</source>
        <translation>%1 reçus pour %2</translation>
    </message>
    <message>
        <source>Paid on the card terminal</source>
        <translation>Payé sur le terminal de paiement</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
</context>
<context>
    <name>kiosk::PaymentPanel</name>
    <message>
        <source>Cash due %1</source>
        <translation>En espèces&#xa0;: %1</translation>
    </message>
    <message>
        <source>Take cash</source>
        <translation>Encaisser</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>Il manque %1</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Monnaie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Take %1 in cash?</source>
        <translation>Encaisser %1 en espèces&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>kiosk::Picker</name>
    <message>
        <source>Sold out</source>
        <translation>Épuisé</translation>
    </message>
</context>
<context>
    <name>kiosk::ProductGrid</name>
    <message>
        <source>Sold out</source>
        <translation>Épuisé</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>dès %1</translation>
    </message>
</context>
<context>
    <name>kiosk::QuickAdd</name>
    <message>
        <source>Sold out: %1</source>
        <translation>Épuisé&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::ReportPage</name>
    <message>
        <source>There is no report while the orders have a fault.</source>
        <translation>Pas de rapport tant que les commandes présentent une erreur.</translation>
    </message>
    <message>
        <source>Orders in %1 are left out.</source>
        <translation>Les commandes en %1 sont exclues.</translation>
    </message>
    <message>
        <source>Orders: %1</source>
        <translation>Commandes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Takings</source>
        <translation>Recettes</translation>
    </message>
    <message>
        <source>With %1 of rounding</source>
        <translation>Dont %1 d’arrondi</translation>
    </message>
    <message>
        <source>Best: %1 from %2</source>
        <translation>Record&#xa0;: %1 à partir de %2</translation>
    </message>
    <message>
        <source>Sales by hour</source>
        <translation>Ventes par heure</translation>
    </message>
    <message>
        <source>Tax rates</source>
        <translation>Taux de taxe</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>HT</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Taxe</translation>
    </message>
    <message>
        <source>No tax was charged.</source>
        <translation>Aucune taxe n’a été facturée.</translation>
    </message>
    <message>
        <source>All orders</source>
        <translation>Toutes les commandes</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>Cash rounding</source>
        <translation>Arrondi des espèces</translation>
    </message>
    <message>
        <source>Of those, after payment</source>
        <translation>Dont après paiement</translation>
    </message>
</context>
<context>
    <name>kiosk::ReviewPage</name>
    <message>
        <source>Check your order</source>
        <translation>Vérifiez votre commande</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>Compléter</translation>
    </message>
    <message>
        <source>You pay at the counter.</source>
        <translation>Le paiement se fait au comptoir.</translation>
    </message>
    <message>
        <source>Place order · %1</source>
        <translation>Commander · %1</translation>
    </message>
</context>
<context>
    <name>kiosk::SalePage</name>
    <message>
        <source>Clear the sale</source>
        <translation>Vider la vente</translation>
    </message>
    <message>
        <source>Changing order %1</source>
        <translation>Modification de la commande %1</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>Encaisser %1</translation>
    </message>
    <message>
        <source>Clear this sale?</source>
        <translation>Vider cette vente&#xa0;?</translation>
    </message>
    <message>
        <source>The order stays as it was.</source>
        <translation>La commande reste inchangée.</translation>
    </message>
    <message>
        <source>All its items will go.</source>
        <translation>Tous ses articles seront retirés.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>kiosk::SizePicker</name>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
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
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Articles</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>%1 (all sizes)</source>
        <translation>%1 (toutes tailles)</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>Switch on what has sold out. Customers see it at once.</source>
        <translation>Activez ce qui est épuisé. Les clients le voient aussitôt.</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffSide</name>
    <message>
        <source>Back to ordering</source>
        <translation>Retour aux commandes</translation>
    </message>
    <message>
        <source>To set one, run “tactus-kiosk pin” on this kiosk.</source>
        <translation>Pour en définir un, lancez «&#xa0;tactus-kiosk pin&#xa0;» sur cette borne.</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffTabs</name>
    <message>
        <source>Orders</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>New sale</source>
        <translation>Vente</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Épuisé</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>The drawer did not open. Use its key.</source>
        <translation>Le tiroir ne s’est pas ouvert. Utilisez sa clé.</translation>
    </message>
    <message>
        <source>First charge or clear the sale that you have begun.</source>
        <translation>Encaissez ou videz d’abord la vente en cours.</translation>
    </message>
    <message>
        <source>The menu has changed</source>
        <translation>La carte a changé</translation>
    </message>
    <message>
        <source>These are no longer on it as they were, and have left the sale:</source>
        <translation>Ces articles n’y figurent plus tels quels et ont été retirés de la vente&#xa0;:</translation>
    </message>
    <message>
        <source>Finish this first, then scan again.</source>
        <translation>Terminez d’abord ceci, puis scannez à nouveau.</translation>
    </message>
    <message>
        <source>That code is neither an order nor on the menu.</source>
        <translation>Ce code n’est ni une commande ni un article de la carte.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Verrouiller</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffWords</name>
    <message>
        <source>To pay</source>
        <translation>À payer</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Payée</translation>
    </message>
    <message>
        <source>Voided</source>
        <translation>Annulée</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Expirée</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Espèces</translation>
    </message>
    <message>
        <source>Card terminal</source>
        <translation>Carte bancaire</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Commande passée</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>Started a card payment</source>
        <translation>Paiement par carte lancé</translation>
    </message>
    <message>
        <source>Cancelled a card payment</source>
        <translation>Paiement par carte annulé</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Régler l’heure</translation>
    </message>
    <message>
        <source>A ticket was too old to print</source>
        <translation>Un ticket était trop ancien pour être imprimé</translation>
    </message>
    <message>
        <source>Trouble with the database</source>
        <translation>Problème de base de données</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Déverrouillage</translation>
    </message>
    <message>
        <source>Wrong PIN</source>
        <translation>Code PIN incorrect</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillage</translation>
    </message>
    <message>
        <source>Changed the PIN</source>
        <translation>Code PIN modifié</translation>
    </message>
    <message>
        <source>Rang up</source>
        <translation>Vente saisie</translation>
    </message>
    <message>
        <source>Took cash</source>
        <translation>Espèces encaissées</translation>
    </message>
    <message>
        <source>Recorded a card payment</source>
        <translation>Paiement par carte enregistré</translation>
    </message>
    <message>
        <source>Reprinted</source>
        <translation>Réimpression</translation>
    </message>
    <message>
        <source>Opened the drawer</source>
        <translation>Tiroir ouvert</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Épuisé</translation>
    </message>
    <message>
        <source>Back on sale</source>
        <translation>De nouveau en vente</translation>
    </message>
    <message>
        <source>Started a calibration</source>
        <translation>Calibrage lancé</translation>
    </message>
    <message>
        <source>Started cleaning</source>
        <translation>Nettoyage lancé</translation>
    </message>
    <message>
        <source>Restored a backup</source>
        <translation>Sauvegarde restaurée</translation>
    </message>
    <message>
        <source>Add an item first.</source>
        <translation>Ajoutez d’abord un article.</translation>
    </message>
    <message>
        <source>Something in this sale has sold out. Remove it first.</source>
        <translation>Un article de cette vente est épuisé. Retirez-le d’abord.</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>Cette commande n’existe pas.</translation>
    </message>
    <message>
        <source>This order has been paid already.</source>
        <translation>Cette commande a déjà été payée.</translation>
    </message>
    <message>
        <source>This order has been voided.</source>
        <translation>Cette commande a été annulée.</translation>
    </message>
    <message>
        <source>This order has expired. Ring it up again.</source>
        <translation>Cette commande a expiré. Saisissez-la à nouveau.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>C’est trop pour une seule commande.</translation>
    </message>
    <message>
        <source>This order has just been changed elsewhere.</source>
        <translation>Cette commande vient d’être modifiée ailleurs.</translation>
    </message>
    <message>
        <source>First say how its card payment ended.</source>
        <translation>Indiquez d’abord l’issue de son paiement par carte.</translation>
    </message>
    <message>
        <source>This order is in another currency than the menu.</source>
        <translation>Cette commande est dans une autre devise que la carte.</translation>
    </message>
    <message>
        <source>First set the time, under Tools.</source>
        <translation>Réglez d’abord l’heure, dans Outils.</translation>
    </message>
    <message>
        <source>That is less than the amount due.</source>
        <translation>C’est moins que le montant dû.</translation>
    </message>
    <message>
        <source>A paid order can be voided only on the day it was paid.</source>
        <translation>Une commande payée ne peut être annulée que le jour du paiement.</translation>
    </message>
    <message>
        <source>That could not be saved, so nothing has changed.</source>
        <translation>L’enregistrement a échoué&#xa0;: rien n’a changé.</translation>
    </message>
    <message>
        <source>The printer is ready.</source>
        <translation>L’imprimante est prête.</translation>
    </message>
    <message>
        <source>The printer is low on paper.</source>
        <translation>L’imprimante n’a presque plus de papier.</translation>
    </message>
    <message>
        <source>The printer is out of paper.</source>
        <translation>L’imprimante n’a plus de papier.</translation>
    </message>
    <message>
        <source>The printer&apos;s cover is open.</source>
        <translation>Le capot de l’imprimante est ouvert.</translation>
    </message>
    <message>
        <source>The printer has a fault.</source>
        <translation>L’imprimante est en panne.</translation>
    </message>
    <message>
        <source>The printer cannot be reached.</source>
        <translation>L’imprimante est injoignable.</translation>
    </message>
    <message>
        <source>Tickets waiting: %1</source>
        <translation>Tickets en attente&#xa0;: %1</translation>
    </message>
    <message>
        <source>Customer&apos;s ticket</source>
        <translation>Ticket client</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Reçu</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>Bon cuisine</translation>
    </message>
    <message>
        <source>Cancellation for the kitchen</source>
        <translation>Annulation pour la cuisine</translation>
    </message>
</context>
<context>
    <name>kiosk::TimeDialog</name>
    <message>
        <source>What is the date and time?</source>
        <translation>Quelles sont la date et l’heure&#xa0;?</translation>
    </message>
    <message>
        <source>The computer says %1, which does not fit the last order.</source>
        <translation>L’ordinateur indique %1, ce qui ne concorde pas avec la dernière commande.</translation>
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
        <source>The computer is right</source>
        <translation>L’ordinateur a raison</translation>
    </message>
    <message>
        <source>Use this time</source>
        <translation>Utiliser cette heure</translation>
    </message>
    <message>
        <source>The day before</source>
        <translation>Jour précédent</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Jour suivant</translation>
    </message>
</context>
<context>
    <name>kiosk::ToolsPage</name>
    <message>
        <source>This screen</source>
        <translation>Cet écran</translation>
    </message>
    <message>
        <source>The customers&apos; screen</source>
        <translation>L’écran des clients</translation>
    </message>
    <message>
        <source>Orders and clock</source>
        <translation>Commandes et horloge</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Régler l’heure</translation>
    </message>
    <message>
        <source>Printer and drawer</source>
        <translation>Imprimante et tiroir</translation>
    </message>
    <message>
        <source>Check the printer</source>
        <translation>Vérifier l’imprimante</translation>
    </message>
    <message>
        <source>Open the drawer</source>
        <translation>Ouvrir le tiroir</translation>
    </message>
    <message>
        <source>shop.toml names no printer. Tickets become pictures.</source>
        <translation>shop.toml n’indique aucune imprimante. Les tickets deviennent des images.</translation>
    </message>
    <message>
        <source>The printer never confirmed these:</source>
        <translation>L’imprimante n’a jamais confirmé ceux-ci&#xa0;:</translation>
    </message>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · commande %2</translation>
    </message>
    <message>
        <source>It came out</source>
        <translation>Il est sorti</translation>
    </message>
    <message>
        <source>Print again</source>
        <translation>Réimprimer</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Nettoyer</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Calibrer</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>Test tactile</translation>
    </message>
    <message>
        <source>Shop files</source>
        <translation>Fichiers de la boutique</translation>
    </message>
    <message>
        <source>They have no errors.</source>
        <translation>Ils ne contiennent aucune erreur.</translation>
    </message>
</context>
<context>
    <name>kiosk::TotalsTable</name>
    <message>
        <source>Subtotal</source>
        <translation>Sous-total</translation>
    </message>
    <message>
        <source>Includes %1</source>
        <translation>Dont %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
</TS>
