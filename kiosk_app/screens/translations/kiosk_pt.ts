<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<extra-origin>These translations are model-written.</extra-origin>
<context>
    <name>Allergens</name>
    <message>
        <source>Allergens: please ask our staff</source>
        <translation>Alérgenos: consulte nossa equipe</translation>
    </message>
    <message>
        <source>No declared allergens</source>
        <translation>Nenhum alérgeno declarado</translation>
    </message>
    <message>
        <source>Allergens: %1</source>
        <translation>Alérgenos: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::AddedTaxNote</name>
    <message>
        <source>Plus tax: %1</source>
        <translation>Mais impostos: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::Alerts</name>
    <message>
        <source>The database has had trouble. See Tools.</source>
        <translation>O banco de dados teve um problema. Veja Ferramentas.</translation>
    </message>
    <message>
        <source>Today&apos;s backup failed. See Tools.</source>
        <translation>O backup de hoje falhou. Veja Ferramentas.</translation>
    </message>
    <message>
        <source>The computer&apos;s clock seems wrong. See Tools.</source>
        <translation>O relógio do computador parece errado. Veja Ferramentas.</translation>
    </message>
    <message>
        <source>Tickets that may not have printed: %1. See Tools.</source>
        <translation>Tíquetes que talvez não saíram: %1. Veja Ferramentas.</translation>
    </message>
    <message>
        <source>The shop&apos;s files have errors, so the earlier menu is on sale. See Tools.</source>
        <translation>Os arquivos da loja têm erros, então o cardápio anterior está à venda. Veja Ferramentas.</translation>
    </message>
</context>
<context>
    <name>kiosk::AttractPage</name>
    <message>
        <source>Order here, and pay at the counter</source>
        <translation>Peça aqui e pague no caixa</translation>
    </message>
    <message>
        <source>Demo: orders are not real</source>
        <translation>Demonstração: os pedidos não são reais</translation>
    </message>
    <message>
        <source>Touch to start</source>
        <translation>Toque para começar</translation>
    </message>
</context>
<context>
    <name>kiosk::CartList</name>
    <message>
        <source>Change %1</source>
        <translation>Alterar %1</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Esgotado</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Nada aqui ainda</translation>
    </message>
    <message>
        <source>Pick something tasty.</source>
        <translation>Escolha algo gostoso.</translation>
    </message>
    <message>
        <source>Remove from your order?</source>
        <translation>Remover do seu pedido?</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerFrame</name>
    <message>
        <source>Start over</source>
        <translation>Recomeçar</translation>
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
        <translation>Baixar tela</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerSide</name>
    <message>
        <source>A message for staff</source>
        <translation>Mensagem para a equipe</translation>
    </message>
</context>
<context>
    <name>kiosk::DayPage</name>
    <message>
        <source>The day before</source>
        <translation>Dia anterior</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Dia seguinte</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningPage</name>
    <message>
        <source>Where will you eat today?</source>
        <translation>Onde você vai comer hoje?</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningSwitch</name>
    <message>
        <source>Eat in</source>
        <translation>Comer aqui</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>Para viagem</translation>
    </message>
</context>
<context>
    <name>kiosk::ItemPage</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Esgotado</translation>
    </message>
    <message>
        <source>Save · %1</source>
        <translation>Salvar · %1</translation>
    </message>
    <message>
        <source>Add · %1</source>
        <translation>Adicionar · %1</translation>
    </message>
    <message>
        <source>There is still something to choose.</source>
        <translation>Ainda falta escolher algo.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>Isso é mais do que cabe em um pedido.</translation>
    </message>
</context>
<context>
    <name>kiosk::LogPage</name>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · pedido %2</translation>
    </message>
    <message>
        <source>Nothing was logged that day.</source>
        <translation>Nada foi registrado nesse dia.</translation>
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
        <translation>Limpar a busca</translation>
    </message>
    <message>
        <source>Nothing found. Try another word, or choose a category.</source>
        <translation>Nada encontrado. Tente outra palavra ou escolha uma categoria.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Cardápio</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Outros</translation>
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
        <translation>Seu pedido</translation>
    </message>
    <message>
        <source>Items: %1</source>
        <translation>Itens: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::OptionPicker</name>
    <message>
        <source>Choose %1</source>
        <translation>Escolha %1</translation>
    </message>
    <message>
        <source>Choose %1 to %2</source>
        <translation>Escolha de %1 a %2</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Até %1</translation>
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
        <translation>Esse código de barras não está no cardápio.</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>Adicionado: %1</translation>
    </message>
    <message>
        <source>Start over?</source>
        <translation>Recomeçar?</translation>
    </message>
    <message>
        <source>Your order will be emptied.</source>
        <translation>Seu pedido será esvaziado.</translation>
    </message>
    <message>
        <source>Keep ordering</source>
        <translation>Continuar pedindo</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Sorry, something has sold out</source>
        <translation>Desculpe, um item esgotou</translation>
    </message>
    <message>
        <source>Change or remove this to place your order:</source>
        <translation>Altere ou remova isto para fazer o pedido:</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderNumberPage</name>
    <message>
        <source>Thank you!</source>
        <translation>Obrigado!</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>Número do seu pedido</translation>
    </message>
    <message>
        <source>Please give this number at the counter, and pay %1 there.</source>
        <translation>Informe este número no caixa e pague %1 lá.</translation>
    </message>
    <message>
        <source>Sorry, we cannot print a ticket. Please remember your number.</source>
        <translation>Desculpe, não podemos imprimir o tíquete. Memorize seu número.</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mais tempo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderPage</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Pedido %1</translation>
    </message>
    <message>
        <source>Change the order</source>
        <translation>Alterar o pedido</translation>
    </message>
    <message>
        <source>It prints as soon as the printer can.</source>
        <translation>Será impresso assim que possível.</translation>
    </message>
    <message>
        <source>Reprint</source>
        <translation>Reimprimir</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>Comanda</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>Anular</translation>
    </message>
    <message>
        <source>Sold out, or no longer on the menu:</source>
        <translation>Esgotado ou fora do cardápio:</translation>
    </message>
    <message>
        <source>Charge anyway</source>
        <translation>Cobrar mesmo assim</translation>
    </message>
    <message>
        <source>Charge %1 on the card terminal</source>
        <translation>Cobre %1 na maquininha</translation>
    </message>
    <message>
        <source>Record the payment only once the terminal has approved it.</source>
        <translation>Registre o pagamento só depois que a maquininha aprovar.</translation>
    </message>
    <message>
        <source>Not paid</source>
        <translation>Não pago</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Aprovado</translation>
    </message>
    <message>
        <source>Change order %1?</source>
        <translation>Alterar o pedido %1?</translation>
    </message>
    <message>
        <source>It keeps its number, and stays as it is until you charge it.</source>
        <translation>Ele mantém o número e fica como está até a cobrança.</translation>
    </message>
    <message>
        <source>Its items go into a new sale.</source>
        <translation>Os itens vão para uma nova venda.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Void order %1?</source>
        <translation>Anular o pedido %1?</translation>
    </message>
    <message>
        <source>You will have to give %1 back. This cannot be undone.</source>
        <translation>Você terá de devolver %1. Isso não pode ser desfeito.</translation>
    </message>
    <message>
        <source>It can then no longer be paid. This cannot be undone.</source>
        <translation>Ele não poderá mais ser pago. Isso não pode ser desfeito.</translation>
    </message>
    <message>
        <source>Void order</source>
        <translation>Anular pedido</translation>
    </message>
</context>
<context>
    <name>kiosk::OrdersPage</name>
    <message>
        <source>To pay</source>
        <translation>A pagar</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recentes</translation>
    </message>
    <message>
        <source>No orders here</source>
        <translation>Nenhum pedido</translation>
    </message>
    <message>
        <source>New ones appear by themselves.</source>
        <translation>Os novos aparecem sozinhos.</translation>
    </message>
    <message>
        <source>Find an order</source>
        <translation>Buscar um pedido</translation>
    </message>
    <message>
        <source>Enter its number, or scan its ticket.</source>
        <translation>Digite o número ou escaneie o tíquete.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>There is no order %1 today.</source>
        <translation>Não há pedido %1 hoje.</translation>
    </message>
</context>
<context>
    <name>kiosk::OutOfOrderPage</name>
    <message>
        <source>Sorry, this kiosk is out of order</source>
        <translation>Desculpe, este totem está fora de serviço</translation>
    </message>
    <message>
        <source>Your order has not been placed.</source>
        <translation>Seu pedido não foi feito.</translation>
    </message>
    <message>
        <source>Please order at the counter.</source>
        <translation>Faça seu pedido no caixa.</translation>
    </message>
</context>
<context>
    <name>kiosk::OutcomePanel</name>
    <message>
        <source>Nothing was paid.</source>
        <translation>Nada foi pago.</translation>
    </message>
    <message>
        <source>Give back in cash</source>
        <translation>Devolva em dinheiro</translation>
    </message>
    <message>
        <source>Refund on the terminal</source>
        <translation>Estorne na maquininha</translation>
    </message>
    <message>
        <source>The payment of %1 was cancelled.</source>
        <translation>O pagamento de %1 foi cancelado.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Troco</translation>
    </message>
    <message>
        <source>%1 received for %2</source>
        <translation>%1 recebidos para %2</translation>
    </message>
    <message>
        <source>Paid on the card terminal</source>
        <translation>Pago na maquininha</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
</context>
<context>
    <name>kiosk::PaymentPanel</name>
    <message>
        <source>Cash due %1</source>
        <translation>Em dinheiro: %1</translation>
    </message>
    <message>
        <source>Take cash</source>
        <translation>Receber</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>Faltam %1</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>Troco: %1</translation>
    </message>
    <message>
        <source>Take %1 in cash?</source>
        <translation>Receber %1 em dinheiro?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>kiosk::Picker</name>
    <message>
        <source>Sold out</source>
        <translation>Esgotado</translation>
    </message>
</context>
<context>
    <name>kiosk::ProductGrid</name>
    <message>
        <source>Sold out</source>
        <translation>Esgotado</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
</context>
<context>
    <name>kiosk::QuickAdd</name>
    <message>
        <source>Sold out: %1</source>
        <translation>Esgotado: %1</translation>
    </message>
</context>
<context>
    <name>kiosk::ReportPage</name>
    <message>
        <source>There is no report while the orders have a fault.</source>
        <translation>Não há relatório enquanto os pedidos tiverem uma falha.</translation>
    </message>
    <message>
        <source>Orders in %1 are left out.</source>
        <translation>Os pedidos em %1 ficam de fora.</translation>
    </message>
    <message>
        <source>Orders: %1</source>
        <translation>Pedidos: %1</translation>
    </message>
    <message>
        <source>Takings</source>
        <translation>Faturamento</translation>
    </message>
    <message>
        <source>With %1 of rounding</source>
        <translation>Com %1 de arredondamento</translation>
    </message>
    <message>
        <source>Best: %1 from %2</source>
        <translation>Melhor: %1 a partir de %2</translation>
    </message>
    <message>
        <source>Sales by hour</source>
        <translation>Vendas por hora</translation>
    </message>
    <message>
        <source>Tax rates</source>
        <translation>Alíquotas</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Líquido</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>Imposto</translation>
    </message>
    <message>
        <source>No tax was charged.</source>
        <translation>Nenhum imposto foi cobrado.</translation>
    </message>
    <message>
        <source>All orders</source>
        <translation>Todos os pedidos</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Qtd.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Cash rounding</source>
        <translation>Arredondamento em dinheiro</translation>
    </message>
    <message>
        <source>Of those, after payment</source>
        <translation>Desses, após o pagamento</translation>
    </message>
</context>
<context>
    <name>kiosk::ReviewPage</name>
    <message>
        <source>Check your order</source>
        <translation>Confira seu pedido</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>Pedir mais</translation>
    </message>
    <message>
        <source>You pay at the counter.</source>
        <translation>O pagamento é feito no caixa.</translation>
    </message>
    <message>
        <source>Place order · %1</source>
        <translation>Fazer pedido · %1</translation>
    </message>
</context>
<context>
    <name>kiosk::SalePage</name>
    <message>
        <source>Clear the sale</source>
        <translation>Limpar a venda</translation>
    </message>
    <message>
        <source>Changing order %1</source>
        <translation>Alterando o pedido %1</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>Cobrar %1</translation>
    </message>
    <message>
        <source>Clear this sale?</source>
        <translation>Limpar esta venda?</translation>
    </message>
    <message>
        <source>The order stays as it was.</source>
        <translation>O pedido fica como estava.</translation>
    </message>
    <message>
        <source>All its items will go.</source>
        <translation>Todos os itens serão removidos.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
</context>
<context>
    <name>kiosk::SizePicker</name>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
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
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Itens</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>%1 (all sizes)</source>
        <translation>%1 (todos os tamanhos)</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>Nada encontrado.</translation>
    </message>
    <message>
        <source>Switch on what has sold out. Customers see it at once.</source>
        <translation>Ative o que esgotou. Os clientes veem na hora.</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffSide</name>
    <message>
        <source>Back to ordering</source>
        <translation>Voltar aos pedidos</translation>
    </message>
    <message>
        <source>To set one, run “tactus-kiosk pin” on this kiosk.</source>
        <translation>Para definir um, execute “tactus-kiosk pin” neste totem.</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffTabs</name>
    <message>
        <source>Orders</source>
        <translation>Pedidos</translation>
    </message>
    <message>
        <source>New sale</source>
        <translation>Nova venda</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Esgotado</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>The drawer did not open. Use its key.</source>
        <translation>A gaveta não abriu. Use a chave.</translation>
    </message>
    <message>
        <source>First charge or clear the sale that you have begun.</source>
        <translation>Primeiro cobre ou limpe a venda em andamento.</translation>
    </message>
    <message>
        <source>The menu has changed</source>
        <translation>O cardápio mudou</translation>
    </message>
    <message>
        <source>These are no longer on it as they were, and have left the sale:</source>
        <translation>Estes itens não estão mais como antes e saíram da venda:</translation>
    </message>
    <message>
        <source>Finish this first, then scan again.</source>
        <translation>Termine isto primeiro e escaneie de novo.</translation>
    </message>
    <message>
        <source>That code is neither an order nor on the menu.</source>
        <translation>Esse código não é um pedido nem está no cardápio.</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffWords</name>
    <message>
        <source>To pay</source>
        <translation>A pagar</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>Pago</translation>
    </message>
    <message>
        <source>Voided</source>
        <translation>Anulado</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Expirado</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>Dinheiro</translation>
    </message>
    <message>
        <source>Card terminal</source>
        <translation>Maquininha</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Pedido feito</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Alterado</translation>
    </message>
    <message>
        <source>Started a card payment</source>
        <translation>Pagamento com cartão iniciado</translation>
    </message>
    <message>
        <source>Cancelled a card payment</source>
        <translation>Pagamento com cartão cancelado</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Acertar a hora</translation>
    </message>
    <message>
        <source>A ticket was too old to print</source>
        <translation>Um tíquete era antigo demais para imprimir</translation>
    </message>
    <message>
        <source>Trouble with the database</source>
        <translation>Problema no banco de dados</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Desbloqueado</translation>
    </message>
    <message>
        <source>Wrong PIN</source>
        <translation>PIN incorreto</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Changed the PIN</source>
        <translation>PIN alterado</translation>
    </message>
    <message>
        <source>Rang up</source>
        <translation>Venda registrada</translation>
    </message>
    <message>
        <source>Took cash</source>
        <translation>Dinheiro recebido</translation>
    </message>
    <message>
        <source>Recorded a card payment</source>
        <translation>Pagamento com cartão registrado</translation>
    </message>
    <message>
        <source>Reprinted</source>
        <translation>Reimpresso</translation>
    </message>
    <message>
        <source>Opened the drawer</source>
        <translation>Gaveta aberta</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Esgotado</translation>
    </message>
    <message>
        <source>Back on sale</source>
        <translation>De volta à venda</translation>
    </message>
    <message>
        <source>Started a calibration</source>
        <translation>Calibração iniciada</translation>
    </message>
    <message>
        <source>Started cleaning</source>
        <translation>Limpeza iniciada</translation>
    </message>
    <message>
        <source>Restored a backup</source>
        <translation>Backup restaurado</translation>
    </message>
    <message>
        <source>Add an item first.</source>
        <translation>Adicione um item primeiro.</translation>
    </message>
    <message>
        <source>Something in this sale has sold out. Remove it first.</source>
        <translation>Um item desta venda esgotou. Remova-o primeiro.</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>Esse pedido não existe.</translation>
    </message>
    <message>
        <source>This order has been paid already.</source>
        <translation>Este pedido já foi pago.</translation>
    </message>
    <message>
        <source>This order has been voided.</source>
        <translation>Este pedido foi anulado.</translation>
    </message>
    <message>
        <source>This order has expired. Ring it up again.</source>
        <translation>Este pedido expirou. Registre-o de novo.</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>Isso é mais do que cabe em um pedido.</translation>
    </message>
    <message>
        <source>This order has just been changed elsewhere.</source>
        <translation>Este pedido acabou de ser alterado em outro lugar.</translation>
    </message>
    <message>
        <source>First say how its card payment ended.</source>
        <translation>Primeiro informe o resultado do pagamento com cartão.</translation>
    </message>
    <message>
        <source>This order is in another currency than the menu.</source>
        <translation>Este pedido está em moeda diferente da do cardápio.</translation>
    </message>
    <message>
        <source>First set the time, under Tools.</source>
        <translation>Primeiro acerte a hora em Ferramentas.</translation>
    </message>
    <message>
        <source>That is less than the amount due.</source>
        <translation>Isso é menos que o valor devido.</translation>
    </message>
    <message>
        <source>A paid order can be voided only on the day it was paid.</source>
        <translation>Um pedido pago só pode ser anulado no dia do pagamento.</translation>
    </message>
    <message>
        <source>That could not be saved, so nothing has changed.</source>
        <translation>Não foi possível salvar, então nada mudou.</translation>
    </message>
    <message>
        <source>The printer is ready.</source>
        <translation>A impressora está pronta.</translation>
    </message>
    <message>
        <source>The printer is low on paper.</source>
        <translation>O papel da impressora está acabando.</translation>
    </message>
    <message>
        <source>The printer is out of paper.</source>
        <translation>A impressora está sem papel.</translation>
    </message>
    <message>
        <source>The printer&apos;s cover is open.</source>
        <translation>A tampa da impressora está aberta.</translation>
    </message>
    <message>
        <source>The printer has a fault.</source>
        <translation>A impressora está com defeito.</translation>
    </message>
    <message>
        <source>The printer cannot be reached.</source>
        <translation>Não há conexão com a impressora.</translation>
    </message>
    <message>
        <source>Tickets waiting: %1</source>
        <translation>Tíquetes na fila: %1</translation>
    </message>
    <message>
        <source>Customer&apos;s ticket</source>
        <translation>Tíquete do cliente</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>Recibo</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>Comanda</translation>
    </message>
    <message>
        <source>Cancellation for the kitchen</source>
        <translation>Cancelamento para a cozinha</translation>
    </message>
</context>
<context>
    <name>kiosk::TimeDialog</name>
    <message>
        <source>What is the date and time?</source>
        <translation>Quais são a data e a hora?</translation>
    </message>
    <message>
        <source>The computer says %1, which does not fit the last order.</source>
        <translation>O computador indica %1, o que não bate com o último pedido.</translation>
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
        <source>The computer is right</source>
        <translation>O computador está certo</translation>
    </message>
    <message>
        <source>Use this time</source>
        <translation>Usar esta hora</translation>
    </message>
    <message>
        <source>The day before</source>
        <translation>Dia anterior</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Dia seguinte</translation>
    </message>
</context>
<context>
    <name>kiosk::ToolsPage</name>
    <message>
        <source>This screen</source>
        <translation>Esta tela</translation>
    </message>
    <message>
        <source>The customers&apos; screen</source>
        <translation>A tela dos clientes</translation>
    </message>
    <message>
        <source>Orders and clock</source>
        <translation>Pedidos e relógio</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>Entendi</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>Acertar a hora</translation>
    </message>
    <message>
        <source>Printer and drawer</source>
        <translation>Impressora e gaveta</translation>
    </message>
    <message>
        <source>Check the printer</source>
        <translation>Verificar a impressora</translation>
    </message>
    <message>
        <source>Open the drawer</source>
        <translation>Abrir a gaveta</translation>
    </message>
    <message>
        <source>shop.toml names no printer. Tickets become pictures.</source>
        <translation>O shop.toml não indica impressora. Os tíquetes viram imagens.</translation>
    </message>
    <message>
        <source>The printer never confirmed these:</source>
        <translation>A impressora não confirmou estes:</translation>
    </message>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · pedido %2</translation>
    </message>
    <message>
        <source>It came out</source>
        <translation>Foi impresso</translation>
    </message>
    <message>
        <source>Print again</source>
        <translation>Imprimir de novo</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>Calibrar</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>Teste de toque</translation>
    </message>
    <message>
        <source>Shop files</source>
        <translation>Arquivos da loja</translation>
    </message>
    <message>
        <source>They have no errors.</source>
        <translation>Eles não têm erros.</translation>
    </message>
</context>
<context>
    <name>kiosk::TotalsTable</name>
    <message>
        <source>Subtotal</source>
        <translation>Subtotal</translation>
    </message>
    <message>
        <source>Includes %1</source>
        <translation>Inclui %1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
</TS>
