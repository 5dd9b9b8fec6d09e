<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<extra-origin>These translations are model-written.</extra-origin>
<context>
    <name>Allergens</name>
    <message>
        <source>Allergens: please ask our staff</source>
        <translation>过敏原：请咨询店员</translation>
    </message>
    <message>
        <source>No declared allergens</source>
        <translation>无已标示的过敏原</translation>
    </message>
    <message>
        <source>Allergens: %1</source>
        <translation>过敏原：%1</translation>
    </message>
</context>
<context>
    <name>kiosk::AddedTaxNote</name>
    <message>
        <source>Plus tax: %1</source>
        <translation>另加税费：%1</translation>
    </message>
</context>
<context>
    <name>kiosk::Alerts</name>
    <message>
        <source>The database has had trouble. See Tools.</source>
        <translation>数据库出现过问题。请查看“工具”。</translation>
    </message>
    <message>
        <source>Today&apos;s backup failed. See Tools.</source>
        <translation>今日备份失败。请查看“工具”。</translation>
    </message>
    <message>
        <source>The computer&apos;s clock seems wrong. See Tools.</source>
        <translation>电脑时钟似乎不准。请查看“工具”。</translation>
    </message>
    <message>
        <source>Tickets that may not have printed: %1. See Tools.</source>
        <translation>可能未打印的小票：%1。请查看“工具”。</translation>
    </message>
    <message>
        <source>The shop&apos;s files have errors, so the earlier menu is on sale. See Tools.</source>
        <translation>店铺文件有错误，目前使用之前的菜单。请查看“工具”。</translation>
    </message>
</context>
<context>
    <name>kiosk::AttractPage</name>
    <message>
        <source>Order here, and pay at the counter</source>
        <translation>在此点餐，到柜台付款</translation>
    </message>
    <message>
        <source>Demo: orders are not real</source>
        <translation>演示：订单并非真实订单</translation>
    </message>
    <message>
        <source>Touch to start</source>
        <translation>点击开始</translation>
    </message>
</context>
<context>
    <name>kiosk::CartList</name>
    <message>
        <source>Change %1</source>
        <translation>修改%1</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>已售罄</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>还没有选购</translation>
    </message>
    <message>
        <source>Pick something tasty.</source>
        <translation>挑些好吃的吧。</translation>
    </message>
    <message>
        <source>Remove from your order?</source>
        <translation>要从订单中移除吗？</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerFrame</name>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Large text</source>
        <translation>大字体</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Lower screen</source>
        <translation>降低画面</translation>
    </message>
</context>
<context>
    <name>kiosk::CustomerSide</name>
    <message>
        <source>A message for staff</source>
        <translation>给店员的消息</translation>
    </message>
</context>
<context>
    <name>kiosk::DayPage</name>
    <message>
        <source>The day before</source>
        <translation>前一天</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>后一天</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningPage</name>
    <message>
        <source>Where will you eat today?</source>
        <translation>您今天在哪里用餐？</translation>
    </message>
</context>
<context>
    <name>kiosk::DiningSwitch</name>
    <message>
        <source>Eat in</source>
        <translation>堂食</translation>
    </message>
    <message>
        <source>Take away</source>
        <translation>外带</translation>
    </message>
</context>
<context>
    <name>kiosk::ItemPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>已售罄</translation>
    </message>
    <message>
        <source>Save · %1</source>
        <translation>保存 · %1</translation>
    </message>
    <message>
        <source>Add · %1</source>
        <translation>加入 · %1</translation>
    </message>
    <message>
        <source>There is still something to choose.</source>
        <translation>还有选项未选择。</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>已超出单笔订单的上限。</translation>
    </message>
</context>
<context>
    <name>kiosk::LogPage</name>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · 订单 %2</translation>
    </message>
    <message>
        <source>Nothing was logged that day.</source>
        <translation>当天没有记录。</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuBrowser</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Nothing found. Try another word, or choose a category.</source>
        <translation>未找到结果。请换个词，或选择一个分类。</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>kiosk::MenuPage</name>
    <message>
        <source>Review order</source>
        <translation>查看订单</translation>
    </message>
    <message>
        <source>Your order</source>
        <translation>您的订单</translation>
    </message>
    <message>
        <source>Items: %1</source>
        <translation>共 %1 件</translation>
    </message>
</context>
<context>
    <name>kiosk::OptionPicker</name>
    <message>
        <source>Choose %1</source>
        <translation>请选 %1 项</translation>
    </message>
    <message>
        <source>Choose %1 to %2</source>
        <translation>请选 %1 至 %2 项</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>最多 %1 项</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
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
        <translation>菜单中没有此条码的商品。</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>已加入：%1</translation>
    </message>
    <message>
        <source>Start over?</source>
        <translation>要重新开始吗？</translation>
    </message>
    <message>
        <source>Your order will be emptied.</source>
        <translation>您的订单将被清空。</translation>
    </message>
    <message>
        <source>Keep ordering</source>
        <translation>继续点餐</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Sorry, something has sold out</source>
        <translation>抱歉，有商品已售罄</translation>
    </message>
    <message>
        <source>Change or remove this to place your order:</source>
        <translation>请修改或移除以下商品后再下单：</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderNumberPage</name>
    <message>
        <source>Thank you!</source>
        <translation>谢谢！</translation>
    </message>
    <message>
        <source>Your order number</source>
        <translation>您的订单号</translation>
    </message>
    <message>
        <source>Please give this number at the counter, and pay %1 there.</source>
        <translation>请到柜台报此号码，并支付 %1。</translation>
    </message>
    <message>
        <source>Sorry, we cannot print a ticket. Please remember your number.</source>
        <translation>抱歉，无法打印小票。请记住您的号码。</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>延长时间</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>kiosk::OrderPage</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>订单 %1</translation>
    </message>
    <message>
        <source>Change the order</source>
        <translation>修改订单</translation>
    </message>
    <message>
        <source>It prints as soon as the printer can.</source>
        <translation>打印机就绪后即会打印。</translation>
    </message>
    <message>
        <source>Reprint</source>
        <translation>重新打印</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>厨房单</translation>
    </message>
    <message>
        <source>Void</source>
        <translation>作废</translation>
    </message>
    <message>
        <source>Sold out, or no longer on the menu:</source>
        <translation>已售罄或已下架：</translation>
    </message>
    <message>
        <source>Charge anyway</source>
        <translation>仍然收款</translation>
    </message>
    <message>
        <source>Charge %1 on the card terminal</source>
        <translation>请在刷卡机上收取 %1</translation>
    </message>
    <message>
        <source>Record the payment only once the terminal has approved it.</source>
        <translation>请在刷卡机确认成功后再记录付款。</translation>
    </message>
    <message>
        <source>Not paid</source>
        <translation>未付款</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已成功</translation>
    </message>
    <message>
        <source>Change order %1?</source>
        <translation>要修改订单 %1 吗？</translation>
    </message>
    <message>
        <source>It keeps its number, and stays as it is until you charge it.</source>
        <translation>订单号不变，收款前订单保持原样。</translation>
    </message>
    <message>
        <source>Its items go into a new sale.</source>
        <translation>其中的商品将转入新的销售单。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Void order %1?</source>
        <translation>要作废订单 %1 吗？</translation>
    </message>
    <message>
        <source>You will have to give %1 back. This cannot be undone.</source>
        <translation>需退还 %1。此操作无法撤销。</translation>
    </message>
    <message>
        <source>It can then no longer be paid. This cannot be undone.</source>
        <translation>作废后将无法付款。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Void order</source>
        <translation>作废订单</translation>
    </message>
</context>
<context>
    <name>kiosk::OrdersPage</name>
    <message>
        <source>To pay</source>
        <translation>待付款</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>No orders here</source>
        <translation>暂无订单</translation>
    </message>
    <message>
        <source>New ones appear by themselves.</source>
        <translation>新订单会自动显示。</translation>
    </message>
    <message>
        <source>Find an order</source>
        <translation>查找订单</translation>
    </message>
    <message>
        <source>Enter its number, or scan its ticket.</source>
        <translation>请输入订单号或扫描小票。</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>There is no order %1 today.</source>
        <translation>今天没有订单 %1。</translation>
    </message>
</context>
<context>
    <name>kiosk::OutOfOrderPage</name>
    <message>
        <source>Sorry, this kiosk is out of order</source>
        <translation>抱歉，本机暂停服务</translation>
    </message>
    <message>
        <source>Your order has not been placed.</source>
        <translation>您的订单尚未提交。</translation>
    </message>
    <message>
        <source>Please order at the counter.</source>
        <translation>请到柜台点餐。</translation>
    </message>
</context>
<context>
    <name>kiosk::OutcomePanel</name>
    <message>
        <source>Nothing was paid.</source>
        <translation>未收取任何款项。</translation>
    </message>
    <message>
        <source>Give back in cash</source>
        <translation>退还现金</translation>
    </message>
    <message>
        <source>Refund on the terminal</source>
        <translation>在刷卡机上退款</translation>
    </message>
    <message>
        <source>The payment of %1 was cancelled.</source>
        <translation>%1 的付款已取消。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>找零</translation>
    </message>
    <message>
        <source>%1 received for %2</source>
        <translation>应收 %2，实收 %1</translation>
    </message>
    <message>
        <source>Paid on the card terminal</source>
        <translation>已通过刷卡机付款</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>kiosk::PaymentPanel</name>
    <message>
        <source>Cash due %1</source>
        <translation>应收现金 %1</translation>
    </message>
    <message>
        <source>Take cash</source>
        <translation>收取现金</translation>
    </message>
    <message>
        <source>%1 short</source>
        <translation>还差 %1</translation>
    </message>
    <message>
        <source>Change: %1</source>
        <translation>找零：%1</translation>
    </message>
    <message>
        <source>Take %1 in cash?</source>
        <translation>收取现金 %1 吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>kiosk::Picker</name>
    <message>
        <source>Sold out</source>
        <translation>已售罄</translation>
    </message>
</context>
<context>
    <name>kiosk::ProductGrid</name>
    <message>
        <source>Sold out</source>
        <translation>已售罄</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1 起</translation>
    </message>
</context>
<context>
    <name>kiosk::QuickAdd</name>
    <message>
        <source>Sold out: %1</source>
        <translation>已售罄：%1</translation>
    </message>
</context>
<context>
    <name>kiosk::ReportPage</name>
    <message>
        <source>There is no report while the orders have a fault.</source>
        <translation>订单数据故障期间无法生成报表。</translation>
    </message>
    <message>
        <source>Orders in %1 are left out.</source>
        <translation>不含以 %1 计价的订单。</translation>
    </message>
    <message>
        <source>Orders: %1</source>
        <translation>订单数：%1</translation>
    </message>
    <message>
        <source>Takings</source>
        <translation>营业额</translation>
    </message>
    <message>
        <source>With %1 of rounding</source>
        <translation>含舍入 %1</translation>
    </message>
    <message>
        <source>Best: %1 from %2</source>
        <translation>最高：%2 起 %1</translation>
    </message>
    <message>
        <source>Sales by hour</source>
        <translation>每小时销售额</translation>
    </message>
    <message>
        <source>Tax rates</source>
        <translation>税率</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>不含税</translation>
    </message>
    <message>
        <source>Tax</source>
        <translation>税额</translation>
    </message>
    <message>
        <source>No tax was charged.</source>
        <translation>未收取税费。</translation>
    </message>
    <message>
        <source>All orders</source>
        <translation>全部订单</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Cash rounding</source>
        <translation>现金舍入</translation>
    </message>
    <message>
        <source>Of those, after payment</source>
        <translation>其中付款后作废</translation>
    </message>
</context>
<context>
    <name>kiosk::ReviewPage</name>
    <message>
        <source>Check your order</source>
        <translation>请核对订单</translation>
    </message>
    <message>
        <source>Add more</source>
        <translation>继续加购</translation>
    </message>
    <message>
        <source>You pay at the counter.</source>
        <translation>请到柜台付款。</translation>
    </message>
    <message>
        <source>Place order · %1</source>
        <translation>下单 · %1</translation>
    </message>
</context>
<context>
    <name>kiosk::SalePage</name>
    <message>
        <source>Clear the sale</source>
        <translation>清空销售单</translation>
    </message>
    <message>
        <source>Changing order %1</source>
        <translation>正在修改订单 %1</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>收款 %1</translation>
    </message>
    <message>
        <source>Clear this sale?</source>
        <translation>要清空此销售单吗？</translation>
    </message>
    <message>
        <source>The order stays as it was.</source>
        <translation>订单保持不变。</translation>
    </message>
    <message>
        <source>All its items will go.</source>
        <translation>其中所有商品都将被移除。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
</context>
<context>
    <name>kiosk::SizePicker</name>
    <message>
        <source>Size</source>
        <translation>规格</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>标准</translation>
    </message>
</context>
<context>
    <name>kiosk::SoldOutPage</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>商品</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>%1 (all sizes)</source>
        <translation>%1（所有规格）</translation>
    </message>
    <message>
        <source>Nothing found.</source>
        <translation>未找到结果。</translation>
    </message>
    <message>
        <source>Switch on what has sold out. Customers see it at once.</source>
        <translation>打开已售罄商品的开关，顾客会立即看到。</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffSide</name>
    <message>
        <source>Back to ordering</source>
        <translation>返回点餐</translation>
    </message>
    <message>
        <source>To set one, run “tactus-kiosk pin” on this kiosk.</source>
        <translation>如需设置，请在本机运行“tactus-kiosk pin”。</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffTabs</name>
    <message>
        <source>Orders</source>
        <translation>订单</translation>
    </message>
    <message>
        <source>New sale</source>
        <translation>新销售</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>已售罄</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报表</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>The drawer did not open. Use its key.</source>
        <translation>钱箱未打开，请使用钥匙。</translation>
    </message>
    <message>
        <source>First charge or clear the sale that you have begun.</source>
        <translation>请先结算或清空当前销售单。</translation>
    </message>
    <message>
        <source>The menu has changed</source>
        <translation>菜单已更改</translation>
    </message>
    <message>
        <source>These are no longer on it as they were, and have left the sale:</source>
        <translation>以下商品已变更或下架，已从销售单中移除：</translation>
    </message>
    <message>
        <source>Finish this first, then scan again.</source>
        <translation>请先完成当前操作，再重新扫描。</translation>
    </message>
    <message>
        <source>That code is neither an order nor on the menu.</source>
        <translation>此条码既不是订单，也不在菜单中。</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
</context>
<context>
    <name>kiosk::StaffWords</name>
    <message>
        <source>To pay</source>
        <translation>待付款</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>已付款</translation>
    </message>
    <message>
        <source>Voided</source>
        <translation>已作废</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Cash</source>
        <translation>现金</translation>
    </message>
    <message>
        <source>Card terminal</source>
        <translation>刷卡机</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>已下单</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>Started a card payment</source>
        <translation>已发起刷卡付款</translation>
    </message>
    <message>
        <source>Cancelled a card payment</source>
        <translation>已取消刷卡付款</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>设置时间</translation>
    </message>
    <message>
        <source>A ticket was too old to print</source>
        <translation>有小票因超时未打印</translation>
    </message>
    <message>
        <source>Trouble with the database</source>
        <translation>数据库问题</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>已解锁</translation>
    </message>
    <message>
        <source>Wrong PIN</source>
        <translation>PIN 码错误</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Changed the PIN</source>
        <translation>已更改 PIN 码</translation>
    </message>
    <message>
        <source>Rang up</source>
        <translation>已录单</translation>
    </message>
    <message>
        <source>Took cash</source>
        <translation>已收现金</translation>
    </message>
    <message>
        <source>Recorded a card payment</source>
        <translation>已记录刷卡付款</translation>
    </message>
    <message>
        <source>Reprinted</source>
        <translation>已重新打印</translation>
    </message>
    <message>
        <source>Opened the drawer</source>
        <translation>已打开钱箱</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>已售罄</translation>
    </message>
    <message>
        <source>Back on sale</source>
        <translation>恢复销售</translation>
    </message>
    <message>
        <source>Started a calibration</source>
        <translation>已开始校准</translation>
    </message>
    <message>
        <source>Started cleaning</source>
        <translation>已开始清洁</translation>
    </message>
    <message>
        <source>Restored a backup</source>
        <translation>已恢复备份</translation>
    </message>
    <message>
        <source>Add an item first.</source>
        <translation>请先添加商品。</translation>
    </message>
    <message>
        <source>Something in this sale has sold out. Remove it first.</source>
        <translation>此销售单中有商品已售罄，请先移除。</translation>
    </message>
    <message>
        <source>There is no such order.</source>
        <translation>没有此订单。</translation>
    </message>
    <message>
        <source>This order has been paid already.</source>
        <translation>此订单已付款。</translation>
    </message>
    <message>
        <source>This order has been voided.</source>
        <translation>此订单已作废。</translation>
    </message>
    <message>
        <source>This order has expired. Ring it up again.</source>
        <translation>此订单已过期，请重新录单。</translation>
    </message>
    <message>
        <source>That is more than one order can hold.</source>
        <translation>已超出单笔订单的上限。</translation>
    </message>
    <message>
        <source>This order has just been changed elsewhere.</source>
        <translation>此订单刚刚在别处被修改。</translation>
    </message>
    <message>
        <source>First say how its card payment ended.</source>
        <translation>请先确认其刷卡付款的结果。</translation>
    </message>
    <message>
        <source>This order is in another currency than the menu.</source>
        <translation>此订单的币种与菜单不同。</translation>
    </message>
    <message>
        <source>First set the time, under Tools.</source>
        <translation>请先在“工具”中设置时间。</translation>
    </message>
    <message>
        <source>That is less than the amount due.</source>
        <translation>金额少于应付金额。</translation>
    </message>
    <message>
        <source>A paid order can be voided only on the day it was paid.</source>
        <translation>已付款的订单只能在付款当天作废。</translation>
    </message>
    <message>
        <source>That could not be saved, so nothing has changed.</source>
        <translation>保存失败，未做任何更改。</translation>
    </message>
    <message>
        <source>The printer is ready.</source>
        <translation>打印机已就绪。</translation>
    </message>
    <message>
        <source>The printer is low on paper.</source>
        <translation>打印纸即将用完。</translation>
    </message>
    <message>
        <source>The printer is out of paper.</source>
        <translation>打印机缺纸。</translation>
    </message>
    <message>
        <source>The printer&apos;s cover is open.</source>
        <translation>打印机盖未关。</translation>
    </message>
    <message>
        <source>The printer has a fault.</source>
        <translation>打印机故障。</translation>
    </message>
    <message>
        <source>The printer cannot be reached.</source>
        <translation>无法连接打印机。</translation>
    </message>
    <message>
        <source>Tickets waiting: %1</source>
        <translation>待打印小票：%1</translation>
    </message>
    <message>
        <source>Customer&apos;s ticket</source>
        <translation>顾客小票</translation>
    </message>
    <message>
        <source>Receipt</source>
        <translation>收据</translation>
    </message>
    <message>
        <source>Kitchen ticket</source>
        <translation>厨房单</translation>
    </message>
    <message>
        <source>Cancellation for the kitchen</source>
        <translation>厨房取消单</translation>
    </message>
</context>
<context>
    <name>kiosk::TimeDialog</name>
    <message>
        <source>What is the date and time?</source>
        <translation>现在的日期和时间是？</translation>
    </message>
    <message>
        <source>The computer says %1, which does not fit the last order.</source>
        <translation>电脑显示 %1，与最后一笔订单不符。</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>时</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>分</translation>
    </message>
    <message>
        <source>The computer is right</source>
        <translation>电脑时间正确</translation>
    </message>
    <message>
        <source>Use this time</source>
        <translation>使用此时间</translation>
    </message>
    <message>
        <source>The day before</source>
        <translation>前一天</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>后一天</translation>
    </message>
</context>
<context>
    <name>kiosk::ToolsPage</name>
    <message>
        <source>This screen</source>
        <translation>本屏幕</translation>
    </message>
    <message>
        <source>The customers&apos; screen</source>
        <translation>顾客屏幕</translation>
    </message>
    <message>
        <source>Orders and clock</source>
        <translation>订单和时钟</translation>
    </message>
    <message>
        <source>Understood</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Set the time</source>
        <translation>设置时间</translation>
    </message>
    <message>
        <source>Printer and drawer</source>
        <translation>打印机和钱箱</translation>
    </message>
    <message>
        <source>Check the printer</source>
        <translation>检查打印机</translation>
    </message>
    <message>
        <source>Open the drawer</source>
        <translation>打开钱箱</translation>
    </message>
    <message>
        <source>shop.toml names no printer. Tickets become pictures.</source>
        <translation>shop.toml 未指定打印机，小票将保存为图片。</translation>
    </message>
    <message>
        <source>The printer never confirmed these:</source>
        <translation>打印机未确认以下小票：</translation>
    </message>
    <message>
        <source>%1 · order %2</source>
        <translation>%1 · 订单 %2</translation>
    </message>
    <message>
        <source>It came out</source>
        <translation>已打印出来</translation>
    </message>
    <message>
        <source>Print again</source>
        <translation>再次打印</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>清洁</translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Touch test</source>
        <translation>触摸测试</translation>
    </message>
    <message>
        <source>Shop files</source>
        <translation>店铺文件</translation>
    </message>
    <message>
        <source>They have no errors.</source>
        <translation>没有错误。</translation>
    </message>
</context>
<context>
    <name>kiosk::TotalsTable</name>
    <message>
        <source>Subtotal</source>
        <translation>小计</translation>
    </message>
    <message>
        <source>Includes %1</source>
        <translation>含%1</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
</context>
</TS>
